// What both elements share: settings that are applied together, errors, events, and being seen.
import { type Board, type Goal, PuzzleError } from '../../api/index.ts';
import type { PuzzleEvents } from '../types.ts';
import { html, setText } from './dom.ts';
import * as read from './settings.ts';
import { fillIn, type Say } from './strings.ts';
import sharedCss from './widget.css?inline';

const Base = globalThis.HTMLElement ?? (class {} as typeof HTMLElement);

export const SHARED_SETTINGS = {
  autoplay: read.flag,
  speed: read.speed,
  theme: read.oneOf('auto', 'light', 'dark'),
  strings: read.strings,
};

type Readers = typeof SHARED_SETTINGS;
export type Settings<Table> = {
  [Name in keyof Table]: Table[Name] extends read.Reader<infer Value> ? Value : never;
};

// These hold objects, or change as the reader plays, so their attributes do not follow them.
const UNREFLECTED = ['board', 'goal', 'step', 'strings'];

// A sheet belongs to one document.
const sheets = new WeakMap<Document, Record<string, CSSStyleSheet>>();

function sheetOf(css: string, owner: Document): CSSStyleSheet {
  const own = sheets.get(owner) ?? {};
  sheets.set(owner, own);
  if (!own[css]) {
    own[css] = new (owner.defaultView ?? window).CSSStyleSheet();
    own[css].replaceSync(css);
  }
  return own[css];
}

export abstract class Widget<Table extends Readers> extends Base {
  static observedAttributes: string[];

  /** Declares an attribute and a property for each setting. */
  static declare(table: Readers): string[] {
    for (const name of Object.keys(table)) {
      // biome-ignore lint/complexity/noThisInStatic: the subclass is meant
      Object.defineProperty(this.prototype, name, {
        get(this: Widget<Readers>) {
          this.flush();
          return this.settings[name as keyof Readers];
        },
        set(this: Widget<Readers>, value: unknown) {
          if (UNREFLECTED.includes(name)) this.give(name, value);
          else if ((value ?? false) === false) this.removeAttribute(name);
          else this.setAttribute(name, value === true ? '' : String(value));
        },
      });
    }
    return [...Object.keys(table), 'board', 'goal', 'step'];
  }

  protected readonly settings = {} as Settings<Table>;
  protected readonly given = new Map<string, unknown>();
  protected readonly frame = html('div', { class: 'frame' });
  protected readonly errorNode = html('p', { part: 'error', role: 'alert', id: 'error' });
  protected readonly say: Say = (key, values) =>
    fillIn((this.settings as Settings<Readers>).strings[key], values);
  protected onScreen = false;

  readonly #table: Table;
  readonly #css: string;
  readonly #speech = html('p', { class: 'unseen', 'aria-live': 'polite' });
  readonly #errors = new Map<string, PuzzleError>();
  readonly #events: CustomEvent[] = [];
  #changed = new Set(['board']);
  #observer?: IntersectionObserver;
  #busy = false;

  constructor(table: Table, css: string) {
    super();
    this.#table = table;
    this.#css = css;
    for (const name of Object.keys(table)) this.#read(name);
    this.attachShadow({ mode: 'open' }).append(
      html('div', { class: 'outer' }, this.frame, this.#speech),
    );
    for (const type of ['keydown', 'keypress', 'keyup']) {
      this.frame.addEventListener(type, (event) => {
        const { key, target } = event as KeyboardEvent;
        const isField = (target as Element).matches('textarea, select, input');
        if (isField && key !== 'Tab' && key !== 'Escape') event.stopPropagation();
      });
    }
  }

  get board(): Board | null {
    const { current } = this;
    return current && read.copyOf(current.puzzle.board);
  }

  set board(board: unknown) {
    this.give('board', board);
  }

  get goal(): Goal {
    const goal = this.current?.puzzle.goal ?? 'blank-last';
    return typeof goal === 'string' ? goal : read.copyOf(goal as Board);
  }

  set goal(goal: unknown) {
    this.give('goal', goal);
  }

  get step(): number {
    return this.current?.step ?? 0;
  }

  set step(step: unknown) {
    this.give('step', step);
  }

  /** What is on show, once any waiting settings have been applied. */
  protected abstract get current(): { puzzle: read.Puzzle; step: number } | null;
  /** Takes in the settings that changed. */
  protected abstract apply(changed: Set<string>): void;
  /** After any change: starts or stops work. Off the screen there must be none. */
  protected abstract settle(): void;
  protected abstract render(): void;

  connectedCallback(): void {
    const root = this.shadowRoot as ShadowRoot;
    // A simulated DOM may have no such sheets.
    if (root.adoptedStyleSheets?.length === 0 && this.ownerDocument.defaultView) {
      root.adoptedStyleSheets = [sharedCss, this.#css].map((css) =>
        sheetOf(css, this.ownerDocument),
      );
    }
    // A property set before the upgrade hides the class's own.
    const own = this as unknown as Record<string, unknown>;
    for (const name of (this.constructor as typeof Widget).observedAttributes) {
      if (!Object.hasOwn(this, name)) continue;
      const value = own[name];
      delete own[name];
      own[name] = value;
    }
    queueMicrotask(() => this.flush());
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
    this.#observer?.disconnect();
    this.#setOnScreen(false);
  }

  attributeChangedCallback(name: string, _before: string | null, value: string | null): void {
    this.give(name, value);
  }

  #setOnScreen(onScreen: boolean): void {
    if (onScreen === this.onScreen) return;
    this.update(() => {
      this.onScreen = onScreen;
    });
  }

  #read(name: string): void {
    const reader = this.#table[name as keyof Readers] as read.Reader<never> | undefined;
    if (!reader) return;
    this.attempt(name, () => {
      this.settings[name as keyof Table] = reader(this.given.get(name) ?? null, name);
    });
  }

  /** Settings given together are applied together: a board may only make sense with its goal. */
  protected give(name: string, value: unknown): void {
    this.given.set(name, value ?? null);
    this.#changed.add(name);
    if (this.isConnected) queueMicrotask(() => this.flush());
  }

  protected flush(): void {
    if (this.#changed.size) this.update(() => {});
  }

  /** Makes a change, draws, and only then tells the host, whose listeners may change things again. */
  protected update(change: () => void): void {
    if (this.#busy) {
      change();
      return;
    }
    this.#busy = true;
    try {
      const changed = this.#changed;
      this.#changed = new Set();
      for (const name of changed) this.#read(name);
      if (changed.size) this.apply(changed);
      change();
      this.settle();
      this.frame.dataset.theme = (this.settings as Settings<Readers>).theme;
      const messages = [...this.#errors.values()].map(({ message, code }) =>
        this.say('error', { message, code }),
      );
      setText(this.errorNode, [...new Set(messages)].join('\n'));
      this.render();
    } finally {
      this.#busy = false;
    }
    while (this.#events.length) this.dispatchEvent(this.#events.shift() as Event);
  }

  /** Runs `work`. A PuzzleError is shown under this subject until the subject next succeeds. */
  protected attempt(subject: string, work: () => void): boolean {
    try {
      work();
      this.#errors.delete(subject);
      return true;
    } catch (error) {
      if (!(error instanceof PuzzleError)) throw error;
      this.fail(subject, error);
      return false;
    }
  }

  protected fail(subject: string, error: PuzzleError): void {
    this.#errors.set(subject, error);
    this.emit('puzzleerror', { error });
  }

  protected forgive(subject: string): void {
    this.#errors.delete(subject);
  }

  protected hasFailed(subject: string): boolean {
    return this.#errors.has(subject);
  }

  protected emit<Name extends keyof PuzzleEvents>(type: Name, detail: PuzzleEvents[Name]): void {
    this.#events.push(new CustomEvent(type, { detail, bubbles: true, composed: true }));
  }

  /** For screen readers, and only from the element in use: a page may hold twenty. */
  protected announce(message: string, inUse = this.matches(':focus-within, :hover')): void {
    if (inUse) this.#speech.textContent = message;
  }
}
