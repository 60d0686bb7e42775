// A person's own moves, each measured against the best.
import { type Request, UNREACHABLE } from '../engine/abi.ts';
import { assignmentFor, limitReached, progressOf, withoutMethod } from './assignments.ts';
import { Cursor } from './cursor.ts';
import { playMoves } from './notation.ts';
import { checkOptions, SOLVE_OPTIONS } from './options.ts';
import { splitsOf } from './splits.ts';
import type { BoardInput, MovesInput, Review, ReviewOptions } from './types.ts';
import { call } from './work/call.ts';
import { now } from './work/clock.ts';
import { planOf } from './work/resume.ts';
import type { Outcome } from './work/run.ts';

// What a search may cost beyond its own working time, and still count against the default limit.
const OVERHEAD_MS = 1;

// The splits go first, and may take this much of the time.
const SHARE_OF_SPLITS = 0.9;

/** The moves that a position needs are from `least` to `most`. */
interface Range {
  least: number;
  most: number;
}

const isProven = ({ least, most }: Range): boolean => least === most;

/** Two positions in a row differ by one move at most. */
function narrow(ranges: Range[]): void {
  for (const order of [ranges, [...ranges].reverse()]) {
    order.reduce((before, range) => {
      range.least = Math.max(range.least, before.least - 1);
      range.most = Math.min(range.most, before.most + 1);
      return range;
    });
  }
}

/** How many moves were still needed after each of these, and which of them lost ground. */
export async function review(
  input: BoardInput,
  moves: MovesInput,
  options?: ReviewOptions,
): Promise<Review> {
  const began = now();
  const checked = checkOptions(options, [...SOLVE_OPTIONS, 'notation']);
  const { signal, workers, onProgress } = checked;
  const asked = assignmentFor(input, checked);
  const whole = withoutMethod(asked);
  const [end, played] = playMoves(whole.request.board, moves, checked);
  const ranges = Array.from({ length: played.length + 1 }, () => ({ least: 0, most: Infinity }));
  let spent = 0;
  let status = 0;
  const used = () => (whole.countsWaiting ? now() - began : spent);
  const rest = () => whole.timeLimit - used();

  async function spend(request: Request, timeLimit: number, wantsProgress = false) {
    const part = { ...whole, request, timeLimit, timeLimitOnPlan: timeLimit, wantsProgress };
    const progress = (outcome: Outcome) =>
      wantsProgress && onProgress?.(progressOf(part, outcome, began));
    const outcome = await call(part, now(), { signal, workers, progress });
    spent +=
      outcome.worked + OVERHEAD_MS * Number(outcome.report.length !== outcome.report.lowerBound);
    return outcome;
  }

  const searcher = { timeLimit: whole.timeLimit * SHARE_OF_SPLITS, used, search: spend };
  const splits = checked.method && (await splitsOf(asked, played, searcher));

  /** Searches the position after `index` moves, and narrows its range. */
  async function search(index: number, at: Cursor, plan: Request['plan'], timeLimit: number) {
    const request = { ...whole.request, board: at.copy(), plan };
    const outcome = await spend(request, timeLimit, whole.wantsProgress);
    const { lowerBound, length, reused } = outcome.report;
    const range = ranges[index];
    range.least = Math.max(range.least, lowerBound);
    if (length >= 0) range.most = Math.min(range.most, length);
    if (lowerBound === UNREACHABLE) ranges.fill({ least: UNREACHABLE, most: UNREACHABLE });
    status = outcome.status;
    return { plan: planOf(request.board, outcome), reused };
  }

  // Both ends are tried at any limit. Where no move was lost, their bounds may prove all the rest.
  const given = whole.request.plan;
  const forward = new Cursor(whole.request.board);
  const first = await search(0, forward, given, 0);
  const last = played.length ? await search(played.length, new Cursor(end), given, 0) : first;
  narrow(ranges);

  // A `reuse` that proves the start tells of each position until the player leaves its path.
  let isNear = first.reused && isProven(ranges[0]);
  for (let index = 1; index < played.length && isNear && rest() > 0; index++) {
    forward.play(played[index - 1]);
    if (!isProven(ranges[index])) isNear = (await search(index, forward, given, 0)).reused;
  }

  // From the end, so that each search starts from the solution of the position after it. All get a
  // fair share of the time first, and then the hard ones half of what is left.
  for (const isFair of [true, false]) {
    const cursor = new Cursor(end);
    let { plan } = last;
    let time = rest();
    for (let index = played.length; index >= 0 && time > 0; index--) {
      if (!isProven(ranges[index])) {
        const timeLimit = time / (isFair || !index ? index + 1 : 2);
        ({ plan } = await search(index, cursor, plan, timeLimit));
        time = rest();
      }
      if (index) cursor.takeBack(played[index - 1]);
    }
    narrow(ranges);
  }
  if (ranges[0].most === Infinity) throw limitReached(whole, status, 'before any solution');

  return {
    solved: ranges[played.length].most === 0,
    length: played.length,
    minimum: isProven(ranges[0]) ? ranges[0].most : null,
    steps: played.map((move, index) => {
      const [before, after] = [ranges[index], ranges[index + 1]];
      const optimal = isProven(after);
      const lost = after.most === UNREACHABLE ? 0 : after.most + 1 - before.most;
      return { move, left: after.most, optimal, lost: optimal && isProven(before) ? lost : null };
    }),
    ...(splits && { splits }),
  };
}
