// The list of moves. Only the rows in sight exist, so 20,000 moves cost no more than 20.
import type { Move } from '../../../api/index.ts';
import { longestOf } from '../../../svg/labels.ts';
import {
  ARROWS,
  hasModifier,
  html,
  setAttributes,
  setText,
  setVariables,
  takeKey,
} from '../../shared/dom.ts';
import { type MoveStyle, type Say, sayMove } from '../../shared/strings.ts';
import { clamp } from '../../shared/values.ts';
import type { Act } from '../model/actions.ts';

const ROW_PIXELS = 32;
const MIN_WIDTH = 76;
const LETTER_PIXELS = 8;
const SPARE_ROWS = 2;

export class MoveList {
  readonly #sheet = html('div', { class: 'sheet', role: 'presentation' });
  readonly node = html('div', { part: 'moves', role: 'listbox', tabindex: 0 }, this.#sheet);
  readonly #options = new Map<number, HTMLElement>();
  #moves: readonly Move[] = [];
  #step = 0;
  #columns = 1;
  #style: MoveStyle = {};
  /** A hidden list cannot be scrolled, and comes back where it was. That is not the reader's doing. */
  #isInPlace = false;

  constructor(
    act: Act,
    private readonly say: Say,
  ) {
    this.node.onscroll = () => {
      this.#draw();
      if (this.#isInPlace && this.#step === 0 && this.node.scrollTop > 0) act('keep');
    };
    this.node.onclick = ({ target }) => {
      const step = (target as Element).getAttribute('aria-posinset');
      if (step) act('seek', Number(step));
    };
    this.node.onkeydown = (event) => {
      const [down, right] = ARROWS[event.key] ?? [];
      const ends: Record<string, number> = { Home: 0, End: this.#moves.length };
      const step =
        down === undefined ? ends[event.key] : this.#step + down * this.#columns + (right ?? 0);
      if (step === undefined || hasModifier(event)) return;
      takeKey(event);
      act('seek', step);
    };
    if (typeof ResizeObserver !== 'undefined')
      new ResizeObserver(() => this.#layOut(true)).observe(this.node);
  }

  render(moves: readonly Move[], step: number, style: MoveStyle): void {
    const moved = step !== this.#step || moves !== this.#moves;
    this.#style = style;
    this.#moves = moves;
    this.#step = step;
    this.node.setAttribute('aria-label', this.say('moveList'));
    this.#layOut(moved);
  }

  #layOut(follow: boolean): void {
    const { node } = this;
    const { notation, labels } = this.#style;
    const name = longestOf(notation === 'blank-directions' ? [this.say('blank')] : labels);
    // There is room for a name of two letters, and none for a push's count.
    const letters = Math.max(0, name - 2) + (this.#moves[0]?.count ? 2 : 0);
    const width = MIN_WIDTH + letters * LETTER_PIXELS;
    this.#columns = Math.max(1, Math.floor(node.clientWidth / width));
    const height = Math.ceil(this.#moves.length / this.#columns) * ROW_PIXELS;
    setVariables(this.#sheet, { columns: this.#columns, height: `${height}px` });
    if (follow) {
      // Not scrollIntoView, which would move the host's page too.
      const top = Math.floor(Math.max(0, this.#step - 1) / this.#columns) * ROW_PIXELS;
      const withNextRow = Math.min(top, top + 2 * ROW_PIXELS - node.clientHeight);
      node.scrollTop = clamp(node.scrollTop, withNextRow, top);
      this.#isInPlace = node.clientHeight > 0;
    }
    this.#draw();
  }

  #draw(): void {
    const { node } = this;
    const columns = this.#columns;
    node.classList.toggle('goes-on', node.scrollTop + node.clientHeight < node.scrollHeight - 2);
    const first = Math.max(0, Math.floor(node.scrollTop / ROW_PIXELS) - SPARE_ROWS) * columns;
    const rows = Math.ceil(node.clientHeight / ROW_PIXELS) + 2 * SPARE_ROWS;
    const end = Math.min(this.#moves.length, first + rows * columns);
    for (const [index, option] of this.#options) {
      if (index >= first && index < end) continue;
      option.remove();
      this.#options.delete(index);
    }
    for (let index = end - 1; index >= first; index--) {
      let option = this.#options.get(index);
      if (!option) {
        option = html('div', { role: 'option', id: `move-${index}`, 'aria-posinset': index + 1 });
        this.#sheet.insertBefore(option, this.#options.get(index + 1) ?? null);
        this.#options.set(index, option);
      }
      const move = this.#moves[index];
      setText(option, sayMove(this.say, move, this.#style));
      setVariables(option, { row: Math.floor(index / columns), col: index % columns });
      setAttributes(option, {
        'aria-selected': String(index === this.#step - 1),
        'aria-setsize': this.#moves.length,
      });
      option.classList.toggle('played', index < this.#step);
    }
    if (this.#options.has(this.#step - 1))
      node.setAttribute('aria-activedescendant', `move-${this.#step - 1}`);
    else node.removeAttribute('aria-activedescendant');
  }
}
