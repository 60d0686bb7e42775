// From the host's `board`, `goal`, `labels`, `alike`, `size` and `seed` to a puzzle.
import { goalBoard } from '../../api/index.ts';
import { checkLabelCount } from '../../api/text/labels.ts';
import { readAlike } from '../../svg/alike.ts';
import { type BaseModel, failed, type Given, rulesOf, withoutErrors } from './model.ts';
import {
  boardIn,
  dealtStart,
  type Puzzle,
  readGoal,
  readSize,
  readStart,
  type Start,
  setUp,
  unlessRefused,
} from './puzzle.ts';
import { choose, DEFAULT_GOAL, READ_RULE, type Rules, withoutTemporary } from './rules.ts';
import { same, shapeOf } from './values.ts';

const EXAMPLE = '4 1 2/5 0 3';

/** The rules that only a board can check. */
const BOARD_RULES = ['goal', 'labels', 'alike'];

/** A scramble, of the size of the goal or the labels if no other is named; with nothing at all, the example. */
function startWithoutBoard(
  { size, seed }: BaseModel['settings'],
  goal: unknown,
  { labels }: Rules,
  chance: string,
): Start {
  if (size) return dealtStart(readSize(size), seed ?? chance);
  const own = boardIn(goal, { labels }) ?? boardIn(labels && [0, ...labels].map((_, tile) => tile));
  const example = readStart(EXAMPLE);
  return own || seed ? dealtStart(own ? shapeOf(own) : example.shape, seed ?? chance) : example;
}

/** Whether a board that nobody chose is dealt again. A new goal does that, unless it is bad. */
function redeals({ state, chosen }: BaseModel, given: Given, { labels }: Rules): boolean {
  if ('size' in given || 'seed' in given) return true;
  if (!('goal' in given) || chosen.byReader) return false;
  const goal = given.goal ?? DEFAULT_GOAL;
  return !state || !!unlessRefused(() => readGoal(goal, shapeOf(state.puzzle.board), { labels }));
}

/**
 * The model with any errors, and the puzzle that it should now show: null where the board was
 * refused. A rule that does not suit the board is an error, but the board is taken even so.
 */
export function givenPuzzle<Model extends BaseModel>(
  before: Model,
  given: Given,
  chance: string,
): [Model, Puzzle | null] {
  const present = before.state?.puzzle ?? null;
  const asked = { ...before.pending, ...given };
  let model: Model = { ...before, pending: {} };
  let rules = rulesOf(before);
  const take = (name: string, read: (value: unknown) => void) => {
    if (!(name in asked)) return;
    try {
      read(asked[name]);
      model = withoutErrors(model, name);
    } catch (error) {
      model = failed({ ...model, pending: { ...model.pending, [name]: asked[name] } }, name, error);
    }
  };

  // The board and the goal may be written in the labels, which only the board can check.
  take('labels', (labels) => {
    rules = choose(rules, { labels: READ_RULE.labels(labels) });
  });
  const byHost = 'board' in given ? given.board !== null : before.chosen.byHost;
  const isNew = 'board' in given || (!byHost && redeals(before, given, rules));
  if (!isNew && !BOARD_RULES.some((name) => name in given)) return [before, present];
  model = { ...model, chosen: { byHost, byReader: before.chosen.byReader && !isNew } };

  let start = present && readStart(present.board);
  try {
    const goal = 'goal' in asked ? asked.goal : (rules.waitingGoal ?? rules.goal);
    if (isNew) {
      start = byHost
        ? readStart(given.board, { labels: rules.labels })
        : startWithoutBoard(model.settings, goal, rules, chance);
      model = withoutErrors(model, 'board');
    }
  } catch (error) {
    [model, start] = [failed(model, 'board', error), null];
  }
  if (!start) {
    const pending = Object.entries(asked).filter(([name]) => BOARD_RULES.includes(name));
    return [{ ...model, pending: Object.fromEntries(pending) }, null];
  }

  const { shape } = start;
  take('labels', () => {
    const labels = READ_RULE.labels(asked.labels);
    rules = rulesOf(before);
    checkLabelCount(labels, shape[0] * shape[1]);
    rules = choose(rules, { labels });
  });
  take('alike', (alike) => {
    rules = choose(rules, { alike: readAlike(alike, ...shape) });
  });
  // A goal that came with the last board goes with it.
  if (isNew && byHost && present && !same(start.boardFor(rules), present.board))
    rules = withoutTemporary(rules, ['goal']);
  if (asked.goal) start = { ...start, goal: undefined };
  take('goal', (goal) => {
    const waitingGoal = readGoal(goal ?? DEFAULT_GOAL, shape, { labels: rules.labels });
    rules = { ...rules, waitingGoal };
    goalBoard(...shape, waitingGoal);
    rules = choose(rules, { goal: waitingGoal, waitingGoal: undefined });
  });
  take('waitingGoal', (goal) => {
    if (goal) rules = { ...rules, waitingGoal: readGoal(goal, shape) };
  });
  take('temporary', (names) => {
    rules = { ...rules, temporary: READ_RULE.temporary(names) };
  });
  try {
    return [model, setUp(start, rules)];
  } catch (error) {
    return [failed(model, 'board', error), null];
  }
}
