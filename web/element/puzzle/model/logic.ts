import type { Logic } from '../../shared/model.ts';
import { configure } from './configure.ts';
import { deedsBetween, eventsBetween } from './events.ts';
import { withHintSettled } from './hints.ts';
import {
  INITIAL,
  isAdvancing,
  isFinished,
  isInGame,
  isLoaded,
  type Loaded,
  type Model,
  mustReview,
  revealed,
  SETTINGS,
  shownOf,
} from './model.ts';
import { atStep, caughtUp, followed, type State, withMethod, withReview } from './state.ts';
import { write } from './written.ts';

function withWonGameShown(model: Loaded): State {
  const { state } = model;
  if (state.review !== null || !mustReview(model)) return state;
  return atStep(withReview(state, 'game'), state.step || state.played.length);
}

function settle(model: Model): Model {
  const wasSeen = model.wasSeen || model.onScreen;
  if (!isLoaded(model)) return model;
  const told = isFinished(model) ? revealed(model) : model;
  const chosen = withMethod(withWonGameShown(told), model.settings.method);
  const state = caughtUp(chosen, isAdvancing(told));
  const stops = isInGame(model) || state.entry || state.step === followed(state)?.length;
  const playing = stops ? 'no' : model.playing;
  const isSame = state === model.state && playing === model.playing && wasSeen === model.wasSeen;
  return withHintSettled(isSame ? model : { ...model, state, playing, wasSeen });
}

export const LOGIC: Logic<Model> = {
  settings: SETTINGS,
  stateAttributes: [
    'board',
    'goal',
    'labels',
    'alike',
    'metric',
    'image',
    'moves',
    'review',
    'plan',
    'step',
  ],
  stateOnly: [
    'waitingGoal',
    'temporary',
    'pushEnds',
    'shorterPlan',
    'lowerBound',
    'otherMethod',
    'otherPlan',
    'otherStep',
    'entry',
    'text',
    'finished',
    'revealed',
    'hintsTaken',
    'hint',
  ],
  initial: INITIAL,
  configure,
  settle,
  stepOf: (model) => (isLoaded(model) ? shownOf(model).step : 0),
  write,
  eventsBetween,
  deedsBetween,
};
