// The moves that can be saved: the reader's own game, and the solution that is on show.
import type { Board, Solution } from '../../../api/index.ts';
import { isAnswerHidden } from '../page.ts';
import { type Game, gameOf } from '../review/game.ts';
import { page, puzzle, search } from '../store.ts';

export interface Subject {
  name: string;
  moves(signal: AbortSignal): Promise<Solution>;
}

/** The files draw solutions, and a game is one of the puzzle whose goal is where it ends. */
function asSolution({ board, end, moves }: Game): Solution {
  const unproven = { solvable: true, optimal: false, lowerBound: 0 };
  const stats = { algorithm: 'reuse', expanded: 0, milliseconds: 0 };
  return { board, goal: end, moves, length: moves.length, ...unproven, stats };
}

/** A game and a search show no solution, so there it is one from the board as it stands. */
async function shownSolution(signal: AbortSignal): Promise<Solution> {
  if (page.isSearch)
    return Slidewise.solve(search.position as Board, { goal: puzzle.goal, signal });
  const { mode, review, solution, position, solveOptions } = puzzle;
  if (solution && (mode !== 'play' || review !== null)) return solution;
  const method = solveOptions.metric === 'multi-tile' ? null : puzzle.method;
  return Slidewise.solve(position as Board, {
    ...solveOptions,
    method: method ?? undefined,
    signal,
  });
}

/** What is on show comes first. */
export function subjectsNow(): Subject[] {
  const game = !page.isSearch && page.puzzle.moves ? gameOf(puzzle) : null;
  const own = game ? [{ name: 'Your game', moves: async () => asSolution(game) }] : [];
  const { review } = puzzle;
  const isGameShown = game && (review === 'game' || (review === null && game.isFinished));
  if (isGameShown || isAnswerHidden(page)) return own;
  return [{ name: 'The solution', moves: shownSolution }, ...own];
}
