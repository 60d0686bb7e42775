// The worker's side: it runs what its client sends.
import { Engine } from '../../engine/engine.ts';
import { catchUp } from './clock.ts';
import { type Cancel, schedule } from './scheduler.ts';
import { type Command, type Message, nodeThreads, type ParentPort } from './threads.ts';

const HEARTBEAT_MS = 250;

const cancels = new Map<number, Cancel>();
let port: ParentPort;
let engine: Engine;
let heartbeat: number | undefined;

function forget(id: number): void {
  cancels.delete(id);
  if (cancels.size === 0) clearInterval(heartbeat);
}

function start({ id, assignment, began }: Command & { type: 'start' }): void {
  if (cancels.size === 0) {
    heartbeat = setInterval(() => port.postMessage({ type: 'alive' }), HEARTBEAT_MS);
  }
  const cancel = schedule(engine, assignment, began, {
    progress: (outcome) => port.postMessage({ type: 'progress', id, outcome }),
    ended(outcome) {
      forget(id);
      port.postMessage({ type: 'ended', id, outcome });
    },
    failed: () => port.postMessage({ type: 'broken' }),
  });
  cancels.set(id, cancel);
}

function obey(command: Message): void {
  catchUp(command.sent, cancels.size === 0);
  if (command.type === 'load') {
    engine = new Engine(command.binary);
    port.postMessage({ type: 'alive' });
  } else if (command.type === 'start') {
    start(command);
  } else if (command.type === 'cancel') {
    cancels.get(command.id)?.();
    forget(command.id);
  }
}

export function serve(): void {
  port = nodeThreads()?.parentPort ?? (globalThis as unknown as ParentPort);
  port.onmessage = ({ data }) => obey(data);
}
