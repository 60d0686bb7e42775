// The table of what each search costs on one board.
import { isSolvable } from '../../api/index.ts';
import { html, setText, setVariables } from '../shared/dom.ts';
import { isSameProblem, type Puzzle } from '../shared/puzzle.ts';
import type { Say, Strings } from '../shared/strings.ts';
import { same } from '../shared/values.ts';
import {
  ALGORITHMS,
  isEndless,
  isInformed,
  isSameMethod,
  type Method,
  methodOf,
  proves,
} from './method.ts';
import { sayHeuristic } from './narration.ts';
import { mostCompared, type Tally, tally, tallyNow } from './tally.ts';

const BY_STRENGTH = ['misplaced', 'manhattan', 'linear-conflict'] as const;

/** What holds for all the searches that can use it. */
type Conventions = Pick<Method, 'order' | 'ties'>;

const listedUnder = ({ order, ties }: Conventions): Method[] =>
  ALGORITHMS.flatMap((algorithm): Method[] => {
    const plain = methodOf({ algorithm, heuristic: 'manhattan', weight: 1, order, ties });
    if (!algorithm.endsWith('star')) return [plain];
    const weighted = algorithm === 'astar' ? [{ ...plain, weight: 2 }] : [];
    return [...BY_STRENGTH.map((heuristic) => ({ ...plain, heuristic })), ...weighted];
  });

export class Comparison {
  /** Whether the page that is being printed has had a table yet. */
  static #hasPrinted = false;
  readonly #name = html('summary');
  readonly #table = html('table');
  readonly #note = html('p', { class: 'note' });
  readonly node = html('details', { part: 'comparison' }, this.#name, this.#table, this.#note);
  readonly #tallies = new Map<Method, Tally>();
  /** Stands in, on paper, for what is not yet counted. */
  #printed?: Map<Method, Tally>;
  #listed: Method[] = [];
  #running?: AbortController;
  #shown?: { puzzle: Puzzle; chosen: Method; methods: Method[]; solvable: boolean };

  constructor(private readonly say: Say) {}

  /** It counts only while `awake` and open. A search that it does not list gets the last row. */
  render(
    { puzzle, method }: { puzzle: Puzzle; method: Method },
    conventions: Conventions,
    awake: boolean,
  ): void {
    const before = this.#shown;
    const listed = listedUnder(conventions);
    const isNew = !before || !isSameProblem(before.puzzle, puzzle) || !same(listed, this.#listed);
    if (isNew) this.#listed = listed;
    const chosen =
      (isNew ? listed : before.methods).find((known) => isSameMethod(known, method)) ?? method;
    const solvable = isNew ? isSolvable(puzzle.board, { goal: puzzle.goalRows }) : before.solvable;
    const isWanted = awake && this.node.open && solvable;
    this.#shown = { puzzle, chosen, methods: [...new Set([...this.#listed, chosen])], solvable };
    if (isNew) this.#tallies.clear();
    if (isNew || !isWanted || chosen !== before.chosen) {
      this.#running?.abort();
      this.#running = undefined;
    }
    if (isWanted && !this.#running) {
      this.#running = new AbortController();
      this.#count(puzzle, this.#running.signal);
    }
    this.#draw();
  }

  #missing(): Method[] {
    return this.#shown?.solvable
      ? this.#shown.methods.filter((method) => !this.#tallies.has(method))
      : [];
  }

  async #count(puzzle: Puzzle, signal: AbortSignal): Promise<void> {
    for (const method of this.#missing()) {
      const counted = await tally(puzzle, method, signal);
      if (signal.aborted) return;
      this.#tallies.set(method, counted);
      this.#draw();
    }
  }

  /** Fills every row on this thread, in about `time` milliseconds. */
  readyForPrint(time: number): void {
    const puzzle = this.#shown?.puzzle;
    if (!puzzle || !this.node.open || !this.node.offsetParent) return;
    // So a page overruns its time by one table at most.
    const mayOverrun = time > 0 || !Comparison.#hasPrinted;
    Comparison.#hasPrinted = true;
    this.#printed = tallyNow(puzzle, this.#missing(), time, mayOverrun);
    this.#draw();
  }

  donePrinting(): void {
    Comparison.#hasPrinted = false;
    this.#printed = undefined;
  }

  #cellsOf(counted: Tally | undefined, uncounted: keyof Strings): HTMLElement[] {
    const { say } = this;
    const across = (text: string) => [html('td', { colspan: 3 }, text)];
    if (!counted) return across(say(uncounted));
    if ('failure' in counted) return across(say('comparisonFailed'));
    if ('over' in counted) return across(say('comparisonGaveUp', { count: counted.over }));
    return [counted.expanded, counted.stored, counted.length].map((count) =>
      html('td', {}, say('number', { count })),
    );
  }

  #draw(): void {
    if (!this.#shown) return;
    const { say } = this;
    const { puzzle, methods, chosen, solvable } = this.#shown;
    const tallies = methods.map(
      (method) => this.#tallies.get(method) ?? this.#printed?.get(method),
    );
    const work = tallies.map((each) => (each && 'expanded' in each ? each.expanded : 0));
    const headings = (
      ['algorithm', 'expanded', 'comparisonMemory', 'comparisonLength'] as const
    ).map((key) => html('th', { scope: 'col' }, say(key)));
    const rows = methods.map((method, index) => {
      const unsolved = isEndless(puzzle, method) ? 'comparisonEndless' : 'comparisonNever';
      const cells = this.#cellsOf(tallies[index], solvable ? 'comparisonPending' : unsolved);
      const name = html('th', { scope: 'row' }, this.#nameOf(method));
      const row = html('tr', { 'aria-current': String(method === chosen) }, name, ...cells);
      setVariables(row, { share: work[index] / Math.max(1, ...work) });
      return row;
    });
    setText(this.#name, say('comparison'));
    setText(this.#note, say('comparisonNote', { count: mostCompared(puzzle) }));
    this.#table.setAttribute('aria-label', say('comparison'));
    this.#table.replaceChildren(
      html('thead', {}, html('tr', {}, ...headings)),
      html('tbody', {}, ...rows),
    );
  }

  #nameOf(method: Method): string {
    const { say } = this;
    const { algorithm, heuristic, weight } = method;
    const parts = [
      say(algorithm),
      isInformed(method) && sayHeuristic(say, heuristic),
      weight > 1 && say('weight', { weight }),
    ];
    return parts.filter(Boolean).join(' · ') + (proves(method) ? '' : '\u00a0†');
  }
}
