import type { Logic } from '../../shared/model.ts';
import { configure } from './configure.ts';
import { deedsBetween, eventsBetween } from './events.ts';
import { withHintGiven } from './hints.ts';
import {
  INITIAL,
  isAdvancing,
  isFinished,
  isLoaded,
  type Model,
  revealed,
  SETTINGS,
  shownOf,
} from './model.ts';
import { caughtUp } from './state.ts';
import { write } from './written.ts';

function settle(model: Model): Model {
  const wasSeen = model.wasSeen || model.onScreen;
  if (!isLoaded(model)) return model;
  const told = isFinished(model) ? revealed(model) : model;
  const state = caughtUp(told.state, isAdvancing(told));
  const stops =
    model.settings.mode === 'play' || state.entry || state.step === state.solution?.moves.length;
  const playing = stops ? 'no' : model.playing;
  const isSame = state === model.state && playing === model.playing && wasSeen === model.wasSeen;
  return withHintGiven(isSame ? model : { ...model, state, playing, wasSeen });
}

export const LOGIC: Logic<Model> = {
  settings: SETTINGS,
  stateAttributes: ['board', 'goal', 'labels', 'alike', 'metric', 'image', 'moves', 'plan', 'step'],
  stateOnly: [
    'waitingGoal',
    'temporary',
    'pushEnds',
    'shorterPlan',
    'lowerBound',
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
