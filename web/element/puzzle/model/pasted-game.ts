// A board that comes with the moves that were played on it.
import {
  type Board,
  formatBoard,
  type Game,
  type Move,
  type MovesOptions,
  type PuzzleError,
  parseGame,
  parseMoves,
} from '../../../api/index.ts';
import { readSpelt, type Spelling } from '../../../svg/labels.ts';
import { mistake } from '../../shared/mistakes.ts';
import { boardIn } from '../../shared/puzzle.ts';
import { same } from '../../shared/values.ts';
import { labelledMoves } from './labelled-moves.ts';

const DIRECTIONS = /^([UDLR][UDLR\d ,]*|((up|down|left|right)[ ,]*)+)$/i;

/** A line such as `D L` may hold directions, or the labels of tiles. */
function gameInLabels(
  board: Board,
  line: string,
  labels: readonly string[],
  options: MovesOptions,
): Game {
  const asDirections = () => parseGame(`${formatBoard(board)}\n${line}`, options);
  const mayBeDirections = DIRECTIONS.test(line);
  let moves: Move[];
  try {
    moves = parseMoves(board, labelledMoves(board, line, labels), options);
  } catch (error) {
    const isIllegal = (error as PuzzleError).code === 'ILLEGAL_MOVE';
    if (isIllegal && mayBeDirections) return asDirections();
    throw error;
  }
  let others: Game['readings'] = [];
  try {
    if (mayBeDirections) others = asDirections().readings;
  } catch {
    // Then they can only be labels.
  }
  if (others.some((other) => !same(other.moves, moves)))
    throw mistake('AMBIGUOUS_BOARD', ['errorLabelsOrWays']);
  return { board, readings: [{ notation: 'tiles', moves }] };
}

function gameIn(given: unknown, spelling: Spelling, options: MovesOptions): Game {
  try {
    return readSpelt(given, spelling, (text) => parseGame(text, options));
  } catch (error) {
    // Under a board in labels, the last line is its moves.
    const { labels } = spelling;
    const last = /\n(.+)$/.exec(`${given}`.trimEnd());
    const board = labels && last && boardIn(last.input.slice(0, last.index), spelling);
    if (!board) throw error;
    return gameInLabels(board, last[1].trim(), labels, options);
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
