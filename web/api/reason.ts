// Why a board can or cannot reach its goal. It needs no engine, so that the elements can bundle it.
import type { Phrase } from './phrases.ts';
import type { Board, Explanation } from './types.ts';

const rowOfBlank = (board: Board): number => board.findIndex((row) => row.includes(0));

/** For a board that is not the goal. No element shows why one is solvable, so that is English only. */
export function reasonOf(
  board: Board,
  goal: Board,
  { solvable, inversions }: Pick<Explanation, 'solvable' | 'inversions'>,
): Phrase | string {
  const cols = board[0].length;
  const pairs: Phrase = ['reasonPairs', { count: inversions }];
  if (board.length === 1 || cols === 1) {
    return solvable
      ? "The tiles are in the goal's order, so only the blank has to move."
      : ['reasonLine', { pairs }];
  }
  const parity: Phrase | string = solvable ? 'even, as in the goal' : ['reasonOdd'];
  if (cols % 2 === 1) return ['reasonCount', { pairs, parity }];
  const count = Math.abs(rowOfBlank(board) - rowOfBlank(goal));
  const where: Phrase = count ? ['reasonRowsAway', { count }] : ['reasonOwnRow'];
  return ['reasonSum', { pairs, where, parity }];
}
