// Shares a thread between runs and its event loop, in short slices.
import type { Engine } from '../../engine/engine.ts';
import { type Order, type Outcome, Run } from './run.ts';

const SLICE_MS = 6;

export interface Listener {
  progress(outcome: Outcome): void;
  ended(outcome: Outcome): void;
  failed(error: unknown): void;
}

export type Cancel = () => void;

interface Turn {
  start(): Run;
  run?: Run;
  listener: Listener;
  worked: number;
}

const turns = new Set<Turn>();
let waiting = false;

// A browser delays a nested timer by 4 ms, and in a hidden tab by a second.
function soon(callback: () => void): void {
  const { setImmediate } = globalThis as { setImmediate?: (callback: () => void) => void };
  if (setImmediate) {
    setImmediate(callback);
  } else if (typeof MessageChannel === 'function') {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => {
      port1.close();
      callback();
    };
    port2.postMessage(null);
  } else {
    setTimeout(callback);
  }
}

function remove(turn: Turn): void {
  if (turns.delete(turn)) turn.run?.end();
}

function take(turn: Turn, pause: number): void {
  const began = performance.now();
  try {
    turn.run ??= turn.start();
    const state = turn.run.advance(pause);
    turn.worked += performance.now() - began;
    if (state === 'paused') return;
    const outcome = turn.run.outcome();
    if (state === 'ended') remove(turn);
    turn.listener[state](outcome);
  } catch (error) {
    remove(turn);
    turn.listener.failed(error);
  }
}

// The run that has worked least goes next, so a hard board never holds up an easy one.
// One whose time is up goes before that, to end.
function nextTurn(): Turn {
  const now = performance.now();
  let next: Turn | undefined;
  for (const turn of turns) {
    if (turn.run?.isOverdue(now)) return turn;
    if (!next || turn.worked < next.worked) next = turn;
  }
  return next as Turn;
}

function workSlice(): void {
  const pause = performance.now() + SLICE_MS;
  while (turns.size && performance.now() < pause) take(nextTurn(), pause);
  waiting = turns.size > 0;
  if (waiting) soon(workSlice);
}

export function schedule(engine: Engine, order: Order, began: number, listener: Listener): Cancel {
  const turn: Turn = { start: () => new Run(engine, order, began), listener, worked: 0 };
  turns.add(turn);
  if (!waiting) soon(workSlice);
  waiting = true;
  return () => remove(turn);
}
