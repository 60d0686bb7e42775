// Draws a board. Tiles are lasting nodes, moved by transforms, so that they glide.
import type { Board } from '../../../api/index.ts';
import { type LabelList, labelOf } from '../../../api/text/labels.ts';
import { isHomeOf, kindsOf } from '../../../svg/alike.ts';
import { fitText, html, rectOf, setText, setVariables } from '../../shared/dom.ts';
import type { Puzzle } from '../../shared/puzzle.ts';
import { optionsOf } from '../../shared/rules.ts';
import { cellsOf, type Place, same } from '../../shared/values.ts';
import { placeOfCell } from '../model/places.ts';

// More at once is a blur, and too slow for scrubbing.
const MAX_GLIDING = 36;

export interface AimMarks {
  finished: number[];
  inHand?: number;
  /** The other of a line's last two. */
  partner?: number;
  /** Where the tile in hand is going. */
  target?: Place;
}

export interface Marks {
  aim?: AimMarks;
  cursor?: Place | null;
  held?: Place | null;
  marked?: number[];
  /** Shown in the cursor. */
  digits?: string;
}

export class BoardView {
  readonly #field = html('div', { class: 'field', 'aria-hidden': 'true' });
  readonly #cursor = html('div', { class: 'cursor' });
  readonly #target = html('div', { class: 'target' });
  readonly node = html('div', { part: 'board' }, this.#field);
  /** By number; the first is the blank. */
  #tiles: HTMLElement[] = [];
  #cells: number[] = [];
  #goal: Board = [];
  #labels: LabelList;
  #kinds: number[] = [];

  #setPuzzle(puzzle: Puzzle): void {
    const { goalRows: goal, labels } = puzzle;
    const [rows, cols] = [goal.length, goal[0].length];
    if (
      rows !== this.#goal.length ||
      cols !== this.#goal[0].length ||
      !same(labels, this.#labels)
    ) {
      this.#tiles = goal
        .flat()
        .map((_, tile) =>
          tile
            ? html(
                'div',
                { part: `tile tile-${tile}`, class: 'tile', 'data-tile': tile },
                html('span', { dir: 'auto' }, labelOf(labels, tile)),
              )
            : html('div', { class: 'blank' }),
        );
      if (labels) this.#tiles.forEach(fitText);
      this.#field.replaceChildren(...this.#tiles, this.#target, this.#cursor);
      setVariables(this.node, { rows, cols });
    }
    this.#goal = goal;
    this.#labels = labels;
    this.#kinds = kindsOf(cellsOf(goal), optionsOf(puzzle).alike);
    this.#cells = [];
    for (const [tile, node] of this.#tiles.entries())
      node.classList.toggle('free', tile > 0 && !this.#kinds[tile]);
    for (const [row, cells] of goal.entries()) {
      for (const [col, tile] of cells.entries())
        setVariables(this.#tiles[tile], { 'home-row': row, 'home-col': col });
    }
  }

  /** `tiles` is in reading order, with gaps while a board is being entered. */
  render(
    tiles: readonly (number | null)[],
    puzzle: Puzzle,
    { aim, cursor, held, marked, digits = '' }: Marks,
  ): void {
    const { goalRows: goal } = puzzle;
    if (goal !== this.#goal) this.#setPuzzle(puzzle);
    const cols = goal[0].length;
    const cells = this.#tiles.map(() => -1);
    for (const [cell, tile] of tiles.entries()) if (tile !== null) cells[tile] = cell;
    const moving = cells.filter((cell, tile) => cell !== this.#cells[tile]).length;
    const blank = placeOfCell(cells[0], cols);
    const finished = new Set(aim?.finished);
    for (const [tile, node] of this.#tiles.entries()) {
      const cell = cells[tile];
      node.classList.toggle('settled', finished.has(tile));
      node.classList.toggle('in-hand', tile === aim?.inHand);
      node.classList.toggle('partner', tile === aim?.partner);
      node.classList.toggle('held', !!held && cell === held.row * cols + held.col);
      node.classList.toggle('hint', !!marked?.includes(tile));
      const { row, col } = placeOfCell(cell, cols);
      node.classList.toggle('above', col === blank.col && row < blank.row);
      node.classList.toggle('below', col === blank.col && row > blank.row);
      if (cell === this.#cells[tile]) continue;
      node.hidden = cell < 0;
      node.classList.toggle('jumps', moving > MAX_GLIDING);
      node.classList.toggle('home', isHomeOf(this.#kinds, tile, goal[row]?.[col]));
      setVariables(node, { row, col });
    }
    this.#cells = cells;
    this.#field.classList.toggle('aiming', !!aim);
    this.#target.hidden = !aim?.target;
    if (aim?.target) setVariables(this.#target, { ...aim.target });
    this.#cursor.hidden = !cursor;
    setText(this.#cursor, digits);
    if (cursor) setVariables(this.#cursor, { ...cursor });
  }

  /** A distance on the screen in cells, which mean the same however the host scales the board. */
  inCells(x: number, y: number): [x: number, y: number] {
    const { width, height } = rectOf(this.#field);
    return [(x / width) * this.#goal[0].length, (y / height) * this.#goal.length];
  }

  placeAt({ clientX, clientY }: PointerEvent): Place | null {
    const { left, top, width, height } = rectOf(this.#field);
    const row = Math.floor(((clientY - top) / height) * this.#goal.length);
    const col = Math.floor(((clientX - left) / width) * this.#goal[0].length);
    return this.#goal[row]?.[col] === undefined ? null : { row, col };
  }

  /** Pulls tiles so many cells away from their own, and lets all others go back. */
  drag(tiles: number[], x = 0, y = 0): void {
    for (const node of this.#field.querySelectorAll('.dragged')) node.classList.remove('dragged');
    for (const tile of tiles) {
      this.#tiles[tile].classList.add('dragged');
      setVariables(this.#tiles[tile], { x, y });
    }
  }
}
