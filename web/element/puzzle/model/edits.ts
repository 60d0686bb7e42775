// The reader's changes to the board and its goal, made at once or typed key by key.
import { PuzzleError } from '../../../api/index.ts';
import { attempt, forgiven } from '../../shared/model.ts';
import {
  dealtStart,
  goalsOf,
  readGoal,
  readSize,
  readStart,
  type Setup,
  setUp,
} from '../../shared/puzzle.ts';
import { same } from '../../shared/values.ts';
import type { PuzzleEdit } from '../../types.ts';
import { committed, replaced } from './history.ts';
import type { Model } from './model.ts';
import { atStep, type State, takenBackTo, withSetup } from './state.ts';

/** Throws where the change is bad. */
function setupFor({ state, heldGoal }: Model, change: PuzzleEdit, chance: string): Setup {
  const { board = state?.puzzle.board, goal, size } = change;
  if (board === undefined && size === undefined)
    throw new PuzzleError('INVALID_BOARD', 'there is no board yet');
  const start = size === undefined ? readStart(board) : dealtStart(readSize(size), chance);
  const goals = goalsOf(state);
  if (goal !== undefined) return setUp(start, [readGoal(goal, start.shape), ...goals.slice(1)]);
  try {
    if (heldGoal !== null) goals.unshift(readGoal(heldGoal, start.shape));
  } catch {
    // It was refused aloud when it was given, and must not stand in the way of a board.
  }
  return setUp(start, goals);
}

function byReader(model: Model, state: State): Model {
  return { ...committed(model, state), chosen: { ...model.chosen, byReader: true } };
}

/** Another goal leaves the tapping in of a board alone. */
function withGoal(state: State | null, setup: Setup): State {
  const next = withSetup(state, setup);
  return state?.entry && !next.entry ? { ...next, entry: state.entry } : next;
}

const isNewBoard = ({ board, size }: PuzzleEdit) => board !== undefined || size !== undefined;

/** A board that is asked for is shown from its start, even if it is the present one. */
export function edited(model: Model, change: PuzzleEdit, chance = ''): Model {
  const setup = setupFor(model, change, chance);
  if (!isNewBoard(change)) return byReader(model, withGoal(model.state, setup));
  const start = atStep(takenBackTo(withSetup(model.state, setup), 0), 0);
  const next = byReader(model, start.entry ? { ...start, entry: null } : start);
  return { ...forgiven(next, 'text'), text: null };
}

/** Takes back whatever the text typed so far has done. */
export function untyped(model: Model): Model {
  const { beforeTyping } = model;
  if (!beforeTyping) return model;
  return { ...(model.state ? replaced(model, model.state) : model), ...beforeTyping };
}

export const doneTyping = (model: Model): Model =>
  model.beforeTyping ? { ...model, beforeTyping: null } : model;

/** The beginning of a board is often a smaller board, so each key starts over from before the first. */
export function typed(model: Model, change: PuzzleEdit, chance = ''): Model {
  const before = untyped(model);
  const { state, past, future, heldGoal } = before;
  const setup = setupFor(before, change, chance);
  const isOnShow = same(setup, {
    puzzle: model.state?.puzzle,
    waitingGoal: model.state?.waitingGoal,
  });
  if (isOnShow) return isNewBoard(change) ? forgiven(model, 'board', 'text') : model;
  const next = (isNewBoard(change) ? withSetup : withGoal)(state, setup);
  return { ...byReader(before, next), beforeTyping: { state, past, future, heldGoal } };
}

/** What is in the text box. An empty one is no mistake. */
export function withText(model: Model, text: string): Model {
  const before = forgiven(untyped(model), 'board', 'text');
  return {
    ...(text.trim() ? attempt(before, 'text', () => typed(model, { board: text })) : before),
    text,
  };
}
