// Compares whole tiles: with each other, and with the cells of the finished picture.
import { boxOf, type Lattice } from './grid.ts';
import { cheapest, mean, median, upTo } from './numbers.ts';
import {
  type Box,
  blocksOf,
  type Corners,
  distance,
  type Pixels,
  projection,
  straighten,
  WHOLE,
} from './pixels.ts';

const BLOCKS = 8;
/** The right picture mostly fits at -2 or less, and another at about -0.3. */
const POOR_FIT = -0.9;

function difference(one: Float32Array, other: Float32Array): number {
  let sum = 0;
  for (let at = 0; at < one.length; at++) sum += Math.abs(one[at] - other[at]);
  return sum / one.length;
}

/** How unlike each tile is each other, at `one * count + other`. */
export function differences(tiles: Pixels[]): Float32Array {
  const blocks = tiles.map((tile) => blocksOf(tile, 2 * BLOCKS));
  return Float32Array.from(blocks.flatMap((one) => blocks.map((other) => difference(one, other))));
}

/** Whether each pixel of one is matched within a pixel of its place in the other. */
function isWithin({ width, height, data }: Pixels, { data: other }: Pixels): boolean {
  const noise = 14;
  for (let y = 2; y < height - 2; y++) {
    for (let x = 2; x < width - 2; x++) {
      // Brightness alone, since JPEG smears hues.
      const light = (pixels: Uint8ClampedArray, at: number) =>
        0.3 * pixels[at * 4] + 0.59 * pixels[at * 4 + 1] + 0.11 * pixels[at * 4 + 2];
      let [least, most] = [255, 0];
      for (let near = 0; near < 9; near++) {
        const value = light(other, (y + Math.floor(near / 3) - 1) * width + x + (near % 3) - 1);
        [least, most] = [Math.min(least, value), Math.max(most, value)];
      }
      const value = light(data, y * width + x);
      if (value < least - noise || value > most + noise) return false;
    }
  }
  return true;
}

/** Groups that no eye could tell apart. It is strict: one small numeral makes two tiles differ. */
export function lookAlikes(tiles: Pixels[], empty: number): number[][] {
  const blocks = tiles.map((tile) => blocksOf(tile, 2));
  const isTwin = (one: number, other: number) =>
    difference(blocks[one], blocks[other]) < 1.2 &&
    isWithin(tiles[one], tiles[other]) &&
    isWithin(tiles[other], tiles[one]);
  const groups: number[][] = [];
  for (const cell of upTo(tiles.length).filter((cell) => cell !== empty)) {
    const group = groups.find((members) => members.every((member) => isTwin(member, cell)));
    if (group) group.push(cell);
    else groups.push([cell]);
  }
  return groups.filter((group) => group.length > 1);
}

/** The empty cell is plain, and the tray shows in it just as it does in the gaps around it. */
export function likelyEmpty(source: Pixels, grid: Lattice, tiles: Pixels[]): number {
  const { left, top, right, bottom } = grid.face;
  const [before, above] = [(left + right - 1) / 2, (top + bottom - 1) / 2];
  const upToGaps = { left: before, top: above, right: before + 1, bottom: above + 1 };
  const roughness = (pixels: Pixels, side: number) => {
    const blocks = blocksOf(pixels, side);
    const colour = upTo(3).map((channel) => median(blocks.filter((_, at) => at % 3 === channel)));
    return mean(blocks.map((value, at) => Math.abs(value - colour[at % 3])));
  };
  const project = projection(grid.corners);
  return cheapest(upTo(tiles.length), (cell) => {
    const withBorder = straighten(source, project, boxOf(grid, cell, upToGaps), 32);
    return roughness(tiles[cell], 16) + 0.3 * roughness(withBorder, 32);
  });
}

/** Takes out brightness and contrast, which differ between a photograph and a file. */
function levelled(blocks: Float32Array[], counted: number[]): Float32Array[] {
  const all = counted.flatMap((cell) => [...blocks[cell]]);
  const middle = upTo(3).map((channel) => mean(all.filter((_, at) => at % 3 === channel)));
  const spread = 1 + mean(all.map((value, at) => Math.abs(value - middle[at % 3])));
  return blocks.map((each) => each.map((value, at) => (value - middle[at % 3]) / spread));
}

/** Mostly by pattern, so that a patch of shade on a photograph does not mislead. */
function unlikeness(one: Float32Array, other: Float32Array): number {
  const offset = [0, 0, 0];
  for (let at = 0; at < one.length; at++)
    offset[at % 3] += ((one[at] - other[at]) * 3) / one.length;
  let pattern = 0;
  for (let at = 0; at < one.length; at++) pattern += Math.abs(one[at] - other[at] - offset[at % 3]);
  return Math.log(0.005 + pattern / one.length + 0.2 * mean(offset.map(Math.abs)));
}

/** A game either squeezes a picture to its board, or crops it about the middle. */
function framings(board: Corners, picture: Corners): Box[] {
  const shapeOf = ([a, b, c, d]: Corners) =>
    (distance(a, b) + distance(d, c)) / (distance(a, d) + distance(b, c));
  const ratio = shapeOf(board) / shapeOf(picture);
  const [left, top] = [ratio, 1 / ratio].map((kept) => Math.max(0, (1 - kept) / 2));
  return [WHOLE, { left, top, right: 1 - left, bottom: 1 - top }];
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
  const cells = upTo(tiles.length);
  const others = cells.filter((cell) => cell !== empty);
  const seen = levelled(
    tiles.map((tile) => blocksOf(tile, BLOCKS)),
    others,
  );
  const [x, y] = [grid.face.left + 1 - grid.face.right, grid.face.top + 1 - grid.face.bottom];
  // A gap either hides a strip of the picture, or parts whole tiles.
  const faces = [{ left: x / 2, top: y / 2, right: 1 - x / 2, bottom: 1 - y / 2 }, WHOLE];
  const tables = framings(grid.corners, corners).flatMap((framing) => {
    const [width, height] = [grid.cols * 64, grid.rows * 64];
    const picture = straighten(finished, projection(corners), framing, width, height);
    const project = (across: number, down: number): [number, number] => [
      across * width,
      down * height,
    ];
    return faces.map((face) => {
      const parts = cells.map((home) => straighten(picture, project, boxOf(grid, home, face), 32));
      const wanted = levelled(
        parts.map((part) => blocksOf(part, BLOCKS)),
        cells,
      );
      const costs = seen.map((tile) => wanted.map((part) => unlikeness(tile, part)));
      const least = costs.map((each) => Math.min(...each));
      return { costs, least, fit: mean(others.map((tile) => least[tile])) };
    });
  });
  const { costs, least, fit } = cheapest(tables, ({ fit }) => fit);
  const aboveLeast = cells.flatMap((home) =>
    cells.map((tile) => (tile === empty ? 0 : costs[tile][home] - least[tile])),
  );
  return { costs: Float32Array.from(aboveLeast), isPoor: fit > POOR_FIT };
}
