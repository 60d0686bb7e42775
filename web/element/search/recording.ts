// The expansions of one search, read from the core a slice at a time, up to a cap.
import { type Expansion, traceSearch } from '../../api/index.ts';
import type { Puzzle } from '../shared/puzzle.ts';
import { cellsOf } from '../shared/values.ts';
import { type Method, optionsOf } from './method.ts';

const SLICE_MS = 8;

export interface Recorded {
  readonly steps: Expansion[];
  readonly ending: 'found' | 'exhausted' | 'capped' | 'failed';
  /** What the reader's heuristic threw, or why its value was refused. */
  readonly failure?: unknown;
}

// Room for any search of a solvable 2x3; beyond that, what a drawing can hold.
export function capFor({ board }: Puzzle): number {
  const cells = cellsOf(board);
  return cells <= 6 ? 20_000 : cells <= 100 ? 2000 : 500;
}

/** Pauses after each expansion. */
export function* record(
  puzzle: Puzzle,
  method: Method,
): Generator<undefined, Recorded | undefined> {
  const steps: Expansion[] = [];
  try {
    for (const step of traceSearch(puzzle.board, { ...optionsOf(method), goal: puzzle.goalRows })) {
      steps.push(step);
      if (step.isGoal) return { steps, ending: 'found' };
      if (steps.length === capFor(puzzle)) return { steps, ending: 'capped' };
      yield;
    }
    return { steps, ending: 'exhausted' };
  } catch (failure) {
    return { steps, ending: 'failed', failure };
  }
}

export class Recorder {
  #running?: { method: Method; recording: ReturnType<typeof record>; timer?: number };

  constructor(private readonly recorded: (recorded: Recorded) => void) {}

  /** Records the wanted search and no other. Each search has a `method` object of its own. */
  sync(wanted: { puzzle: Puzzle; method: Method } | null): void {
    if (wanted?.method === this.#running?.method) return;
    clearTimeout(this.#running?.timer);
    this.#running?.recording.return(undefined);
    this.#running = wanted
      ? { method: wanted.method, recording: record(wanted.puzzle, wanted.method) }
      : undefined;
    this.work();
  }

  work(milliseconds = SLICE_MS): void {
    const running = this.#running;
    if (!running) return;
    clearTimeout(running.timer);
    const pause = performance.now() + milliseconds;
    let recorded: Recorded | undefined;
    do recorded = running.recording.next().value;
    while (!recorded && performance.now() < pause);
    if (recorded) this.recorded(recorded);
    else running.timer = setTimeout(() => this.work());
  }
}
