// A hint is wanted, then given. Once given it stays as it is, whatever a search finds later.
import type { Move } from '../../../api/index.ts';
import { isWorthHinting } from './answer.ts';
import { isAnswerHidden, isFinished, isInGame, type Loaded } from './model.ts';

export interface Hint {
  /** Null while the search for it goes on. */
  readonly move: Move | null;
  /** Whether it is among the state's `hintsTaken`. */
  readonly isTaken: boolean;
}

export const hintsLeft = ({ settings, state }: Loaded): number =>
  Math.max(0, (settings.hints ?? Infinity) - state.hintsTaken);

function hasHint(model: Loaded): boolean {
  const { best, working } = model.state.onward;
  const isPlaying = isInGame(model) && !isAnswerHidden(model) && !isFinished(model);
  return isPlaying && (best ? best.length > 0 : working);
}

/** Asking again for the hint on show is free. */
export const mayHint = (model: Loaded): boolean =>
  hasHint(model) && (!!model.hint || hintsLeft(model) > 0);

export const askedForHint = (model: Loaded): Loaded =>
  mayHint(model) && !model.hint ? { ...model, hint: { move: null, isTaken: false } } : model;

/** Gives the hint that is wanted, if it can be given by now. Only then does it count. */
export function withHintGiven(model: Loaded): Loaded {
  const { hint, state } = model;
  if (!hint) return model;
  if (!hasHint(model)) return { ...model, hint: null };
  const move = isWorthHinting(state.onward) && state.onward.best?.moves[0];
  if (hint.move || !move) return model;
  return {
    ...model,
    state: hint.isTaken ? state : { ...state, hintsTaken: state.hintsTaken + 1 },
    hint: { ...hint, move, isTaken: true },
  };
}
