// The search for one board's solution. It works only while awake, and picks up where it stopped.
import {
  isSolvable,
  type Progress,
  type PuzzleError,
  type Solution,
  solve,
  solveSync,
} from '../../../api/index.ts';
import { cellsOf, type Puzzle } from '../../shared/settings.ts';

// Up to here a proof takes about a millisecond, so the answer comes with the edit.
const INSTANT_CELLS = 8;
export const PROVABLE_CELLS = 16;

export interface AnswerListener {
  /** Wraps a change that comes from the search and not from the caller. */
  changing(change: () => void): void;
  failed(error: PuzzleError): void;
}

export class Answer {
  best: Solution | null = null;
  lowerBound = 0;
  /** True until the search has ended, even while it sleeps. */
  working = false;
  #timeLimit: number;
  #running?: AbortController;

  /** `plan` is a solution from nearby, which gives an answer at once. */
  constructor(
    private readonly puzzle: Puzzle,
    private readonly listener: AnswerListener,
    plan?: Solution | null,
  ) {
    const { board, goal } = puzzle;
    const isSmall = cellsOf(board) <= PROVABLE_CELLS;
    this.#timeLimit = isSmall ? 30_000 : 1000;
    if (cellsOf(board) <= INSTANT_CELLS || !isSolvable(board, { goal }))
      this.#take(solveSync(board, { goal }));
    else if (plan) this.#take(solveSync(board, { goal, reuse: plan, timeLimit: 0 }));
    const followsPlan = plan && this.best && this.best.length < plan.length;
    this.working = !this.best?.optimal && (isSmall || !followsPlan);
  }

  #take(solution: Solution): void {
    this.lowerBound = solution.solvable ? Math.max(this.lowerBound, solution.lowerBound) : -1;
    if (
      !this.best ||
      solution.length < this.best.length ||
      solution.lowerBound > this.best.lowerBound
    ) {
      this.best = solution;
    }
  }

  wake(): void {
    if (!this.working || this.#running) return;
    this.#running = new AbortController();
    const { signal } = this.#running;
    const unlessStale = (change: () => void) => signal.aborted || this.listener.changing(change);
    const onProgress = ({ best }: Progress) => best && unlessStale(() => this.#take(best));
    const options = { goal: this.puzzle.goal, timeLimit: this.#timeLimit, reuse: this.best };
    solve(this.puzzle.board, { ...options, signal, onProgress }).then(
      (solution) =>
        unlessStale(() => {
          this.#take(solution);
          this.cancel();
        }),
      (error) =>
        unlessStale(() => {
          this.cancel();
          this.listener.failed(error);
        }),
    );
  }

  sleep(): void {
    this.#running?.abort();
    this.#running = undefined;
  }

  cancel(): void {
    this.sleep();
    this.working = false;
  }

  extend(): void {
    this.#timeLimit = Math.max(10_000, 3 * this.#timeLimit);
    this.working = true;
  }
}
