// From an order of the screenshot's tiles to a puzzle that the solver takes.
import { type Arrangement, costOf, pairsUpTo, swapped } from './read/arrange.ts';
import type { Shape } from './read/grid.ts';
import { cheapest, upTo } from './read/numbers.ts';
import { isReachable } from './read/parity.ts';
import type { Proposal } from './read/read.ts';

export interface Puzzle {
  board: number[][];
  goal: number[][] | 'blank-last' | 'blank-first' | 'spiral';
  /** Of tiles 1, 2, ..., where a number is skipped. */
  labels?: string[] | null;
  /** The tiles of a picture that look the same. */
  alike?: number[][];
}

export const rowsOf = (tiles: number[], cols: number): number[][] =>
  upTo(tiles.length / cols).map((row) => tiles.slice(row * cols, (row + 1) * cols));

/** Of tiles in rising order. */
export const goalOf = (tiles: number[], cols: number): Puzzle['goal'] =>
  tiles.at(-1) === 0 ? 'blank-last' : tiles[0] === 0 ? 'blank-first' : rowsOf(tiles, cols);

export const isOnRim = ({ rows, cols }: Shape, cell: number): boolean =>
  cell < cols || cell >= (rows - 1) * cols || (cell + 1) % cols < 2;

/** Tiles are numbered as they lie in the finished picture. */
export function puzzleOf(
  order: Arrangement,
  cols: number,
  empty: number,
  alike: number[][],
): Puzzle {
  const cells = order.filter((cell) => cell !== empty);
  const tileAt = (cell: number) => cells.indexOf(cell) + 1;
  return {
    board: rowsOf(upTo(order.length).map(tileAt), cols),
    goal: goalOf(order.map(tileAt), cols),
    alike: alike.map((group) => group.map(tileAt)),
  };
}

/**
 * Two places of the finished picture whose swap makes it reachable, and costs the least. Where
 * tiles were tapped in order, their edges say nothing, and it is the two that look most alike.
 */
export function likeliestMixUp(
  order: Arrangement,
  { empty, costs, differences }: Proposal,
  isTapped: boolean,
): number[] {
  const mending = pairsUpTo(order.length).filter(([one, other]) =>
    isReachable(swapped(order, one, other), costs.cols, empty),
  );
  return cheapest(mending, ([one, other]) => {
    if (!isTapped) return costOf(costs, swapped(order, one, other));
    const hasBlank = order[one] === empty || order[other] === empty;
    return hasBlank ? Infinity : differences[order[one] * order.length + order[other]];
  });
}
