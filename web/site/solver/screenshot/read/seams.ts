// How badly one tile continues another across the gap between them. As in A. Gallagher's measure
// (2012), a jump in colour is judged by how much the colour changes just inside each edge.
import { mean, median, upTo } from './numbers.ts';
import type { Pixels } from './pixels.ts';

// The weights in this file were tuned on other photographs than those of docs/screenshots.md.
/** How far inside an edge its trend is taken, in pixels, and how much of that trend goes on. */
const DEPTH = 4;
const TREND = 0.2;
/** Hues vary far less than brightness, and say more. */
const HUE_GAIN = 6;
/** The share of a tile's own variance that adds to the noise. */
const BUSYNESS = 0.1;
/** How much a fit counts by comparison with its rivals, and how near a rival must be to count. */
const RIVALRY = 0.4;
const NEAR = 0.3;
const BESIDE_BLANK = 0.4;

/** Brightness and two hues for each point along one side of a tile. */
type Line = Float32Array;

interface Edge {
  /** What is expected in the gap. */
  colour: Line;
  /** The variance of that guess: large where the tile is busy. */
  doubt: Line;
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

/**
 * A side is seen as it is, blurred, and by how it changes along its length. The noise is the
 * variance that JPEG alone accounts for.
 */
const VIEWS: [weight: number, noise: number, view: (line: Line) => Line][] = [
  [0.4, 4, (line) => line],
  [0.4, 1, (line) => smoothed(line, 4)],
  [0.2, 4, (line) => line.map((value, at) => (line[at + 3] ?? value) - (line[at - 3] ?? value))],
];

function edgesOf(tile: Pixels, side: number): Edge[] {
  const lines = [0, DEPTH].map((depth) => lineOf(tile, side, depth));
  return VIEWS.map(([, noise, view]) => {
    const [outer, inner] = lines.map(view);
    const squares = outer.map((value, at) => (value - inner[at]) ** 2);
    const [local, overall] = [smoothed(squares, 2), smoothed(squares, 16)];
    return {
      colour: outer.map((value, at) => value + TREND * (value - inner[at])),
      doubt: local.map((value, at) => noise + BUSYNESS * (value + overall[at])),
    };
  });
}

/** A logarithm, since an outline may well end in the gap. Busy beside plain also counts against. */
function mismatch(one: Edge, other: Edge): number {
  let sum = 0;
  for (let at = 0; at < one.colour.length; at += 3) {
    let misses = 1;
    let contrast = 1;
    for (let channel = at; channel < at + 3; channel++) {
      const doubt = one.doubt[channel] + other.doubt[channel];
      misses += (one.colour[channel] - other.colour[channel]) ** 2 / doubt;
      contrast *= doubt / (2 * Math.sqrt(one.doubt[channel] * other.doubt[channel]));
    }
    sum += Math.log(misses * Math.sqrt(contrast));
  }
  return sum / (one.colour.length / 3);
}

const softLeast = (costs: number[]): number =>
  -NEAR * Math.log(mean(costs.map((cost) => Math.exp(-cost / NEAR))));

/** The cost of each tile to the right of each other, and below it, at `first * count + second`. */
export function seamCosts(tiles: Pixels[], empty: number): Float32Array[] {
  const cells = upTo(tiles.length);
  const rivalsOf = (tile: number) => cells.filter((other) => other !== tile && other !== empty);
  const tables = [0, 1].map((axis) => {
    const [starts, ends] = [axis, axis + 2].map((side) => tiles.map((tile) => edgesOf(tile, side)));
    const costs = ends.map((end) =>
      starts.map((start) =>
        VIEWS.reduce((sum, [weight], view) => sum + weight * mismatch(end[view], start[view]), 0),
      ),
    );
    // Plain sky fits everywhere, so its fits must count for less.
    const after = cells.map((tile) => softLeast(rivalsOf(tile).map((other) => costs[tile][other])));
    const before = cells.map((tile) =>
      softLeast(rivalsOf(tile).map((other) => costs[other][tile])),
    );
    return costs.map((row, first) =>
      row.map((cost, second) => cost - (RIVALRY * (after[first] + before[second])) / 2),
    );
  });
  // Beside the blank there is nothing to compare. That must cost no less than a true seam, or the
  // blank would be drawn to the middle, where it hides the most seams.
  const bestFits = tables.flatMap((costs) =>
    rivalsOf(empty).map((tile) => Math.min(...rivalsOf(tile).map((other) => costs[tile][other]))),
  );
  const besideBlank = median(bestFits) + BESIDE_BLANK;
  return tables.map((costs) =>
    Float32Array.from(
      costs.flatMap((row, first) =>
        row.map((cost, second) => (first === empty || second === empty ? besideBlank : cost)),
      ),
    ),
  );
}
