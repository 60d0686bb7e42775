// Runs a search for each answer that wants one, and drops whatever comes from any other.
import { type PuzzleError, type Solution, solve } from '../../../api/index.ts';
import type { Puzzle } from '../../shared/puzzle.ts';
import { optionsOf } from '../../shared/rules.ts';
import type { Answer } from './answer.ts';

export interface SearchListener {
  found(puzzle: Puzzle, solution: Solution, isLast: boolean): void;
  failed(puzzle: Puzzle, error: PuzzleError): void;
}

export class Searches {
  readonly #running = new Map<Puzzle, { controller: AbortController; round: Answer['round'] }>();

  constructor(private readonly listener: SearchListener) {}

  /** A search that was stopped picks up from its answer's best solution. */
  sync(wanted: Answer[]): void {
    for (const [puzzle, { controller, round }] of this.#running) {
      if (wanted.some((answer) => answer.puzzle === puzzle && answer.round === round)) continue;
      controller.abort();
      this.#running.delete(puzzle);
    }
    for (const answer of wanted) if (!this.#running.has(answer.puzzle)) this.#start(answer);
  }

  #start({ puzzle, best, round, timeLimit }: Answer): void {
    const { listener } = this;
    const controller = new AbortController();
    const { signal } = controller;
    this.#running.set(puzzle, { controller, round });
    solve(puzzle.board, {
      ...optionsOf(puzzle),
      reuse: best,
      timeLimit,
      workers: round === 'longer' ? 'auto' : 1,
      signal,
      onProgress: ({ best }) => best && !signal.aborted && listener.found(puzzle, best, false),
    }).then(
      (solution) => signal.aborted || listener.found(puzzle, solution, true),
      (error) => signal.aborted || listener.failed(puzzle, error),
    );
  }
}
