// Compares whole tiles with each other.
import { upTo } from './numbers.ts';
import { blocksOf, type Pixels } from './pixels.ts';

export function difference(one: Float32Array, other: Float32Array): number {
  let sum = 0;
  for (let at = 0; at < one.length; at++) sum += Math.abs(one[at] - other[at]);
  return sum / one.length;
}

/** How unlike each tile is each other, at `one * count + other`. */
export function differences(tiles: Pixels[]): Float32Array {
  const blocks = tiles.map((tile) => blocksOf(tile, 16));
  return Float32Array.from(blocks.flatMap((one) => blocks.map((other) => difference(one, other))));
}

/** Brightness and two hues, as shares of red, green and blue. JPEG smears hues, so they count less. */
const SHADES = [
  [0.3, 0.59, 0.11],
  [0.35, -0.35, 0],
  [0, -0.3, 0.3],
];

/** Whether each pixel of one is matched within a pixel of its place in the other. */
function isWithin({ width, height, data }: Pixels, { data: other }: Pixels): boolean {
  const noise = 14;
  return SHADES.every(([red, green, blue]) => {
    const shade = (pixels: Uint8ClampedArray, at: number) =>
      red * pixels[at * 4] + green * pixels[at * 4 + 1] + blue * pixels[at * 4 + 2];
    for (let y = 2; y < height - 2; y++) {
      for (let x = 2; x < width - 2; x++) {
        let least = Infinity;
        let most = -Infinity;
        for (let near = 0; near < 9; near++) {
          const value = shade(other, (y + Math.floor(near / 3) - 1) * width + x + (near % 3) - 1);
          least = Math.min(least, value);
          most = Math.max(most, value);
        }
        const value = shade(data, y * width + x);
        // A thin line is fainter where it falls between pixels.
        const slack = noise + (most - least) / 4;
        if (value < least - slack || value > most + slack) return false;
      }
    }
    return true;
  });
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
    const group = groups.find(([first]) => isTwin(first, cell));
    if (group) group.push(cell);
    else groups.push([cell]);
  }
  return groups.filter((group) => group.length > 1);
}
