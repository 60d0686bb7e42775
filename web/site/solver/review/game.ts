// The moves that the puzzle holds, with all that is needed to judge and draw them.
import type { Board, Move } from '../../../api/index.ts';
import type { SlidingPuzzleElement } from '../../../element/index.ts';

import { isAnswerHidden, type Page } from '../page.ts';

export interface Game {
  board: Board;
  /** As the puzzle's metric counts them. */
  moves: Move[];
  slides: Move[];
  end: Board;
  goal: Board;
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
  const slides = Slidewise.parseMoves(board, moves);
  const end = Slidewise.applyMoves(board, moves);
  const goal = Slidewise.goalBoard(board.length, board[0].length, options.goal);
  const isFinished = Slidewise.isSolved(end, options);
  return { board, moves, slides, end, goal, labels, options, isFinished };
}

export const countsPushes = ({ options }: Game): boolean => options.metric === 'multi-tile';

/** How many moves are made before that slide's own. */
export function stepBefore({ moves }: Game, slide: number): number {
  let made = 0;
  const step = moves.findIndex(({ count = 1 }) => {
    made += count;
    return made > slide;
  });
  return step < 0 ? moves.length : step;
}
