// Keeps the one worker. If it dies, its runs go to a new one, and after that to this thread.
import { coreBinary } from '../../engine/binary.ts';
import { engine } from '../runtime.ts';
import type { Assignment } from './run.ts';
import { type Cancel, type Listener, schedule } from './scheduler.ts';
import { type Reply, startThread, type Thread } from './threads.ts';
import workerSource from './worker.ts?inline';

// A browser says nothing when it kills a worker, so silence counts as death. Counting ticks, not
// time, keeps a busy or sleeping page from blaming the worker.
const WATCH_MS = 500;
const SILENT_TICKS = 8;
const MAX_DEATHS = 2;

interface Call {
  assignment: Assignment;
  began: number;
  listener: Listener;
  deaths: number;
  cancelHere?: Cancel;
}

const calls = new Map<number, Call>();
let lastId = 0;
let thread: Thread | undefined;
let hasSpoken = false;
let failedStarts = 0;
let retiring = false;
let silentTicks = 0;
let watch: number | undefined;

function stopThread(): void {
  thread?.stop();
  thread = undefined;
  hasSpoken = retiring = false;
}

function afterChange(): void {
  const busy = calls.size > 0;
  thread?.hold(busy);
  if (busy) {
    watch ??= setInterval(() => ++silentTicks >= SILENT_TICKS && replaceThread(), WATCH_MS);
    return;
  }
  clearInterval(watch);
  watch = undefined;
  silentTicks = 0;
  if (retiring) stopThread();
}

function replaceThread(): void {
  if (!hasSpoken) failedStarts++;
  stopThread();
  const orphans = [...calls];
  calls.clear();
  afterChange();
  for (const [id, call] of orphans) {
    call.deaths++;
    send(id, call);
  }
}

function hear(reply: Reply): void {
  if (reply.type === 'broken') {
    replaceThread();
    return;
  }
  hasSpoken = true;
  silentTicks = failedStarts = 0;
  if (!('id' in reply)) return;
  const call = calls.get(reply.id);
  if (reply.type === 'ended' && calls.delete(reply.id)) afterChange();
  call?.listener[reply.type](reply.outcome);
}

function ensureThread(): Thread | undefined {
  if (thread || failedStarts >= MAX_DEATHS) return thread;
  try {
    const started: Thread = startThread(
      workerSource,
      (reply) => thread === started && hear(reply),
      () => thread === started && replaceThread(),
    );
    thread = started;
    thread.post({ type: 'load', binary: coreBinary() });
  } catch {
    failedStarts = MAX_DEATHS;
  }
  return thread;
}

function send(id: number, call: Call): void {
  const worker = call.deaths < MAX_DEATHS && ensureThread();
  if (worker) {
    const began = Date.now() - (performance.now() - call.began);
    worker.post({ type: 'start', id, assignment: call.assignment, began });
    calls.set(id, call);
    afterChange();
    return;
  }
  try {
    call.cancelHere = schedule(engine(), call.assignment, call.began, call.listener);
  } catch (error) {
    call.listener.failed(error);
  }
}

export function scheduleInWorker(
  assignment: Assignment,
  began: number,
  listener: Listener,
): Cancel {
  const id = ++lastId;
  const call: Call = { assignment, began, listener, deaths: 0 };
  send(id, call);
  return () => {
    call.cancelHere?.();
    if (!calls.delete(id)) return;
    thread?.post({ type: 'cancel', id });
    afterChange();
  };
}

export const workerIsRunning = (): boolean => hasSpoken;

/** Stops the worker, now or once its runs have ended. */
export function retireWorker(): void {
  failedStarts = 0;
  retiring = thread !== undefined;
  afterChange();
}
