// <sliding-puzzle-figure>: a still picture of a board, its neighbours or its solution.
import {
  type Board,
  type Goal,
  type Metric,
  PuzzleError,
  type Solution,
  solve,
  solveSync,
} from '../../api/index.ts';
import type { AlikeGroups, Highlight, Labels } from '../../svg/types.ts';
import { CustomElement } from '../shared/custom-element.ts';
import { html } from '../shared/dom.ts';
import { sayError } from '../shared/mistakes.ts';
import type { Given } from '../shared/model.ts';
import { cellsOf, same } from '../shared/values.ts';
import type { MoveNotation, Theme } from '../types.ts';
import STYLES from './figure.css?inline';
import { boardOf, type Figure, readFigure } from './model.ts';
import type { Show, SlidingPuzzleFigureElement } from './types.ts';
import { drawFigure } from './view.ts';

// Up to here a proof is too quick to be worth a worker, and the page is laid out once.
const UNTHREADED_CELLS = 9;

/** The settings whose properties reflect their attributes, with their defaults. */
const REFLECTED: Record<string, string | undefined> = {
  theme: 'auto',
  notation: 'tile-directions',
  show: 'board',
  metric: 'single-tile',
};

const problemOf = (figure: Figure | null) =>
  figure?.show === 'solution' ? [figure.board, figure.options] : null;

export class FigureElement extends CustomElement implements SlidingPuzzleFigureElement {
  static override observedAttributes = [
    'board',
    'goal',
    'labels',
    'alike',
    'highlight',
    'theme',
    'notation',
    'show',
    'metric',
  ];

  static {
    for (const name of FigureElement.observedAttributes) {
      Object.defineProperty(FigureElement.prototype, name, {
        get(this: FigureElement) {
          const given = { ...this.#given, ...this.waiting };
          return name === 'board' ? boardOf(given) : (given[name] ?? REFLECTED[name] ?? null);
        },
        set(this: FigureElement, value: unknown) {
          if (REFLECTED[name]) this.reflect(name, value || null);
          else this.give(name, value);
        },
      });
    }
  }

  declare board: Board | null;
  declare goal: Goal | null;
  declare labels: Labels | null;
  declare alike: AlikeGroups | null;
  declare highlight: Highlight | null;
  declare theme: Theme;
  declare notation: MoveNotation;
  declare show: Show;
  declare metric: Metric;

  #given: Given = {};
  #figure: Figure | null = null;
  #solution: Solution | null = null;
  #error: PuzzleError | null = null;
  #search?: AbortController;

  constructor() {
    super([STYLES]);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    if (!this.#search) return;
    this.waiting ??= {};
    this.#dropSolution();
  }

  #dropSolution(): void {
    this.#search?.abort();
    this.#search = undefined;
    this.#solution = null;
  }

  protected applyWaiting(): void {
    if (!this.waiting || !this.isConnected) return;
    this.#given = { ...this.#given, ...this.waiting };
    this.waiting = null;
    try {
      const figure = readFigure(this.#given);
      if (!same(problemOf(figure), problemOf(this.#figure))) this.#dropSolution();
      this.#figure = figure;
      this.#error = null;
      if (figure?.show === 'solution' && !this.#solution && !this.#search) this.#solve(figure);
      this.redraw();
    } catch (error) {
      this.#fail(error);
    }
  }

  /** Starts at once, on the screen or not: a figure that grew later would move what is being read. */
  #solve({ board, options }: Figure): void {
    if (cellsOf(board) <= UNTHREADED_CELLS) {
      this.#solution = solveSync(board, options);
      return;
    }
    this.#search = new AbortController();
    const { signal } = this.#search;
    solve(board, { ...options, signal }).then(
      (solution) => {
        if (signal.aborted) return;
        this.#search = undefined;
        this.#solution = solution;
        this.redraw();
      },
      (error) => signal.aborted || this.#fail(error),
    );
  }

  /** What can be found in the time stands in for a search that has not ended. */
  protected readyForPrint(): void {
    if (!this.#figure || !this.#search) return;
    const timeLimit = this.surroundings.printTime;
    this.#solution = solveSync(this.#figure.board, { ...this.#figure.options, timeLimit });
    this.redraw();
  }

  #fail(error: unknown): void {
    if (!(error instanceof PuzzleError)) throw error;
    const isNew = error.message !== this.#error?.message;
    this.#dropSolution();
    this.#figure = null;
    this.#error = error;
    this.redraw();
    if (isNew) this.tell('puzzleerror', { error });
  }

  protected redraw(): void {
    const { say, scheme } = this.surroundings;
    const [figure, error] = [this.#figure, this.#error];
    const node = figure ? drawFigure(say, figure, this.#solution) : html('span');
    if (error) {
      node.part.add('error');
      node.append(sayError(say, error));
    }
    node.dataset.theme = !figure || figure.theme === 'auto' ? scheme : figure.theme;
    this.root.replaceChildren(node);
  }
}
