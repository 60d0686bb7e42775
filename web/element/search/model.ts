// The model of <sliding-puzzle-search>: a puzzle, a way to search it, and how far that has been shown.

import { badOption } from '../../api/errors.ts';
import { type Board, type Expansion, PuzzleError } from '../../api/index.ts';
import { checkOption } from '../../api/options.ts';
import { TIES } from '../../engine/abi.ts';
import {
  attempt,
  type BaseModel,
  doneTyping,
  failed,
  type Given,
  initialModel,
  type Logic,
  type PuzzleEvent,
  withGivenText,
  withoutErrors,
  withSettings,
  writeSettings,
} from '../shared/model.ts';
import {
  isSameProblem,
  looksOther,
  type Puzzle,
  readStart,
  setUp,
  writePuzzle,
} from '../shared/puzzle.ts';
import { withoutTemporary } from '../shared/rules.ts';
import * as read from '../shared/settings.ts';
import { givenPuzzle } from '../shared/source.ts';
import { clamp, copyOf, same } from '../shared/values.ts';
import type { PuzzleState } from '../types.ts';
import {
  ALGORITHMS,
  HEURISTICS,
  isSameMethod,
  type Method,
  methodOf,
  USUAL_ORDER,
} from './method.ts';
import type { Recorded } from './recording.ts';

const heuristic: read.Reader<Method['heuristic']> = (given, name) =>
  typeof given === 'function'
    ? (given as Method['heuristic'])
    : read.oneOf(...HEURISTICS)(given, name);

const weight: read.Reader<number> = (given, name) => {
  const value = Number(given ?? 1);
  if (value >= 1 && value < Infinity) return value;
  throw badOption(name, 'a number, 1 or more', given);
};

const order: read.Reader<string> = (given) => {
  if (given === null) return USUAL_ORDER;
  checkOption('order', given);
  return (given as string).toUpperCase();
};

const SETTINGS = {
  ...read.SHARED_SETTINGS,
  algorithm: read.oneOf(...ALGORITHMS),
  heuristic,
  weight,
  order,
  ties: read.oneOf(...TIES),
  controls: read.oneOf('full', 'minimal', 'none'),
};

export interface State {
  readonly puzzle: Puzzle;
  readonly method: Method;
  /** Null until the search has been run. */
  readonly recorded: Recorded | null;
  /** How many expansions are shown, or are to be as soon as they are recorded. */
  readonly step: number;
}

export interface Model extends BaseModel {
  readonly settings: read.Settings<typeof SETTINGS>;
  readonly state: State | null;
  readonly beforeTyping: State | null;
  readonly printing: boolean;
  /** What is printed of a recording that the printer could not wait for. */
  readonly unfinished?: Recorded;
}

export const stepOf = ({ state }: Model): number => (state?.recorded ? state.step : 0);

const expansionOf = (model: Model): Expansion | undefined =>
  model.state?.recorded?.steps[stepOf(model) - 1];

export function positionOf(model: Model): Board | null {
  return model.state && copyOf(expansionOf(model)?.board ?? model.state.puzzle.board);
}

function amended(model: Model, change: Partial<State>): Model {
  return model.state ? { ...model, state: { ...model.state, ...change } } : model;
}

const ACTIONS = {
  play(model: Model): Model {
    const isOver = model.state?.step === model.state?.recorded?.steps.length;
    return { ...(isOver ? amended(model, { step: 0 }) : model), playing: 'asked' };
  },
  pause: (model: Model): Model => ({ ...model, playing: 'no' }),
  seek: (model: Model, step: number): Model =>
    model.state?.recorded
      ? { ...amended(withoutErrors(model, 'step'), { step }), playing: 'no' }
      : model,
  advance: (model: Model, steps: number) => amended(model, { step: stepOf(model) + steps }),
};

export type Act = (name: keyof typeof ACTIONS, steps?: number) => void;

export const acted = (model: Model, name: keyof typeof ACTIONS, steps = 0): Model =>
  ACTIONS[name](doneTyping(model), steps);

export const withRecorded = (model: Model, recorded: Recorded): Model =>
  amended(model, { recorded });

/** The place stays for as long as the search does. */
function searchOf(puzzle: Puzzle, method: Method, before: State | null): State {
  const fresh = { puzzle, method, recorded: null, step: 0 };
  if (!before || !isSameProblem(before.puzzle, puzzle)) return fresh;
  if (isSameMethod(before.method, method)) return { ...before, puzzle };
  // A framework may hand over a new copy of one function at every render.
  const areOwn = [before.method, method].every(({ heuristic }) => typeof heuristic === 'function');
  return areOwn && same(before.method, method) ? { ...fresh, step: before.step } : fresh;
}

/** What is in the text box. An empty one is no mistake. */
export function withText(model: Model, text: string): Model {
  const { state: shown } = model;
  const state = model.beforeTyping ?? shown;
  if (!state) return model;
  const untyped: Model = {
    ...withoutErrors(model, 'text'),
    state,
    text,
    beforeTyping: state,
    playing: 'no',
  };
  if (!text.trim()) return untyped;
  return attempt(untyped, 'text', (model) => {
    const puzzle = setUp(readStart(text), withoutTemporary(state.puzzle, ['goal']));
    const known = isSameProblem(puzzle, state.puzzle) ? state : shown;
    return {
      ...withoutErrors(model, 'board'),
      state: searchOf(puzzle, methodOf(model.settings), known),
      chosen: { ...model.chosen, byReader: true },
    };
  });
}

function withBox(before: Model, model: Model, given: Given): Model {
  const isKept = same(before.state?.puzzle.board, model.state?.puzzle.board);
  const next = isKept ? model : { ...withoutErrors(doneTyping(model), 'text'), text: null };
  return withGivenText(next, given, write, withText);
}

function configure(before: Model, given: Given, chance: string): Model {
  let [model, puzzle] = givenPuzzle(withSettings(before, SETTINGS, given), given, chance);
  const wanted = puzzle ?? before.state?.puzzle;
  if (!wanted) return model;
  const state = searchOf(wanted, methodOf(model.settings), before.state);
  const isKept = state.method === before.state?.method;
  const { autoplay } = model.settings;
  model = { ...(isKept ? model : doneTyping(withoutErrors(model, 'step'))), state };
  if ((!isKept && !state.step) || autoplay !== before.settings.autoplay)
    model = { ...model, playing: autoplay ? 'auto' : 'no' };
  if ('step' in given && puzzle)
    model = attempt(model, 'step', (model) =>
      amended(model, { step: read.wholeNumber(given.step, 'step') }),
    );
  return withBox(before, model, given);
}

/** The failure of a heuristic shows for as long as its recording does. */
function withFailure(model: Model): Model {
  const { ending, failure } = model.state?.recorded ?? {};
  if (ending !== 'failed') return withoutErrors(model, 'search');
  if (model.errors.search) return model;
  const message = failure instanceof Error ? failure.message : String(failure);
  const phrase = ['heuristicFailed', { message }] as const;
  return failed(
    model,
    'search',
    new PuzzleError(
      'INVALID_OPTION',
      `the heuristic failed: ${message}`,
      { option: 'heuristic' },
      phrase,
    ),
  );
}

function settle(before: Model): Model {
  const model = withFailure(before);
  const { state } = model;
  if (!state?.recorded) return model;
  const { length } = state.recorded.steps;
  const step = clamp(state.step, 0, length);
  return { ...amended(model, { step }), playing: step === length ? 'no' : model.playing };
}

function write({ state, settings, text, errors }: Model): PuzzleState {
  const isNamed = typeof settings.heuristic === 'string';
  return {
    ...(state && writePuzzle(state.puzzle)),
    ...writeSettings(settings, SETTINGS, [
      'algorithm',
      ...(isNamed ? ['heuristic'] : []),
      'weight',
      'order',
      'ties',
    ]),
    ...(state?.step && { step: `${state.step}` }),
    ...(errors.text && text && { text }),
    ...writeSettings(settings, SETTINGS, ['autoplay', 'speed', 'controls', 'theme', 'notation']),
  };
}

/** A new search is at step 0 without having stepped there. */
export function hasStepped(before: Model, after: Model): boolean {
  return stepOf(after) !== (before.state?.recorded === after.state?.recorded ? stepOf(before) : 0);
}

function eventsBetween(before: Model, after: Model): PuzzleEvent[] {
  const { state } = after;
  if (!state) return [];
  const events: PuzzleEvent[] = [];
  if (before.state && looksOther(before.state.puzzle, state.puzzle))
    events.push(['boardchange', { board: copyOf(state.puzzle.board) }]);
  if (!hasStepped(before, after)) return events;
  const expansion = JSON.parse(JSON.stringify(expansionOf(after) ?? null));
  const detail = {
    step: stepOf(after),
    move: null,
    position: positionOf(after) as Board,
    expansion,
  };
  return [...events, ['step', detail]];
}

export const LOGIC: Logic<Model> = {
  settings: SETTINGS,
  stateAttributes: ['board', 'goal', 'step'],
  stateOnly: ['waitingGoal', 'text'],
  initial: { ...initialModel(SETTINGS), printing: false },
  configure,
  settle,
  stepOf,
  write,
  eventsBetween,
};
