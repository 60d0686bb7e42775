// Undo and Redo. Whatever could cost the reader something goes through `committed`.
import { withoutErrors } from '../../shared/model.ts';
import { hasSameAnswer, isSameProblem, isSamePuzzle } from '../../shared/puzzle.ts';
import { once, same } from '../../shared/values.ts';
import type { SavedStep } from '../../types.ts';
import { learn } from './answer.ts';
import { erased, isEmpty } from './entry.ts';
import { entryOnShow, type Loaded, type Model, mustReview, type Step } from './model.ts';
import { isSameGame, type State, takenBackTo, withAnswer, withHintsTaken } from './state.ts';
import { readState, writeState } from './written.ts';

export const MAX_PAST = 500;

export type Way = 'undo' | 'redo';

/** The subjects of errors about a state, which go when that state does. */
const ABOUT_STATE = [
  'board',
  'goal',
  'waitingGoal',
  'labels',
  'alike',
  'moves',
  'pushEnds',
  'review',
  'plan',
  'shorterPlan',
  'step',
  'otherStep',
  'entry',
  'search',
  'hintsTaken',
];

/** The state and its text are each worked out only when it is asked for: a history may hold hundreds of large boards. */
export function lazyStep(make: () => State, text?: string): Step {
  const state = once(make);
  const saved = once(() => {
    const { image } = state().puzzle;
    return { ...writeState(state()), ...(image && { image }), ...(text && { text }) };
  });
  return { state, saved, text };
}

export const savedStep = (saved: SavedStep): Step => ({
  state: once(() => readState(saved)),
  saved: () => saved,
  text: saved.text,
});

const presentStep = ({ state, text, errors }: Model): Step[] =>
  state ? [lazyStep(() => state, (errors.text && text) || undefined)] : [];

export const withoutText = <Own extends Model>(model: Own): Own => ({
  ...withoutErrors(model, 'text', 'finished'),
  text: null,
  finished: null,
});

/** Puts a state on show, and ends all that belonged to the last. Bad text lasts as long as the board. */
export function replaced(model: Model, state: State): Loaded {
  const keepsText = model.errors.text && same(state.puzzle.board, model.state?.puzzle.board);
  const { goal, ...pending } = model.pending;
  const gone = state.puzzle.image === model.state?.puzzle.image ? [] : ['image'];
  return {
    ...withoutErrors(keepsText ? model : withoutText(model), ...ABOUT_STATE, ...gone),
    state,
    pending,
    beforeTyping: null,
    hint: null,
    aim: model.state && isSameProblem(model.state.puzzle, state.puzzle) ? model.aim : null,
    swapped: null,
    playing: 'no',
  };
}

export function committed(model: Model, state: State): Loaded {
  if (state === model.state) return replaced(model, state);
  const past = [...model.past, ...presentStep(model)].slice(-MAX_PAST);
  return { ...replaced(model, state), past, future: [] };
}

/** Tapping in shows in solve mode alone, and nothing is undone or redone unseen. */
export function nextStep({ state, settings, past, future }: Loaded, way: Way): Step | undefined {
  const step = (way === 'undo' ? past : future).at(-1);
  const other = settings.mode === 'solve' ? undefined : step?.state();
  const isTap = other && !same(other.entry, state.entry) && isSameGame(other, state);
  return isTap ? undefined : step;
}

/** A state from a link has no past, but its own taps and moves can still be taken back. */
function stepBack(model: Loaded): (() => State) | undefined {
  const { state } = model;
  const { played } = state;
  const entry = entryOnShow(model);
  if (entry) return () => ({ ...state, entry: isEmpty(entry) ? null : erased(entry) });
  return played.length ? () => takenBackTo(state, played.length - 1) : undefined;
}

export const canGo = (model: Loaded, way: Way): boolean =>
  !!(nextStep(model, way) ?? (way === 'undo' && stepBack(model)));

export const barsTakebacks = ({ settings, state }: Loaded): boolean =>
  settings.takebacks === 'off' && (settings.mode === 'play' || state.played.length > 0);

/** Whether the reader may. In a game without the full controls, the puzzle is the author's. */
export function mayGo(model: Loaded, way: Way): boolean {
  const { mode, controls } = model.settings;
  if (mode === 'view' || barsTakebacks(model) || !canGo(model, way)) return false;
  const isFree = controls === 'full' || mode === 'solve';
  const isLookingBack = model.state.review !== null && !mustReview(model);
  if (isFree && !isLookingBack) return true;
  const other = nextStep(model, way)?.state() ?? model.state;
  const isSame = isSamePuzzle(other.puzzle, model.state.puzzle);
  // In a review, Undo must not take back the game's last move, which is out of sight.
  return isLookingBack ? isFree && !isSame : isSame;
}

// What has been found out about the start is not the reader's doing, and is not undone.
function restored({ state: { puzzle, answer, hintsTaken } }: Loaded, earlier: State): State {
  if (!isSameProblem(earlier.puzzle, puzzle)) return earlier;
  const state = withHintsTaken(earlier, hintsTaken);
  if (!hasSameAnswer(state.puzzle, puzzle)) return state;
  return withAnswer(state, state.answer.puzzle, ({ best }) =>
    best ? learn(answer, best) : answer,
  );
}

export function travelled(model: Loaded, way: Way): Model {
  const [from, to] = way === 'undo' ? (['past', 'future'] as const) : (['future', 'past'] as const);
  const step = nextStep(model, way);
  const state = step ? restored(model, step.state()) : way === 'undo' && stepBack(model)?.();
  if (!state) return model;
  return {
    ...replaced(model, state),
    [from]: step ? model[from].slice(0, -1) : model[from],
    [to]: [...model[to], ...presentStep(model)],
  };
}
