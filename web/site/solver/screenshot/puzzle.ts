// From an order of the screenshot's tiles to a puzzle that the solver takes.
import { type Arrangement, costOf, pairsUpTo, swapped } from './read/arrange.ts';
import { cheapest, upTo } from './read/numbers.ts';
import { isReachable } from './read/parity.ts';
import type { Proposal } from './read/read.ts';

export interface Puzzle {
  board: number[][];
  goal: number[][] | 'blank-last' | 'blank-first';
  /** Of tiles 1, 2, ..., where some are alike. */
  labels: string[] | null;
}

/** Tiles are numbered as they lie in the finished picture. */
export function puzzleOf(
  order: Arrangement,
  cols: number,
  empty: number,
  alike: number[][],
): Puzzle {
  const cells = order.filter((cell) => cell !== empty);
  const tileAt = (cell: number) => cells.indexOf(cell) + 1;
  const rowsOf = (tiles: number[]) =>
    upTo(tiles.length / cols).map((row) => tiles.slice(row * cols, (row + 1) * cols));
  const labelAt = (cell: number) =>
    `${Math.min(...(alike.find((group) => group.includes(cell)) ?? [cell]).map(tileAt))}`;
  const name = order.at(-1) === empty ? 'blank-last' : order[0] === empty ? 'blank-first' : null;
  return {
    board: rowsOf(upTo(order.length).map(tileAt)),
    goal: name ?? rowsOf(order.map(tileAt)),
    labels: alike.length ? cells.map(labelAt) : null,
  };
}

/**
 * Two places of the finished picture whose swap makes it reachable, and costs the least. The edges
 * of numbered tiles say nothing, so there it is the two that look most alike, such as 6 and 8.
 */
export function likeliestMixUp(
  order: Arrangement,
  { empty, costs, differences }: Proposal,
  isNumbered: boolean,
): number[] {
  const mending = pairsUpTo(order.length).filter(([one, other]) =>
    isReachable(swapped(order, one, other), costs.cols, empty),
  );
  return cheapest(mending, ([one, other]) => {
    if (!isNumbered) return costOf(costs, swapped(order, one, other));
    const hasBlank = order[one] === empty || order[other] === empty;
    return hasBlank ? Infinity : differences[order[one] * order.length + order[other]];
  });
}
