// Jobs that start from the goal.
import { DONE, MAX_TABLE_CELLS, NO_SUCH_BOARD, type Request } from '../engine/abi.ts';
import type { Engine, Job } from '../engine/engine.ts';
import { limitReached } from './assignments.ts';
import { PuzzleError } from './errors.ts';
import { toBoard } from './grid.ts';
import { readGoal } from './input.ts';
import { DEFAULT_MEMORY_LIMIT, defaultTimeLimit } from './limits.ts';
import { checkOptions, checkSize } from './options.ts';
import { engine } from './runtime.ts';
import type { Board, Goal, ScrambleOptions } from './types.ts';
import { Run } from './work/run.ts';

function complete<Result>(
  request: Request,
  timeLimit: number,
  read: (core: Engine, job: Job) => Result,
): Result {
  const assignment = { request, timeLimit, timeLimitOnPlan: timeLimit, wantsProgress: false };
  const core = engine();
  const run = new Run(core, assignment, performance.now());
  try {
    run.advance();
    const { status } = run.outcome();
    if (status === DONE) return read(core, run.job);
    if (status !== NO_SUCH_BOARD)
      throw limitReached(assignment, status, 'before a board was found');
    const { rows, cols } = request.goal;
    const message = `no ${rows}x${cols} board needs that many moves to reach this goal`;
    throw new PuzzleError('INVALID_OPTION', message);
  } finally {
    run.end();
  }
}

// 64-bit FNV-1a over UTF-16 code units. Seeded boards depend on it, so it may not change.
function hashSeed(seed: string): [low: number, high: number] {
  let hash = 0xcbf29ce484222325n;
  for (let index = 0; index < seed.length; index++) {
    hash = BigInt.asUintN(64, (hash ^ BigInt(seed.charCodeAt(index))) * 0x100000001b3n);
  }
  return [Number(hash & 0xffffffffn), Number(hash >> 32n)];
}

/** A solvable board: uniform among the unsolved ones, or one whose minimum is exactly `moves`. */
export function scramble(options: ScrambleOptions): Board {
  const checked = checkOptions(options, ['rows', 'cols', 'goal', 'seed', 'moves', 'timeLimit']);
  checkSize(checked.rows, checked.cols);
  const { rows, cols, moves, seed = `${Math.random()}${Math.random()}` } = options;
  const goal = readGoal(rows, cols, options.goal);
  const request: Request = {
    task: 'scramble',
    board: goal,
    goal,
    memoryLimit: DEFAULT_MEMORY_LIMIT,
    seed: hashSeed(String(seed)),
    distance: moves && Math.min(moves, 2 ** 31 - 1),
  };
  const timeLimit = options.timeLimit ?? defaultTimeLimit(rows * cols);
  return complete(request, timeLimit, (core, job) => toBoard(core.board(job, goal)));
}

/** How many boards lie at each distance from the goal, for up to 10 cells. */
export function depthCounts(rows: number, cols: number, goal?: Goal): number[] {
  checkSize(rows, cols);
  if (rows * cols > MAX_TABLE_CELLS) {
    const message = `depth counts go up to ${MAX_TABLE_CELLS} cells, and ${rows}x${cols} has more`;
    throw new PuzzleError('TOO_LARGE', message);
  }
  const board = readGoal(rows, cols, goal);
  const request: Request = {
    task: 'census',
    board,
    goal: board,
    memoryLimit: DEFAULT_MEMORY_LIMIT,
  };
  return complete(request, Infinity, (core, job) => {
    const counts: number[] = [];
    while (core.count(job, counts.length)) counts.push(core.count(job, counts.length));
    return counts;
  });
}
