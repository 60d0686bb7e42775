// Cells of a board, and what a click, a swipe or a key on one would move.
import type { Board, Move } from '../../../api/index.ts';
import { copyOf, type Place, placeOf } from '../../shared/values.ts';

const WAYS = { up: [-1, 0], down: [1, 0], left: [0, -1], right: [0, 1] };

export interface Push {
  /** Nearest the blank first. */
  tiles: number[];
  down: number;
  right: number;
}

/** `cell` counts in reading order. */
export function placeOfCell(cell: number, cols: number): Place {
  return { row: Math.floor(cell / cols), col: cell % cols };
}

/** What slides if the tile at `place` is pushed toward the blank: nothing, off the blank's lines. */
export function pushFrom(board: Board, place: Place): Push {
  const blank = placeOf(board, 0);
  const [down, right] = [Math.sign(blank.row - place.row), Math.sign(blank.col - place.col)];
  const tiles: number[] = [];
  for (let { row, col } = place; !(down && right) && board[row][col]; row += down, col += right) {
    tiles.unshift(board[row][col]);
  }
  return { tiles, down, right };
}

/** What a click there slides, in order. A push is named by its farthest tile alone. */
export const tilesClicked = (board: Board, place: Place, pushes: boolean): number[] =>
  pushFrom(board, place).tiles.slice(pushes ? -1 : 0);

/** The tile that can slide that way, if any. */
export function tileSliding(board: Board, down: number, right: number): number | undefined {
  const blank = placeOf(board, 0);
  return board[blank.row - down]?.[blank.col - right];
}

export function withSwap(board: Board, a: number, b: number): Board {
  return board.map((row) => row.map((tile) => (tile === a ? b : tile === b ? a : tile)));
}

/** The tiles that a move takes along, or would take back, nearest the blank first. */
export function tilesOf(
  board: Board,
  { direction, count = 1 }: Move,
  isBackwards = false,
): number[] {
  const { row, col } = placeOf(board, 0);
  const [down, right] = WAYS[direction].map((way) => (isBackwards ? way : -way));
  return Array.from(
    { length: count },
    (_, at) => board[row + (at + 1) * down][col + (at + 1) * right],
  );
}

/** The board after moves that are known to be legal, or before those that led to it. */
export function afterMoves(start: Board, moves: readonly Move[], isBackwards = false): Board {
  const board = copyOf(start);
  const sign = isBackwards ? 1 : -1;
  let { row, col } = placeOf(board, 0);
  for (const { direction, count = 1 } of isBackwards ? [...moves].reverse() : moves) {
    const [down, right] = WAYS[direction].map((way) => sign * way);
    for (let left = count; left > 0; left--, row += down, col += right)
      board[row][col] = board[row + down][col + right];
  }
  board[row][col] = 0;
  return board;
}
