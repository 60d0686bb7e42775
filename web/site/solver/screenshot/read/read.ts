// From the pixels of a scrambled board to a proposal for its finished picture.
import {
  type Arrangement,
  type Costs,
  costOf,
  layoutsFor,
  neighboursOf,
  rolledAroundBlank,
} from './arrange.ts';
import { type Doubts, doubtsAbout } from './doubts.ts';
import { emptyCosts } from './empty-cell.ts';
import { matchPicture } from './finished-picture.ts';
import { cut, findLattice, type Lattice, type Shape } from './grid.ts';
import { differences, lookAlikes } from './likeness.ts';
import { cheapest, upTo } from './numbers.ts';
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

export interface Proposal extends Doubts {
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
/** With a finished picture that fits the tiles, the seams only break ties. */
const MATCH_WEIGHT = 20;
/** Games deal boards that can be solved, but clear evidence of the opposite must still win. */
const UNREACHABLE = 4;
const FORBIDDEN = 1e4;

/** Most games leave the last cell empty, and most of the rest another corner. */
function blankCost({ rows, cols }: Shape, home: number): number {
  if (home === rows * cols - 1) return 0;
  return [0, cols - 1, (rows - 1) * cols].includes(home) ? 2.5 : 3.2;
}

export function propose(question: Question<Pixels>): Proposal {
  const { scrambled, finished, rows, cols, blankHome } = question;
  const count = rows * cols;
  const grid = findLattice(scrambled.picture, scrambled.corners, question);
  const tiles = cut(scrambled.picture, grid, TILE);
  const asEmpty = emptyCosts(scrambled.picture, grid, tiles);
  const empty = question.empty ?? cheapest(upTo(count), (cell) => asEmpty[cell]);
  const [beside, below] = seamCosts(tiles, empty);
  const match = finished && matchPicture(tiles, grid, empty, finished.picture, finished.corners);
  const isMatched = !!match && !match.isPoor;
  const placed = isMatched
    ? match.costs.map((cost) => cost * MATCH_WEIGHT)
    : new Float32Array(count * count);
  for (let home = 0; home < count; home++) {
    if (blankHome === null) placed[home * count + empty] = blankCost(grid, home);
    else if (home !== blankHome) placed[home * count + empty] = FORBIDDEN;
  }
  if (blankHome !== null) {
    placed.fill(FORBIDDEN, blankHome * count, (blankHome + 1) * count);
    placed[blankHome * count + empty] = 0;
  }
  const costs = { rows, cols, beside, below, placed };
  const total = (layout: Arrangement) =>
    costOf(costs, layout) + (isReachable(layout, cols, empty) ? 0 : UNREACHABLE);
  const layouts = layoutsFor(costs).flatMap((layout) => rolledAroundBlank(layout, grid, empty));
  const order = cheapest(layouts, total);
  const alike = lookAlikes(tiles, empty);
  // Twins can trade places, which makes any layout reachable.
  const asRival = alike.length ? (layout: Arrangement) => costOf(costs, layout) : total;
  const least = asRival(order);
  const rivals = [...layouts, ...neighboursOf(order, grid)].map((layout): [Arrangement, number] => [
    layout,
    Math.exp(least - asRival(layout)),
  ]);
  const emptyLead =
    question.empty === null ? Math.min(...asEmpty.toSpliced(empty, 1)) - asEmpty[empty] : Infinity;
  return {
    grid,
    empty,
    order,
    alike,
    ...doubtsAbout({ order, empty, alike, costs, rivals, emptyLead, isMatched }),
    costs,
    isPoorMatch: !!match?.isPoor,
    differences: differences(tiles),
  };
}
