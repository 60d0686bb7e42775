// A person's own moves, each measured against the best.
import { UNREACHABLE } from '../engine/abi.ts';
import { assignmentFor, limitReached, progressOf } from './assignments.ts';
import { slideBack } from './moves.ts';
import { playMoves } from './notation.ts';
import { checkOptions, SOLVE_OPTIONS } from './options.ts';
import type { BoardInput, MovesInput, Review, ReviewOptions } from './types.ts';
import { call } from './work/call.ts';
import { now } from './work/clock.ts';
import { planOf } from './work/resume.ts';
import type { Outcome } from './work/run.ts';

// What a search may cost beyond its own working time, and still count against the default limit.
const OVERHEAD_MS = 1;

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
  const whole = assignmentFor(input, checked);
  const [end, played] = playMoves(whole.request.board, moves, checked);
  const ranges = Array.from({ length: played.length + 1 }, () => ({ least: 0, most: Infinity }));
  let spent = 0;
  let status = 0;

  // From the end, so that each search starts from the solution of the position after it. All get a
  // fair share of the time first, and then the hard ones half of what is left.
  for (const isFair of [true, false]) {
    const tiles = end.tiles.slice();
    let plan = whole.request.plan;
    for (let index = played.length; index >= 0; index--) {
      const range = ranges[index];
      const rest = whole.timeLimit - (whole.countsWaiting ? now() - began : spent);
      const isEnd = index === 0 || index === played.length;
      if (!isProven(range) && (rest > 0 || (isFair && isEnd))) {
        const board = { ...end, tiles: tiles.slice() };
        const timeLimit = Math.max(0, rest) / (isFair || !index ? index + 1 : 2);
        const request = { ...whole.request, board, plan };
        const part = { ...whole, request, timeLimit, timeLimitOnPlan: timeLimit };
        const progress = (outcome: Outcome) => onProgress?.(progressOf(part, outcome, began));
        const outcome = await call(part, now(), { signal, workers, progress });
        const { lowerBound, length } = outcome.report;
        if (lowerBound === UNREACHABLE) {
          ranges.fill({ least: UNREACHABLE, most: UNREACHABLE });
          break;
        }
        range.least = Math.max(range.least, lowerBound);
        if (length >= 0) range.most = Math.min(range.most, length);
        plan = planOf(board, outcome);
        spent += outcome.worked + OVERHEAD_MS * Number(length !== lowerBound);
        status = outcome.status;
      }
      if (index) slideBack(tiles, end.cols, played[index - 1]);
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
  };
}
