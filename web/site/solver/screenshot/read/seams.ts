// How badly one tile continues another across the gap between them. As in A. Gallagher's measure
// (2012), a jump in colour is judged by how much the colour changes just inside each edge.
import { cheapest, mean, upTo } from './numbers.ts';
import type { Pixels } from './pixels.ts';

/** How far inside an edge its trend is taken, in pixels, and how much of that trend goes on. */
const DEPTH = 4;
const TREND = 0.1;
/** Hues vary far less than brightness, and say more. */
const HUE_GAIN = 4;
/** The share of a tile's own variance that adds to the noise. */
const BUSYNESS = 0.25;
/** The sum of squares that noise gives a plain line. */
const PLAIN = 1500;
/** How near a rival's fit must be to count. */
const NEAR = 0.3;
/** Fitted to scrambled photographs and drawings, so that a layout's cost is minus its log odds. */
const WEIGHTS = {
  colour: 1.05,
  slope: 1.05,
  contrast: 1.8,
  pattern: 1.2,
  detail: -0.8,
  stripes: 0.6,
  lead: 2.2,
  jump: -1.9,
  besideBlank: 2.3,
};

/** Brightness and two hues for each point along one side of a tile. */
type Line = Float32Array;

interface Guess {
  /** What is expected in the gap. */
  values: Line;
  /** The variance of that guess: large where the tile is busy. */
  doubt: Line;
}

interface Side {
  /** Blurred, and by how it changes along its length. */
  colour: Guess;
  slope: Guess;
  /** Without its mean colour. */
  pattern: Line;
  /**
   * What any seam on this side costs. Outlines that meet an edge mostly go on beyond it, while plain
   * background fits everywhere and would join a picture's two outer edges.
   */
  toll: number;
}

/** The sides are left, top, right and bottom. */
function lineOf({ width, data }: Pixels, side: number, depth: number): Line {
  const line = new Float32Array((width / 2) * 3);
  const inward = side < 2 ? depth : width - 1 - depth;
  for (let along = 0; along < width; along++) {
    const at = 4 * (side % 2 ? inward * width + along : along * width + inward);
    const [red, green, blue, point] = [data[at], data[at + 1], data[at + 2], (along >> 1) * 3];
    line[point] += (red + 2 * green + blue) / 8;
    line[point + 1] += ((red - blue) / 4) * HUE_GAIN;
    line[point + 2] += ((2 * green - red - blue) / 8) * HUE_GAIN;
  }
  return line;
}

function smoothed(line: Line, reach: number): Line {
  return line.map((_, at) => {
    let sum = 0;
    let count = 0;
    for (let near = at - 3 * reach; near <= at + 3 * reach; near += 3) {
      if (near < 0 || near >= line.length) continue;
      sum += line[near];
      count++;
    }
    return sum / count;
  });
}

/** From a side's outer line and an inner one. The noise is the variance that JPEG accounts for. */
function guessOf([outer, inner]: Line[], noise: number): Guess {
  const squares = outer.map((value, at) => (value - inner[at]) ** 2);
  const [local, overall] = [smoothed(squares, 2), smoothed(squares, 16)];
  return {
    values: outer.map((value, at) => value + TREND * (value - inner[at])),
    doubt: local.map((value, at) => noise + BUSYNESS * (value + overall[at])),
  };
}

const slopeOf = (line: Line): Line =>
  line.map((value, at) => (line[at + 3] ?? value) - (line[at - 3] ?? value));

function sideOf(tile: Pixels, side: number): Side {
  const [outer, inner, middle] = [0, DEPTH, tile.width / 2].map((depth) =>
    lineOf(tile, side, depth),
  );
  const usual = upTo(3).map((channel) => mean(outer.filter((_, at) => at % 3 === channel)));
  const slope = guessOf([outer, inner].map(slopeOf), 4);
  const detail = Math.log(1 + mean(slope.values.map(Math.abs)));
  // Level stripes, such as a horizon, run through the whole picture and so out of its sides too.
  const inward = Math.log(2 + mean(outer.map((value, at) => Math.abs(value - middle[at]))));
  return {
    colour: guessOf([smoothed(outer, 3), smoothed(inner, 3)], 1),
    slope,
    pattern: outer.map((value, at) => value - usual[at % 3]),
    toll: WEIGHTS.detail * detail + (side % 2 ? 0 : WEIGHTS.stripes * (detail - inward)),
  };
}

/** A logarithm, since an outline may well end in the gap. */
function misses(one: Guess, other: Guess): number {
  let sum = 0;
  for (let at = 0; at < one.values.length; at += 3) {
    let squares = 1;
    for (let channel = at; channel < at + 3; channel++)
      squares +=
        (one.values[channel] - other.values[channel]) ** 2 /
        (one.doubt[channel] + other.doubt[channel]);
    sum += Math.log(squares);
  }
  return sum / (one.values.length / 3);
}

/** How much one is busy where the other is plain. */
function contrast({ doubt: one }: Guess, { doubt: other }: Guess): number {
  let product = 1;
  for (let at = 0; at < one.length; at++)
    product *= (one[at] + other[at]) / (2 * Math.sqrt(one[at] * other[at]));
  return Math.log(product) / one.length;
}

/** From -1 to 1. Plain lines have no pattern to share, and get 0. */
function correlation(one: Line, other: Line): number {
  let shared = 0;
  let first = PLAIN;
  let second = first;
  for (let at = 0; at < one.length; at++) {
    shared += one[at] * other[at];
    first += one[at] ** 2;
    second += other[at] ** 2;
  }
  return shared / Math.sqrt(first * second);
}

/** The cost of a seam on its own, and the size of its jump, by which rivals are compared. */
function seamOf(end: Side, start: Side) {
  const [colour, slope] = [misses(end.colour, start.colour), misses(end.slope, start.slope)];
  const unevenness = contrast(end.slope, start.slope);
  const jump = 0.7 * colour + 0.3 * slope + 0.5 * unevenness;
  const cost =
    WEIGHTS.colour * colour +
    WEIGHTS.slope * slope +
    WEIGHTS.contrast * unevenness +
    WEIGHTS.pattern * Math.log(1.05 - correlation(end.pattern, start.pattern)) +
    // Flat colours fit perfectly, and that says little more than a good fit does.
    WEIGHTS.jump * Math.log(0.3 + jump);
  return { jump, cost: cost + end.toll + start.toll };
}

const softLeast = (costs: number[]): number =>
  -NEAR * Math.log(mean(costs.map((cost) => Math.exp(-cost / NEAR))));

/** The cost of each tile to the right of each other, and below it, at `first * count + second`. */
export function seamCosts(tiles: Pixels[], empty: number): Float32Array[] {
  const cells = upTo(tiles.length);
  const rivalsOf = (tile: number) => cells.filter((other) => other !== tile && other !== empty);
  const bestFits: number[] = [];
  const tables = [0, 1].map((axis) => {
    const [starts, ends] = [axis, axis + 2].map((side) => tiles.map((tile) => sideOf(tile, side)));
    const seams = ends.map((end) => starts.map((start) => seamOf(end, start)));
    // A fit counts for more by its lead over its rivals. Plain sky has none.
    const after = cells.map((tile) =>
      softLeast(rivalsOf(tile).map((other) => seams[tile][other].jump)),
    );
    const before = cells.map((tile) =>
      softLeast(rivalsOf(tile).map((other) => seams[other][tile].jump)),
    );
    const costs = seams.map((row, first) =>
      row.map(
        ({ cost, jump }, second) =>
          cost + WEIGHTS.lead * Math.min(0, jump - (after[first] + before[second]) / 2),
      ),
    );
    for (const tile of rivalsOf(empty))
      bestFits.push(costs[tile][cheapest(rivalsOf(tile), (other) => seams[tile][other].jump)]);
    return costs;
  });
  // Beside the blank there is nothing to compare. That must cost no less than a true seam, or the
  // blank would be drawn to the middle, where it hides the most seams.
  const besideBlank = mean(bestFits) + WEIGHTS.besideBlank;
  return tables.map((costs) =>
    Float32Array.from(
      costs.flatMap((row, first) =>
        row.map((cost, second) => (first === empty || second === empty ? besideBlank : cost)),
      ),
    ),
  );
}
