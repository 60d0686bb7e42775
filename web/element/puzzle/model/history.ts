// Undo and Redo. Whatever could cost the reader something goes through `committed`.
import { forgiven } from '../../shared/model.ts';
import { erased, isEmpty } from './entry.ts';
import type { Loaded, Model } from './model.ts';
import { type State, takenBackTo, withAnswer } from './state.ts';

const MAX_PAST = 500;

/** The subjects of errors about a state, which go when that state does. */
const ABOUT_STATE = [
  'board',
  'text',
  'goal',
  'waitingGoal',
  'moves',
  'plan',
  'step',
  'entry',
  'search',
];

/** Puts a state on show, and ends all that belonged to the last one. */
export function replaced(model: Model, state: State): Loaded {
  const passing = {
    text: null,
    beforeTyping: null,
    heldGoal: null,
    hinting: false,
    playing: 'no',
  } as const;
  return { ...forgiven(model, ...ABOUT_STATE), ...passing, state };
}

export function committed(model: Model, state: State): Loaded {
  if (state === model.state) return replaced(model, state);
  const past = model.state ? [...model.past, model.state].slice(-MAX_PAST) : model.past;
  return { ...replaced(model, state), past, future: [] };
}

/** Tapping in shows in solve mode alone, and nothing is undone or redone unseen. */
function ifVisible({ state, settings }: Loaded, other: State | undefined): State | undefined {
  const isTap =
    other?.entry !== state.entry && other?.puzzle === state.puzzle && other.played === state.played;
  return isTap && settings.mode !== 'solve' ? undefined : other;
}

export const lastState = (model: Loaded) => ifVisible(model, model.past.at(-1));
const nextState = (model: Loaded) => ifVisible(model, model.future.at(-1));

/** A state from a link has no past, but its own taps and moves can still be taken back. */
function stepBack({ state, settings }: Loaded): (() => State) | undefined {
  const { entry, played } = state;
  if (entry && settings.mode === 'solve')
    return () => ({ ...state, entry: isEmpty(entry) ? null : erased(entry) });
  return played.length ? () => takenBackTo(state, played.length - 1) : undefined;
}

export const canUndo = (model: Loaded): boolean => !!(lastState(model) ?? stepBack(model));
export const canRedo = (model: Loaded): boolean => !!nextState(model);

/** Whether the reader may. In a game without the full controls, the puzzle is the author's. */
export function mayGo(model: Loaded, way: 'undo' | 'redo'): boolean {
  const { mode, controls } = model.settings;
  if (mode === 'view' || !(way === 'undo' ? canUndo : canRedo)(model)) return false;
  const other = (way === 'undo' ? lastState : nextState)(model) ?? model.state;
  return controls === 'full' || mode === 'solve' || other.puzzle === model.state.puzzle;
}

// What has been found out about the start is not the reader's doing, and is not undone.
function restored(model: Loaded, state: State): Loaded {
  const { answer } = model.state;
  return replaced(
    model,
    withAnswer(state, answer.puzzle, () => answer),
  );
}

export function undo(model: Loaded): Model {
  const last = lastState(model);
  const state = last ?? stepBack(model)?.();
  if (!state) return model;
  const past = last ? model.past.slice(0, -1) : model.past;
  return { ...restored(model, state), past, future: [...model.future, model.state] };
}

export function redo(model: Loaded): Model {
  const state = nextState(model);
  if (!state) return model;
  const past = [...model.past, model.state];
  return { ...restored(model, state), past, future: model.future.slice(0, -1) };
}
