// Works out the verdicts on one game. What is proven stays through every later search.
import type { Method, Review, Split } from '../../../api/index.ts';
import { PROVABLE_CELLS } from '../../../api/limits.ts';
import { countsPushes, type Game } from './game.ts';

// A review tells nothing until it ends, so a short one comes first.
const FIRST_MS = 1500;
const LONGER_MS = 30_000;
const SPLITS_MS = 5000;
const PROVABLE_SPLITS_CELLS = 25;

export const countUnjudged = ({ steps }: Review): number =>
  steps.filter(({ lost }) => lost === null).length;

/** Under a method that the game does not follow, one split swallows the moves of the next ones. */
function misfitOf({ slides }: Game, splits: Split[]): number {
  const lengths = splits.map(({ length }) => length);
  const rest = lengths.reduce((rest, length) => rest - length, slides.length);
  return [...lengths, rest].reduce((sum, length) => sum + length ** 2, 0);
}

export class Judge {
  review?: Review;
  /** In slides. Their lengths are known before any search. */
  splits?: Record<Method, Split[]>;
  problem = '';
  #work?: AbortController;
  #lastLimit = 0;
  #chosen?: Method;
  readonly #searched = new Set<Method>();

  constructor(
    readonly game: Game,
    private readonly changed: () => void,
  ) {}

  get isWorking(): boolean {
    return !!this.#work;
  }

  /** The reader's choice, or else the one that the game fits. */
  get method(): Method {
    const { game, splits } = this;
    const fitsFringe = splits && misfitOf(game, splits.fringe) < misfitOf(game, splits.rows);
    return this.#chosen ?? (fitsFringe ? 'fringe' : 'rows');
  }

  get isComplete(): boolean {
    return this.#knowsMoves && this.#knowsSplits;
  }

  get #knowsMoves(): boolean {
    return !!this.review && !countUnjudged(this.review);
  }

  get #knowsSplits(): boolean {
    return !!this.splits?.[this.method].every(({ minimum }) => minimum !== null);
  }

  /** Starts the first search by that method, unless it has been made. */
  begin(chosen?: Method): void {
    this.#chosen = chosen;
    if (!this.#searched.has(this.method) && !this.isComplete) this.#search(FIRST_MS);
  }

  searchLonger(): void {
    this.#search(Math.max(LONGER_MS, 2 * this.#lastLimit));
  }

  stop(): void {
    this.#work?.abort();
    this.#work = undefined;
  }

  async #search(timeLimit: number): Promise<void> {
    this.stop();
    this.#work = new AbortController();
    this.problem = '';
    const { signal } = this.#work;
    try {
      if (!this.splits) await this.#outline(signal);
      await this.#prove(timeLimit, signal);
    } catch (error) {
      if (signal.aborted) return;
      this.problem = `The moves could not be judged: ${(error as Error).message}.`;
    }
    this.#work = undefined;
    this.#lastLimit = timeLimit;
    if (timeLimit === FIRST_MS && !this.problem) this.#searchOn();
    this.changed();
  }

  /** Goes on unasked, where a proof can be expected. */
  #searchOn(): void {
    const cells = this.game.board.flat().length;
    if (cells <= PROVABLE_CELLS && !this.isComplete) this.#search(LONGER_MS);
    else if (cells <= PROVABLE_SPLITS_CELLS && !this.#knowsSplits) this.#search(SPLITS_MS);
  }

  #reviewSlides(method: Method, timeLimit: number, signal: AbortSignal): Promise<Review> {
    const { board, slides, options } = this.game;
    const metric = 'single-tile';
    return Slidewise.review(board, slides, { ...options, metric, method, timeLimit, signal });
  }

  async #outline(signal: AbortSignal): Promise<void> {
    const { splits: rows = [] } = await this.#reviewSlides('rows', 0, signal);
    const { splits: fringe = [] } = await this.#reviewSlides('fringe', 0, signal);
    signal.throwIfAborted();
    this.splits = { rows, fringe };
    this.changed();
  }

  async #prove(timeLimit: number, signal: AbortSignal): Promise<void> {
    const { game, method } = this;
    const { board, moves, options } = game;
    const ofSlides = this.#knowsSplits ? undefined : this.#reviewSlides(method, timeLimit, signal);
    // In slides, the one review tells of both.
    const ofMoves =
      (!countsPushes(game) && ofSlides) ||
      (!this.#knowsMoves && Slidewise.review(board, moves, { ...options, timeLimit, signal }));
    const [split, judged] = await Promise.all([ofSlides, ofMoves]);
    signal.throwIfAborted();
    if (judged && countUnjudged(judged) <= countUnjudged(this.review ?? judged))
      this.review = judged;
    const splits = this.splits as Record<Method, Split[]>;
    const proven = splits[method].map((known, index) =>
      known.minimum === null ? (split?.splits?.[index] ?? known) : known,
    );
    this.splits = { ...splits, [method]: proven };
    this.#searched.add(method);
  }
}
