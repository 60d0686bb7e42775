// What an element takes from the page around it: the language, the colour scheme, and the news of
// printing.
import type { Theme } from '../types.ts';
import { withAncestors } from './dom.ts';
import { listeners, sayIn, tablesFor } from './languages.ts';
import type { OwnStrings, Say } from './strings.ts';
import { same } from './values.ts';

// All the elements of a page share this time, and each may take a part of what is left of it.
const PRINT_MS = 4000;
const PRINT_PART = 1 / 6;

export interface SurroundingsListener {
  /** `say` or `scheme` has changed. Never called from within `connect`. */
  changed(): void;
  /** The page is printed as soon as this returns, so nothing can be awaited. See `printTime`. */
  beforePrint(): void;
  afterPrint(): void;
}

function schemeOf(host: Element, view: Window): Theme {
  // The meta tag has no effect on the computed value.
  const meta = view.document.querySelector<HTMLMetaElement>('meta[name=color-scheme]');
  const declared = [view.getComputedStyle(host).colorScheme, meta?.content]
    .map((value) => value?.match(/light|dark/g))
    .find(Boolean);
  return declared?.length === 1 ? (declared[0] as Theme) : 'auto';
}

export class Surroundings {
  /** The page's own scheme; `auto` where it declares none, or both, and the system decides. */
  scheme: Theme = 'auto';
  /** The tables that `addStrings` has for the nearest `lang`, the most exact first. */
  tables: OwnStrings[] = [];
  /** During `beforePrint`, the milliseconds that this element may spend. It can be 0. */
  printTime = 0;
  /** Always in the present language, so it can be kept. */
  readonly say: Say = (key, values) => this.#say(key, values);
  #say = sayIn('', []);
  #language = '';
  #own: OwnStrings = {};
  #stop?: () => void;

  constructor(
    private readonly host: HTMLElement,
    private readonly listener: SurroundingsListener,
  ) {}

  /** The element's own strings, which win over its language's. */
  setOwnStrings(own: OwnStrings): void {
    if (own === this.#own) return;
    this.#own = own;
    this.#reword();
  }

  connect(): void {
    this.disconnect();
    const { host, listener } = this;
    const { defaultView: view, head } = host.ownerDocument;
    if (!view) return;
    const check = () => this.#read(view) && listener.changed();
    const beforePrint = ({ timeStamp }: Event) => {
      this.printTime = Math.max(0, timeStamp + PRINT_MS - view.performance.now()) * PRINT_PART;
      listener.beforePrint();
    };

    // No event tells of a changed style, so this watches all that a theme switch works by: an
    // attribute further out, a sheet or a meta tag, a checkbox, and the system's setting.
    const observer = new view.MutationObserver(check);
    for (const element of withAncestors(host)) observer.observe(element, { attributes: true });
    if (head) observer.observe(head, { attributes: true, childList: true, subtree: true });
    const controller = new view.AbortController();
    const options = { signal: controller.signal, capture: true };
    for (const type of ['load', 'change']) view.document.addEventListener(type, check, options);
    // A simulated DOM may have no media.
    view.matchMedia?.('(prefers-color-scheme: dark)').addEventListener('change', check, options);
    view.addEventListener('beforeprint', beforePrint, options);
    view.addEventListener('afterprint', () => listener.afterPrint(), options);
    listeners.add(check);
    this.#stop = () => {
      observer.disconnect();
      controller.abort();
      listeners.delete(check);
    };
    if (this.#read(view)) queueMicrotask(() => listener.changed());
  }

  disconnect(): void {
    this.#stop?.();
  }

  /** Tells whether anything has changed. */
  #read(view: Window): boolean {
    const speaker = withAncestors(this.host).find((element) => element.hasAttribute('lang'));
    // Site generators write pt_BR for pt-BR.
    const language = speaker?.getAttribute('lang')?.replaceAll('_', '-') ?? '';
    const now = [language, tablesFor(language), schemeOf(this.host, view)] as const;
    if (same(now, [this.#language, this.tables, this.scheme])) return false;
    [this.#language, this.tables, this.scheme] = now;
    this.#reword();
    return true;
  }

  #reword(): void {
    this.#say = sayIn(this.#language, [this.#own, ...this.tables]);
  }
}
