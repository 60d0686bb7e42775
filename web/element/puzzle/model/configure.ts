// Takes in what the host has set. A framework hands each change straight back, so whatever equals
// the present state must disturb nothing.
import { badOption } from '../../../api/errors.ts';
import {
  attempt,
  doneTyping,
  failed,
  type Given,
  MAX_BOX_TEXT,
  newErrors,
  rulesOf,
  withGivenText,
  withoutErrors,
  withSettings,
} from '../../shared/model.ts';
import { readStart, setUp } from '../../shared/puzzle.ts';
import { choose, READ_RULE } from '../../shared/rules.ts';
import { wholeNumber } from '../../shared/settings.ts';
import { givenPuzzle } from '../../shared/source.ts';
import type { PuzzleHistory } from '../../types.ts';
import { withText } from './edits.ts';
import { committed, lazyStep, MAX_PAST, replaced, savedStep, withoutText } from './history.ts';
import { isInGame, type Model, SETTINGS } from './model.ts';
import { type State, takenBackTo, withMethod, withPuzzle } from './state.ts';
import { PROGRESS, write } from './written.ts';

/** The model only gathers errors here. Nothing is built on moves that were refused. */
function withProgress(before: Model, start: State, given: Given): [Model, State] {
  let [model, state] = [before, start];
  for (const [name, read] of Object.entries(PROGRESS)) {
    if (!(name in given)) continue;
    try {
      const takesBack = name === 'step' && isInGame({ ...model, state }) && !given.state;
      state = takesBack ? takenBackTo(state, wholeNumber(given.step, name)) : read(state, given);
      model = withoutErrors(model, name);
    } catch (error) {
      return [failed(model, name, error), state];
    }
  }
  return [model, state];
}

/** Whether the two follow the same thing: the game or a solution, by one method. */
const isSameView = (a: State, b: State): boolean => a.review === b.review && a.method === b.method;

/** A new step, another view, or a solution where there was none, costs the reader nothing. */
function isLoss(before: State, after: State): boolean {
  const keys = ['puzzle', 'game', 'entry'] as const;
  return (
    keys.some((key) => before[key] !== after[key]) ||
    (before.step > 0 && isSameView(before, after) && before.solution !== after.solution)
  );
}

function withState(before: Model, model: Model, state: State): Model {
  if (before.state && !isLoss(before.state, state))
    return { ...model, state, playing: isSameView(before.state, state) ? model.playing : 'no' };
  // Undo never leads to a board that a script replaced before the reader saw any.
  const next = (before.wasSeen ? committed : replaced)(model, state);
  const isNewPuzzle = state.answer.puzzle !== before.state?.answer.puzzle;
  return {
    ...next,
    errors: { ...next.errors, ...newErrors(before, model) },
    pending: model.pending,
    playing: isNewPuzzle && model.settings.autoplay ? 'auto' : 'no',
  };
}

/** Text that is no board goes into the box, where the reader can mend it. */
function withBox(before: Model, model: Model, given: Given): Model {
  if (newErrors(before, model).board) {
    const text = typeof given.board === 'string' ? given.board.slice(0, MAX_BOX_TEXT) : null;
    return { ...withoutText(doneTyping(model)), text };
  }
  const next = before.errors.board && !model.errors.board ? withoutText(model) : model;
  // A state has its board already, and may have moved on from that of its text.
  const typed = withGivenText(next, given, write, (model, text) => withText(model, text, false));
  return 'finished' in given ? { ...typed, finished: given.finished as string | null } : typed;
}

/** The host's way of counting and its picture are no steps for Undo, and hold for every step. */
function withStandingRule(model: Model, name: 'metric' | 'image', given: unknown): Model {
  const rule = { [name]: READ_RULE[name](given) };
  if (rule[name] === rulesOf(model)[name]) return model;
  const changed = (state: State) =>
    withPuzzle(state, setUp(readStart(state.puzzle.board), choose(state.puzzle, rule)));
  const [past, future] = [model.past, model.future].map((steps) =>
    steps.map(({ state, text }) => lazyStep(() => changed(state()), text)),
  );
  const state = model.state && changed(model.state);
  return { ...doneTyping(model), rules: choose(model.rules, rule), state, past, future };
}

/** A hint that has been taken is given again for nothing: from a state, or under another method or metric. */
function withGivenHint(before: Model, model: Model, given: Given): Model {
  const told = model.hint?.isTaken ? model.hint.tells : null;
  const tells = 'hint' in given ? given.hint : told;
  const isSameWay =
    before.state?.method === model.state?.method &&
    rulesOf(before).metric === rulesOf(model).metric;
  if (tells === told && isSameWay) return model;
  const hint = { tells: tells === 'aim' ? tells : 'move', move: null, isTaken: true } as const;
  return { ...model, hint: tells ? hint : null, aim: null };
}

function withHistory(model: Model, given: unknown): Model {
  const { past = [], future = [] } = Object(given) as PuzzleHistory;
  const [before, after] = [past, future].map((steps) => {
    if (!Array.isArray(steps) || !steps.every((step) => step?.board))
      throw badOption('history', 'what that property gave', given);
    return steps.slice(-MAX_PAST).map((step) => savedStep({ ...step }));
  });
  return { ...doneTyping(model), past: before, future: after };
}

export function configure(last: Model, given: Given, chance: string): Model {
  let before = last;
  for (const name of ['metric', 'image'] as const) {
    if (name in given)
      before = attempt(before, name, (model) => withStandingRule(model, name, given[name]));
  }
  let [model, puzzle] = givenPuzzle(withSettings(before, SETTINGS, given), given, chance);
  if (puzzle) {
    // A host that sets `answer` anew means it, whatever the reader has seen.
    const hiding = model.settings.answer !== before.settings.answer && { revealed: null };
    const ending = model.settings.mode !== before.settings.mode && { review: null };
    const start = withMethod(withPuzzle(before.state, puzzle), model.settings.method);
    const progress = { ...hiding, ...ending, ...given, notation: model.settings.notation };
    const [checked, state] = withProgress(model, start, progress);
    model = withState(before, checked, state);
  }
  if ('history' in given)
    model = attempt(model, 'history', (model) => withHistory(model, given.history));
  const { autoplay, mode } = model.settings;
  if (autoplay !== before.settings.autoplay)
    model = { ...model, playing: autoplay ? 'auto' : 'no' };
  if (mode !== before.settings.mode)
    model = { ...doneTyping(model), hint: null, editing: false, swapped: null };
  model = withGivenHint(last, model, given);
  return withBox(before, model, given);
}
