import type { Logic } from '../../shared/model.ts';
import { configure } from './configure.ts';
import { eventsBetween } from './events.ts';
import { INITIAL, isLoaded, type Model, SETTINGS, settle, shownOf } from './model.ts';
import { write } from './written.ts';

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
  ],
  initial: INITIAL,
  configure,
  settle,
  stepOf: (model) => (isLoaded(model) ? shownOf(model).step : 0),
  write,
  eventsBetween,
};
