// Draws a screen. It owns nothing that Undo or a reload needs.
import { showChoice } from '../../../../element/shared/menus.ts';
import { ARROWS, html, setText } from '../../../shared/dom.ts';
import { CornerPicker } from './corner-picker.ts';
import type { Action, Screen } from './screen.ts';
import { TileGrid } from './tile-grid.ts';

const SIDES = ['2', '3', '4', '5', '6', '7', '8', '9', '10'];

const button = (label: string, attributes: Record<string, string> = {}) =>
  html('button', { type: 'button', ...attributes }, label);

/** Leaves alone what is already in place, which would otherwise lose the focus. */
function fill(parent: HTMLElement, ...wanted: (HTMLElement | false | undefined)[]): void {
  const nodes = wanted.filter((node) => !!node);
  for (const child of [...parent.children])
    if (!nodes.includes(child as HTMLElement)) child.remove();
  for (const [at, node] of nodes.entries())
    if (parent.children[at] !== node) parent.insertBefore(node, parent.children[at] ?? null);
}

export class Dialog {
  readonly #title = html('h2', { id: 'screenshot-title', tabindex: '-1', 'aria-live': 'polite' });
  readonly #close = button('×', { class: 'shot-close', 'aria-label': 'Close' });
  readonly #hint = html('p', { class: 'notice' });
  readonly #error = html('p', { class: 'error', role: 'alert' });
  readonly #stage = html('div', { class: 'shot-stage' });
  readonly #choose = button('Choose a file', { class: 'primary', 'data-action': 'choose' });
  readonly #drop = html(
    'div',
    { class: 'shot-drop' },
    this.#choose,
    'or paste it, or drop it here',
  );
  readonly #wait = html('progress', { 'aria-label': 'Reading the picture' });
  readonly #corners = new CornerPicker((corners) => {
    if (this.#screen.stage.kind === 'corners') this.#screen.stage.moved(corners);
  });
  readonly #tiles = new TileGrid();
  readonly #verdictText = html('span', {});
  readonly #verdict = html('div', { class: 'shot-verdict', role: 'status' });
  readonly #sides = ['Rows', 'Columns'].map((name) =>
    html('select', { 'aria-label': name }, ...SIDES.map((side) => new Option(side))),
  );
  readonly #size = html('div', { class: 'picker' }, 'Size', this.#sides[0], '×', this.#sides[1]);
  readonly #menuText = html('span', {});
  readonly #options = html('select', { 'data-action': 'menu' });
  readonly #menu = html('label', { class: 'picker' }, this.#menuText, this.#options);
  readonly #rolls = html('div', { class: 'picker shot-rolls' }, 'Shift all');
  readonly #allow = html('input', { type: 'checkbox' });
  readonly #alikeText = html('span', {});
  readonly #alike = html('label', { class: 'shot-alike' }, this.#allow, this.#alikeText);
  readonly #tools = html('div', { class: 'shot-tools' });
  readonly #steps = html('div', { class: 'shot-steps' });
  readonly #buttons = new Map<string, HTMLButtonElement>();
  readonly node = html(
    'dialog',
    { class: 'card', id: 'screenshot', 'aria-labelledby': 'screenshot-title' },
    html('div', { class: 'shot-head' }, this.#title, this.#close, this.#hint, this.#error),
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
    this.#options.onchange = () => this.#screen.menu?.choose(this.#options.value);
    this.#allow.onchange = () => this.#screen.alike?.allow(this.#allow.checked);
    for (const [way, sign] of Object.entries({ Left: '←', Up: '↑', Down: '↓', Right: '→' })) {
      const [down, right] = ARROWS[`Arrow${way}`] as number[];
      const roll = button(sign, { 'aria-label': `Shift all ${way.toLowerCase()}` });
      roll.onclick = () => this.#screen.roll?.(right, down);
      this.#rolls.append(roll);
    }
  }

  #button({ name, label, run }: Action): HTMLButtonElement {
    const node = this.#buttons.get(name) ?? button('', { 'data-action': name });
    this.#buttons.set(name, node);
    setText(node, label);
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
      this.#corners.show(stage.marked, stage.shape, !!stage.staysWhole);
      showChoice(this.#sides[0], `${stage.shape.rows}`);
      showChoice(this.#sides[1], `${stage.shape.cols}`);
      return this.#corners.node;
    }
    return stage.kind === 'drop' ? this.#drop : this.#wait;
  }

  #menuOf({ label, options, value }: NonNullable<Screen['menu']>): HTMLElement {
    setText(this.#menuText, label);
    if (this.#options.textContent !== options.map(([, text]) => text).join(''))
      this.#options.replaceChildren(...options.map(([value, text]) => new Option(text, value)));
    showChoice(this.#options, value);
    return this.#menu;
  }

  show(screen: Screen, history: Action[], error: string): void {
    const { verdict, alike, back, next } = screen;
    this.#screen = screen;
    setText(this.#title, screen.title);
    setText(this.#hint, screen.hint);
    setText(this.#error, error);
    setText(this.#verdictText, verdict?.text ?? '');
    setText(this.#alikeText, `${alike?.count} tiles may trade places with their twins`);
    this.#allow.checked = !!alike?.isAllowed;
    fill(this.#stage, this.#stageOf(screen));
    fill(
      this.#verdict,
      verdict && this.#verdictText,
      verdict?.override && this.#button(verdict.override),
    );
    const tools = screen.tools.map((tool) => this.#button(tool));
    fill(
      this.#tools,
      alike && this.#alike,
      screen.menu && this.#menuOf(screen.menu),
      screen.resize && this.#size,
      screen.resize && this.#corners.zoomButton,
      ...tools,
      screen.roll && this.#rolls,
    );
    fill(this.#steps, ...[back, ...history, next].map((step) => step && this.#button(step)));
    // Keys must go on working when the control in use has gone.
    if (this.node.open && !this.node.contains(document.activeElement)) this.#title.focus();
  }
}
