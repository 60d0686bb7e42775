// Takes in what the host has set. A framework hands each change straight back, so whatever equals
// the present state must disturb nothing.
import type { Metric } from '../../../api/index.ts';
import { checkLabelCount } from '../../../svg/look.ts';
import {
  attempt,
  failed,
  type Given,
  MAX_BOX_TEXT,
  newErrors,
  withoutErrors,
  withSettings,
} from '../../shared/model.ts';
import type { Setup } from '../../shared/puzzle.ts';
import { flag, wholeNumber } from '../../shared/settings.ts';
import { givenSetup } from '../../shared/source.ts';
import { cellsOf, same } from '../../shared/values.ts';
import { ended, learnMoves } from './answer.ts';
import { doneTyping, withText } from './edits.ts';
import { readEntry } from './entry.ts';
import { committed, replaced } from './history.ts';
import { readLabels } from './labelling.ts';
import { type Model, SETTINGS } from './model.ts';
import { readGame } from './pasted-game.ts';
import {
  atStep,
  kept,
  type State,
  takenBackTo,
  withAnswer,
  withMetric,
  withMoves,
  withPlan,
  withRevealed,
  withSetup,
} from './state.ts';
import { readMoves, readPlan, write } from './written.ts';

type Reader = (state: State, given: Given, model: Model) => State;

/** In this order, since each builds on those before it. */
const PROGRESS: Record<string, Reader> = {
  revealed: (state, { revealed }) => withRevealed(state, flag(revealed, 'revealed')),
  moves: (state, { moves }) =>
    withMoves(state, readMoves(state, state.puzzle.board, moves, 'moves')),
  board(state, { board, moves }, { settings: { metric } }) {
    if (typeof board !== 'string' || moves) return state;
    const [, played] = readGame(board, state.puzzle, { metric });
    return played ? withMoves(state, played) : state;
  },
  plan(state, { plan, lowerBound = null }) {
    const moves = plan ? readPlan(state, plan) : null;
    if (!moves || same(moves, state.solution?.moves)) return state;
    const planned = withPlan(state, moves, wholeNumber(lowerBound, 'lowerBound'));
    return lowerBound === null ? planned : withAnswer(planned, planned.onward.puzzle, ended);
  },
  shorterPlan(state, { shorterPlan }) {
    if (!shorterPlan) return state;
    const moves = readPlan(state, shorterPlan);
    const { puzzle, best } = state.onward;
    if (same(moves, best?.moves)) return state;
    return withAnswer(
      kept(state),
      puzzle,
      (answer) => learnMoves(answer, moves, best?.lowerBound)[0],
    );
  },
  step(state, given, { settings }) {
    const step = wholeNumber(given.step, 'step');
    return settings.mode === 'play' && !given.state
      ? takenBackTo(state, step)
      : atStep(state, step);
  },
  entry(state, given) {
    const entry = given.entry === null ? null : readEntry(given.entry, cellsOf(state.position));
    return same(entry?.tiles, state.entry?.tiles) ? state : { ...state, entry };
  },
};

/** The model only gathers errors here. Nothing is built on moves that were refused. */
function withProgress(before: Model, start: State, given: Given): [Model, State] {
  let [model, state] = [before, start];
  for (const [name, reader] of Object.entries(PROGRESS)) {
    if (!(name in given)) continue;
    try {
      state = reader(state, given, model);
      model = withoutErrors(model, name);
    } catch (error) {
      return [failed(model, name, error), state];
    }
  }
  return [model, state];
}

/** A new step, or a solution where there was none, costs the reader nothing. */
function isLoss(before: State, after: State): boolean {
  const keys = ['puzzle', 'waitingGoal', 'played', 'entry'] as const;
  return (
    keys.some((key) => before[key] !== after[key]) ||
    (before.step > 0 && before.solution !== after.solution)
  );
}

function withState(before: Model, model: Model, state: State): Model {
  if (before.state && !isLoss(before.state, state)) return { ...model, state };
  // Undo never leads to a board that a script replaced before the reader saw any.
  const next = (before.wasSeen ? committed : replaced)(model, state);
  const isNewPuzzle = state.answer.puzzle !== before.state?.answer.puzzle;
  return {
    ...next,
    errors: { ...next.errors, ...newErrors(before, model) },
    heldGoal: model.heldGoal,
    playing: isNewPuzzle && model.settings.autoplay ? 'auto' : 'no',
  };
}

/** Text that is no board goes into the box, where the reader can mend it. */
function withBox(before: Model, model: Model, given: Given): Model {
  if (newErrors(before, model).board) {
    const text = typeof given.board === 'string' ? given.board.slice(0, MAX_BOX_TEXT) : null;
    return { ...withoutErrors(doneTyping(model), 'text'), text };
  }
  const wasMended = before.errors.board && !model.errors.board;
  const next = wasMended ? { ...model, text: null } : model;
  if (!('text' in given) || given.text === (write(next).text ?? null)) return next;
  if (given.text === null) return { ...withoutErrors(next, 'text'), text: null };
  return doneTyping(withText(doneTyping(next), String(given.text).slice(0, MAX_BOX_TEXT)));
}

/** Labels that are bad, or too few or too many, are an error, but the board is taken even so. */
function labelledSetup(before: Model, given: Given, chance: string): [Model, Setup | null] {
  let wanted = before.heldLabels;
  let kept = before.state?.puzzle.labels;
  let model = before;
  if ('labels' in given) {
    model = attempt(model, 'labels', (model) => {
      kept = wanted = readLabels(given.labels);
      return model;
    });
  }
  let [next, setup] = givenSetup(model, given, chance, wanted ?? kept);
  if (!wanted || setup === before.state) return [{ ...next, heldLabels: wanted }, setup];
  try {
    if (setup) checkLabelCount(wanted, setup.puzzle.board);
    return [{ ...withoutErrors(next, 'labels'), heldLabels: setup ? undefined : wanted }, setup];
  } catch (error) {
    [next, setup] = givenSetup(model, given, chance, before.state?.puzzle.labels);
    return [failed({ ...next, heldLabels: wanted }, 'labels', error), setup];
  }
}

/** Another metric is another way to count the same game, and so no step for Undo. */
function inMetric(model: Model, metric: Metric): Model {
  const state = model.state && withMetric(model.state, metric);
  return state === model.state ? model : { ...doneTyping(model), state };
}

export function configure(last: Model, given: Given, chance: string): Model {
  const { metric } = withSettings(last, SETTINGS, given).settings;
  const before = inMetric(last, metric);
  let [model, setup] = labelledSetup(withSettings(before, SETTINGS, given), given, chance);
  if (setup) {
    // A host that sets `answer` anew means it, whatever the reader has seen.
    const hiding = model.settings.answer !== before.settings.answer && { revealed: null };
    const start = withSetup(before.state, setup, metric);
    const [checked, state] = withProgress(model, start, { ...hiding, ...given });
    model = withState(before, checked, state);
  }
  const { autoplay, mode } = model.settings;
  if (autoplay !== before.settings.autoplay)
    model = { ...model, playing: autoplay ? 'auto' : 'no' };
  if (mode !== before.settings.mode) model = { ...doneTyping(model), hinting: false };
  return withBox(before, model, given);
}
