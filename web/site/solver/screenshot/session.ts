// Changes the page's draft and keeps its history, has the worker read it, and keeps the dialog up to date.

import { html } from '../../shared/dom.ts';
import { type Photo, smallCopyOf } from '../picture-file.ts';
import { page, update } from '../store.ts';
import { type Draft, draftOf, withShape } from './draft.ts';
import type { Reading } from './messages.ts';
import { isSure, numberedOf } from './numbered.ts';
import { cornersOf } from './read/pixels.ts';
import { guessShape, locateBoard, readTiles } from './reader.ts';
import { screenOf, startScreen, WAITING } from './screens/index.ts';
import { Dialog } from './view/dialog.ts';
import type { Commands } from './view/screen.ts';

/** The longer side of the copy that is read. */
const COPY_PIXELS = 1800;
/** Drafts that agree in these have the same tiles, and those that agree in all the same proposal. */
const CUT = ['scrambled', 'rows', 'cols', 'isPicture'] as const;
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
  #last: { draft: Draft; reading: Reading } | null = null;
  #isAsking = false;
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

  start(): void {
    this.#set({ isOpen: true, isStarting: true });
  }

  /** Goes on with the draft that a puzzle was made of. Undo leads to any that was begun since. */
  resume(draft: Draft): void {
    if (draft.scrambled.picture.address !== this.draft?.scrambled.picture.address)
      this.#change(draft);
    this.#set({ isOpen: true, isStarting: false });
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
    const { isOpen, isStarting } = page.screenshot;
    const { draft } = this;
    const reading = draft?.step === 'order' && this.#readingOf(draft);
    const isAsked =
      draft?.step === 'finished' || (reading && 'isPoorMatch' in reading && reading.isPoorMatch);
    const before = isOpen && !isStarting && isAsked ? draft : null;
    this.#opening = file;
    this.#set({ isOpen: true, isStarting: isStarting || !isOpen });
    try {
      const picture = await smallCopyOf(file, COPY_PIXELS, 'white');
      const { width, height } = picture;
      if (Math.min(width, height) < 16) throw new Error('it is too small to show a board');
      this.#otherUses.set(picture, useAsPicture);
      if (!before) return await this.#begin(file, picture);
      if (this.#opening !== file) return;
      this.#opening = null;
      const corners = cornersOf({ left: 0, top: 0, right: width, bottom: height });
      this.#change({ ...before, step: 'finished', finished: { picture, corners } });
    } catch (error) {
      if (this.#opening !== file) return;
      this.#opening = null;
      this.#error = `${file.name} could not be opened: ${(error as Error).message}.`;
      this.#update();
    }
  }

  /** The surer the first reading, the later the step at which the person comes in. */
  async #begin(file: File, picture: Photo): Promise<void> {
    const draft = draftOf(picture, await locateBoard(picture));
    const reading = await this.#read(draft);
    if (this.#opening !== file) return;
    this.#opening = null;
    const numbered = 'evidence' in reading ? numberedOf(draft, reading) : null;
    const isWeak = numbered
      ? numbered.doubtful.length > numbered.numbers.length / 3
      : 'isWeak' in reading && reading.isWeak;
    this.#change(isWeak || draft.isUnfound ? { ...draft, step: 'corners' } : draft);
    // Whoever has closed the dialog meanwhile has gone on with the puzzle that is on show.
    if (!page.screenshot.isOpen || !numbered || !isSure(numbered)) return;
    this.#set({ isOpen: false });
    this.solve(draft, reading);
  }

  #change(draft: Draft): void {
    const { past } = page.screenshot;
    this.#set({ draft, past: past.concat(this.draft ?? []), future: [], isStarting: false });
  }

  #travel(way: 'undo' | 'redo'): void {
    const [from, to] =
      way === 'undo' ? (['past', 'future'] as const) : (['future', 'past'] as const);
    const { draft, isStarting, [from]: ahead, [to]: behind } = page.screenshot;
    if (!draft || !ahead.length || isStarting) return;
    this.#set({ draft: ahead.at(-1), [from]: ahead.slice(0, -1), [to]: [...behind, draft] });
  }

  async #read(draft: Draft): Promise<Reading> {
    const reading = await readTiles(draft);
    this.#last = { draft, reading };
    return reading;
  }

  async #guessSize({ scrambled }: Draft): Promise<void> {
    const shape = await guessShape(scrambled);
    const { draft } = this;
    if (draft?.scrambled === scrambled && draft.size === 'stale')
      this.#set({ draft: { ...withShape(draft, shape), size: 'guessed' } });
  }

  /** One question at a time: arrow keys move a corner faster than the worker answers. */
  async #ask(draft: Draft): Promise<void> {
    if (this.#isAsking || this.#error) return;
    this.#isAsking = true;
    try {
      await (draft.size === 'stale' ? this.#guessSize(draft) : this.#read(draft));
    } catch (error) {
      if (draft === this.draft)
        this.#error = `The tiles could not be read: ${(error as Error).message}.`;
    }
    this.#isAsking = false;
    this.#update();
  }

  /** Null until the worker has answered for this draft. */
  #readingOf(draft: Draft): Reading | null {
    if (this.#last) {
      const { draft: read, reading } = this.#last;
      const isNumbered = 'evidence' in reading;
      const [asked, answered] = [draft, read].map((each) =>
        isNumbered ? each : { ...each, empty: each.empty ?? reading.empty },
      );
      const keys = isNumbered || draft.step === 'empty' ? CUT : ASKED;
      if (keys.every((key) => asked[key] === answered[key])) return reading;
    }
    return null;
  }

  #update(): void {
    this.#shown = page.screenshot;
    const { isOpen, isStarting, past, future } = page.screenshot;
    const draft = isStarting || this.#opening ? null : this.draft;
    const { node } = this.#dialog;
    if (!isOpen) {
      node.close();
      return;
    }
    if (!node.open) node.showModal();
    const hasTiles = draft?.step === 'empty' || draft?.step === 'order';
    const reading = hasTiles && draft.size !== 'stale' ? this.#readingOf(draft) : null;
    if (draft && (draft.size === 'stale' || (hasTiles && !reading))) this.#ask(draft);
    const otherUse = draft && this.#otherUses.get(draft.scrambled.picture);
    const leave = (then: () => void) => () => {
      this.#set({ isOpen: false });
      then();
    };
    const commands: Commands = {
      change: (next) => this.#change(next),
      go: (draft) => this.#set({ draft, isStarting: false }),
      chooseFile: () => this.#input.click(),
      useAsPicture: otherUse ? leave(otherUse) : null,
      finish: leave(() => draft && reading && this.solve(draft, reading)),
    };
    const history = [
      { name: 'undo', label: 'Undo', run: past.length ? () => this.#travel('undo') : null },
      ...(future.length ? [{ name: 'redo', label: 'Redo', run: () => this.#travel('redo') }] : []),
    ];
    if (draft) this.#dialog.show(screenOf(draft, reading, commands), history, this.#error);
    else
      this.#dialog.show(
        this.#opening ? WAITING : startScreen(this.draft, commands),
        [],
        this.#error,
      );
  }
}
