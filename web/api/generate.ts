// Jobs that start from the goal.
import {
  BAD_SIZE,
  DONE,
  type Grid,
  MAX_DEALT_CELLS,
  MAX_TABLE_CELLS,
  NO_SUCH_BOARD,
  type Request,
} from '../engine/abi.ts';
import { limitReached } from './assignments.ts';
import { PuzzleError } from './errors.ts';
import { toBoard } from './grid.ts';
import { readGoal } from './input.ts';
import { DEFAULT_MEMORY_LIMIT, defaultTimeLimit } from './limits.ts';
import { checkOption, checkOptions, checkSize } from './options.ts';
import { engine } from './runtime.ts';
import type {
  Board,
  Goal,
  MetricOptions,
  ScrambleAsyncOptions,
  ScrambleOptions,
  ScramblesOptions,
} from './types.ts';
import { call } from './work/call.ts';
import { now } from './work/clock.ts';
import { type Assignment, type Outcome, type Run, withRun } from './work/run.ts';

const SCRAMBLE_OPTIONS = ['rows', 'cols', 'goal', 'seed', 'moves', 'metric', 'timeLimit'] as const;

export function fromGoal(
  goal: Grid,
  task: Omit<Request, 'board' | 'goal' | 'memoryLimit'>,
  given?: number,
): Assignment {
  const timeLimit = given ?? defaultTimeLimit(goal.tiles.length);
  return {
    request: { ...task, board: goal, goal, memoryLimit: DEFAULT_MEMORY_LIMIT },
    timeLimit,
    timeLimitOnPlan: timeLimit,
    countsWaiting: given !== undefined,
    wantsProgress: false,
  };
}

export function complete<Result>(assignment: Assignment, read: (run: Run) => Result): Result {
  return withRun(engine(), assignment, now(), (run) => {
    run.advance();
    return read(run);
  });
}

// 64-bit FNV-1a over UTF-16 code units. Seeded boards depend on it, so it may not change.
function hashSeed(seed: string): [low: number, high: number] {
  let hash = 0xcbf29ce484222325n;
  for (let index = 0; index < seed.length; index++) {
    hash = BigInt.asUintN(64, (hash ^ BigInt(seed.charCodeAt(index))) * 0x100000001b3n);
  }
  return [Number(hash & 0xffffffffn), Number(hash >> 32n)];
}

function scrambleAssignment(options: Partial<ScramblesOptions>): Assignment {
  checkSize(options.rows, options.cols);
  const { rows, cols, goal, moves, metric, seed, count, timeLimit } = options as ScramblesOptions;
  const task = {
    task: 'scramble',
    seed: hashSeed(String(seed ?? `${Math.random()}${Math.random()}`)),
    distance: moves && Math.min(moves, 2 ** 31 - 1),
    metric,
    count,
  } as const;
  return fromGoal(readGoal(rows, cols, goal), task, timeLimit);
}

function boardsOf(assignment: Assignment, { status, report, tiles }: Outcome): Board[] {
  const { goal, distance, count: wanted } = assignment.request;
  const { stored: count } = report;
  if (tiles) {
    return Array.from({ length: count }, (_, index) =>
      toBoard({ ...goal, tiles: tiles.subarray(index * goal.tiles.length) }),
    );
  }
  const size = `${goal.rows}x${goal.cols}`;
  if (status === BAD_SIZE) {
    const most = Math.floor(MAX_DEALT_CELLS / goal.tiles.length);
    const message = `count is ${wanted}, but one list holds at most ${most} boards of ${size}`;
    throw new PuzzleError('TOO_LARGE', message, { option: 'count' });
  }
  if (status !== NO_SUCH_BOARD) {
    if (!count) throw limitReached(assignment, status, 'before a board was found');
    throw limitReached(assignment, status, `after ${count} of ${wanted} boards`, { count });
  }
  if (!count) {
    const message = `no ${size} board needs that many moves to reach this goal`;
    throw new PuzzleError('INVALID_OPTION', message, { option: 'moves' });
  }
  const kind = distance === undefined ? 'to solve' : `with a minimum of ${distance}`;
  const existing =
    count === 1 ? `is only one ${size} board` : `are only ${count} boards of ${size}`;
  const message = `count is ${wanted}, but there ${existing} ${kind}`;
  throw new PuzzleError('INVALID_OPTION', message, { option: 'count', count });
}

/** A solvable board: uniform among the unsolved ones, or one whose minimum is exactly `moves`. */
export function scramble(options: ScrambleOptions): Board {
  const assignment = scrambleAssignment(checkOptions(options, SCRAMBLE_OPTIONS));
  return complete(assignment, (run) => boardsOf(assignment, run.outcome())[0]);
}

/** The very board that `scramble` gives, without blocking the caller. */
export async function scrambleAsync(options: ScrambleAsyncOptions): Promise<Board> {
  const checked = checkOptions(options, [...SCRAMBLE_OPTIONS, 'signal']);
  const assignment = scrambleAssignment(checked);
  return boardsOf(assignment, await call(assignment, now(), { signal: checked.signal }))[0];
}

/** `count` different boards, of which the first is the one that `scramble` gives. */
export async function scrambles(options: ScramblesOptions): Promise<Board[]> {
  const checked = checkOptions(options, [...SCRAMBLE_OPTIONS, 'count', 'signal']);
  checkOption('count', checked.count);
  const assignment = scrambleAssignment(checked);
  return boardsOf(assignment, await call(assignment, now(), { signal: checked.signal }));
}

/** The goal of a job that visits every board. */
export function smallGoal(jobs: string, rows: number, cols: number, goal?: Goal): Grid {
  checkSize(rows, cols);
  if (rows * cols <= MAX_TABLE_CELLS) return readGoal(rows, cols, goal);
  const message = `${jobs} go up to ${MAX_TABLE_CELLS} cells, and ${rows}x${cols} has more`;
  throw new PuzzleError('TOO_LARGE', message);
}

/** How many boards lie at each distance from the goal, for up to 10 cells. */
export function depthCounts(
  rows: number,
  cols: number,
  goal?: Goal,
  options?: MetricOptions,
): number[] {
  const assignment = fromGoal(
    smallGoal('depth counts', rows, cols, goal),
    { task: 'census', metric: checkOptions(options, ['metric']).metric },
    Infinity,
  );
  return complete(assignment, (run) => {
    const { status } = run.outcome();
    if (status !== DONE) throw limitReached(assignment, status, 'before the boards were counted');
    const counts: number[] = [];
    const next = () => engine().count(run.job, counts.length);
    while (next()) counts.push(next());
    return counts;
  });
}
