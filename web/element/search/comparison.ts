// What each algorithm and heuristic expands on one board, counted by running it.
import { isSolvable, solve } from '../../api/index.ts';
import { html, setVariables } from '../shared/dom.ts';
import type { Puzzle } from '../shared/settings.ts';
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
  readonly #counts: Count[];
  #running?: AbortController;

  constructor(
    private readonly puzzle: Puzzle,
    private readonly counted: () => void,
  ) {
    this.#counts = isSolvable(puzzle.board, { goal: puzzle.goal })
      ? []
      : METHODS.map(() => 'comparisonNever');
  }

  setAwake(awake: boolean): void {
    if (awake && !this.#running) {
      this.#running = new AbortController();
      this.#count(this.#running.signal);
    } else if (!awake) {
      this.#running?.abort();
      this.#running = undefined;
    }
  }

  async #count(signal: AbortSignal): Promise<void> {
    const { board, goal } = this.puzzle;
    for (const method of METHODS.slice(this.#counts.length)) {
      const count = await solve(board, { ...method, ...LIMITS, goal, signal }).then(
        ({ stats }): Count => stats.expanded,
        (): Count => 'comparisonGaveUp',
      );
      if (signal.aborted) return;
      this.#counts.push(count);
      this.counted();
    }
  }

  rows(say: Say, chosen: Method): HTMLElement[] {
    const most = Math.max(...this.#counts.filter((count) => typeof count === 'number'));
    return METHODS.map(({ algorithm, heuristic }, index) => {
      const count = this.#counts[index] as Count | undefined;
      const name =
        algorithm === 'bfs' ? say('bfs') : `${say(algorithm)} · ${say(HEURISTIC_KEYS[heuristic])}`;
      const isChosen =
        algorithm === chosen.algorithm && (algorithm === 'bfs' || heuristic === chosen.heuristic);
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
