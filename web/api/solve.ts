import { UNREACHABLE } from '../engine/abi.ts';
import { assignmentFor, limitReached, progressOf, solutionOf } from './assignments.ts';
import { checkOptions, SOLVE_OPTIONS, SYNC_OPTIONS } from './options.ts';
import { dropEngine, engine } from './runtime.ts';
import type { BoardInput, Solution, SolveOptions, SolveSyncOptions } from './types.ts';
import { retireWorker, scheduleInWorker, workerIsRunning } from './work/client.ts';
import { type Assignment, type Outcome, Run } from './work/run.ts';
import { type Listener, schedule } from './work/scheduler.ts';

// Work below either of these is over before a worker could start.
const QUICK_CELLS = 9;
const QUICK_MS = 100;

function runHere(assignment: Assignment, began: number, options: SolveSyncOptions): Outcome {
  const run = new Run(engine(), assignment, began);
  try {
    while (run.advance() !== 'ended')
      options.onProgress?.(progressOf(assignment, run.outcome(), began));
    return run.outcome();
  } finally {
    run.end();
  }
}

/** The proven minimum number of moves, or -1. Throws `LIMIT_REACHED` sooner than guess. */
export function slidingPuzzle(board: BoardInput, options?: SolveSyncOptions): number {
  if (options === undefined && Array.isArray(board)) {
    const minimum = engine().lookUp(board);
    if (minimum >= UNREACHABLE) return minimum;
  }
  const began = performance.now();
  const checked = checkOptions(options, SYNC_OPTIONS);
  const assignment = assignmentFor(board, checked);
  assignment.timeLimitOnPlan = assignment.timeLimit; // a plan is no answer here, only a start
  const { status, report } = runHere(assignment, began, checked);
  const { length, lowerBound } = report;
  if (length === lowerBound) return length;
  const range = length < 0 ? `at least ${lowerBound}` : `from ${lowerBound} to ${length}`;
  throw limitReached(assignment, status, `before a proof; the minimum is ${range}`);
}

/** Solves on the calling thread. */
export function solveSync(board: BoardInput, options?: SolveSyncOptions): Solution {
  const began = performance.now();
  const checked = checkOptions(options, SYNC_OPTIONS);
  const assignment = assignmentFor(board, checked);
  return solutionOf(assignment, runHere(assignment, began, checked), began);
}

function needsWorker({ request, timeLimit }: Assignment): boolean {
  if (!engine().solvable(request.board, request.goal)) return false;
  if (request.task === 'solve' && request.board.tiles.length <= QUICK_CELLS) return false;
  return timeLimit >= QUICK_MS || workerIsRunning();
}

/** Solves without blocking the caller: in a worker, or in short slices where none can start. */
export function solve(board: BoardInput, options?: SolveOptions): Promise<Solution> {
  return new Promise((resolve, reject) => {
    const began = performance.now();
    const checked = checkOptions(options, SOLVE_OPTIONS);
    const { signal, onProgress } = checked;
    const assignment = assignmentFor(board, checked);
    if (signal?.aborted) throw signal.reason;

    let cancel = () => {};
    const abort = () => failed(signal?.reason);
    const failed = (error: unknown) => {
      signal?.removeEventListener('abort', abort);
      cancel();
      reject(error);
    };
    const guarded = (handle: (outcome: Outcome) => void) => (outcome: Outcome) => {
      try {
        handle(outcome);
      } catch (error) {
        failed(error);
      }
    };
    const listener: Listener = {
      progress: guarded((outcome) => onProgress?.(progressOf(assignment, outcome, began))),
      ended: guarded((outcome) => {
        signal?.removeEventListener('abort', abort);
        resolve(solutionOf(assignment, outcome, began));
      }),
      failed,
    };
    cancel = needsWorker(assignment)
      ? scheduleInWorker(assignment, began, listener)
      : schedule(engine(), assignment, began, listener);
    signal?.addEventListener('abort', abort);
  });
}

/** Drops the tables and the idle worker. The next call builds what it needs. */
export function releaseMemory(): void {
  dropEngine();
  retireWorker();
}
