// Shares a thread between runs and its event loop, in short slices.
import type { Engine } from '../../engine/engine.ts';
import { type Assignment, type Outcome, Run } from './run.ts';

const SLICE_MS = 6;

export interface Listener {
  progress(outcome: Outcome): void;
  ended(outcome: Outcome): void;
  failed(error: unknown): void;
}

export type Cancel = () => void;

interface Ticket {
  start(): Run;
  run?: Run;
  listener: Listener;
  worked: number;
}

const tickets = new Set<Ticket>();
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

function remove(ticket: Ticket): void {
  if (tickets.delete(ticket)) ticket.run?.end();
}

function take(ticket: Ticket, pause: number): void {
  const began = performance.now();
  try {
    ticket.run ??= ticket.start();
    const state = ticket.run.advance(pause);
    ticket.worked += performance.now() - began;
    if (state === 'paused') return;
    const outcome = ticket.run.outcome();
    if (state === 'ended') remove(ticket);
    ticket.listener[state](outcome);
  } catch (error) {
    remove(ticket);
    ticket.listener.failed(error);
  }
}

// The run that has worked least goes next, so a hard board never holds up an easy one.
// One whose time is up goes before that, to end.
function nextTicket(): Ticket {
  const now = performance.now();
  let next: Ticket | undefined;
  for (const ticket of tickets) {
    if (ticket.run?.isOverdue(now)) return ticket;
    if (!next || ticket.worked < next.worked) next = ticket;
  }
  return next as Ticket;
}

function workSlice(): void {
  const pause = performance.now() + SLICE_MS;
  while (tickets.size && performance.now() < pause) take(nextTicket(), pause);
  waiting = tickets.size > 0;
  if (waiting) soon(workSlice);
}

export function schedule(
  engine: Engine,
  assignment: Assignment,
  began: number,
  listener: Listener,
): Cancel {
  const ticket: Ticket = { start: () => new Run(engine, assignment, began), listener, worked: 0 };
  tickets.add(ticket);
  if (!waiting) soon(workSlice);
  waiting = true;
  return () => remove(ticket);
}
