// A hint is wanted, then given. Once given it stays as it is, whatever a search finds later.
// Under a method it first tells the stage's aim, which stays on show for as long as it holds.
import type { Move, Stage } from '../../../api/index.ts';
import { same } from '../../shared/values.ts';
import { isWorthHinting } from './answer.ts';
import { type Staged, solvedByHand } from './by-hand.ts';
import { isAnswerHidden, isFinished, isInGame, type Loaded } from './model.ts';

export interface Hint {
  readonly tells: 'aim' | 'move';
  /** Null while the search for it goes on. */
  readonly move: Move | null;
  /** Whether it is among the state's `hintsTaken`. */
  readonly isTaken: boolean;
}

export const hintsLeft = ({ settings, state }: Loaded): number =>
  Math.max(0, (settings.hints ?? Infinity) - state.hintsTaken);

/** The method's way on from where the game stands. */
export const wayByHand = ({ state: { onward, method } }: Loaded): Staged | null =>
  method && solvedByHand(onward.puzzle, method);

/** The move that the reader has been told. */
export const hintedMove = ({ hint }: Loaded): Move | null =>
  hint?.tells === 'move' ? hint.move : null;

function hasHint(model: Loaded): boolean {
  const { best, working } = model.state.onward;
  const isOpen = isInGame(model) && !isAnswerHidden(model) && !isFinished(model);
  return isOpen && (best ? best.length > 0 : working);
}

/** Asking again in one position is free. */
export const mayHint = (model: Loaded): boolean =>
  hasHint(model) && (!!model.hint || hintsLeft(model) > 0);

export function askedForHint(model: Loaded): Loaded {
  if (!mayHint(model)) return model;
  const tells = model.state.method && !model.aim ? 'aim' : 'move';
  return { ...model, hint: { move: null, isTaken: false, ...model.hint, tells } };
}

const isSameAim = (a: Stage, b?: Stage): boolean => a.kind === b?.kind && same(a.tiles, b.tiles);

/** Gives the hint that is wanted, if it can be given by now. Only then does it count. */
export function withHintSettled(model: Loaded): Loaded {
  const { hint, aim, state } = model;
  if (!hint && !aim) return model;
  if (!hasHint(model)) return { ...model, hint: null, aim: null };
  const way = wayByHand(model);
  if (!hint) return aim && isSameAim(aim, way?.stages[0]) ? model : { ...model, aim: null };
  const move = (way ?? (isWorthHinting(state.onward) ? state.onward.best : null))?.moves[0];
  if (hint.move || !move) return model;
  return {
    ...model,
    state: hint.isTaken ? state : { ...state, hintsTaken: state.hintsTaken + 1 },
    hint: { tells: way ? hint.tells : 'move', move, isTaken: true },
    aim: way?.stages[0] ?? null,
  };
}
