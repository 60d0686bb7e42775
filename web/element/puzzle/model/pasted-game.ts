// A board that comes with the moves that were played on it.
import { type Move, type MovesOptions, PuzzleError, parseGame } from '../../../api/index.ts';
import { readSpelt, type Spelling } from '../../../svg/labels.ts';
import { mistake } from '../../shared/mistakes.ts';
import { type Start, startOf } from '../../shared/puzzle.ts';
import type { MoveNotation } from '../../types.ts';

/** Letters that are legal both ways are the blank's where the moves on show are. Else it asks. */
export function readGame(
  given: unknown,
  spelling: Spelling,
  rules: MovesOptions,
  onShow?: MoveNotation,
): [start: Start, played?: Move[]] {
  const { readings, ...puzzle } = readSpelt(given, spelling, (text, options) =>
    parseGame(text, { ...options, ...rules }),
  );
  const own = readings.find(({ notation }) => notation === onShow);
  if (own?.notation === 'blank-directions') return [startOf(puzzle), own.moves];
  if (readings[1])
    throw mistake('AMBIGUOUS_BOARD', ['errorWhoseMoves'], { option: 'notation', ...puzzle });
  return [startOf(puzzle), readings[0]?.moves];
}

/** The text has a good board, so the reader should keep it to mend. */
export const isAboutMoves = (error: unknown): boolean =>
  error instanceof PuzzleError && !!error.details.board;

export const asksWhoseMoves = (error?: PuzzleError): boolean =>
  isAboutMoves(error) && error?.details.option === 'notation';
