// Draws a screen. It owns nothing that Undo or a reload needs.
import { make } from '../../../shared/dom.ts';
import { ARROWS } from './arrows.ts';
import { CornerPicker } from './corner-picker.ts';
import type { Action, Screen } from './screen.ts';
import { TileGrid } from './tile-grid.ts';

const SIDES = ['2', '3', '4', '5', '6', '7', '8', '9', '10'];

const button = (label: string, attributes: Record<string, string> = {}) =>
  make('button', { type: 'button', ...attributes }, label);

/** Leaves alone what is already in place, which would otherwise lose the focus. */
function fill(parent: HTMLElement, ...wanted: (HTMLElement | false | undefined)[]): void {
  const nodes = wanted.filter((node) => !!node);
  for (const child of [...parent.children])
    if (!nodes.includes(child as HTMLElement)) child.remove();
  for (const [at, node] of nodes.entries())
    if (parent.children[at] !== node) parent.insertBefore(node, parent.children[at] ?? null);
}

/** Setting the same text again would have it read out again. */
function write(node: HTMLElement, text: string): void {
  if (node.textContent !== text) node.textContent = text;
}

export class Dialog {
  readonly #title = make('h2', { id: 'screenshot-title', tabindex: '-1', 'aria-live': 'polite' });
  readonly #close = button('×', { class: 'shot-close', 'aria-label': 'Close' });
  readonly #hint = make('p', { class: 'notice' });
  readonly #error = make('p', { class: 'error', role: 'alert' });
  readonly #stage = make('div', { class: 'shot-stage' });
  readonly #choose = button('Choose a file', { class: 'primary', 'data-action': 'choose' });
  readonly #drop = make(
    'div',
    { class: 'shot-drop' },
    this.#choose,
    'or paste it, or drop it here',
  );
  readonly #wait = make('progress', { 'aria-label': 'Reading the picture' });
  readonly #corners = new CornerPicker((corners) => {
    if (this.#screen.stage.kind === 'corners') this.#screen.stage.moved(corners);
  });
  readonly #tiles = new TileGrid();
  readonly #verdictText = make('span', {});
  readonly #verdict = make('div', { class: 'shot-verdict', role: 'status' });
  readonly #sides = ['Rows', 'Columns'].map((name) =>
    make('select', { 'aria-label': name }, ...SIDES.map((side) => new Option(side))),
  );
  readonly #size = make('div', { class: 'picker' }, 'Size', this.#sides[0], '×', this.#sides[1]);
  readonly #rolls = make('div', { class: 'picker shot-rolls' }, 'Shift all');
  readonly #allow = make('input', { type: 'checkbox' });
  readonly #alikeText = make('span', {});
  readonly #alike = make('label', { class: 'shot-alike' }, this.#allow, this.#alikeText);
  readonly #tools = make('div', { class: 'shot-tools' });
  readonly #steps = make('div', { class: 'shot-steps' });
  readonly #buttons = new Map<string, HTMLButtonElement>();
  readonly node = make(
    'dialog',
    { id: 'screenshot', 'aria-labelledby': 'screenshot-title' },
    make('div', { class: 'shot-head' }, this.#title, this.#close, this.#hint, this.#error),
    this.#stage,
    this.#verdict,
    this.#tools,
    this.#steps,
  );
  #screen!: Screen;

  constructor(chooseFile: () => void) {
    this.#close.onclick = () => this.node.close();
    this.#choose.onclick = chooseFile;
    this.#size.onchange = () => {
      const [rows, cols] = this.#sides.map(({ value }) => Number(value));
      this.#screen.resize?.({ rows, cols });
    };
    this.#allow.onchange = () => this.#screen.alike?.allow(this.#allow.checked);
    for (const [at, [key, [right, down] = [0, 0]]] of Object.entries(ARROWS).entries()) {
      const roll = button('←↑↓→'[at], { 'aria-label': `Shift all ${key.slice(5).toLowerCase()}` });
      roll.onclick = () => this.#screen.roll?.(right, down);
      this.#rolls.append(roll);
    }
  }

  #button({ name, label, run }: Action): HTMLButtonElement {
    const node = this.#buttons.get(name) ?? button('', { 'data-action': name });
    this.#buttons.set(name, node);
    write(node, label);
    node.classList.toggle('primary', name === 'next');
    node.ariaDisabled = `${!run}`;
    node.onclick = run;
    return node;
  }

  #stageOf({ stage }: Screen): HTMLElement {
    if (stage.kind === 'tiles') {
      this.#tiles.show(stage.tiles, stage.cols, stage.gesture);
      return this.#tiles.node;
    }
    if (stage.kind === 'corners') {
      this.#corners.show(stage.marked, stage.shape);
      this.#sides[0].value = `${stage.shape.rows}`;
      this.#sides[1].value = `${stage.shape.cols}`;
      return this.#corners.node;
    }
    return stage.kind === 'drop' ? this.#drop : this.#wait;
  }

  show(screen: Screen, history: Action[], error: string): void {
    const { verdict, alike, back, next } = screen;
    this.#screen = screen;
    write(this.#title, screen.title);
    write(this.#hint, screen.hint);
    write(this.#error, error);
    write(this.#verdictText, verdict?.text ?? '');
    write(this.#alikeText, `${alike?.count} look-alike tiles may trade places`);
    this.#allow.checked = !!alike?.isAllowed;
    fill(this.#stage, this.#stageOf(screen));
    fill(
      this.#verdict,
      verdict && this.#verdictText,
      verdict?.remedy && this.#button(verdict.remedy),
    );
    const tools = screen.tools.map((tool) => this.#button(tool));
    fill(
      this.#tools,
      alike && this.#alike,
      screen.resize && this.#size,
      ...tools,
      screen.roll && this.#rolls,
    );
    fill(this.#steps, ...[back, ...history, next].map((step) => step && this.#button(step)));
    // Keys must go on working when the control in use has gone.
    if (this.node.open && !this.node.contains(document.activeElement)) this.#title.focus();
  }
}
