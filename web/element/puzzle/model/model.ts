// The model of <sliding-puzzle>: the state with its past and future, and what is on show of it.
import type { Board, Move, Solution, Stage } from '../../../api/index.ts';
import { type BaseModel, initialModel } from '../../shared/model.ts';
import * as read from '../../shared/settings.ts';
import type { SavedStep } from '../../types.ts';
import { type Answer, isUnsettled, offerOf } from './answer.ts';
import type { Entry } from './entry.ts';
import type { Hint } from './hints.ts';
import { isGoal, leadOf, reachedBy, type State, withRevealed } from './state.ts';

const readMethod = (given: unknown, name: string) =>
  given ? read.oneOf('rows', 'fringe')(given, name) : null;

export const SETTINGS = {
  ...read.SHARED_SETTINGS,
  mode: read.oneOf('solve', 'play', 'view'),
  controls: read.oneOf('full', 'minimal', 'none', 'board'),
  answer: read.oneOf('shown', 'hidden'),
  numbers: read.flag,
  method: readMethod,
  hints: read.limit,
  takebacks: read.oneOf('on', 'off'),
};

/** A place that Undo or Redo leads to. */
export interface Step {
  state(): State;
  saved(): SavedStep;
  /** What was in the box, where that was no board. */
  readonly text?: string;
}

export interface Model extends BaseModel {
  readonly settings: read.Settings<typeof SETTINGS>;
  readonly state: State | null;
  /** Undo takes from the end of one, and Redo from the end of the other. */
  readonly past: readonly Step[];
  readonly future: readonly Step[];
  readonly beforeTyping: Pick<Model, 'state' | 'past' | 'future' | 'pending'> | null;
  /** While the text in the box is being taken for labels: the finished puzzle, as typed so far. */
  readonly finished: string | null;
  /** After "Edit", two taps swap tiles. */
  readonly editing: boolean;
  /** The tiles that the last change swapped. */
  readonly swapped: readonly [number, number] | null;
  readonly hint: Hint | null;
  /** The stage that a hint has told of. */
  readonly aim: Stage | null;
  readonly wasSeen: boolean;
}

export type Loaded = Model & { readonly state: State };

export const INITIAL: Model = {
  ...initialModel(SETTINGS),
  past: [],
  future: [],
  finished: null,
  editing: false,
  swapped: null,
  hint: null,
  aim: null,
  wasSeen: false,
};

export const isLoaded = (model: Model): model is Loaded => model.state !== null;

export const hasBadText = ({ errors }: Model): boolean => 'text' in errors || 'board' in errors;

/** Whether there is nothing to press, but the board. */
export const isBare = ({ settings }: Model): boolean =>
  settings.controls === 'none' || settings.controls === 'board';

/** Whether the reader is sliding tiles, and not looking back on that. */
export const isInGame = ({ settings, state }: Loaded): boolean =>
  settings.mode === 'play' && state.review === null;

export const isGameWon = ({ state }: Loaded): boolean =>
  state.played.length > 0 && typeof state.review !== 'number' && isGoal(state, reachedBy(state));

/** Nothing is left to solve after a game that is won, so outside play mode the game itself is shown. */
export const mustReview = (model: Loaded): boolean =>
  model.settings.mode !== 'play' && isGameWon(model);

/** Tapping in shows in solve mode alone. */
export const entryOnShow = ({ state, settings }: Loaded): Entry | null =>
  settings.mode === 'solve' ? state.entry : null;

export const isAnswerHidden = ({ state, settings }: Loaded): boolean =>
  settings.answer === 'hidden' && !state.answer.isRevealed;

export const revealed = (model: Loaded): Loaded =>
  isAnswerHidden(model) ? { ...model, state: withRevealed(model.state, true) } : model;

/** In a game and its review the reader's own moves are on show; otherwise, a solution from where they end. */
export interface Shown {
  moves: readonly Move[];
  step: number;
  position: Board;
  solution: Solution | null;
  /** Moves from the puzzle's board to the position. */
  total: number;
}

export function shownOf(model: Loaded): Shown {
  const { state, settings } = model;
  const { played } = state;
  const isHidden = isAnswerHidden(model);
  if (isInGame(model) || state.review === 'game') {
    const answer = settings.mode === 'play' ? state.answer : state.onward;
    const [step, position] = state.review
      ? [state.step, state.position]
      : [played.length, reachedBy(state)];
    return {
      moves: played,
      step,
      position,
      solution: isHidden ? null : offerOf(answer),
      total: step,
    };
  }
  const solution = isHidden ? null : state.solution;
  const position = solution ? state.position : reachedBy(state);
  const step = solution ? state.step : 0;
  return {
    moves: solution?.moves ?? [],
    step,
    position,
    solution,
    total: leadOf(state).length + step,
  };
}

export function isFinished(model: Loaded): boolean {
  const { total, position } = shownOf(model);
  return total > 0 && isGoal(model.state, position);
}

export type BoardUse = 'none' | 'slide' | 'replay' | 'enter' | 'follow' | 'arrange';

/** What a tap on the board does. */
export function boardUse({ settings, state, editing }: Loaded): BoardUse {
  if (settings.mode === 'view') return 'none';
  if (settings.mode === 'play') return state.review === null ? 'slide' : 'replay';
  return state.entry ? 'enter' : editing ? 'arrange' : 'follow';
}

// Autoplay waits for the solution to settle; a reader who presses play gets the one on show.
export function isAdvancing(model: Loaded): boolean {
  const { state, playing } = model;
  if (state.review === 'game') return playing === 'asked';
  if (!state.solution || playing === 'no' || isAnswerHidden(model)) return false;
  return (
    playing === 'asked' || !!state.solution.stages || !isUnsettled(state.onward) || state.step > 0
  );
}

/** Off the screen nothing is searched, unless the host awaits a hint. */
export function wantedSearches({ state, onScreen, hint }: Model): Answer[] {
  const isWanted = state && (onScreen || hint?.move === null);
  return isWanted ? [state.answer, state.onward].filter(({ working }) => working) : [];
}
