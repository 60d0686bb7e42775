// A board that comes with the moves that were played on it.
import {
  type Board,
  formatBoard,
  type Game,
  type Move,
  type MovesOptions,
  type PuzzleError,
  parseGame,
} from '../../../api/index.ts';
import { readSpelt, type Spelling } from '../../../svg/labels.ts';
import { mistake } from '../../shared/mistakes.ts';
import { boardIn } from '../../shared/puzzle.ts';

function gameIn(given: unknown, spelling: Spelling, options: MovesOptions): Game {
  const read = (text: unknown) => readSpelt(text, spelling, (board) => parseGame(board, options));
  try {
    return read(given);
  } catch (error) {
    // Under a board in labels, a last line of letters is its moves.
    const moves = spelling.labels && /\n[UDLR][UDLR\d ,]*$/i.exec(`${given}`.trimEnd());
    const board = moves && boardIn(moves.input.slice(0, moves.index), spelling);
    if (!board) throw error;
    return parseGame(formatBoard(board) + moves[0], options);
  }
}

/** Never guesses between the tiles' directions and the blank's. */
export function readGame(
  given: unknown,
  spelling: Spelling,
  options: MovesOptions,
): [board: Board, played?: Move[]] {
  const { board, readings } = gameIn(given, spelling, options);
  if (readings[1]) throw mistake('AMBIGUOUS_BOARD', ['errorWhoseMoves']);
  return [board, readings[0]?.moves];
}

export const asksWhoseMoves = (error: unknown): boolean =>
  (error as PuzzleError | undefined)?.phrase?.[0] === 'errorWhoseMoves';
