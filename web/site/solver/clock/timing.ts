// The times of the games that were played here. The puzzle's history is the element's and holds no
// times, so the clock numbers its steps, and each game's timing names the steps that it covers.
// Undo and Redo then only change the number.
import type { PuzzleState } from '../../../element/index.ts';
import { same } from '../../../element/shared/values.ts';
import type { Page } from '../page.ts';

export interface Timing {
  first: number;
  last: number;
  /** What the clock read at each slide, in milliseconds, with those that Redo would bring back. */
  times: number[];
  elapsed: number;
  /** The last of them reached the goal. Only a new move starts the clock again. */
  isOver: boolean;
}

export interface Clock {
  /** The number of the history's present step. */
  step: number;
  timings: Timing[];
}

export const NO_CLOCK: Clock = { step: 0, timings: [] };

/** There is none before the first move, nor for moves that were not played here. */
export const timingOf = ({ step, timings }: Clock): Timing | undefined =>
  timings.find(({ first, last }) => first <= step && step <= last);

const slidesOf = ({ moves = '' }: PuzzleState) =>
  moves.replace(/(\D)(\d+)/g, (_, letter, count) => letter.repeat(count));

/** The slides that lead from one game to the other, or null where none do. */
function slidesBetween(from: PuzzleState, to: PuzzleState): string | null {
  if (from.board !== to.board || from.goal !== to.goal) return null;
  if (from.moves === to.moves) return '';
  const [first, all] = [from, to].map(slidesOf);
  return all.startsWith(first) ? all.slice(first.length) : null;
}

/** A new step ends all that Redo held. It is timed only if it goes on with `timing`. */
export function atNewStep({ timings }: Clock, step: number, timing?: Timing): Clock {
  const earlier = timings
    .filter(({ first }) => first < step && first !== timing?.first)
    .map((each) => ({ ...each, last: Math.min(each.last, step - 1) }));
  return { step, timings: timing ? [...earlier, { ...timing, last: step }] : earlier };
}

function afterMove({ clock, puzzle }: Page, slides: number, isOver: boolean): Timing | undefined {
  const made = slidesOf(puzzle).length;
  const timing = timingOf(clock);
  if (made && !timing) return undefined;
  const { first = clock.step, times = [], elapsed = 0 } = timing ?? {};
  const read = Array(slides).fill(Math.round(elapsed));
  return { first, last: clock.step, times: [...times.slice(0, made), ...read], elapsed, isOver };
}

/** Past the end of its history, Undo goes on taking back the same game's moves. */
function undone({ clock, history }: Page): Clock {
  const step = clock.step - 1;
  if (history.past.length) return { ...clock, step };
  const timings = clock.timings
    .filter(({ last }) => last > step)
    .map((each) => (each === timingOf(clock) ? { ...each, first: step } : each));
  return { step, timings };
}

/** What a change of the puzzle does to the clock. The history tells what kind of change it was. */
export function clockAfter(
  page: Page,
  { puzzle, history: { past, future } }: Pick<Page, 'puzzle' | 'history'>,
  isAtGoal: boolean,
): Clock {
  const { clock, history } = page;
  const added = slidesBetween(page.puzzle, puzzle);
  // A full history drops its oldest step, so its length alone does not tell of a new one.
  const hasNewStep = past.length > history.past.length || !same(past.at(-1), history.past.at(-1));
  if (future.length > history.future.length) return undone(page);
  if (!hasNewStep) return added === '' ? clock : atNewStep(clock, clock.step);
  // The element has dropped a step, such as that of a board that was half typed.
  if (past.length < history.past.length) return { ...clock, step: clock.step - 1 };

  const step = clock.step + 1;
  const next = history.future.at(-1);
  if (next && future.length === history.future.length - 1 && slidesBetween(next, puzzle) === '')
    return { ...clock, step };
  if (added === '') return atNewStep(clock, step, timingOf(clock));
  // A move goes one way, however many tiles it takes along.
  const isMove = added && puzzle.mode === 'play' && new Set(added).size === 1;
  return atNewStep(clock, step, isMove ? afterMove(page, added.length, isAtGoal) : undefined);
}

export function withTimeSpent(clock: Clock, milliseconds: number): Clock {
  const timing = timingOf(clock);
  const timings = clock.timings.map((each) =>
    each === timing ? { ...each, elapsed: each.elapsed + milliseconds } : each,
  );
  return { ...clock, timings };
}

/** Without the games that so many steps of Undo or Redo do not reach. */
export function withinSteps({ step, timings }: Clock, count: number): Clock {
  const near = timings.filter(({ first, last }) => first - count <= step && step <= last + count);
  return { step, timings: near };
}

/** What the clock read at each slide of the page's game, or null where it was not timed. */
export function timesOf({ clock, puzzle }: Page): number[] | null {
  return timingOf(clock)?.times.slice(0, slidesOf(puzzle).length) ?? null;
}
