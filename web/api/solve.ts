import { DONE, UNREACHABLE } from '../engine/abi.ts';
import {
  assignmentFor,
  limitReached,
  progressOf,
  solutionOf,
  withoutMethod,
} from './assignments.ts';
import { PuzzleError } from './errors.ts';
import { checkOptions, SOLVE_OPTIONS, SYNC_OPTIONS } from './options.ts';
import { dropEngine, engine } from './runtime.ts';
import type { BoardInput, Solution, SolveOptions, SolveSyncOptions } from './types.ts';
import { call } from './work/call.ts';
import { now } from './work/clock.ts';
import { retireWorkers } from './work/pool.ts';
import { type Assignment, type Outcome, withRun } from './work/run.ts';

function runHere(assignment: Assignment, began: number, options: SolveSyncOptions): Outcome {
  return withRun(engine(), assignment, began, (run) => {
    while (run.advance() !== 'ended')
      options.onProgress?.(progressOf(assignment, run.outcome(), began));
    return run.outcome();
  });
}

/** The proven minimum number of moves, or -1. Throws `LIMIT_REACHED` sooner than guess. */
export function slidingPuzzle(board: BoardInput, options?: SolveSyncOptions): number {
  if (options === undefined && Array.isArray(board)) {
    const minimum = engine().lookUp(board);
    if (minimum >= UNREACHABLE) return minimum;
  }
  const began = now();
  const checked = checkOptions(options, SYNC_OPTIONS);
  const assignment = withoutMethod(assignmentFor(board, checked));
  assignment.timeLimitOnPlan = assignment.timeLimit; // a plan is no answer here, only a start
  const { status, report } = runHere(assignment, began, checked);
  const { length, lowerBound } = report;
  if (length === lowerBound) return length;
  const range = length < 0 ? `at least ${lowerBound}` : `from ${lowerBound} to ${length}`;
  const known = length < 0 ? { lowerBound } : { lowerBound, length };
  if (status === DONE && assignment.request.algorithm) {
    throw new PuzzleError(
      'LIMIT_REACHED',
      `this search proves no minimum, only that it is ${range}`,
      known,
    );
  }
  throw limitReached(assignment, status, `before a proof; the minimum is ${range}`, known);
}

/** Solves on the calling thread. */
export function solveSync(board: BoardInput, options?: SolveSyncOptions): Solution {
  const began = now();
  const checked = checkOptions(options, SYNC_OPTIONS);
  const assignment = assignmentFor(board, checked);
  return solutionOf(assignment, runHere(assignment, began, checked), began);
}

/** Solves without blocking the caller: in a worker, or in short slices where none can start. */
export async function solve(board: BoardInput, options?: SolveOptions): Promise<Solution> {
  const began = now();
  const checked = checkOptions(options, SOLVE_OPTIONS);
  const { signal, workers, onProgress } = checked;
  const assignment = assignmentFor(board, checked);
  const progress = (outcome: Outcome) => onProgress?.(progressOf(assignment, outcome, began));
  return solutionOf(
    assignment,
    await call(assignment, began, { signal, workers, progress }),
    began,
  );
}

/** Drops the tables and the idle workers. The next call builds what it needs. */
export function releaseMemory(): void {
  dropEngine();
  retireWorkers();
}
