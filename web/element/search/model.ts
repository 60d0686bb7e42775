// The model of <sliding-puzzle-search>: a puzzle, a way to search it, and how far that has been shown.
import type { Expansion } from '../../api/index.ts';
import {
  attempt,
  type BaseModel,
  forgiven,
  type Given,
  initialModel,
  type Logic,
  type PuzzleEvent,
  withSettings,
  writeSettings,
} from '../shared/model.ts';
import { isSameProblem, type Setup, writeSetup } from '../shared/puzzle.ts';
import * as read from '../shared/settings.ts';
import { givenSetup } from '../shared/source.ts';
import { clamp, copyOf, same } from '../shared/values.ts';
import type { PuzzleState } from '../types.ts';
import type { Method, Recorded } from './recording.ts';

const SETTINGS = {
  ...read.SHARED_SETTINGS,
  algorithm: read.oneOf('bfs', 'astar', 'idastar'),
  heuristic: read.oneOf('manhattan', 'misplaced', 'linear-conflict'),
};

export interface State extends Setup {
  readonly method: Method;
  /** Null until the search has been run. */
  readonly recorded: Recorded | null;
  /** How many expansions are shown, or are to be as soon as they are recorded. */
  readonly step: number;
}

export interface Model extends BaseModel {
  readonly settings: read.Settings<typeof SETTINGS>;
  readonly state: State | null;
}

export const stepOf = ({ state }: Model): number => (state?.recorded ? state.step : 0);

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
      ? { ...amended(forgiven(model, 'step'), { step }), playing: 'no' }
      : model,
  advance: (model: Model, steps: number) => amended(model, { step: stepOf(model) + steps }),
};

export type Act = (name: keyof typeof ACTIONS, steps?: number) => void;

export const acted = (model: Model, name: keyof typeof ACTIONS, steps = 0): Model =>
  ACTIONS[name](model, steps);
export const withRecorded = (model: Model, recorded: Recorded): Model =>
  amended(model, { recorded });

function configure(before: Model, given: Given, chance: string): Model {
  let [model, setup] = givenSetup(withSettings(before, SETTINGS, given), given, chance);
  const { algorithm, heuristic, autoplay } = model.settings;
  const { state } = before;
  const { puzzle, waitingGoal = null } = setup ?? state ?? {};
  if (!puzzle) return model;
  const method = { algorithm, heuristic };
  const kept =
    state && isSameProblem(state.puzzle, puzzle) && same(state.method, method) ? state : null;
  model = { ...model, state: { method, recorded: null, step: 0, ...kept, puzzle, waitingGoal } };
  if (!kept || autoplay !== before.settings.autoplay)
    model = { ...model, playing: autoplay ? 'auto' : 'no' };
  if (!('step' in given) || !setup) return kept ? model : forgiven(model, 'step');
  return attempt(model, 'step', (model) =>
    amended(model, { step: read.wholeNumber(given.step, 'step') }),
  );
}

function settle(model: Model): Model {
  const { state } = model;
  if (!state?.recorded) return model;
  const { length } = state.recorded.steps;
  const step = clamp(state.step, 0, length);
  return { ...amended(model, { step }), playing: step === length ? 'no' : model.playing };
}

function write({ state, settings }: Model): PuzzleState {
  return {
    ...(state && writeSetup(state)),
    ...writeSettings(settings, SETTINGS, ['algorithm', 'heuristic']),
    ...(state?.step && { step: `${state.step}` }),
    ...writeSettings(settings, SETTINGS, ['autoplay', 'speed', 'theme']),
  };
}

/** A new search is at step 0 without having stepped there. */
export function hasStepped(before: Model, after: Model): boolean {
  return stepOf(after) !== (before.state?.recorded === after.state?.recorded ? stepOf(before) : 0);
}

function eventsBetween(before: Model, after: Model): PuzzleEvent[] {
  const { state } = after;
  if (!state || !hasStepped(before, after)) return [];
  const last: Expansion | undefined = state.recorded?.steps[state.step - 1];
  return [
    ['step', { step: state.step, move: null, position: copyOf(last?.board ?? state.puzzle.board) }],
  ];
}

export const LOGIC: Logic<Model> = {
  settings: SETTINGS,
  stateAttributes: ['board', 'goal', 'step'],
  stateOnly: ['waitingGoal'],
  initial: initialModel(SETTINGS),
  configure,
  settle,
  stepOf,
  write,
  eventsBetween,
};
