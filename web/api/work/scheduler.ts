// Shares a thread between runs and its event loop, in short slices.
//
// Only a few runs are open at once, which bounds memory, and the one that has worked least goes
// next. The rest wait, by stage and then by lower bound. One that is at an earlier stage than all
// the open runs joins them at once, so a hard board never holds up an easy one.
//
// While some wait, every other slice goes to a table builder: a longer run, which earns and builds
// the tables that make all the rest quick.
import type { Engine } from '../../engine/engine.ts';
import { now, waker } from './clock.ts';
import { joined, resumed } from './resume.ts';
import { type Assignment, type Outcome, Run } from './run.ts';

const SLICE_MS = 6;
const MAX_OPEN = 8;

// A call's first stage is one step. The others end at these working times, then at ever longer ones.
const TRIAL_MS = 50;
const LONG_MS = 2000;
const STAGE_GROWTH = 5;
const OVERDUE = -1;

export interface Listener {
  progress(outcome: Outcome): void;
  ended(outcome: Outcome): void;
  failed(error: unknown): void;
}

export type Cancel = () => void;

interface Ticket {
  engine: Engine;
  assignment: Assignment;
  began: number;
  listener: Listener;
  worked: number;
  /** The working time at which its stage ends, or OVERDUE. */
  stage: number;
  lowerBound: number;
  run?: Run;
  /** What it had found when it last went back to waiting. */
  earlier?: Outcome;
}

const open = new Set<Ticket>();
/** The next comes last. */
const waiting: Ticket[] = [];
const wake = waker(workSlice);
let isBuildersTurn = false;

const byUrgency = (a: Ticket, b: Ticket): number =>
  a.stage - b.stage || a.lowerBound - b.lowerBound;

function wait(ticket: Ticket): void {
  let [low, high] = [0, waiting.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (byUrgency(waiting[middle], ticket) > 0) low = middle + 1;
    else high = middle;
  }
  waiting.splice(low, 0, ticket);
}

function close(ticket: Ticket): void {
  open.delete(ticket);
  ticket.run?.end();
  ticket.run = undefined;
}

// It keeps its solution and its bound, and loses the rest of its work.
function setAside(ticket: Ticket): void {
  if (ticket.run) ticket.earlier = joined(ticket.earlier, ticket.run.outcome());
  close(ticket);
  wait(ticket);
}

function findTableBuilder(): Ticket | undefined {
  const mayBe = ({ stage, run }: Ticket) =>
    stage === LONG_MS || (stage > LONG_MS && run?.report().phase === 'building');
  return [...open].filter(mayBe).sort((a, b) => b.worked - a.worked)[0];
}

function promote(ticket: Ticket, run: Run): void {
  const { stage } = ticket;
  ticket.stage = stage < TRIAL_MS ? TRIAL_MS : stage < LONG_MS ? LONG_MS : stage * STAGE_GROWTH;
  ticket.lowerBound = run.report().lowerBound;
  if (open.size <= MAX_OPEN) return;
  const builder = findTableBuilder();
  const others = [...open].filter((each) => each !== builder);
  setAside(others.reduce((a, b) => (byUrgency(a, b) > 0 ? a : b)));
}

function take(ticket: Ticket, pause: number): void {
  const { engine, assignment, earlier, listener } = ticket;
  const began = now();
  try {
    ticket.run ??= new Run(
      engine,
      earlier ? resumed(assignment, earlier) : assignment,
      ticket.began,
    );
    const { run } = ticket;
    const state = run.advance(ticket.stage ? pause : began);
    ticket.worked += now() - began;
    const outcome = state === 'paused' ? undefined : joined(earlier, run.outcome());
    if (state === 'ended') close(ticket);
    else if (ticket.stage !== OVERDUE && ticket.worked >= ticket.stage) promote(ticket, run);
    if (outcome) listener[state === 'ended' ? state : 'progress'](outcome);
  } catch (error) {
    cancel(ticket);
    listener.failed(error);
  }
}

function nextTicket(): Ticket {
  const first = waiting.at(-1);
  if (first && (open.size < MAX_OPEN || [...open].every(({ stage }) => first.stage < stage))) {
    open.add(first);
    waiting.pop();
  }
  return [...open].reduce((a, b) => ((a.stage - b.stage || a.worked - b.worked) > 0 ? b : a));
}

// One whose time is up goes first, to end.
function markOverdue(time: number): void {
  const mark = (ticket: Ticket): boolean => {
    const { timeLimit, countsWaiting } = ticket.assignment;
    const isOverdue = countsWaiting && ticket.stage !== OVERDUE && time >= ticket.began + timeLimit;
    if (isOverdue) ticket.stage = OVERDUE;
    return isOverdue;
  };
  open.forEach(mark);
  if (waiting.filter(mark).length) waiting.sort((a, b) => byUrgency(b, a));
}

function workSlice(): void {
  const time = now();
  const hasWork = () => open.size + waiting.length > 0;
  markOverdue(time);
  isBuildersTurn = !isBuildersTurn && waiting.length > 0;
  const builder = isBuildersTurn && findTableBuilder();
  if (builder) take(builder, time + SLICE_MS);
  while (hasWork() && now() < time + SLICE_MS) take(nextTicket(), time + SLICE_MS);
  if (hasWork()) wake();
}

function cancel(ticket: Ticket): void {
  // From the end, where the oldest wait: a shared signal cancels those first.
  const place = open.has(ticket) ? -1 : waiting.lastIndexOf(ticket);
  if (place >= 0) waiting.splice(place, 1);
  close(ticket);
}

export function schedule(
  engine: Engine,
  assignment: Assignment,
  began: number,
  listener: Listener,
): Cancel {
  const ticket = { engine, assignment, began, listener, worked: 0, stage: 0, lowerBound: 0 };
  wait(ticket);
  wake();
  return () => cancel(ticket);
}
