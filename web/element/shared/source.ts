// From the host's `board`, `goal`, `size` and `seed` to a puzzle.
import { goalBoard } from '../../api/index.ts';
import type { LabelList } from '../../svg/labels.ts';
import { attempt, type BaseModel, failed, type Given, withoutErrors } from './model.ts';
import {
  boardIn,
  DEFAULT_GOAL,
  dealtStart,
  goalsOf,
  readGoal,
  readSize,
  readStart,
  type Setup,
  type Start,
  setUp,
} from './puzzle.ts';
import { shapeOf } from './values.ts';

const EXAMPLE = '4 1 2/5 0 3';

/** A scramble, of the size of the goal or the labels if no other is named; with nothing at all, the example. */
function startWithoutBoard(
  { settings: { size, seed }, state }: BaseModel,
  goal: unknown,
  chance: string,
  labels: LabelList,
): Start {
  if (size) return dealtStart(readSize(size), seed ?? chance);
  const own =
    boardIn(goal ?? goalsOf(state)[0], { labels }) ??
    boardIn(labels && [0, ...labels].map((_, tile) => tile));
  const example = readStart(EXAMPLE);
  return own || seed ? dealtStart(own ? shapeOf(own) : example.shape, seed ?? chance) : example;
}

function isGoal(given: unknown, state: Setup | null, labels: LabelList): boolean {
  try {
    if (state) readGoal(given, shapeOf(state.puzzle.board), { labels });
    return true;
  } catch {
    return false;
  }
}

/** A goal that is bad, or of another size, is an error, but the board is taken even so. */
function withGoal<Model extends BaseModel>(
  before: Model,
  start: Start,
  goal: unknown,
  waitingGoal: unknown,
  labels: LabelList,
): [Model, Setup] {
  let goals = goalsOf(before.state);
  let model = withoutErrors(before, 'goal');
  if (goal !== null) {
    model = attempt<Model>({ ...model, heldGoal: goal }, 'goal', (model) => {
      goals = [readGoal(goal, start.shape, { labels }), ...goals.slice(1)];
      goalBoard(...start.shape, goals[0]);
      return { ...model, heldGoal: null };
    });
  }
  model = attempt(model, 'waitingGoal', (model) => {
    if (waitingGoal) goals = [readGoal(waitingGoal, start.shape), ...goals];
    return model;
  });
  return [model, setUp(start, goals, labels)];
}

/**
 * The model with any errors, and the puzzle that it should now show: null where the board was
 * refused, and the present one where nothing was asked of it.
 */
export function givenSetup<Model extends BaseModel>(
  before: Model,
  given: Given,
  chance: string,
  labels?: LabelList,
): [Model, Setup | null] {
  const { state, chosen } = before;
  const byHost = 'board' in given ? given.board !== null : chosen.byHost;
  const redeals =
    'size' in given ||
    'seed' in given ||
    ('goal' in given && !chosen.byReader && isGoal(given.goal ?? DEFAULT_GOAL, state, labels));
  const isNew = 'board' in given || (!byHost && redeals);
  if (!isNew && !('goal' in given || 'labels' in given)) return [before, state];

  const goal = 'goal' in given ? (given.goal ?? DEFAULT_GOAL) : before.heldGoal;
  const model = {
    ...before,
    heldGoal: goal,
    chosen: { byHost, byReader: chosen.byReader && !isNew },
  };
  try {
    if (!isNew)
      return state
        ? withGoal(model, readStart(state.puzzle.board), goal, null, labels)
        : [model, null];
    const start = byHost
      ? readStart(given.board, { labels })
      : startWithoutBoard(model, goal, chance, labels);
    return withGoal(withoutErrors(model, 'board'), start, goal, given.waitingGoal, labels);
  } catch (error) {
    return [failed(model, 'board', error), null];
  }
}
