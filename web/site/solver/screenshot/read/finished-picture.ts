// Compares the tiles with the cells of the finished picture, of which a game may show only a part.
import type { Lattice, Shape } from './grid.ts';
import { cheapest, mean, upTo, within } from './numbers.ts';
import {
  blocksOf,
  type Corners,
  distance,
  type Pixels,
  projection,
  straighten,
  WHOLE,
} from './pixels.ts';

/** Blocks along a tile's side: while crops are sifted, and from then on. */
const COARSE = 3;
const FINE = 8;
/** The side of the picture's copy, in pixels. */
const COPY = 320;
/** How many tiles judge a crop. */
const JUDGES = 10;
/** The right picture mostly fits at -2 or less, and another at about -0.5. */
const POOR_FIT = -1.25;

/** The middle and the size of the board in shares of the picture, and the share of a cell that gaps hide. */
type Crop = [x: number, y: number, width: number, height: number, hidden: number];

/** For each point and channel, the sum of all that is above and left of it. */
function sumsOf({ data }: Pixels): Int32Array {
  const line = (COPY + 1) * 3;
  const sums = new Int32Array(line * (COPY + 1));
  for (let y = 0; y < COPY; y++)
    for (let x = 0, to = (y + 1) * line + 3; x < COPY; x++)
      for (let channel = 0; channel < 3; channel++, to++)
        sums[to] =
          data[(y * COPY + x) * 4 + channel] + sums[to - 3] + sums[to - line] - sums[to - line - 3];
  return sums;
}

/** The blocks of each cell of a crop. */
function cellsOf(
  sums: Int32Array,
  { rows, cols }: Shape,
  crop: Crop,
  side: number,
): Float32Array[] {
  const [lefts, tops] = [cols, rows].map((cells, axis) =>
    upTo(cells).map((cell) =>
      upTo(side + 1).map((block) => {
        const share = (cell + 0.5 + (block / side - 0.5) * (1 - crop[4])) / cells - 0.5;
        return within(Math.round((crop[axis] + share * crop[axis + 2]) * COPY), COPY);
      }),
    ),
  );
  return tops.flatMap((ys) =>
    lefts.map((xs) => {
      const blocks = new Float32Array(side * side * 3);
      for (let row = 0, to = 0; row < side; row++) {
        for (let col = 0; col < side; col++) {
          const wide = xs[col + 1] - xs[col];
          const high = ys[row + 1] - ys[row];
          const under = high * (COPY + 1) * 3;
          for (
            let channel = 0, at = (ys[row] * (COPY + 1) + xs[col]) * 3;
            channel < 3;
            channel++, at++
          )
            blocks[to++] =
              (sums[at + under + wide * 3] - sums[at + under] - sums[at + wide * 3] + sums[at]) /
              (wide * high || 1);
        }
      }
      return blocks;
    }),
  );
}

/** Takes out brightness and contrast, which differ between a photograph and a file. */
function level(cells: Float32Array[]): Float32Array[] {
  const count = cells.length * cells[0].length;
  const middle = [0, 0, 0];
  let spread = 1;
  for (const blocks of cells)
    for (let at = 0; at < blocks.length; at++) middle[at % 3] += (3 * blocks[at]) / count;
  for (const blocks of cells)
    for (let at = 0; at < blocks.length; at++)
      spread += Math.abs(blocks[at] - middle[at % 3]) / count;
  for (const blocks of cells)
    for (let at = 0; at < blocks.length; at++) blocks[at] = (blocks[at] - middle[at % 3]) / spread;
  return cells;
}

/** Mostly by pattern, so that a patch of shade on a photograph does not mislead. */
function unlikeness(one: Float32Array, other: Float32Array): number {
  let sum = 0;
  for (let channel = 0; channel < 3; channel++) {
    let offset = 0;
    for (let at = channel; at < one.length; at += 3) offset += one[at] - other[at];
    sum += 0.2 * Math.abs(offset);
    offset *= 3 / one.length;
    for (let at = channel; at < one.length; at += 3) sum += Math.abs(one[at] - other[at] - offset);
  }
  return Math.log(0.02 + sum / one.length);
}

/** A game squeezes a picture to its board, or crops it anywhere. */
function cropsFor(board: Corners, picture: Corners): Crop[] {
  const shapeOf = ([a, b, c, d]: Corners) =>
    (distance(a, b) + distance(d, c)) / (distance(a, d) + distance(b, c));
  const ratio = shapeOf(board) / shapeOf(picture);
  const middlesFor = (size: number) => {
    const steps = Math.min(12, Math.round((8 * (1 - size)) / size));
    return upTo(2 * steps + 1).map(
      (step) => 0.5 + ((step - steps) * (1 - size)) / (2 * steps || 1),
    );
  };
  return [1, 0.9, 0.8, 0.7, 0.6].flatMap((scale) => {
    const [width, height] = [ratio, 1 / ratio].map((side) => scale * Math.min(1, side));
    return middlesFor(width).flatMap((x) =>
      middlesFor(height).map((y): Crop => [x, y, width, height, 0]),
    );
  });
}

/** Nudges each number of a crop for as long as that helps. */
function refined(start: Crop, fitOf: (crop: Crop) => number): Crop {
  let [best, least] = [start, fitOf(start)];
  for (const step of [0.03, 0.015, 0.015, 0.007, 0.007, 0.003]) {
    for (const at of upTo(start.length)) {
      for (const way of [1, -1]) {
        const crop = best.with(at, best[at] + way * step * [1, 1, 2, 2, 4][at]) as Crop;
        const fit = fitOf(crop);
        if (fit < least) [best, least] = [crop, fit];
      }
    }
  }
  return best;
}

export interface Match {
  /** The cost of each tile in each cell of the finished picture, at `home * count + tile`. */
  costs: Float32Array;
  /** The tiles are unlike even their likeliest cells, as with another picture. */
  isPoor: boolean;
}

export function matchPicture(
  tiles: Pixels[],
  grid: Lattice,
  empty: number,
  finished: Pixels,
  corners: Corners,
): Match {
  const sums = sumsOf(straighten(finished, projection(corners), WHOLE, COPY));
  const others = tiles.filter((_, cell) => cell !== empty);
  const seenAt = (side: number) => level(others.map((tile) => blocksOf(tile, side)));
  const costsOf = (seen: Float32Array[], crop: Crop, side: number) => {
    const wanted = level(cellsOf(sums, grid, crop, side));
    return seen.map((tile) => wanted.map((cell) => unlikeness(tile, cell)));
  };
  const [roughFit, fit] = [COARSE, FINE].map((side) => {
    const judges = seenAt(side).filter((_, at) => at % Math.ceil(others.length / JUDGES) === 0);
    return (crop: Crop) => mean(costsOf(judges, crop, side).map((costs) => Math.min(...costs)));
  });
  const likeliest = cropsFor(grid.corners, corners)
    .map((crop) => ({ crop, fit: roughFit(crop) }))
    .sort((one, other) => one.fit - other.fit)
    .slice(0, 3);
  const squeezed: Crop = [0.5, 0.5, 1, 1, 0];
  const starts = [squeezed, ...likeliest.map(({ crop }) => crop)];
  const crop = cheapest(
    starts.map((start) => refined(start, fit)),
    fit,
  );
  const table = costsOf(seenAt(FINE), crop, FINE);
  const least = table.map((costs) => Math.min(...costs));
  const aboveLeast = table
    .map((costs, at) => costs.map((cost) => cost - least[at]))
    .toSpliced(empty, 0, []);
  return {
    costs: Float32Array.from(
      tiles.flatMap((_, home) => aboveLeast.map((costs) => costs[home] ?? 0)),
    ),
    isPoor: mean(least) > POOR_FIT,
  };
}
