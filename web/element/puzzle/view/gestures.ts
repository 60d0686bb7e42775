// Turns pointers on the board, and the keys that pick tiles up, into actions.
import type { Board } from '../../../api/index.ts';
import { ARROWS, hasModifier, takeKey } from '../../shared/dom.ts';
import { followPresses, type Press } from '../../shared/presses.ts';
import { clamp, type Place, same } from '../../shared/values.ts';
import type { Act } from '../model/actions.ts';
import type { BoardUse } from '../model/model.ts';
import { pushFrom, tilesClicked } from '../model/places.ts';
import type { BoardView } from './board-view.ts';

const SWIPE_OF_A_TILE = 0.2;
const FIRST_CELL = { row: 0, col: 0 };

export class Gestures {
  board: Board = [];
  cursor: Place | null = null;
  held: Place | null = null;
  /** Whether a line of tiles slides as one move. */
  pushes = false;
  /** The marked tile, whose move comes next. */
  next?: number;
  #use: BoardUse = 'none';
  /** Where the last press began. */
  #pressed: Place = FIRST_CELL;
  readonly #forgetPress: () => void;

  /** `marked` hears that the cursor or the held cell changed; `spoken` is the cell to name. */
  constructor(
    private readonly view: BoardView,
    private readonly act: Act,
    private readonly marked: (spoken: Place | null) => void,
  ) {
    const { node } = view;
    this.#forgetPress = followPresses(node, {
      begin: (event) => {
        const place = this.#use !== 'none' && view.placeAt(event);
        if (!place) return null;
        this.#pressed = place;
        return this.#use === 'slide' ? 'any' : this.#swaps ? 'held' : 'sideways';
      },
      drag: (press, event) => this.#drag(press, event),
      end: (press, event) => (event ? this.#release(press, event) : this.#mark(null, this.held)),
    });
    node.onkeydown = (event) => this.#key(event);
    node.onfocus = () => {
      if (node.matches(':focus-visible') && this.#swaps) this.#mark(FIRST_CELL, null);
    };
    node.onblur = () => queueMicrotask(() => this.#mark(null, null));
  }

  get #swaps(): boolean {
    return this.#use === 'arrange' || this.#use === 'follow';
  }

  /** A gesture ends when its board does. */
  follow(board: Board, use: BoardUse): void {
    if (use === this.#use && same(board, this.board)) return;
    this.board = board;
    this.#use = use;
    this.#forgetPress();
    this.held = null;
    this.view.drag([]);
    const { cursor } = this;
    if (!this.#swaps || (cursor && board[cursor.row]?.[cursor.col] === undefined))
      this.cursor = null;
  }

  #tileAt({ row, col }: Place): number {
    return this.board[row][col];
  }

  #mark(cursor: Place | null, held: Place | null, spoken: Place | null = null): void {
    this.#forgetPress();
    this.view.drag([]);
    this.cursor = cursor;
    this.held = held;
    this.marked(spoken);
  }

  #drop(from: Place | null, onto: Place | null): void {
    if (from && onto && !same(from, onto)) this.act('drop', this.#tileAt(from), this.#tileAt(onto));
  }

  #choose(place: Place, cursor: Place | null): void {
    const { held } = this;
    this.#mark(cursor, held ? null : place, held ? null : place);
    this.#drop(held, place);
  }

  #drag(press: Press, event: PointerEvent): void {
    if (this.#use === 'slide') {
      const { tiles, down, right } = pushFrom(this.board, this.#pressed);
      const along = clamp(this.#travel(press)[0], 0, 1);
      this.view.drag(tiles, along * right, along * down);
    } else if (this.#swaps) {
      this.view.drag([this.#tileAt(this.#pressed)], ...this.view.inCells(press.x, press.y));
      const over = this.view.placeAt(event);
      if (same(over, this.cursor)) return;
      this.cursor = over;
      this.marked(null);
    }
  }

  #release(press: Press, event: PointerEvent): void {
    const place = this.#pressed;
    if (this.#use === 'arrange' && !press.isDrag) {
      this.#choose(place, null);
      return;
    }
    const over = this.view.placeAt(event);
    this.#mark(null, null);
    if (this.#use === 'slide') for (const tile of this.#pushed(press)) this.act('slide', tile);
    else if (this.#overshoots(press, over)) this.act('follow', this.#tileAt(place));
    else if (this.#swaps && press.isDrag && !same(place, over)) this.#drop(place, over);
    else if (!same(place, over)) return;
    else if (this.#use !== 'enter') this.act('follow', this.#tileAt(place));
    else this.act('chooseCell', place.row * this.board[0].length + place.col);
  }

  /** How many cells the pressed tile has been dragged towards the blank, and aside. */
  #travel({ x, y }: Press): [along: number, aside: number] {
    const { down, right } = pushFrom(this.board, this.#pressed);
    const [cellsX, cellsY] = this.view.inCells(x, y);
    return [cellsX * right + cellsY * down, Math.abs(cellsX * down + cellsY * right)];
  }

  /** A finger seldom stops on the blank. A mouse does, unless it has left the board. */
  #overshoots(press: Press, over: Place | null): boolean {
    const [along, aside] = this.#travel(press);
    const isRough = !over || press.down.pointerType !== 'mouse';
    return isRough && this.#tileAt(this.#pressed) === this.next && along > 1 && aside < 0.5;
  }

  #pushed(press: Press): number[] {
    const isMeant = !press.isDrag || this.#travel(press)[0] >= SWIPE_OF_A_TILE;
    return isMeant ? tilesClicked(this.board, this.#pressed, this.pushes) : [];
  }

  #key(event: KeyboardEvent): void {
    if (!this.#swaps || hasModifier(event)) return;
    const arrow = ARROWS[event.key];
    const { cursor, held } = this;
    if (arrow) {
      const from = cursor ?? held ?? FIRST_CELL;
      const row = clamp(from.row + arrow[0], 0, this.board.length - 1);
      const col = clamp(from.col + arrow[1], 0, this.board[0].length - 1);
      this.#mark({ row, col }, held, { row, col });
    } else if (event.key === 'Enter' || event.key === ' ') {
      // Only a cell that is seen to be chosen: these keys also end a board that is typed in.
      if (cursor) this.#choose(cursor, cursor);
    } else if (held && event.key === 'Escape') {
      this.#mark(cursor, null);
    } else if (this.#use === 'arrange' && event.key === 'Escape') {
      this.act('edit', false);
    } else {
      return;
    }
    takeKey(event);
  }
}
