// Undo and Redo. Whatever could cost the reader something goes through `committed`.
import { failed, withoutErrors } from '../../shared/model.ts';
import { same } from '../../shared/values.ts';
import { erased, isEmpty } from './entry.ts';
import { type Draft, entryOnShow, type Loaded, type Model, type Snapshot } from './model.ts';
import { type State, takenBackTo, withAnswer, withMetric } from './state.ts';

const MAX_PAST = 500;

/** The subjects of errors about a state, which go when that state does. */
const ABOUT_STATE = [
  'board',
  'text',
  'goal',
  'waitingGoal',
  'labels',
  'moves',
  'plan',
  'shorterPlan',
  'step',
  'entry',
  'search',
];

function draftOf({ text, errors }: Model): Draft | null {
  return text && errors.text ? { text, error: errors.text } : null;
}

const snapshotsOf = (model: Model): Snapshot[] =>
  model.state ? [{ state: model.state, draft: draftOf(model) }] : [];

/** Puts a state on show, and ends all that belonged to the last one. A draft lasts as long as the board. */
export function replaced(model: Model, state: State, ownDraft?: Draft | null): Loaded {
  const draft = (same(state.puzzle.board, model.state?.puzzle.board) && draftOf(model)) || ownDraft;
  const passing = { beforeTyping: null, heldGoal: null, hinting: false, playing: 'no' } as const;
  const next = {
    ...withoutErrors(model, ...ABOUT_STATE),
    ...passing,
    text: draft?.text ?? null,
    state,
  };
  return draft ? failed(next, 'text', draft.error) : next;
}

export function committed(model: Model, state: State): Loaded {
  if (state === model.state) return replaced(model, state);
  const past = [...model.past, ...snapshotsOf(model)].slice(-MAX_PAST);
  return { ...replaced(model, state), past, future: [] };
}

/** Tapping in shows in solve mode alone, and nothing is undone or redone unseen. */
function ifVisible({ state, settings }: Loaded, other: State | undefined): State | undefined {
  const isTap =
    other?.entry !== state.entry && other?.puzzle === state.puzzle && other.played === state.played;
  return isTap && settings.mode !== 'solve' ? undefined : other;
}

export const lastState = (model: Loaded) => ifVisible(model, model.past.at(-1)?.state);
const nextState = (model: Loaded) => ifVisible(model, model.future.at(-1)?.state);

/** A state from a link has no past, but its own taps and moves can still be taken back. */
function stepBack(model: Loaded): (() => State) | undefined {
  const { state } = model;
  const { played } = state;
  const entry = entryOnShow(model);
  if (entry) return () => ({ ...state, entry: isEmpty(entry) ? null : erased(entry) });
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
function restored(model: Loaded, { state, draft }: Snapshot): Loaded {
  const { answer } = model.state;
  const known = state.puzzle === model.state.puzzle ? answer : undefined;
  const counted = withMetric(state, model.settings.metric, known);
  return replaced(
    model,
    withAnswer(counted, answer.puzzle, () => answer),
    draft,
  );
}

export function undo(model: Loaded): Model {
  const future = [...model.future, ...snapshotsOf(model)];
  if (lastState(model))
    return {
      ...restored(model, model.past.at(-1) as Snapshot),
      past: model.past.slice(0, -1),
      future,
    };
  const state = stepBack(model)?.();
  return state ? { ...replaced(model, state), future } : model;
}

export function redo(model: Loaded): Model {
  if (!nextState(model)) return model;
  const past = [...model.past, ...snapshotsOf(model)];
  return {
    ...restored(model, model.future.at(-1) as Snapshot),
    past,
    future: model.future.slice(0, -1),
  };
}
