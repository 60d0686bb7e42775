// One worker of the pool. If it dies, its runs go to a new thread, and after that to the caller's.
import coreBinary from '../../engine/core.wasm';
import { engine } from '../runtime.ts';
import { clearInterval, clearTimeout, now, setInterval, setTimeout } from './clock.ts';
import type { Assignment } from './run.ts';
import { type Cancel, type Listener, schedule } from './scheduler.ts';
import { type Command, type Reply, startThread, type Thread } from './threads.ts';
import workerSource from './worker-entry.ts?inline';

// A browser says nothing when it kills a worker, so silence counts as death. Counting ticks, not
// time, keeps a busy or sleeping page from blaming the worker.
const WATCH_MS = 500;
const SILENT_TICKS = 8;
const MAX_DEATHS = 2;

// After this long without work, a spare worker gives its memory back.
const SPARE_IDLE_MS = 30_000;

interface Call {
  assignment: Assignment;
  began: number;
  listener: Listener;
  deaths: number;
  cancelHere?: Cancel;
}

export class PoolWorker {
  /** Whether its thread has started. */
  hasSpoken = false;
  readonly #calls = new Map<number, Call>();
  #lastId = 0;
  #thread?: Thread;
  #failedStarts = 0;
  #retiring = false;
  #silentTicks = 0;
  #watch?: number;
  #idleTimer?: number;

  constructor(private readonly isSpare: boolean) {}

  /** Its calls. Where no worker can start, more than any other has. */
  get load(): number {
    return this.#failedStarts < MAX_DEATHS ? this.#calls.size : Infinity;
  }

  schedule(assignment: Assignment, began: number, listener: Listener): Cancel {
    const id = ++this.#lastId;
    const call: Call = { assignment, began, listener, deaths: 0 };
    this.#send(id, call);
    return () => {
      call.cancelHere?.();
      if (!this.#calls.delete(id)) return;
      this.#post({ type: 'cancel', id });
      this.#afterChange();
    };
  }

  /** Stops the thread, now or once its runs have ended. */
  retire(): void {
    this.#failedStarts = 0;
    this.#retiring = this.#thread !== undefined;
    this.#afterChange();
  }

  #post(command: Command): void {
    this.#thread?.post({ ...command, sent: now() });
  }

  #stopThread(): void {
    this.#thread?.stop();
    this.#thread = undefined;
    this.hasSpoken = this.#retiring = false;
  }

  #afterChange(): void {
    const busy = this.#calls.size > 0;
    this.#thread?.hold(busy);
    clearTimeout(this.#idleTimer);
    if (busy) {
      const tick = () => ++this.#silentTicks >= SILENT_TICKS && this.#replaceThread();
      this.#watch ??= setInterval(tick, WATCH_MS);
      return;
    }
    clearInterval(this.#watch);
    this.#watch = undefined;
    this.#silentTicks = 0;
    if (this.#retiring) this.#stopThread();
    if (!this.isSpare || !this.#thread) return;
    this.#idleTimer = setTimeout(() => this.retire(), SPARE_IDLE_MS);
    Object(this.#idleTimer).unref?.();
  }

  #replaceThread(): void {
    if (!this.hasSpoken) this.#failedStarts++;
    this.#stopThread();
    const orphans = [...this.#calls];
    this.#calls.clear();
    this.#afterChange();
    for (const [id, call] of orphans) {
      call.deaths++;
      this.#send(id, call);
    }
  }

  #hear(reply: Reply): void {
    if (reply.type === 'broken') {
      this.#replaceThread();
      return;
    }
    // What was sent before waited for the worker to start, and so left its clock behind.
    if (!this.hasSpoken) this.#post({ type: 'time' });
    this.hasSpoken = true;
    this.#silentTicks = this.#failedStarts = 0;
    if (!('id' in reply)) return;
    const call = this.#calls.get(reply.id);
    if (reply.type === 'ended' && this.#calls.delete(reply.id)) this.#afterChange();
    call?.listener[reply.type](reply.outcome);
  }

  #ensureThread(): Thread | undefined {
    if (this.#thread || this.#failedStarts >= MAX_DEATHS) return this.#thread;
    try {
      const started: Thread = startThread(
        workerSource,
        (reply) => this.#thread === started && this.#hear(reply),
        () => this.#thread === started && this.#replaceThread(),
      );
      this.#thread = started;
      this.#post({ type: 'load', binary: coreBinary });
    } catch {
      this.#failedStarts = MAX_DEATHS;
    }
    return this.#thread;
  }

  #send(id: number, call: Call): void {
    const { assignment, began, listener } = call;
    if (call.deaths < MAX_DEATHS && this.#ensureThread()) {
      this.#post({ type: 'start', id, assignment, began });
      this.#calls.set(id, call);
      this.#afterChange();
      return;
    }
    try {
      call.cancelHere = schedule(engine(), assignment, began, listener);
    } catch (error) {
      listener.failed(error);
    }
  }
}
