// Turns pointers and keys on the board into swaps (solve mode) or slides (play mode).
import type { Board } from '../../../api/index.ts';
import { ARROWS, clamp, hasModifier, takeKey } from '../../shared/dom.ts';
import { same } from '../../shared/settings.ts';
import { type BoardView, type Place, placeOf } from './board-view.ts';

const DRAG_PIXELS = 6;
const SWIPE_OF_A_TILE = 0.2;

export interface GestureTarget {
  /** Null while the board takes no input. */
  current(): { board: Board; slides: boolean } | null;
  swap(a: Place, b: Place): void;
  /** The tiles, nearest the blank first. */
  slide(tiles: number[]): void;
  /** The cursor or the held cell changed; `spoken` is the cell to name. */
  marked(spoken: Place | null): void;
}

interface Run {
  tiles: number[];
  down: number;
  right: number;
}

/** What slides if the tile at `place` is pushed toward the blank: nothing, off the blank's lines. */
function runFrom(board: Board, place: Place): Run {
  const blank = placeOf(board, 0);
  const [down, right] = [Math.sign(blank.row - place.row), Math.sign(blank.col - place.col)];
  const tiles: number[] = [];
  for (let { row, col } = place; !(down && right) && board[row][col]; row += down, col += right) {
    tiles.unshift(board[row][col]);
  }
  return { tiles, down, right };
}

function tileSliding(board: Board, down: number, right: number): number[] {
  const blank = placeOf(board, 0);
  const tile = board[blank.row - down]?.[blank.col - right];
  return tile ? [tile] : [];
}

export class Gestures {
  cursor: Place | null = null;
  held: Place | null = null;
  #press?: { id: number; x: number; y: number; place: Place; dragged: boolean };

  constructor(
    private readonly view: BoardView,
    private readonly target: GestureTarget,
  ) {
    const { node } = view;
    node.onpointerdown = (event) => this.#pointerDown(event);
    node.onpointermove = (event) => this.#pointerMove(event);
    node.onpointerup = (event) => this.#pointerUp(event);
    node.onpointercancel = () => this.#mark(null, this.held);
    node.onkeydown = (event) => this.#key(event);
    node.onfocus = () => {
      if (node.matches(':focus-visible') && target.current()?.slides === false)
        this.#mark({ row: 0, col: 0 }, null);
    };
    node.onblur = () => queueMicrotask(() => this.#mark(null, null));
  }

  /** Forgets any gesture, as its board has gone. `size` is the new one. */
  reset(size: Board): void {
    this.#press = undefined;
    this.held = null;
    this.view.drag([]);
    if (this.cursor && size[this.cursor.row]?.[this.cursor.col] === undefined) this.cursor = null;
  }

  #mark(cursor: Place | null, held: Place | null, spoken: Place | null = null): void {
    this.#press = undefined;
    this.view.drag([]);
    this.cursor = cursor;
    this.held = held;
    this.target.marked(spoken);
  }

  #choose(place: Place, cursor: Place | null): void {
    const { held } = this;
    this.#mark(cursor, held ? null : place, held ? null : place);
    if (held && !same(held, place)) this.target.swap(held, place);
  }

  #pointerDown(event: PointerEvent): void {
    const place = this.target.current() && this.view.placeAt(event);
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

  #pointerMove(event: PointerEvent): void {
    const press = this.#press;
    const current = this.target.current();
    if (press?.id !== event.pointerId || !current) return;
    const [x, y] = [event.clientX - press.x, event.clientY - press.y];
    press.dragged ||= Math.hypot(x, y) > DRAG_PIXELS;
    if (!press.dragged) return;
    if (current.slides) {
      const { tiles, down, right } = runFrom(current.board, press.place);
      const along = clamp(x * right + y * down, 0, this.view.pitch);
      this.view.drag(tiles, along * right, along * down);
      return;
    }
    this.view.drag([current.board[press.place.row][press.place.col]], x, y);
    const over = this.view.placeAt(event);
    if (same(over, this.cursor)) return;
    this.cursor = over;
    this.target.marked(null);
  }

  #pointerUp(event: PointerEvent): void {
    const press = this.#press;
    const current = this.target.current();
    if (press?.id !== event.pointerId || !current) return;
    if (!current.slides && !press.dragged) {
      this.#choose(press.place, null);
      return;
    }
    const over = this.view.placeAt(event);
    this.#mark(null, null);
    if (current.slides) {
      const swipe = [event.clientX - press.x, event.clientY - press.y];
      this.target.slide(this.#swiped(current.board, press.place, press.dragged, swipe));
    } else if (over && !same(over, press.place)) {
      this.target.swap(press.place, over);
    }
  }

  // A swipe toward the blank pushes the whole run; any other acts as an arrow key.
  #swiped(board: Board, place: Place, dragged: boolean, [x, y]: number[]): number[] {
    const run = runFrom(board, place);
    if (!dragged) return run.tiles;
    const [down, right] = Math.abs(y) > Math.abs(x) ? [Math.sign(y), 0] : [0, Math.sign(x)];
    if (Math.hypot(x, y) < this.view.pitch * SWIPE_OF_A_TILE) return [];
    return run.down === down && run.right === right ? run.tiles : tileSliding(board, down, right);
  }

  #key(event: KeyboardEvent): void {
    const current = this.target.current();
    if (!current || hasModifier(event)) return;
    const { board, slides } = current;
    const arrow = ARROWS[event.key];
    const cursor = this.cursor ?? this.held ?? { row: 0, col: 0 };
    if (arrow && slides) {
      this.target.slide(tileSliding(board, ...arrow));
    } else if (arrow) {
      const row = clamp(cursor.row + arrow[0], 0, board.length - 1);
      const col = clamp(cursor.col + arrow[1], 0, board[0].length - 1);
      this.#mark({ row, col }, this.held, { row, col });
    } else if (!slides && (event.key === 'Enter' || event.key === ' ')) {
      this.#choose(cursor, cursor);
    } else if (this.held && event.key === 'Escape') {
      this.#mark(cursor, null);
    } else {
      return;
    }
    takeKey(event);
  }
}
