// The moves that the puzzle holds, with all that is needed to judge and draw them.
import type { Board, Move } from '../../../api/index.ts';
import type { SlidingPuzzleElement } from '../../../element/index.ts';

import { isAnswerHidden, type Page } from '../page.ts';

export interface Game {
  board: Board;
  moves: Move[];
  labels: string[] | null;
  options: SlidingPuzzleElement['solveOptions'];
  isFinished: boolean;
}

/** Differs whenever a review would. Empty while there are no moves, or their answer is kept back. */
export function keyOf(page: Page): string {
  const { board, goal, labels, alike, metric, moves } = page.puzzle;
  return moves && !isAnswerHidden(page)
    ? JSON.stringify([board, goal, labels, alike, metric, moves])
    : '';
}

export function gameOf(puzzle: SlidingPuzzleElement): Game {
  const { labels, solveOptions: options } = puzzle;
  const board = puzzle.board as Board;
  const { metric } = options;
  const moves = Slidewise.parseMoves(board, puzzle.moves, { notation: 'tile-directions', metric });
  const isFinished = Slidewise.isSolved(Slidewise.applyMoves(board, moves), options);
  return { board, moves, labels, options, isFinished };
}

export const positionBefore = ({ board, moves }: Game, index: number): Board =>
  Slidewise.applyMoves(board, moves.slice(0, index));
