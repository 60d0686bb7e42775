// What every element needs: its styles, its surroundings, and the settings that it is given.
import type { SharedElement } from '../types.ts';
import type { Given } from './model.ts';
import { Surroundings } from './surroundings.ts';

/** A server has no HTMLElement. */
const Base = globalThis.HTMLElement ?? (class {} as typeof HTMLElement);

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

export abstract class CustomElement extends Base {
  static observedAttributes: string[];

  declare addEventListener: SharedElement['addEventListener'];
  declare removeEventListener: SharedElement['removeEventListener'];

  protected readonly root = this.attachShadow({ mode: 'open' });
  protected readonly surroundings = new Surroundings(this, {
    changed: () => this.redraw(),
    beforePrint: () => {
      this.applyWaiting();
      this.readyForPrint();
    },
    afterPrint: () => this.donePrinting(),
  });
  /** Settings given together are applied together: a board may only make sense with its goal. */
  protected waiting: Given | null = { board: null };

  constructor(private readonly styles: string[]) {
    super();
  }

  protected abstract applyWaiting(): void;
  protected abstract redraw(): void;

  /**
   * Called just before printing, even off the screen. What it draws is printed; nothing can be
   * awaited. It may take `this.surroundings.printTime` milliseconds.
   */
  protected abstract readyForPrint(): void;
  protected donePrinting(): void {}

  connectedCallback(): void {
    const { root, ownerDocument } = this;
    // A simulated DOM may have no such sheets.
    if (root.adoptedStyleSheets?.length === 0 && ownerDocument.defaultView)
      root.adoptedStyleSheets = this.styles.map((css) => sheetOf(css, ownerDocument));
    this.surroundings.connect();
    // A property that was set before the upgrade hides the class's own. `state` would replace the rest.
    for (const name of ['state', ...Object.keys(this)] as (keyof this)[]) {
      if (!Object.hasOwn(this, name) || !(name in Object.getPrototypeOf(this))) continue;
      const value = this[name];
      delete this[name];
      this[name] = value;
    }
    queueMicrotask(() => this.applyWaiting());
  }

  disconnectedCallback(): void {
    this.surroundings.disconnect();
  }

  attributeChangedCallback(name: string, _before: string | null, value: string | null): void {
    this.give(name, value);
  }

  protected give(name: string, value: unknown): void {
    this.waiting = { ...this.waiting, [name]: value ?? null };
    if (this.isConnected) queueMicrotask(() => this.applyWaiting());
  }

  protected reflect(name: string, value: unknown): void {
    if ((value ?? false) === false) this.removeAttribute(name);
    else this.setAttribute(name, value === true ? '' : String(value));
  }

  protected tell(type: string, detail: unknown): void {
    this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
  }
}
