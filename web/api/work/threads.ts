// What the worker and its client say to each other, and the two kinds of thread that carry it.
import type { Assignment, Outcome } from './run.ts';

export type Command =
  | { type: 'load'; binary: Uint8Array<ArrayBuffer> }
  | { type: 'time' }
  | { type: 'start'; id: number; assignment: Assignment; began: number }
  | { type: 'cancel'; id: number };

/** `sent` is by the client's clock, as `began` is. */
export type Message = Command & { sent: number };

export type Reply =
  { type: 'alive' | 'broken' } | { type: 'progress' | 'ended'; id: number; outcome: Outcome };

export interface Thread {
  post(message: Message): void;
  /** Whether the thread keeps a Node.js process alive. */
  hold(held: boolean): void;
  stop(): void;
}

export interface ParentPort {
  onmessage: ((event: { data: Message }) => void) | null;
  postMessage(reply: Reply): void;
}

interface NodeWorker {
  on(event: string, listener: (reply: Reply) => void): void;
  postMessage(message: Message): void;
  ref(): void;
  unref(): void;
  terminate(): void;
}

interface NodeThreads {
  Worker: new (source: string, options: object) => NodeWorker;
  parentPort: ParentPort | null;
}

interface NodeProcess {
  /** Electron's. */
  type?: string;
  getBuiltinModule?(name: string): unknown;
}

// Not an import, which every browser bundler would try to resolve.
export function nodeModule<Module>(name: string): Module | undefined {
  const { process } = globalThis as { process?: NodeProcess };
  // An Electron renderer and its workers have these modules, but cannot start Node.js threads.
  const isPage = process?.type === 'renderer' || process?.type === 'worker';
  return isPage ? undefined : (process?.getBuiltinModule?.(name) as Module);
}

export const nodeThreads = (): NodeThreads | undefined => nodeModule('worker_threads');

/** Throws where no thread can start; a policy may also refuse later, through `died`. */
export function startThread(
  source: string,
  heard: (reply: Reply) => void,
  died: () => void,
): Thread {
  const threads = nodeThreads();
  if (threads) {
    // The parent's flags, such as --input-type or --test, would apply to the source.
    const worker = new threads.Worker(source, { eval: true, execArgv: [] });
    worker.on('message', heard);
    worker.on('error', died);
    worker.on('exit', died);
    return {
      post: (message) => worker.postMessage(message),
      hold: (held) => (held ? worker.ref() : worker.unref()),
      stop: () => worker.terminate(),
    };
  }
  const address = URL.createObjectURL(new Blob([source], { type: 'text/javascript' }));
  const worker = new Worker(address);
  worker.onmessage = (event) => heard(event.data);
  worker.onerror = (event) => {
    event.preventDefault();
    died();
  };
  return {
    post: (message) => worker.postMessage(message),
    hold() {},
    stop() {
      worker.terminate();
      URL.revokeObjectURL(address);
    },
  };
}
