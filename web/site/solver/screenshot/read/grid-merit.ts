// How much a comb of columns and a comb of rows look like a board. The weights were fitted so that
// the true grid of a game outranks its rivals, and a merit is about a log of odds.
import { type Comb, endOf } from './combs.ts';
import { BAND, clarityAt, type Edges } from './edges.ts';

/** Beyond a point a clearer line proves no more, or any table would outrank a board without gaps. */
const logOf = (clarity: number): number => Math.log(Math.min(clarity, 0.65) + 0.05);

/** An inner line has an edge on each side of its gap. */
function lineClarity(edges: Edges, comb: Comb, line: number, from: number, to: number): number {
  const place = comb.start + line * comb.pitch;
  const before = clarityAt(edges, line ? place - comb.gap : place, from, to);
  if (!comb.gap || !line || line === comb.cells) return before;
  return (before + clarityAt(edges, place, from, to)) / 2;
}

/** Every line of `comb` should show, over the length of `other`. More and larger cells count for more. */
function linesMerit(edges: Edges, comb: Comb, other: Comb): number {
  const { cells, pitch } = comb;
  let inner = 0;
  let faintest = 1;
  let outer = 0;
  for (let line = 0; line <= cells; line++) {
    const clarity = lineClarity(edges, comb, line, other.start, endOf(other));
    if (line % cells) {
      inner += clarity / (cells - 1);
      faintest = Math.min(faintest, clarity);
    } else outer += logOf(clarity);
  }
  const share = pitch / Math.max(edges.places, edges.bands * BAND);
  const size = 3.2 * Math.log(cells) - (cells === 2 ? 1.4 : 0) + 1.1 * Math.log(share);
  return 4 * logOf(inner) + 1.9 * logOf(faintest) + 2.6 * outer + size;
}

/** The inner lines should cross every cell of `other` and then stop, with no lines between them. */
function lanesMerit(edges: Edges, comb: Comb, other: Comb): number {
  const { start, pitch, gap, cells } = comb;
  let [faintest, beyond, between] = [1, 0, 0];
  for (let lane = -1; lane <= other.cells; lane++) {
    // Clear of the tiles' corners, which may be round.
    const from = other.start + (lane + 0.08) * other.pitch;
    const to = from + 0.84 * other.pitch - other.gap;
    let clarity = 0;
    for (let line = 1; line < cells; line++)
      clarity += lineClarity(edges, comb, line, from, to) / (cells - 1);
    if (lane < 0 || lane === other.cells) beyond = Math.max(beyond, clarity);
    else faintest = Math.min(faintest, clarity);
  }
  for (let cell = 0.5; cell < cells; cell++)
    between += clarityAt(edges, start + cell * pitch - gap / 2, other.start, endOf(other)) / cells;
  return 1.7 * logOf(faintest) - 6.3 * beyond - 4.1 * between;
}

/** The part of the merit that is quick to tell. */
export function roughMerit([upright, level]: Edges[], across: Comb, down: Comb): number {
  const oblong = Math.abs(Math.log(across.pitch / down.pitch));
  // Most cells are exactly square, and so are most boards.
  const oddness =
    85 * Math.min(oblong, 0.05) + 3.4 * oblong + (across.cells === down.cells ? 0 : 2.7);
  return linesMerit(upright, across, down) + linesMerit(level, down, across) - oddness;
}

/** The rest of it. */
export const fineMerit = ([upright, level]: Edges[], across: Comb, down: Comb): number =>
  lanesMerit(upright, across, down) + lanesMerit(level, down, across);
