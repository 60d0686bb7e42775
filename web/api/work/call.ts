// An assignment as a promise: in workers, or in short slices here.
import { engine } from '../runtime.ts';
import { scheduleInWorkers, workerIsRunning } from './pool.ts';
import type { Assignment, Outcome } from './run.ts';
import { type Listener, schedule } from './scheduler.ts';
import { onAbort } from './signals.ts';

// Work below any of these is over before a worker could start.
const QUICK_CELLS = 9;
const QUICK_METHOD_CELLS = 100;
const QUICK_MS = 100;

export interface CallOptions {
  signal?: AbortSignal;
  workers?: number | 'auto';
  progress?(outcome: Outcome): void;
}

function needsWorker({ request, timeLimit, estimate }: Assignment): boolean {
  const { board, goal, alike } = request;
  if (estimate || !engine().solvable(board, engine().arranged(board, goal, alike))) return false;
  if (request.task !== 'search' && board.tiles.length <= QUICK_CELLS) return false;
  if (request.task === 'method' && board.tiles.length <= QUICK_METHOD_CELLS) return false;
  if (request.task === 'scramble' && !request.distance) return false;
  return timeLimit >= QUICK_MS || workerIsRunning();
}

export function call(
  assignment: Assignment,
  began: number,
  options: CallOptions,
): Promise<Outcome> {
  const { signal, workers = 1, progress } = options;
  return new Promise((resolve, reject) => {
    if (signal?.aborted) throw signal.reason;
    let cancel = () => {};
    const stopListening = signal && onAbort(signal, () => listener.failed(signal.reason));
    const listener: Listener = {
      progress(outcome) {
        try {
          progress?.(outcome);
        } catch (error) {
          listener.failed(error);
        }
      },
      ended(outcome) {
        stopListening?.();
        resolve(outcome);
      },
      failed(error) {
        stopListening?.();
        cancel();
        reject(error);
      },
    };
    try {
      cancel = needsWorker(assignment)
        ? scheduleInWorkers(workers, assignment, began, listener)
        : schedule(engine(), assignment, began, listener);
    } catch (error) {
      listener.failed(error);
    }
  });
}
