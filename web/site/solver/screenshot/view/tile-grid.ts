// The cut tiles as a grid of buttons, to pick from or to swap.
import { followPresses } from '../../../../element/shared/presses.ts';
import { ARROWS, html } from '../../../shared/dom.ts';
import { within } from '../read/numbers.ts';
import type { Pixels } from '../read/pixels.ts';
import { drawFaces } from './faces.ts';

export interface Tile {
  face: Pixels;
  /** For a screen reader. */
  name: string;
  badge?: string;
  look?: 'chosen' | 'asked' | 'blank' | 'suspect';
}

/** Either a tap picks a place, or two taps or a drag swap two. */
export type Gesture = { pick(place: number): void } | { swap(one: number, other: number): void };

export class TileGrid {
  readonly node = html('div', { class: 'shot-tiles', role: 'group', 'aria-label': 'Tiles' });
  #buttons: HTMLButtonElement[] = [];
  #tiles: Tile[] = [];
  #cols = 1;
  #gesture!: Gesture;
  #held: number | null = null;

  #hold(place: number | null): void {
    this.#held = place;
    for (const [at, button] of this.#buttons.entries()) {
      const isPressed = at === place || /chosen|asked/.test(`${this.#tiles[at].look}`);
      button.ariaPressed = `${isPressed}`;
    }
  }

  #tap(place: number): void {
    const held = this.#held;
    if ('pick' in this.#gesture) this.#gesture.pick(place);
    else if (held === null || held === place) this.#hold(held === null ? place : null);
    else this.#gesture.swap(held, place);
  }

  /** The place under the pointer, or -1. */
  #placeAt({ clientX, clientY }: PointerEvent): number {
    const { left, top, width, height } = this.node.getBoundingClientRect();
    const [across, down] = [(clientX - left) / width, (clientY - top) / height];
    if (across < 0 || across >= 1 || down < 0 || down >= 1) return -1;
    const rows = this.#buttons.length / this.#cols;
    return Math.floor(down * rows) * this.#cols + Math.floor(across * this.#cols);
  }

  #button(place: number): HTMLButtonElement {
    const button = html(
      'button',
      { type: 'button', tabindex: place ? '-1' : '0' },
      html('canvas', {}),
      html('span', {}),
    );
    // Where tiles can be dragged, a tap is read off the pointer: one soon after a drag makes no click.
    button.onclick = ({ detail }) => (detail && 'swap' in this.#gesture) || this.#tap(place);
    button.onfocus = () => {
      for (const other of this.#buttons) other.tabIndex = other === button ? 0 : -1;
    };
    followPresses(button, {
      begin: () => ('swap' in this.#gesture ? 'held' : null),
      drag({ x, y }) {
        button.style.cssText = `translate: ${x}px ${y}px; z-index: 2; scale: 1.06`;
      },
      end: ({ isDrag }, up) => {
        button.style.cssText = '';
        const target = up ? this.#placeAt(up) : -1;
        if (up && !isDrag) this.#tap(place);
        else if (target >= 0 && target !== place && 'swap' in this.#gesture)
          this.#gesture.swap(place, target);
      },
    });
    button.onkeydown = (event) => {
      const [cols, arrow] = [this.#cols, ARROWS[event.key]];
      if (arrow) {
        const row = within(Math.floor(place / cols) + arrow[0], this.#buttons.length / cols - 1);
        this.#buttons[row * cols + within((place % cols) + arrow[1], cols - 1)].focus();
      } else if (event.key === 'Escape' && this.#held !== null) this.#hold(null);
      else return;
      event.preventDefault();
    };
    return button;
  }

  show(tiles: Tile[], cols: number, gesture: Gesture): void {
    if (tiles.length !== this.#buttons.length) {
      this.#buttons = tiles.map((_, place) => this.#button(place));
      this.#tiles = [];
      this.node.replaceChildren(...this.#buttons);
    }
    this.node.style.cssText = `--cols: ${cols}; --shape: ${(cols * cols) / tiles.length}`;
    this.node.classList.toggle('swaps', 'swap' in gesture);
    for (const [place, { face, name, badge = '', look = '' }] of tiles.entries()) {
      const button = this.#buttons[place];
      const [canvas, label] = button.children;
      if (face !== this.#tiles[place]?.face) drawFaces([face], 1, canvas as HTMLCanvasElement);
      label.textContent = badge;
      button.className = look;
      button.ariaLabel = `Row ${Math.floor(place / cols) + 1}, column ${(place % cols) + 1}: ${name}`;
    }
    [this.#tiles, this.#cols, this.#gesture] = [tiles, cols, gesture];
    this.#hold(null);
  }
}
