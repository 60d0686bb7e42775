// What the host is told, read off the difference between two models.
import type { PuzzleEvent } from '../../shared/model.ts';
import { looksOther } from '../../shared/puzzle.ts';
import { copyOf, same } from '../../shared/values.ts';
import { isFinished, isLoaded, type Loaded, type Model, shownOf } from './model.ts';

function hasSameProblem(before: Model, after: Loaded): before is Loaded {
  return before.state?.answer.puzzle === after.state.answer.puzzle;
}

/** A new board is at its start without having stepped there, unless it comes with moves. */
export function hasStepped(before: Model, after: Loaded): boolean {
  const { step, position, total } = shownOf(after);
  if (!hasSameProblem(before, after)) return total > 0;
  const last = shownOf(before);
  return step !== last.step || !same(position, last.position);
}

export function eventsBetween(before: Model, after: Model): PuzzleEvent[] {
  if (!isLoaded(after)) return [];
  const events: PuzzleEvent[] = [];
  const { puzzle } = after.state;
  const { solution, moves, step, position } = shownOf(after);

  const isFirst = !before.state && !before.errors.board && before.text === null;
  if (!isFirst && (!before.state || looksOther(puzzle, before.state.puzzle)))
    events.push(['boardchange', { board: copyOf(puzzle.board) }]);
  if (solution && !(isLoaded(before) && solution === shownOf(before).solution))
    events.push(['solution', { solution }]);
  if (before.past !== after.past || before.future !== after.future)
    events.push(['historychange', null]);
  if (hasStepped(before, after))
    events.push(['step', { step, move: moves[step - 1] ?? null, position: copyOf(position) }]);
  return events;
}

function hintTaken(before: Model, { hint, state }: Loaded): PuzzleEvent[] {
  const isNew = hint?.move && !before.hint?.isTaken;
  return isNew ? [['hint', { move: hint.move, taken: state.hintsTaken }]] : [];
}

function goalReached(before: Model, after: Loaded): PuzzleEvent[] {
  const wasFinished = hasSameProblem(before, after) && isFinished(before);
  if (wasFinished || !hasStepped(before, after) || !isFinished(after)) return [];
  const { answer, game, review, played: own } = after.state;
  const isReplay = before.state?.game === game && before.state.review !== null;
  if (isReplay && typeof review !== 'number') return [];
  const { moves, step, total } = shownOf(after);
  const { optimal, lowerBound = null } = answer.best ?? {};
  const minimum = optimal || total === lowerBound ? lowerBound : null;
  const played = [...own.slice(0, total - step), ...moves.slice(0, step)];
  return [['solved', { moves: total, minimum, played }]];
}

export const deedsBetween = (before: Model, after: Model): PuzzleEvent[] =>
  isLoaded(after) ? [...hintTaken(before, after), ...goalReached(before, after)] : [];
