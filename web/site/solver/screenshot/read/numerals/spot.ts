// Spots the numerals in a picture. Its ink is not known, so it is cut at many levels, and a
// numeral is usually seen at several.
import { cheapest, upTo } from '../numbers.ts';
import type { Box, Pixels, Point } from '../pixels.ts';
import {
  type Blob,
  BRIGHTNESS,
  blobFinder,
  HUES,
  inRelief,
  inverted,
  type Plane,
  partOf,
  planeOf,
} from './blobs.ts';
import bytes from './digits.bin';
import { classify, TOUCHING, WEIGHT_STEP } from './network.ts';
import { featuresOf } from './outline.ts';

export interface Numeral {
  middle: Point;
  width: number;
  height: number;
  /** The chance of each digit, for each of its one or two places. */
  places: Float32Array[];
  /** The likeliest number, and its chance. */
  value: number;
  chance: number;
}

const weights = Float32Array.from(new Int8Array(bytes.buffer), (byte) => byte * WEIGHT_STEP);

const heightOf = ({ top, bottom }: Box) => bottom - top;
const widthOf = ({ left, right }: Box) => right - left;
const chancesOf = (blob: Blob) => classify(weights, featuresOf(blob)).chances;
const likeliest = (chances: Float32Array) => {
  let best = 0;
  for (let digit = 1; digit < 10; digit++) if (chances[digit] > chances[best]) best = digit;
  return best;
};

export function chanceOf({ places }: Pick<Numeral, 'places'>, value: number): number {
  if (places.length === 1) return value < 10 ? places[0][value] : 0;
  return value < 100 ? places[0][Math.floor(value / 10)] * places[1][value % 10] : 0;
}

function read(places: Float32Array[]): Pick<Numeral, 'places' | 'value' | 'chance'> {
  const value = places.reduce((tens, chances) => 10 * tens + likeliest(chances), 0);
  return { places, value, chance: chanceOf({ places }, value) };
}

/** Digits that touch are cut where both parts read best. */
function placesOf(blob: Blob): Float32Array[] {
  const chances = chancesOf(blob);
  if (chances[TOUCHING] < 0.4 || widthOf(blob) < 6) return [chances];
  const cuts = upTo(8).map((step) => {
    const cut = Math.round(blob.left + widthOf(blob) * (0.2 + 0.055 * step));
    return read([partOf(blob, blob.left, cut), partOf(blob, cut, blob.right)].map(chancesOf));
  });
  return cheapest(cuts, ({ chance }) => -chance).places;
}

/** Two blobs side by side are one numeral where each is the other's nearest. */
function grouped(blobs: Blob[]): Blob[][] {
  const sorted = blobs.filter(couldBeDigits).sort((one, other) => one.left - other.left);
  const links: [gap: number, Blob, Blob][] = [];
  for (const [at, one] of sorted.entries()) {
    const reach = one.right + 0.6 * heightOf(one);
    for (let next = at + 1; sorted[next]?.left < reach; next++) {
      const other = sorted[next];
      const shared = Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top);
      // Old-style digits differ in height, and slanted ones overlap.
      const isBeside = other.left > one.right - 0.35 * heightOf(one) && other.right > one.right;
      if (isBeside && shared > 0.6 * Math.max(heightOf(one), heightOf(other)))
        links.push([other.left - one.right, one, other]);
    }
  }
  const single = new Set(sorted);
  const pairs = links
    .sort(([one], [other]) => one - other)
    .map(([, ...pair]) => pair)
    .filter(
      (pair) => pair.every((blob) => single.has(blob)) && pair.every((blob) => single.delete(blob)),
    );
  return [...pairs, ...[...single].map((blob) => [blob])];
}

function couldBeDigits(blob: Blob): boolean {
  const shape = widthOf(blob) / heightOf(blob);
  // A row of a digit has few strokes, and a row of foliage many.
  return shape > 0.06 && shape < 2.2 && blob.runs.length / 3 < 4.5 * heightOf(blob);
}

function numeralOf(group: Blob[]): Numeral | null {
  const places = group.flatMap(placesOf);
  if (places.length > 2) return null;
  const [left, right] = [group[0].left, group[group.length - 1].right];
  const top = Math.min(...group.map((blob) => blob.top));
  const bottom = Math.max(...group.map((blob) => blob.bottom));
  const middle: Point = [(left + right) / 2, (top + bottom) / 2];
  return { middle, width: right - left, height: bottom - top, ...read(places) };
}

/** All that reads as a dark numeral at these levels, however poorly. */
export const numeralsAt = (plane: Plane, levels: number[], heights: number[]): Numeral[] =>
  levels
    .map(blobFinder(plane, heights))
    .flatMap(grouped)
    .flatMap((group) => numeralOf(group) ?? []);

const LEVEL_STEP = 17;

/**
 * The dark numerals of a whole picture. Ink keeps its outline from one level to the next, and
 * texture does not, so only such blobs are read, and each at two levels at most.
 */
function clearNumerals(plane: Plane, heights: number[]): Numeral[] {
  const numerals: Numeral[] = [];
  let before = new Map<number, { group: Blob[]; age: number }>();
  const blobsAt = blobFinder(plane, heights);
  const keyOf = (x: number, y: number) => (y >> 3) * plane.width + (x >> 3);
  for (let level = LEVEL_STEP; level < 255; level += LEVEL_STEP) {
    const now: typeof before = new Map();
    for (const group of grouped(blobsAt(level))) {
      const [{ left, top, bottom }, { right }] = [group[0], group[group.length - 1]];
      const slack = 1 + 0.06 * (bottom - top);
      const earlier = [0, 1, 2, 3]
        .map((near) => before.get(keyOf(left + 7 * (near & 1), top + 7 * (near >> 1))))
        .find((seen) => {
          if (!seen) return false;
          const [first, last] = [seen.group[0], seen.group[seen.group.length - 1]];
          const moves = [
            first.left - left,
            first.top - top,
            first.bottom - bottom,
            last.right - right,
          ];
          return moves.every((move) => Math.abs(move) <= slack);
        });
      const age = earlier ? earlier.age + 1 : 0;
      now.set(keyOf(left, top), { group, age });
      const numeral = (age === 1 || age === 3) && numeralOf(group);
      if (numeral && numeral.chance > 0.4) numerals.push(numeral);
    }
    before = now;
  }
  return numerals;
}

/** One reading for each place and size. Two digits go before either of them alone. */
function distinct(numerals: Numeral[]): Numeral[] {
  const kept: Numeral[] = [];
  const rank = ({ chance, places }: Numeral) => chance * (1 + 0.4 * places.length);
  for (const numeral of numerals.toSorted((one, other) => rank(other) - rank(one))) {
    const isSame = (other: Numeral) =>
      Math.abs(other.middle[1] - numeral.middle[1]) < other.height / 2 &&
      Math.abs(other.middle[0] - numeral.middle[0]) < Math.max(other.width, numeral.width) / 2 &&
      numeral.height < 1.4 * other.height &&
      numeral.height > 0.5 * other.height;
    if (!kept.some(isSame)) kept.push(numeral);
  }
  return kept;
}

const inBothPolarities = (plane: Plane, heights: number[]) =>
  [plane, inverted(plane)].flatMap((each) => clearNumerals(each, heights));

/** Those that are clearly darker or lighter than their ground. */
export const plainNumerals = (picture: Pixels, heights: number[]): Numeral[] =>
  distinct(inBothPolarities(planeOf(picture, BRIGHTNESS), heights));

/** The faint and the coloured ones too. It takes four times as long. */
export function allNumerals(picture: Pixels, heights: number[]): Numeral[] {
  const planes = [BRIGHTNESS, ...HUES].map((shade) => planeOf(picture, shade));
  planes.push(inRelief(planes[0], Math.ceil(Math.max(picture.width, picture.height) / 30)));
  return distinct(planes.flatMap((plane) => inBothPolarities(plane, heights)));
}
