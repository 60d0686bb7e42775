// The reader's changes to the board and its goal, made at once or typed key by key.
import { type Metric, type Move, PuzzleError } from '../../../api/index.ts';
import { checkLabelCount } from '../../../svg/look.ts';
import { attempt, withoutErrors } from '../../shared/model.ts';
import {
  dealtStart,
  goalsOf,
  isSameProblem,
  readGoal,
  readSize,
  readStart,
  type Setup,
  setUp,
} from '../../shared/puzzle.ts';
import { same } from '../../shared/values.ts';
import type { PuzzleEdit } from '../../types.ts';
import { committed, replaced } from './history.ts';
import { readLabels } from './labelling.ts';
import type { Model } from './model.ts';
import { readGame } from './pasted-game.ts';
import { atStep, type State, withMoves, withSetup } from './state.ts';

/** Throws where the change is bad. */
function setupFor(
  { state, heldGoal, heldLabels, settings: { metric } }: Model,
  change: PuzzleEdit,
  chance: string,
): [Setup, played?: Move[]] {
  const { board = state?.puzzle.board, goal, size, notation } = change;
  if (board === undefined && size === undefined)
    throw new PuzzleError('INVALID_BOARD', 'there is no board yet');
  const isLabelling = change.labels !== undefined;
  const labels = isLabelling ? readLabels(change.labels) : state ? state.puzzle.labels : heldLabels;
  const cols = isLabelling ? undefined : state?.position[0].length;
  const spelling = { labels, cols, prefersLabels: true };
  const [rows, played] = size === undefined ? readGame(board, spelling, { metric, notation }) : [];
  const start = rows ? readStart(rows) : dealtStart(readSize(size), chance);
  const goals = goalsOf(state);
  if (goal !== undefined) goals[0] = readGoal(goal, start.shape, spelling);
  else if (heldGoal !== null) {
    try {
      goals.unshift(readGoal(heldGoal, start.shape, { labels }));
    } catch {
      // It was refused aloud when it was given, and must not stand in the way of a board.
    }
  }
  const setup = setUp(start, goals, labels);
  if (isLabelling && labels) checkLabelCount(labels, setup.puzzle.board);
  return [setup, played];
}

function byReader(model: Model, state: State): Model {
  return { ...committed(model, state), chosen: { ...model.chosen, byReader: true } };
}

/** Another goal leaves the tapping in of a board alone. */
function withGoal(state: State | null, setup: Setup, metric: Metric): State {
  const next = withSetup(state, setup, metric);
  return state?.entry && !next.entry ? { ...next, entry: state.entry } : next;
}

const isNewBoard = ({ board, size }: PuzzleEdit) => board !== undefined || size !== undefined;

/** A board that is asked for is shown from its start, even if it is the present one. */
export function edited(model: Model, change: PuzzleEdit, chance = ''): Model {
  const [setup, played] = setupFor(model, change, chance);
  const { metric } = model.settings;
  if (!isNewBoard(change)) return byReader(model, withGoal(model.state, setup, metric));
  const start = atStep(withMoves(withSetup(model.state, setup, metric), played ?? []), 0);
  const next = byReader(model, start.entry ? { ...start, entry: null } : start);
  return { ...withoutErrors(next, 'text'), text: null };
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
  const [setup, played] = setupFor(before, change, chance);
  const isOnShow = same(setup, {
    puzzle: model.state?.puzzle,
    waitingGoal: model.state?.waitingGoal,
  });
  // Moves that the last key wrote go, unless this one writes them too.
  const moves = played ?? (state && isSameProblem(state.puzzle, setup.puzzle) ? state.played : []);
  if (isOnShow && same(moves, model.state?.played))
    return isNewBoard(change) ? withoutErrors(model, 'board', 'text') : model;
  const start = (isNewBoard(change) ? withSetup : withGoal)(state, setup, model.settings.metric);
  const next = withMoves(start, moves);
  return { ...byReader(before, next), beforeTyping: { state, past, future, heldGoal } };
}

/** What is in the text box. An empty one is no mistake. */
export function withText(model: Model, text: string): Model {
  const before = withoutErrors(untyped(model), 'board', 'text');
  // Text that one more key has finished or mended is no draft for Undo to bring back.
  const from =
    Math.abs(text.length - (model.text?.length ?? 0)) > 1 ? model : { ...model, text: null };
  return {
    ...(text.trim() ? attempt(before, 'text', () => typed(from, { board: text })) : before),
    text,
  };
}
