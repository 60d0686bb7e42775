// The expansions of one search, read from the core a slice at a time, up to a cap.
import { type Expansion, traceSearch } from '../../api/index.ts';
import type { Puzzle } from '../shared/puzzle.ts';
import { cellsOf } from '../shared/values.ts';
import { type Method, traceOptionsOf } from './method.ts';
import { plant, type Tree } from './tree.ts';

const SLICE_MS = 8;

export interface Recorded {
  readonly steps: Expansion[];
  readonly tree: Tree;
  readonly ending: 'found' | 'exhausted' | 'capped' | 'failed';
  /** What the reader's heuristic threw, or why its value was refused. */
  readonly failure?: unknown;
}

// Room for any search of a solvable 2x3; beyond that, what a drawing can hold.
function mostRecorded({ board }: Puzzle): number {
  const cells = cellsOf(board);
  return cells <= 6 ? 20_000 : cells <= 100 ? 2000 : 500;
}

/** Pauses after each expansion, with what it has so far. */
export function* record(puzzle: Puzzle, method: Method): Generator<Recorded, Recorded | undefined> {
  const steps: Expansion[] = [];
  const [tree, grow] = plant(puzzle, method);
  try {
    for (const step of traceSearch(puzzle.board, {
      ...traceOptionsOf(method),
      goal: puzzle.goalRows,
    })) {
      steps.push(step);
      grow(step);
      if (step.isGoal) return { steps, tree, ending: 'found' };
      if (steps.length === mostRecorded(puzzle)) return { steps, tree, ending: 'capped' };
      yield { steps, tree, ending: 'capped' };
    }
    return { steps, tree, ending: 'exhausted' };
  } catch (failure) {
    return { steps, tree, ending: 'failed', failure };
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

  /** Returns what there is of a recording that has not ended in that time, nor in `least` expansions. */
  work(milliseconds = SLICE_MS, least = 0): Recorded | undefined {
    const running = this.#running;
    if (!running) return undefined;
    clearTimeout(running.timer);
    const pause = performance.now() + milliseconds;
    let result = running.recording.next();
    while (!result.done && (result.value.steps.length <= least || performance.now() < pause))
      result = running.recording.next();
    if (!result.done) running.timer = setTimeout(() => this.work());
    else if (result.value) this.recorded(result.value);
    return result.done ? undefined : result.value;
  }
}
