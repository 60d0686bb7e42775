// Turns pointers on the board, and the keys that pick tiles up, into actions.
import type { Board } from '../../../api/index.ts';
import { ARROWS, hasModifier, takeKey } from '../../shared/dom.ts';
import { clamp, same } from '../../shared/values.ts';
import type { Act } from '../model/actions.ts';
import type { BoardUse } from '../model/model.ts';
import { type Place, pushFrom } from '../model/places.ts';
import type { BoardView } from './board-view.ts';

const DRAG_PIXELS = 6;
const SWIPE_OF_A_TILE = 0.2;

interface Press {
  id: number;
  x: number;
  y: number;
  place: Place;
  dragged: boolean;
}

export class Gestures {
  board: Board = [];
  cursor: Place | null = null;
  held: Place | null = null;
  /** Whether a line of tiles slides as one move. */
  pushes = false;
  #use: BoardUse = 'none';
  #press?: Press;

  /** `marked` hears that the cursor or the held cell changed; `spoken` is the cell to name. */
  constructor(
    private readonly view: BoardView,
    private readonly act: Act,
    private readonly marked: (spoken: Place | null) => void,
  ) {
    const { node } = view;
    node.onpointerdown = (event) => this.#pointerDown(event);
    node.onpointermove = (event) => this.#pointerMove(event);
    node.onpointerup = (event) => this.#pointerUp(event);
    node.onpointercancel = () => this.#mark(null, this.held);
    node.onkeydown = (event) => this.#key(event);
    node.onfocus = () => {
      if (node.matches(':focus-visible') && this.#swaps) this.#mark({ row: 0, col: 0 }, null);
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
    this.#press = undefined;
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
    this.#press = undefined;
    this.view.drag([]);
    this.cursor = cursor;
    this.held = held;
    this.marked(spoken);
  }

  #swap(a: Place | null, b: Place | null): void {
    if (a && b && !same(a, b)) this.act('swap', this.#tileAt(a), this.#tileAt(b));
  }

  #choose(place: Place, cursor: Place | null): void {
    const { held } = this;
    this.#mark(cursor, held ? null : place, held ? null : place);
    this.#swap(held, place);
  }

  #pointerDown(event: PointerEvent): void {
    const place = this.#use !== 'none' && this.view.placeAt(event);
    if (!place || event.button !== 0 || !event.isPrimary) return;
    this.#press = {
      id: event.pointerId,
      x: event.clientX,
      y: event.clientY,
      place,
      dragged: false,
    };
    if (event.isTrusted) this.view.node.setPointerCapture(event.pointerId);
  }

  /** On a solution that is being followed, a finger scrolls. */
  #dragSwaps({ pointerType }: PointerEvent): boolean {
    return this.#use === 'arrange' || (this.#use === 'follow' && pointerType === 'mouse');
  }

  #pointerMove(event: PointerEvent): void {
    const press = this.#press;
    if (press?.id !== event.pointerId) return;
    const [pixelsX, pixelsY] = [event.clientX - press.x, event.clientY - press.y];
    // Where a finger cannot drag, the browser tells a scroll from a shaky tap, and cancels it.
    if (this.#use !== 'slide' && !this.#dragSwaps(event)) return;
    press.dragged ||= Math.hypot(pixelsX, pixelsY) > DRAG_PIXELS;
    if (!press.dragged) return;
    const [x, y] = this.view.inCells(pixelsX, pixelsY);
    if (this.#use === 'slide') {
      const { tiles, down, right } = pushFrom(this.board, press.place);
      const along = clamp(x * right + y * down, 0, 1);
      this.view.drag(tiles, along * right, along * down);
      return;
    }
    this.view.drag([this.#tileAt(press.place)], x, y);
    const over = this.view.placeAt(event);
    if (same(over, this.cursor)) return;
    this.cursor = over;
    this.marked(null);
  }

  #pointerUp(event: PointerEvent): void {
    const press = this.#press;
    if (press?.id !== event.pointerId) return;
    const { place, dragged } = press;
    if (this.#use === 'arrange' && !dragged) {
      this.#choose(place, null);
      return;
    }
    const over = this.view.placeAt(event);
    this.#mark(null, null);
    if (this.#use === 'slide')
      for (const tile of this.#pushed(press, event)) this.act('slide', tile);
    else if (dragged) this.#swap(place, over);
    else if (!same(place, over)) return;
    else if (this.#use === 'follow') this.act('follow', this.#tileAt(place));
    else this.act('chooseCell', place.row * this.board[0].length + place.col);
  }

  #pushed({ place, dragged, x, y }: Press, { clientX, clientY }: PointerEvent): number[] {
    const { tiles, down, right } = pushFrom(this.board, place);
    const [cellsX, cellsY] = this.view.inCells(clientX - x, clientY - y);
    const isMeant = !dragged || cellsX * right + cellsY * down >= SWIPE_OF_A_TILE;
    return isMeant ? tiles.slice(this.pushes ? -1 : 0) : [];
  }

  #key(event: KeyboardEvent): void {
    if (!this.#swaps || hasModifier(event)) return;
    const arrow = ARROWS[event.key];
    const cursor = this.cursor ?? this.held ?? { row: 0, col: 0 };
    if (arrow) {
      const row = clamp(cursor.row + arrow[0], 0, this.board.length - 1);
      const col = clamp(cursor.col + arrow[1], 0, this.board[0].length - 1);
      this.#mark({ row, col }, this.held, { row, col });
    } else if (event.key === 'Enter' || event.key === ' ') {
      this.#choose(cursor, cursor);
    } else if (this.held && event.key === 'Escape') {
      this.#mark(cursor, null);
    } else {
      return;
    }
    takeKey(event);
  }
}
