// Finds equally spaced edges in one direction: the columns that a board might have, or its rows.
import { BAND, clarityAt, type Edges } from './edges.ts';
import { upTo } from './numbers.ts';

/** Tile `n` reaches from `start + n * pitch` to `gap` short of the next. All in pixels. */
export interface Comb {
  start: number;
  pitch: number;
  gap: number;
  cells: number;
}

const MIN_PITCH = 14;
/** As a share of the pitch. */
const WIDEST_GAP = 0.22;
/** An edge is followed in steps of this many pixels, for as long as it is clearer than texture. */
const STEP = 4 * BAND;
const TEXTURE = 0.3;
/** How many edges may begin or end a comb, and how many combs of a rare size are kept. */
const ENDS = 40;
const KEPT = 8;
/** Combs whose ends differ by less than this share of the pitch are one. */
const SAME = 0.08;

export const endOf = ({ start, pitch, gap, cells }: Comb): number => start + cells * pitch - gap;

/** The greatest sum of neighbouring values. A board may take up little of a line's length. */
function bestRun(values: Float32Array): number {
  let [best, run] = [0, 0];
  for (let at = 0; at < values.length; at++) {
    run = Math.max(0, run + values[at]);
    best = Math.max(best, run);
  }
  return best;
}

/** The likeliest combs of 2 to 10 cells, whose ends are within a share `reach` of the two rims. */
export function combsOf(edges: Edges, reach: number): Comb[] {
  const { places, bands } = edges;
  const steps = Math.floor((bands * BAND) / STEP);
  const lines = upTo(places).map((place) => {
    const line = new Float32Array(steps);
    for (let step = 0; step < steps; step++)
      line[step] = clarityAt(edges, place, step * STEP, (step + 1) * STEP) - TEXTURE;
    return line;
  });
  const strengths = lines.map((line) => Math.sqrt(bestRun(line)));
  // Each edge counts for three places, so this peaks at the middle one.
  const peakAt = (place: number) =>
    strengths[place] +
    (strengths[place - 1] ?? strengths[place]) +
    (strengths[place + 1] ?? strengths[place]);
  const ends = upTo(places)
    .filter(
      (place) =>
        Math.min(place, places - place) < reach * places &&
        !(peakAt(place - 1) >= peakAt(place) || peakAt(place + 1) > peakAt(place)),
    )
    .sort((one, other) => peakAt(other) - peakAt(one))
    .slice(0, ENDS);
  const sum = new Float32Array(steps);

  const fitted = (start: number, end: number, cells: number) => {
    let [gap, best] = [0, -1];
    for (let tried = 0; tried <= (WIDEST_GAP * (end - start)) / cells; tried++) {
      const pitch = (end - start + tried) / cells;
      let strength = 0;
      for (let line = 1; line < cells; line++)
        strength +=
          strengths[Math.round(start + line * pitch)] +
          strengths[Math.round(start + line * pitch - tried)];
      // One edge would pass for both sides of a gap of none.
      if (tried > 2) strength *= 1.05;
      if (strength > best) [gap, best] = [tried, strength];
    }
    const pitch = (end - start + gap) / cells;
    sum.fill(0);
    for (let cell = 0; cell < cells; cell++) {
      const near = lines[Math.round(start + cell * pitch)];
      const far = lines[Math.round(start + (cell + 1) * pitch - gap)];
      for (let step = 0; step < steps; step++) sum[step] += near[step] + far[step];
    }
    // The inner lines count most, or a window's two sides would carry any comb between them.
    return { start, pitch, gap, cells, merit: bestRun(sum) * best ** 2 };
  };

  return upTo(9).flatMap((size) => {
    const cells = size + 2;
    const combs = ends
      .flatMap((start) =>
        ends
          .filter((end) => end - start >= Math.max(cells * MIN_PITCH, (1 - 2 * reach) * places))
          .map((end) => fitted(start, end, cells)),
      )
      .sort((one, other) => other.merit - one.merit);
    const wanted = cells >= 3 && cells <= 5 ? 2 * KEPT : KEPT;
    const kept: Comb[] = [];
    for (const comb of combs) {
      const isNear = (other: Comb) =>
        Math.abs(comb.start - other.start) + Math.abs(endOf(comb) - endOf(other)) <
        SAME * comb.pitch;
      if (!kept.some(isNear) && kept.push(comb) === wanted) break;
    }
    return kept;
  });
}
