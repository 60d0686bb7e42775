// From the pixels of a scrambled board to a proposal for its finished picture.
import { type Arrangement, type Costs, costOf, layoutsFor } from './arrange.ts';
import { cut, findLattice, type Lattice, type Shape } from './grid.ts';
import { differences, likelyEmpty, lookAlikes, matchPicture } from './likeness.ts';
import { cheapest } from './numbers.ts';
import { isReachable } from './parity.ts';
import type { Corners, Pixels } from './pixels.ts';
import { seamCosts } from './seams.ts';

export interface Marked<Picture> {
  picture: Picture;
  corners: Corners;
}

export interface Question<Picture> extends Shape {
  scrambled: Marked<Picture>;
  finished: Marked<Picture> | null;
  /** The cell that is empty, and the one where the blank belongs. Null leaves it to be guessed. */
  empty: number | null;
  blankHome: number | null;
}

export interface Proposal {
  grid: Lattice;
  empty: number;
  order: Arrangement;
  /** Groups of cells whose tiles look the same. */
  alike: number[][];
  costs: Costs;
  /** The finished picture was given, and seems not to be the tiles'. */
  isPoorMatch: boolean;
  /** How unlike each tile is each other, at `one * count + other`. */
  differences: Float32Array;
}

/** The side of a tile while it is compared, in pixels. */
const TILE = 80;
/** With the finished picture at hand, the seams only break ties. */
const MATCH_WEIGHT = 10;
/** Games deal boards that can be solved, but clear evidence of the opposite must still win. */
const UNREACHABLE = 2;
const FORBIDDEN = 1e4;

/** Most games leave the last cell empty, and most of the rest another corner. */
function blankCost({ rows, cols }: Shape, home: number): number {
  if (home === rows * cols - 1) return 0;
  return [0, cols - 1, (rows - 1) * cols].includes(home) ? 0.4 : 0.8;
}

export function propose(question: Question<Pixels>): Proposal {
  const { scrambled, finished, rows, cols, blankHome } = question;
  const count = rows * cols;
  const grid = findLattice(scrambled.picture, scrambled.corners, question);
  const tiles = cut(scrambled.picture, grid, TILE);
  const empty = question.empty ?? likelyEmpty(scrambled.picture, grid, tiles);
  const [beside, below] = seamCosts(tiles, empty);
  const match = finished && matchPicture(tiles, grid, empty, finished.picture, finished.corners);
  const placed = match?.costs.map((cost) => cost * MATCH_WEIGHT) ?? new Float32Array(count * count);
  for (let home = 0; home < count; home++) {
    if (blankHome === null) placed[home * count + empty] = blankCost(grid, home);
    else if (home !== blankHome) placed[home * count + empty] = FORBIDDEN;
  }
  if (blankHome !== null) {
    placed.fill(FORBIDDEN, blankHome * count, (blankHome + 1) * count);
    placed[blankHome * count + empty] = 0;
  }
  const costs = { rows, cols, beside, below, placed };
  const order = cheapest(
    layoutsFor(costs),
    (layout) => costOf(costs, layout) + (isReachable(layout, cols, empty) ? 0 : UNREACHABLE),
  );
  return {
    grid,
    empty,
    order,
    alike: lookAlikes(tiles, empty),
    costs,
    isPoorMatch: !!match?.isPoor,
    differences: differences(tiles),
  };
}
