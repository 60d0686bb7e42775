// The expansions of one search, read from the core a slice at a time, up to a cap.
import {
  type Expansion,
  type Heuristic,
  PuzzleError,
  type SearchAlgorithm,
  traceSearch,
} from '../../api/index.ts';
import { cellsOf, type Puzzle } from '../shared/settings.ts';

const SLICE_MS = 8;

export interface Method {
  algorithm: SearchAlgorithm;
  heuristic: Heuristic;
}

// Room for any search of a solvable 2x3; beyond that, what a drawing can hold.
function capFor(cells: number): number {
  return cells <= 6 ? 20_000 : cells <= 100 ? 2000 : 500;
}

export class Recording {
  readonly steps: Expansion[] = [];
  readonly cap: number;
  ending: 'found' | 'exhausted' | 'capped' | null = null;
  readonly #trace: Generator<Expansion, void>;

  constructor(
    { board, goal }: Puzzle,
    readonly method: Method,
  ) {
    this.cap = capFor(cellsOf(board));
    this.#trace = traceSearch(board, { ...method, goal });
  }

  recordSlice(): void {
    const pause = performance.now() + SLICE_MS;
    while (!this.ending && performance.now() < pause) this.ending = this.#recordOne();
    if (this.ending) this.close();
  }

  #recordOne(): Recording['ending'] {
    try {
      const { value } = this.#trace.next();
      if (!value) return 'exhausted';
      this.steps.push(value);
      return value.isGoal ? 'found' : this.steps.length === this.cap ? 'capped' : null;
    } catch (error) {
      if (error instanceof PuzzleError) return 'capped';
      throw error;
    }
  }

  close(): void {
    this.#trace.return();
  }
}
