// Holds the draft and its history, has the worker read it, and keeps the dialog up to date.

import { make } from '../../shared/dom.ts';
import { checkPictureFile } from '../picture-file.ts';
import { type Draft, draftOf } from './draft.ts';
import { keepDraft } from './keeping.ts';
import type { Photo, Reading } from './messages.ts';
import { cornersOf } from './read/pixels.ts';
import { openPhoto, readPhoto } from './reader.ts';
import { screenOf } from './screens.ts';
import { Dialog } from './view/dialog.ts';

/** Drafts that agree in these have the same tiles, and those that agree in all the same reading. */
const CUT = ['scrambled', 'rows', 'cols'] as const;
const ASKED = [...CUT, 'empty', 'finished', 'blankHome'] as const;

export class Session {
  readonly #input = make('input', {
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

  constructor(
    private draft: Draft | null,
    private readonly solve: (draft: Draft, reading: Reading) => void,
  ) {
    const { node } = this.#dialog;
    node.append(this.#input);
    document.querySelector('main')?.append(node);
    node.onclose = () => this.#update();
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

  get isOpen(): boolean {
    return this.#dialog.node.open;
  }

  open(): void {
    if (!this.isOpen) this.#dialog.node.showModal();
    this.#error = '';
    this.#update();
  }

  /** The file is the finished picture where that is being asked for, and else a new screenshot. */
  async take(file: File, useAsPicture?: () => void): Promise<void> {
    const before = this.isOpen && this.draft?.step === 'finished' ? this.draft : null;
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

  #go(draft: Draft): void {
    this.draft = draft;
    this.#error = '';
    this.#update();
  }

  #change(draft: Draft): void {
    if (this.draft) this.#past.push(this.draft);
    this.#future = [];
    this.#go(draft);
  }

  #travel(way: 'undo' | 'redo'): void {
    const [from, to] = way === 'undo' ? [this.#past, this.#future] : [this.#future, this.#past];
    if (!this.draft || !from.length) return;
    to.push(this.draft);
    this.#go(from.pop() as Draft);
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
    const { draft } = this;
    const isKept = !draft || keepDraft(draft, this.isOpen);
    if (!this.isOpen) return;
    const hasTiles = draft?.step === 'empty' || draft?.step === 'order';
    const reading = hasTiles ? this.#readingOf(draft) : null;
    const otherUse = draft && this.#otherUses.get(draft.scrambled.picture);
    const leave = (then: () => void) => () => {
      this.#dialog.node.close();
      then();
    };
    const screen = screenOf(draft, reading, {
      change: (next) => this.#change(next),
      go: (next) => this.#go(next),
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
      this.#error || (isKept ? '' : 'This browser will not keep the screenshot through a reload.'),
    );
  }
}
