// <sliding-puzzle>: its attributes, properties and methods, joined to the model and the view.
import { describe } from '../../api/errors.ts';
import type { Board, Method, Metric, Move, MovesInput, Solution } from '../../api/index.ts';
import type { AlikeGroups, Labels } from '../../svg/types.ts';
import { mistake } from '../shared/mistakes.ts';
import { doneTyping, rulesOf } from '../shared/model.ts';
import { Playback } from '../shared/playback.ts';
import { optionsOf } from '../shared/rules.ts';
import { copyOf, placeOf } from '../shared/values.ts';
import { randomSeed, Widget } from '../shared/widget.ts';
import type {
  AnswerDisplay,
  EditOptions,
  Mode,
  PuzzleControls,
  PuzzleEdit,
  PuzzleHistory,
  Reviewed,
  SlidingPuzzleElement,
  Takebacks,
} from '../types.ts';
import { type Act, acted } from './model/actions.ts';
import { edited, typed, untyped, withText } from './model/edits.ts';
import { canGo } from './model/history.ts';
import { LOGIC } from './model/logic.ts';
import {
  boardUse,
  isAdvancing,
  isLoaded,
  type Loaded,
  type Model,
  shownOf,
  wantedSearches,
} from './model/model.ts';
import { isAboutMoves } from './model/pasted-game.ts';
import { tilesClicked } from './model/places.ts';
import { printed } from './model/printed.ts';
import { Searches } from './model/searches.ts';
import { writeMoves } from './model/written.ts';
import STYLES from './view/index.css?inline';
import { View } from './view/view.ts';

export class PuzzleElement extends Widget<Model> implements SlidingPuzzleElement {
  static override observedAttributes = PuzzleElement.declare(LOGIC);

  declare mode: Mode;
  declare controls: PuzzleControls;
  declare answer: AnswerDisplay;
  declare numbers: boolean;
  declare method: Method | null;
  declare hints: number | null;
  declare takebacks: Takebacks;

  readonly #awaitingHint: ((move: Move | null) => void)[] = [];
  readonly #act: Act = (name, ...details) => this.update((model) => acted(model, name, details));
  readonly #playback = new Playback((steps) => this.#act('advance', steps));
  readonly #searches = new Searches({
    found: (...details) => this.#act('found', ...details),
    failed: (...details) => this.#act('searchFailed', ...details),
  });
  readonly #view = new View(this.shell, {
    act: this.#act,
    set: (settings) => Object.assign(this, settings),
    shuffle: () => this.shuffle(),
    edit: (change) => this.edit(change),
    update: (change) => this.update(change),
  });

  constructor() {
    super(LOGIC, STYLES);
  }

  #read<Value>(read: (model: Loaded) => Value): Value | null {
    const { model } = this;
    return isLoaded(model) ? read(model) : null;
  }

  get solution(): Solution | null {
    return this.#read((model) => shownOf(model).solution);
  }

  get position(): Board | null {
    return this.#read((model) => copyOf(shownOf(model).position));
  }

  get labels(): string[] | null {
    return this.model.state?.puzzle.labels?.slice() ?? null;
  }

  set labels(labels: Labels | null) {
    this.give('labels', labels);
  }

  get alike(): number[][] | null {
    return this.model.state?.puzzle.alike?.map((group) => [...group]) ?? null;
  }

  set alike(alike: AlikeGroups | null) {
    this.give('alike', alike);
  }

  get metric(): Metric {
    return rulesOf(this.model).metric ?? 'single-tile';
  }

  set metric(metric: Metric) {
    this.give('metric', metric);
  }

  get image(): string | null {
    return rulesOf(this.model).image ?? null;
  }

  set image(image: string | null) {
    this.give('image', image);
  }

  get solveOptions(): SlidingPuzzleElement['solveOptions'] {
    const { goal, metric } = this;
    return { ...this.#read(({ state }) => optionsOf(state.puzzle)), goal, metric };
  }

  get moves(): string {
    return writeMoves(this.model.state?.played ?? []);
  }

  set moves(moves: MovesInput | null) {
    this.give('moves', moves);
  }

  get review(): Reviewed {
    return this.model.state?.review ?? null;
  }

  set review(review: Reviewed) {
    this.give('review', review);
  }

  get plan(): string {
    return writeMoves(this.model.state?.solution?.moves ?? []);
  }

  set plan(plan: MovesInput | null) {
    this.give('plan', plan);
  }

  get history(): PuzzleHistory {
    const { past, future } = this.model;
    const saved = (steps: typeof past) => steps.map((step) => ({ ...step.saved() }));
    return { past: saved(past), future: saved(future) };
  }

  set history(history: PuzzleHistory) {
    this.give('history', history);
  }

  get canUndo(): boolean {
    return this.#read((model) => canGo(model, 'undo')) ?? false;
  }

  get canRedo(): boolean {
    return this.#read((model) => canGo(model, 'redo')) ?? false;
  }

  play(): void {
    this.#act('play');
  }

  pause(): void {
    this.#act('pause');
  }

  shuffle(): void {
    this.#act('shuffle', randomSeed());
  }

  restart(): void {
    this.#act('restart');
  }

  hint(): Promise<Move | null> {
    this.applyWaiting();
    return new Promise((resolve) => {
      this.#awaitingHint.push(resolve);
      this.#act('hint');
      this.#answerHints(this.model);
    });
  }

  #answerHints({ hint }: Model): void {
    if (hint?.move === null) return;
    for (const resolve of this.#awaitingHint.splice(0)) resolve(hint?.move ?? null);
  }

  slide(tile: number): void {
    this.applyWaiting();
    const { model } = this;
    if (!isLoaded(model)) return;
    const { position } = shownOf(model);
    if (!position.flat().includes(tile))
      throw mistake('ILLEGAL_MOVE', ['errorNoSuchTile', { tile: describe(tile) }]);
    const use = boardUse(model);
    if (use === 'follow' || use === 'replay') this.#act('follow', tile);
    if (use !== 'slide') return;
    const pushes = !!model.state.puzzle.metric;
    for (const each of tilesClicked(position, placeOf(position, tile), pushes))
      this.#act('slide', each);
  }

  undo(): void {
    this.#act('undo');
  }

  redo(): void {
    this.#act('redo');
  }

  edit(change: PuzzleEdit, { typing, replace }: EditOptions = {}): void {
    if (typing !== 'continue') this.update(doneTyping);
    try {
      this.update((model) =>
        (typing ? typed : edited)(model, change, { chance: randomSeed(), replace }),
      );
    } catch (error) {
      this.update(untyped);
      // The text box can ask, or name the move.
      if (isAboutMoves(error))
        this.update((model) => doneTyping(withText(model, change.board as string)));
      throw error;
    }
  }

  /** Goes to the board, where the keys work. */
  override focus(options?: FocusOptions): void {
    this.applyWaiting();
    this.#view.focus(options);
  }

  protected readyForPrint(): void {
    const { printTime } = this.surroundings;
    this.#view.print(this.#read((model) => printed(model, printTime)));
  }

  protected override donePrinting(): void {
    this.#view.print(null);
  }

  protected work(model: Model): void {
    this.#answerHints(model);
    this.#searches.sync(wantedSearches(model));
    this.#playback.sync(
      model.onScreen && isLoaded(model) && isAdvancing(model) ? model.settings.speed : 0,
    );
  }

  protected draw(model: Model, before: Model): void {
    this.#view.render(model, before);
  }
}
