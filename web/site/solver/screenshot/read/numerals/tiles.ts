// Reads the numeral of each tile. A game sets them all alike, so those that are clear tell where
// to look for the others, and at what size.
import type { Shape } from '../grid.ts';
import { cheapest, median, upTo } from '../numbers.ts';
import {
  type Corners,
  distance,
  flattened,
  type Pixels,
  projection,
  straighten,
} from '../pixels.ts';
import { BRIGHTNESS, HUES, inverted, type Plane, planeOf, type Shade } from './blobs.ts';
import { allNumerals, chanceOf, type Numeral, numeralsAt } from './spot.ts';

/** The side of the straightened board, and the height of a numeral when it is read closely. */
const BOARD = 600;
const HEIGHT = 26;
const LEVELS = [0.15, 0.3, 0.45, 0.6, 0.75, 0.88];

const SHADES: Shade[] = [
  BRIGHTNESS,
  (red, green, blue) => Math.min(red, green, blue),
  (red, green, blue) => Math.max(red, green, blue),
  ...HUES,
];

/** A numeral's middle and height, in shares of its cell. */
interface Setting {
  across: number;
  down: number;
  height: number;
}

/** The setting in which the most cells show different numbers, and how many do. */
function usualSetting(board: Pixels, { rows, cols }: Shape): [Setting, number] | null {
  const [width, height] = [board.width / cols, board.height / rows];
  const seen = allNumerals(board, [Math.max(7, 0.05 * height), 0.95 * height])
    .filter(({ value }) => value > 0 && value <= rows * cols)
    .map(({ middle: [x, y], value, ...numeral }) => ({
      value,
      cell: Math.floor(y / height) * cols + Math.floor(x / width),
      across: (x / width) % 1,
      down: (y / height) % 1,
      height: numeral.height / height,
    }));
  if (!seen.length) return null;
  const like = (one: Setting) =>
    seen.filter(
      (other) =>
        Math.abs(one.across - other.across) < 0.08 + 0.3 * one.height &&
        Math.abs(one.down - other.down) < 0.08 + 0.1 * one.height &&
        Math.abs(Math.log(one.height / other.height)) < 0.25,
    );
  const variety = (group: typeof seen) =>
    Math.min(
      ...(['value', 'cell'] as const).map((key) => new Set(group.map((each) => each[key])).size),
    );
  const group = cheapest(seen.map(like), (each) => -variety(each));
  const [across, down, size] = (['across', 'down', 'height'] as const).map((key) =>
    median(group.map((each) => each[key])),
  );
  return [{ across, down, height: size }, variety(group)];
}

/** A numeral, and how well its place and size suit the setting: from 0 to 1. */
type Sighting = [Numeral, fit: number];

/** The dark numerals of a close-up, at levels that suit its own contrast. */
function sightingsIn(plane: Plane, faintest: number): Sighting[] {
  const { width, height, values } = plane;
  const line = values
    .slice(((height - HEIGHT) >> 1) * width, ((height + HEIGHT) >> 1) * width)
    .sort();
  const [ink, ground] = [line[line.length >> 7], line[line.length - 1 - (line.length >> 3)]];
  if (ground - ink < faintest) return [];
  const levels = LEVELS.map((share) => ink + share * (ground - ink));
  return numeralsAt(plane, levels, [0.55 * HEIGHT, 1.5 * HEIGHT]).map((numeral) => {
    const [x, y] = numeral.middle;
    const misses = [
      (x - width / 2) / (0.7 * HEIGHT),
      (y - height / 2) / (0.6 * HEIGHT),
      Math.log(numeral.height / HEIGHT) / 0.4,
    ];
    return [numeral, Math.exp(-misses.reduce((sum, miss) => sum + miss ** 4, 0))];
  });
}

/** For each number from 0, how much speaks for it on one tile: from 0 to 1. */
function evidenceOf(sightings: Sighting[], most: number): number[] {
  const chances = upTo(most + 1).map((value) =>
    sightings.map(([numeral, fit]) => fit * chanceOf(numeral, value)),
  );
  const totals = chances.map((each) => each.reduce((sum, chance) => sum + chance, 0));
  const highest = Math.max(1, ...totals);
  return chances.map((each, value) => Math.max(0, ...each) * Math.sqrt(totals[value] / highest));
}

/** Brightness mostly leaves no doubt. The other shades are for ink on a picture. */
function readCloseUp(closeUp: Pixels, most: number): number[] {
  const sightings: Sighting[] = [];
  for (const shade of SHADES) {
    const plane = planeOf(closeUp, shade);
    // JPEG leaves more noise in the hues.
    const faintest = HUES.includes(shade) ? 30 : 6;
    sightings.push(...sightingsIn(plane, faintest), ...sightingsIn(inverted(plane), faintest));
    const [best, next] = evidenceOf(sightings, most).sort((one, other) => other - one);
    if (best > 0.9 && next < 0.05 && sightings.length > 3) break;
  }
  return evidenceOf(sightings, most);
}

/** For each cell, the evidence for each number. Null where the tiles seem to have none. */
export function readNumerals(source: Pixels, corners: Corners, shape: Shape): number[][] | null {
  const { rows, cols } = shape;
  const project = projection(corners);
  const [wide, high] = [1, 3].map((corner) => distance(corners[0], corners[corner]));
  const board = flattened(source, corners, BOARD * Math.max(1, Math.max(rows, cols) / 5));
  const [setting, variety = 0] = usualSetting(board, shape) ?? [];
  if (!setting || variety < Math.max(3, 0.33 * rows * cols)) return null;
  const tall = setting.height * (high / rows);
  const beside = Math.min(0.5, (1.6 * tall) / (wide / cols));
  const above = Math.min(0.55, setting.height);
  const [width, height] = [(beside * wide) / cols, (above * high) / rows].map((half) =>
    Math.round((2 * half * HEIGHT) / tall),
  );
  return upTo(rows * cols).map((cell) => {
    const [x, y] = [(cell % cols) + setting.across, Math.floor(cell / cols) + setting.down];
    const box = {
      left: (x - beside) / cols,
      top: (y - above) / rows,
      right: (x + beside) / cols,
      bottom: (y + above) / rows,
    };
    return readCloseUp(straighten(source, project, box, width, height), rows * cols);
  });
}
