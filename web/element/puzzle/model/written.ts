// A state as text: what the property `state` gives, and what attributes and links hold.
import {
  applyMoves,
  type Board,
  formatMoves,
  type Move,
  type MovesInput,
  PuzzleError,
  parseMoves,
} from '../../../api/index.ts';
import { writeSettings } from '../../shared/model.ts';
import { writeSetup } from '../../shared/puzzle.ts';
import type { PuzzleState } from '../../types.ts';
import { isInstant } from './answer.ts';
import { writeEntry } from './entry.ts';
import { hasBadText, type Model, SETTINGS } from './model.ts';
import { isGoal, metricOf, notation, reachedBy, type State, shorterThanShown } from './state.ts';

// A playback writes the same 20,000 moves at every step.
const letters = new WeakMap<readonly Move[], string>();

export function writeMoves(moves: readonly Move[]): string {
  const text = letters.get(moves) ?? formatMoves(moves, notation, { compact: true });
  letters.set(moves, text);
  return text;
}

export function readMoves(state: State, board: Board, given: unknown, name: string): Move[] {
  try {
    return parseMoves(board, (given ?? '') as MovesInput, { notation, metric: metricOf(state) });
  } catch (error) {
    if (!(error instanceof PuzzleError)) throw error;
    throw new PuzzleError(error.code, `in the ${name}, ${error.message}`);
  }
}

export function readPlan(state: State, given: unknown): Move[] {
  const board = reachedBy(state);
  const moves = readMoves(state, board, given, 'plan');
  if (isGoal(state, applyMoves(board, moves))) return moves;
  throw new PuzzleError('ILLEGAL_MOVE', 'the plan does not end at the goal');
}

function writeSolution(state: State): PuzzleState {
  const { solution, onward } = state;
  // The smallest boards get the same solution every time, at once.
  if (!solution?.moves.length || (isInstant(onward.puzzle) && solution.stats.algorithm !== 'reuse'))
    return {};
  const shorter = shorterThanShown(state);
  return {
    plan: writeMoves(solution.moves),
    ...(shorter && { shorterPlan: writeMoves(shorter.moves) }),
    ...(!onward.working && { lowerBound: `${onward.best?.lowerBound}` }),
  };
}

export function write(model: Model): PuzzleState {
  const { state, settings, text } = model;
  return {
    ...(state && writeSetup(state)),
    ...(state?.played.length && { moves: writeMoves(state.played) }),
    ...(state && writeSolution(state)),
    ...(state?.step && { step: `${state.step}` }),
    ...(state?.entry && { entry: writeEntry(state.entry) }),
    ...(state?.answer.isRevealed && { revealed: 'true' }),
    ...(hasBadText(model) && text && { text }),
    ...writeSettings(settings, SETTINGS, [
      'mode',
      'metric',
      'controls',
      'answer',
      'numbers',
      'autoplay',
      'speed',
      'theme',
    ]),
  };
}
