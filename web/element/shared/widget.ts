// The owner of an element's model. Every change comes through here, and is drawn before the host
// hears of it.
import type { Board, BoardInput, Goal } from '../../api/index.ts';
import type { PuzzleState, SharedElement, Theme } from '../types.ts';
import { Base, upgradeProperties } from './custom-element.ts';
import { type BaseModel, type Given, type Logic, newErrors, type PuzzleEvent } from './model.ts';
import { MAX_SIDE } from './puzzle.ts';
import { DEFAULT_GOAL } from './rules.ts';
import { Shell } from './shell.ts';
import { type OwnStrings, PLAIN_STRINGS, type Strings } from './strings.ts';
import { Surroundings } from './surroundings.ts';
import { copyOf, same } from './values.ts';

// These are the host's alone: whoever wrote a state may not fetch, reword or resize anything.
const NOT_IN_STATE = ['image', 'strings', 'fit'];

export const randomSeed = (): string => `${Math.random()}${Math.random()}`;

export abstract class Widget<Model extends BaseModel> extends Base {
  static observedAttributes: string[];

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
          this.#reflect(name, value);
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
  declare fit: boolean;
  declare addEventListener: SharedElement['addEventListener'];
  declare removeEventListener: SharedElement['removeEventListener'];

  protected readonly shell: Shell;
  protected readonly surroundings = new Surroundings(this, {
    changed: () => this.update((model) => ({ ...model })),
    beforePrint: () => {
      this.applyWaiting();
      this.readyForPrint();
    },
    afterPrint: () => this.donePrinting(),
  });
  readonly #logic: Logic<Model>;
  readonly #events: PuzzleEvent[] = [];
  #model: Model;
  #drawn: Model;
  #drawing = false;
  #written: PuzzleState = {};
  /** Settings given together are applied together: a board may only make sense with its goal. */
  #waiting: { given: Given; chance: string; result?: Model } | null = {
    given: { board: null },
    chance: randomSeed(),
  };
  #observer?: IntersectionObserver;

  constructor(logic: Logic<Model>, css: string) {
    super();
    this.#logic = logic;
    this.#model = this.#drawn = logic.initial;
    this.shell = new Shell(this, css, this.surroundings);
  }

  /** Starts and stops the work that takes time. Off the screen there must be none. */
  protected abstract work(model: Model): void;
  protected abstract draw(model: Model, before: Model): void;

  /**
   * Called just before printing, even off the screen. What it draws is printed; nothing can be
   * awaited. It may take `this.surroundings.printTime` milliseconds.
   */
  protected readyForPrint(): void {}
  protected donePrinting(): void {}

  /** The model as any waiting settings will leave it. Asking applies nothing, and tells nobody. */
  protected get model(): Model {
    const waiting = this.#waiting;
    if (!waiting) return this.#model;
    const { configure, settle } = this.#logic;
    waiting.result ??= settle(configure(this.#model, waiting.given, waiting.chance));
    return waiting.result;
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
      if (!NOT_IN_STATE.includes(name)) this.#reflect(name, values[name]);
    }
    for (const name of [...stateAttributes, ...stateOnly]) {
      if (!NOT_IN_STATE.includes(name)) this.give(name, values[name]);
    }
    this.give('state', true);
  }

  connectedCallback(): void {
    this.shell.adoptStyles();
    this.surroundings.connect();
    const { observedAttributes } = this.constructor as typeof Widget;
    upgradeProperties(this, ['state', 'history', ...observedAttributes]);
    queueMicrotask(() => this.applyWaiting());
    if (typeof IntersectionObserver === 'undefined') {
      queueMicrotask(() => this.#setOnScreen(this.isConnected));
      return;
    }
    this.#observer ??= new IntersectionObserver((entries) =>
      this.#setOnScreen(this.isConnected && entries[entries.length - 1].isIntersecting),
    );
    this.#observer.observe(this);
  }

  disconnectedCallback(): void {
    this.surroundings.disconnect();
    this.#observer?.disconnect();
    this.#setOnScreen(false);
  }

  attributeChangedCallback(name: string, _before: string | null, value: string | null): void {
    this.give(name, value);
  }

  #reflect(name: string, value: unknown): void {
    if ((value ?? false) === false) this.removeAttribute(name);
    else this.setAttribute(name, value === true ? '' : String(value));
  }

  #setOnScreen(onScreen: boolean): void {
    if (onScreen !== this.#model.onScreen) this.update((model) => ({ ...model, onScreen }));
  }

  protected give(name: string, value: unknown): void {
    const { given, chance = randomSeed() } = this.#waiting ?? {};
    this.#waiting = { given: { ...given, [name]: value ?? null }, chance };
    if (this.isConnected) queueMicrotask(() => this.applyWaiting());
  }

  protected applyWaiting(): void {
    if (!this.#waiting) return;
    const { model } = this;
    this.#waiting = null;
    this.#take(model);
  }

  protected update(change: (model: Model) => Model): void {
    this.applyWaiting();
    this.report(change);
  }

  /** Changes the model on show, ahead of any settings that wait. */
  protected report(change: (model: Model) => Model): void {
    const model = this.#logic.settle(change(this.#model));
    if (this.#waiting) this.#waiting.result = undefined;
    this.#take(model);
  }

  #take(model: Model): void {
    const before = this.#model;
    const state = this.#logic.write(model);
    this.#model = model;
    for (const error of Object.values(newErrors(before, model)))
      this.#events.push(['puzzleerror', { error }]);
    this.#events.push(...this.#logic.eventsBetween(before, model));
    if (!same(state, this.#written)) this.#events.push(['statechange', { state: { ...state } }]);
    this.#written = state;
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
    while (this.#events.length) {
      const [type, detail] = this.#events.shift() as PuzzleEvent;
      this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
    }
  }
}
