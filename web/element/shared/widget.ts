// The owner of an element's model. Every change comes through here, and is drawn before the host
// hears of it.
import type { Board, BoardInput, Goal } from '../../api/index.ts';
import type { MoveNotation, PuzzleState, Theme } from '../types.ts';
import { CustomElement } from './custom-element.ts';
import { type BaseModel, type Given, type Logic, newErrors, type PuzzleEvent } from './model.ts';
import { MAX_SIDE } from './puzzle.ts';
import { DEFAULT_GOAL } from './rules.ts';
import { Shell } from './shell.ts';
import { type OwnStrings, PLAIN_STRINGS, type Strings } from './strings.ts';
import { copyOf, same } from './values.ts';
import sharedCss from './widget.css?inline';

// These are the host's alone: whoever wrote a state may not fetch, reword or resize anything.
const NOT_IN_STATE = ['image', 'strings', 'fit'];

export const randomSeed = (): string => `${Math.random()}${Math.random()}`;

export abstract class Widget<Model extends BaseModel> extends CustomElement {
  /**
   * Gives each setting a property that reflects its attribute, unless the class has its own.
   * Returns all the attributes.
   */
  static declare({ settings, stateAttributes }: Logic<BaseModel>): string[] {
    // biome-ignore lint/complexity/noThisInStatic: the subclass is meant
    const { prototype } = this;
    for (const name of Object.keys(settings)) {
      if (name === 'strings' || Object.hasOwn(prototype, name)) continue;
      Object.defineProperty(prototype, name, {
        get(this: Widget<BaseModel>) {
          return this.model.settings[name as keyof BaseModel['settings']];
        },
        set(this: Widget<BaseModel>, value: unknown) {
          this.reflect(name, value);
        },
      });
    }
    return [...Object.keys(settings), ...stateAttributes];
  }

  declare size: string | null;
  declare seed: string | null;
  declare autoplay: boolean;
  declare speed: number;
  declare theme: Theme;
  declare notation: MoveNotation;
  declare fit: boolean;

  protected readonly shell: Shell;
  readonly #logic: Logic<Model>;
  readonly #events: PuzzleEvent[] = [];
  #model: Model;
  #drawn: Model;
  #drawing = false;
  #written: PuzzleState = {};
  #chance = randomSeed();
  /** What the waiting settings make of the model. */
  #preview?: { waiting: Given; from: Model; model: Model };
  #observer?: IntersectionObserver;

  constructor(logic: Logic<Model>, css: string) {
    super([sharedCss, css]);
    this.#logic = logic;
    this.#model = this.#drawn = logic.initial;
    this.shell = new Shell(this.root, this.surroundings);
  }

  /** Starts and stops the work that takes time. Off the screen there must be none. */
  protected abstract work(model: Model): void;
  protected abstract draw(model: Model, before: Model): void;

  /** The model as any waiting settings will leave it. Asking applies nothing, and tells nobody. */
  protected get model(): Model {
    const [waiting, from] = [this.waiting, this.#model];
    if (!waiting) return from;
    const { configure, settle } = this.#logic;
    if (this.#preview?.waiting !== waiting || this.#preview.from !== from)
      this.#preview = { waiting, from, model: settle(configure(from, waiting, this.#chance)) };
    return this.#preview.model;
  }

  get maxSide(): number {
    return MAX_SIDE;
  }

  get board(): Board | null {
    const { state } = this.model;
    return state && copyOf(state.puzzle.board);
  }

  set board(board: BoardInput | null) {
    this.give('board', board);
  }

  get goal(): Goal {
    const goal = this.model.state?.puzzle.goal ?? DEFAULT_GOAL;
    return typeof goal === 'string' ? goal : copyOf(goal);
  }

  set goal(goal: Goal | null) {
    this.give('goal', goal);
  }

  get step(): number {
    return this.#logic.stepOf(this.model);
  }

  set step(step: number) {
    this.give('step', step);
  }

  get strings(): Strings {
    const layers = [this.model.settings.strings, ...this.surroundings.tables];
    return Object.assign({ ...PLAIN_STRINGS }, ...layers.reverse());
  }

  set strings(strings: OwnStrings | null) {
    this.give('strings', strings);
  }

  get state(): PuzzleState {
    return this.#logic.write(this.model);
  }

  set state(state: PuzzleState) {
    const { settings, stateAttributes, stateOnly } = this.#logic;
    const values: Given = { ...state };
    for (const name of Object.keys(settings)) {
      if (!NOT_IN_STATE.includes(name)) this.reflect(name, values[name]);
    }
    for (const name of [...stateAttributes, ...stateOnly]) {
      if (!NOT_IN_STATE.includes(name)) this.give(name, values[name]);
    }
    this.give('state', true);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    if (typeof IntersectionObserver === 'undefined') {
      queueMicrotask(() => this.#setOnScreen(this.isConnected));
      return;
    }
    this.#observer ??= new IntersectionObserver((entries) =>
      this.#setOnScreen(this.isConnected && entries[entries.length - 1].isIntersecting),
    );
    this.#observer.observe(this);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#observer?.disconnect();
    this.#setOnScreen(false);
  }

  #setOnScreen(onScreen: boolean): void {
    if (onScreen !== this.#model.onScreen) this.update((model) => ({ ...model, onScreen }));
  }

  protected redraw(): void {
    this.update((model) => ({ ...model }));
  }

  protected applyWaiting(): void {
    if (!this.waiting) return;
    const { model } = this;
    const isRestored = 'state' in this.waiting;
    this.waiting = null;
    this.#chance = randomSeed();
    this.#take(model, isRestored);
  }

  protected update(change: (model: Model) => Model): void {
    this.applyWaiting();
    this.report(change);
  }

  /** Changes the model on show, ahead of any settings that wait. */
  protected report(change: (model: Model) => Model): void {
    this.#take(this.#logic.settle(change(this.#model)));
  }

  #take(model: Model, isRestored = false): void {
    const before = this.#model;
    const state = this.#logic.write(model);
    this.#model = model;
    for (const error of Object.values(newErrors(before, model)))
      this.#events.push(['puzzleerror', { error }]);
    this.#events.push(...this.#logic.eventsBetween(before, model));
    if (!same(state, this.#written)) this.#events.push(['statechange', { state: { ...state } }]);
    this.#written = state;
    if (!isRestored) this.#events.push(...(this.#logic.deedsBetween?.(before, model) ?? []));
    // Drawing can move the focus, and that can be a change too.
    if (this.#drawing) return;
    this.#drawing = true;
    try {
      while (this.#drawn !== this.#model) {
        const drawn = this.#drawn;
        this.#drawn = this.#model;
        this.work(this.#drawn);
        this.shell.draw(this.#drawn);
        this.draw(this.#drawn, drawn);
      }
    } finally {
      this.#drawing = false;
    }
    while (this.#events.length) this.tell(...(this.#events.shift() as [string, unknown]));
  }
}
