// The workers. A call goes to the least busy of those that it may use. If it turns out to be long,
// and others are idle, they share it.
import { MAX_TABLE_CELLS } from '../../engine/abi.ts';
import type { Assignment, Outcome } from './run.ts';
import type { Cancel, Listener } from './scheduler.ts';
import { scheduleShares } from './shares.ts';
import { nodeModule } from './threads.ts';
import { PoolWorker } from './worker.ts';

// Each has tables of its own, so memory runs short before cores do.
const MAX_WORKERS = 32;
const MAX_AUTO_WORKERS = 8;
const MAX_PHONE_WORKERS = 2;

// Splitting starts the iteration under way again, which after this long would cost too much.
const LAST_SPLIT_MS = 2000;

const pool: PoolWorker[] = [];

function spareCores(): number {
  const os = nodeModule<{ availableParallelism(): number }>('os');
  const cores = globalThis.navigator?.hardwareConcurrency ?? os?.availableParallelism() ?? 1;
  const isPhone = globalThis.matchMedia?.('(pointer: coarse)')?.matches;
  return Math.min(cores > 2 ? cores - 1 : cores, isPhone ? MAX_PHONE_WORKERS : MAX_AUTO_WORKERS);
}

function workersFor(workers: number | 'auto'): PoolWorker[] {
  const count = workers === 'auto' ? spareCores() : Math.min(workers, MAX_WORKERS);
  while (pool.length < count) pool.push(new PoolWorker(pool.length > 0));
  return pool.slice(0, count);
}

export function scheduleInWorkers(
  workers: number | 'auto',
  assignment: Assignment,
  began: number,
  listener: Listener,
): Cancel {
  const allowed = workersFor(workers);
  const first = allowed.reduce((a, b) => (b.load < a.load ? b : a));
  const { task, board, metric, alike } = assignment.request;
  const isPlain = task === 'solve' && metric !== 'multi-tile' && !alike;
  if (allowed.length === 1 || !isPlain || board.tiles.length <= MAX_TABLE_CELLS) {
    return first.schedule(assignment, began, listener);
  }
  const progress = (outcome: Outcome) => {
    const idle = allowed.filter((worker) => worker !== first && worker.load === 0);
    if (idle.length && first.hasSpoken && outcome.moves && outcome.worked < LAST_SPLIT_MS) {
      cancel();
      cancel = scheduleShares([first, ...idle], assignment, outcome, began, listener);
    }
    listener.progress(outcome);
  };
  const watched = { ...assignment, wantsProgress: true };
  let cancel = first.schedule(watched, began, { ...listener, progress });
  return () => cancel();
}

export const workerIsRunning = (): boolean => pool[0]?.hasSpoken ?? false;

export function retireWorkers(): void {
  for (const worker of pool) worker.retire();
}
