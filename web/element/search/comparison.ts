// What each algorithm and heuristic expands on one board, counted by running it.
import { isSolvable, solve } from '../../api/index.ts';
import { html, setText, setVariables } from '../shared/dom.ts';
import { isSameProblem, type Puzzle } from '../shared/puzzle.ts';
import type { Say } from '../shared/strings.ts';
import type { Method } from './recording.ts';

export const HEURISTIC_KEYS = {
  misplaced: 'misplaced',
  manhattan: 'manhattan',
  'linear-conflict': 'linearConflict',
} as const;

const METHODS: Method[] = [
  { algorithm: 'bfs', heuristic: 'manhattan' },
  ...(['astar', 'idastar'] as const).flatMap((algorithm) =>
    (['misplaced', 'manhattan', 'linear-conflict'] as const).map((heuristic) => ({
      algorithm,
      heuristic,
    })),
  ),
];

const LIMITS = { timeLimit: 1500, memoryLimit: 64 * 2 ** 20 };

type Count = number | 'comparisonGaveUp' | 'comparisonNever';

export class Comparison {
  readonly #name = html('summary');
  readonly #table = html('table');
  readonly node = html('details', { part: 'comparison' }, this.#name, this.#table);
  #counts: Count[] = [];
  #running?: AbortController;
  #shown?: { puzzle: Puzzle; method: Method };

  constructor(private readonly say: Say) {}

  /** It counts only while `awake`. Where room is short it starts closed. */
  render(shown: { puzzle: Puzzle; method: Method }, awake: boolean, isCramped: boolean): void {
    const { puzzle } = shown;
    if (!this.#shown) this.node.open = !isCramped;
    const isNew = !this.#shown || !isSameProblem(this.#shown.puzzle, puzzle);
    this.#shown = shown;
    if (isNew || !awake) {
      this.#running?.abort();
      this.#running = undefined;
    }
    if (isNew) {
      const canBeSolved = isSolvable(puzzle.board, { goal: puzzle.goalRows });
      this.#counts = canBeSolved ? [] : METHODS.map(() => 'comparisonNever');
    }
    if (awake && !this.#running) {
      this.#running = new AbortController();
      this.#count(puzzle, this.#running.signal);
    }
    this.#draw();
  }

  async #count({ board, goalRows: goal }: Puzzle, signal: AbortSignal): Promise<void> {
    for (const method of METHODS.slice(this.#counts.length)) {
      const count = await solve(board, { ...method, ...LIMITS, goal, signal }).then(
        ({ stats }): Count => stats.expanded,
        (): Count => 'comparisonGaveUp',
      );
      if (signal.aborted) return;
      this.#counts.push(count);
      this.#draw();
    }
  }

  #draw(): void {
    setText(this.#name, this.say('comparison'));
    this.#table.setAttribute('aria-label', this.say('comparison'));
    this.#table.replaceChildren(html('tbody', {}, ...this.#rows(this.#shown?.method)));
  }

  #rows(chosen?: Method): HTMLElement[] {
    const { say } = this;
    const most = Math.max(...this.#counts.filter((count) => typeof count === 'number'));
    return METHODS.map(({ algorithm, heuristic }, index) => {
      const count = this.#counts[index] as Count | undefined;
      const name =
        algorithm === 'bfs' ? say('bfs') : `${say(algorithm)} · ${say(HEURISTIC_KEYS[heuristic])}`;
      const isChosen =
        algorithm === chosen?.algorithm && (algorithm === 'bfs' || heuristic === chosen.heuristic);
      const shown = typeof count === 'number' ? count.toLocaleString() : count ? say(count) : '…';
      const row = html(
        'tr',
        { 'aria-current': String(isChosen) },
        html('th', { scope: 'row' }, name),
        html('td', {}, shown),
      );
      setVariables(row, { share: typeof count === 'number' ? count / most : 0 });
      return row;
    });
  }
}
