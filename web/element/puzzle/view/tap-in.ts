// Copying a physical puzzle: one tap for each cell, in reading order.
import type { Board } from '../../../api/index.ts';
import { button, html, setEnabled, setText } from '../../shared/dom.ts';
import type { Say } from '../../shared/strings.ts';

export class TapIn {
  /** The tiles so far; null while closed. */
  tiles: number[] | null = null;
  readonly #keys = html('div', { class: 'keys' });
  readonly node = html('div', { class: 'tap-in' }, this.#keys);

  /** `changed` gets the board once it is whole. */
  constructor(
    private readonly changed: (board?: Board) => void,
    private readonly say: Say,
  ) {}

  open(size: Board): void {
    const all = size.flat().map((_, index, { length }) => (index + 1) % length);
    this.tiles = [];
    this.#keys.replaceChildren(
      ...all.map((tile) => button('tap', () => this.#tap(tile, all, size[0].length), `${tile}`)),
    );
  }

  #tap(tile: number, all: number[], cols: number): void {
    const tiles = this.tiles as number[];
    tiles.push(tile);
    const left = all.filter((other) => !tiles.includes(other));
    if (left.length > 1) {
      this.changed();
      return;
    }
    tiles.push(...left);
    this.tiles = null;
    this.changed(
      Array.from({ length: all.length / cols }, (_, row) =>
        tiles.slice(row * cols, (row + 1) * cols),
      ),
    );
  }

  render(): void {
    const keys = [...this.#keys.children];
    setText(keys[keys.length - 1], this.say('blank'));
    for (const [index, key] of keys.entries())
      setEnabled(key, !this.tiles?.includes((index + 1) % keys.length));
  }
}
