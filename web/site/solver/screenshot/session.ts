// Changes the page's draft and keeps its history, has the worker read it, and keeps the dialog up to date.

import { html } from '../../shared/dom.ts';
import { checkPictureFile } from '../picture-file.ts';
import { page, update } from '../store.ts';
import { type Draft, draftOf } from './draft.ts';
import type { Photo, Reading } from './messages.ts';
import { cornersOf } from './read/pixels.ts';
import { openPhoto, readPhoto } from './reader.ts';
import { screenOf } from './screens/index.ts';
import { Dialog } from './view/dialog.ts';

/** Drafts that agree in these have the same tiles, and those that agree in all the same reading. */
const CUT = ['scrambled', 'rows', 'cols'] as const;
const ASKED = [...CUT, 'empty', 'finished', 'blankHome'] as const;

export class Session {
  readonly #input = html('input', {
    type: 'file',
    id: 'screenshot-file',
    accept: 'image/*',
    hidden: '',
  });
  readonly #dialog = new Dialog(() => this.#input.click());
  readonly #otherUses = new WeakMap<Photo, (() => void) | undefined>();
  #past: Draft[] = [];
  #future: Draft[] = [];
  #last: { draft: Draft; reading: Reading } | null = null;
  #isReading = false;
  #opening: File | null = null;
  #error = '';

  #shown = page.screenshot;

  constructor(private readonly solve: (draft: Draft, reading: Reading) => void) {
    const { node } = this.#dialog;
    node.append(this.#input);
    document.querySelector('main')?.append(node);
    node.onclose = () => this.#set({ isOpen: node.open });
    node.onkeydown = (event) => {
      const key = event.key.toLowerCase();
      if (!(event.ctrlKey || event.metaKey) || !['y', 'z'].includes(key)) return;
      event.preventDefault();
      this.#travel(key === 'z' && !event.shiftKey ? 'undo' : 'redo');
    };
    this.#input.onchange = () => {
      const file = this.#input.files?.[0];
      if (file) this.take(file);
      this.#input.value = ''; // so that the same file can be picked again
    };
  }

  private get draft(): Draft | null {
    return page.screenshot.draft;
  }

  open(): void {
    this.#set({ isOpen: true });
  }

  follow(): void {
    if (page.screenshot !== this.#shown) this.#update();
  }

  #set(change: Partial<typeof page.screenshot>): void {
    this.#error = '';
    update({ screenshot: { ...page.screenshot, ...change } });
  }

  /** The file is the finished picture where that is being asked for, and else a new screenshot. */
  async take(file: File, useAsPicture?: () => void): Promise<void> {
    const before = page.screenshot.isOpen && this.draft?.step === 'finished' ? this.draft : null;
    this.#opening = file;
    this.open();
    try {
      await checkPictureFile(file);
      const { picture, corners, ...shape } = await openPhoto(file);
      if (this.#opening !== file) return;
      this.#opening = null;
      this.#otherUses.set(picture, useAsPicture);
      const whole = cornersOf({ left: 0, top: 0, right: picture.width, bottom: picture.height });
      this.#change(
        before
          ? { ...before, finished: { picture, corners: whole } }
          : draftOf({ picture, corners }, shape),
      );
    } catch (error) {
      if (this.#opening !== file) return;
      this.#opening = null;
      this.#error = `${file.name} could not be opened: ${(error as Error).message}.`;
      this.#update();
    }
  }

  #change(draft: Draft): void {
    if (this.draft) this.#past.push(this.draft);
    this.#future = [];
    this.#set({ draft });
  }

  #travel(way: 'undo' | 'redo'): void {
    const [from, to] = way === 'undo' ? [this.#past, this.#future] : [this.#future, this.#past];
    if (!this.draft || !from.length) return;
    to.push(this.draft);
    this.#set({ draft: from.pop() });
  }

  async #read(draft: Draft): Promise<void> {
    this.#isReading = true;
    try {
      const reading = await readPhoto(draft);
      this.#last = { draft: { ...draft, empty: reading.empty }, reading };
    } catch (error) {
      if (draft === this.draft)
        this.#error = `The tiles could not be read: ${(error as Error).message}.`;
    }
    this.#isReading = false;
    this.#update();
  }

  /** Null until the worker has answered, which this asks it to do. */
  #readingOf(draft: Draft): Reading | null {
    const last = this.#last;
    const asked = { ...draft, empty: draft.empty ?? last?.reading.empty };
    const agrees = (keys: readonly (typeof ASKED)[number][]) =>
      keys.every((key) => asked[key] === last?.draft[key]);
    if (last && agrees(draft.step === 'empty' ? CUT : ASKED)) return last.reading;
    if (!this.#isReading && !this.#error) this.#read(draft);
    return null;
  }

  #update(): void {
    this.#shown = page.screenshot;
    const { draft, isOpen } = page.screenshot;
    const { node } = this.#dialog;
    if (!isOpen) {
      node.close();
      return;
    }
    if (!node.open) node.showModal();
    const hasTiles = draft?.step === 'empty' || draft?.step === 'order';
    const reading = hasTiles ? this.#readingOf(draft) : null;
    const otherUse = draft && this.#otherUses.get(draft.scrambled.picture);
    const leave = (then: () => void) => () => {
      this.#set({ isOpen: false });
      then();
    };
    const screen = screenOf(draft, reading, {
      change: (next) => this.#change(next),
      go: (draft) => this.#set({ draft }),
      chooseFile: () => this.#input.click(),
      useAsPicture: otherUse ? leave(otherUse) : null,
      finish: leave(() => draft && reading && this.solve(draft, reading)),
    });
    const history = [
      { name: 'undo', label: 'Undo', run: this.#past.length ? () => this.#travel('undo') : null },
      ...(this.#future.length
        ? [{ name: 'redo', label: 'Redo', run: () => this.#travel('redo') }]
        : []),
    ];
    const { title, hint } = screen;
    this.#dialog.show(
      this.#opening ? { title, hint, stage: { kind: 'wait' }, tools: [] } : screen,
      draft && !this.#opening ? history : [],
      this.#error,
    );
  }
}
