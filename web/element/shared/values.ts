import type { Board } from '../../api/index.ts';

export type Shape = readonly [rows: number, cols: number];

export interface Place {
  row: number;
  col: number;
}

export const same = (a: unknown, b: unknown): boolean =>
  a === b || JSON.stringify(a) === JSON.stringify(b);
export const shapeOf = (board: Board): Shape => [board.length, board[0].length];
export const cellsOf = (board: Board): number => board.length * board[0].length;
export const copyOf = (board: Board): Board => board.map((row) => [...row]);

export function placeOf(board: Board, tile: number): Place {
  const row = board.findIndex((cells) => cells.includes(tile));
  return { row, col: board[row].indexOf(tile) };
}

export function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(most, value));
}

/** Works the value out when it is first asked for. */
export function once<Value extends object>(make: () => Value): () => Value {
  let value: Value | undefined;
  return () => {
    value ??= make();
    return value;
  };
}
