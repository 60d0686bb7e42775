import { applyMoves, type Board, type Move } from '../api/index.ts';

/** A strip of more would take seconds to show, and nobody could read it. */
export const MAX_STRIP_CELLS = 10_000;

/** A board, and the move that led to it. */
export interface Step {
  board: Board;
  move?: Move;
}

export const fitsStrip = (board: Board, moves: Move[]): boolean =>
  (moves.length + 1) * board.flat().length <= MAX_STRIP_CELLS;

export const stepAfter = (board: Board, move: Move): Step => ({
  board: applyMoves(board, [move]),
  move,
});

export function stepsOf(board: Board, moves: Move[]): Step[] {
  const steps: Step[] = [{ board }];
  for (const [index, move] of moves.entries()) steps.push(stepAfter(steps[index].board, move));
  return steps;
}
