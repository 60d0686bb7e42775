// The answers that a sound search gives when it has the cells' neighbours wrong.
// A step is two digits: the cell that the blank leaves, and the one that it goes to.
import type { Board } from '../../../api/index.ts';

export type Distances = Map<string, number>;

const STEPS = '01 10 12 21 34 43 45 54 03 30 14 41 25 52'.split(' ');

const SLIPS = [
  // blank + 1 and blank - 1 in a flat list, with both unchecked or only one.
  '23 32',
  '23',
  '32',
  // The same, modulo 6.
  '23 32 50 05',
  // The column modulo 3.
  '20 02 53 35',
];

/** In Python, where only an index that is too high is refused, and -1 is the last of a list. */
const NEGATIVE_SLIPS = [
  // The column before the first.
  '02 35',
  // blank - 1 in a flat list, with blank + 1 checked or not.
  '05 32',
  '05 32 23',
];

export const keyOf = (board: Board): string => board.flat().join('');

/** Searches back from the goal, since a step may go only one way. */
function distancesWith(steps: string[]): Distances {
  const cells = steps.map((step) => [...step].map(Number));
  const distances = new Map([[keyOf(Slidewise.goalBoard(2, 3)), 0]]);
  for (const [key, distance] of distances) {
    for (const [from, to] of cells) {
      if (key[to] !== '0') continue;
      const tiles = [...key];
      [tiles[from], tiles[to]] = ['0', key[from]];
      const before = tiles.join('');
      if (!distances.has(before)) distances.set(before, distance + 1);
    }
  }
  return distances;
}

const withSlips = (slips: string): Distances => distancesWith([...STEPS, ...slips.split(' ')]);

export const withWrapping = (): Distances[] => SLIPS.map(withSlips);

export const withNegativeIndices = (): Distances[] => NEGATIVE_SLIPS.map(withSlips);

export const withOneStepMissing = (): Distances[] =>
  STEPS.map((missing) => distancesWith(STEPS.filter((step) => step !== missing)));
