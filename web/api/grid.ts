// Checks cells, however they were written, and makes a grid of them.
import { type Grid, MAX_CELLS, MAX_SIDE } from '../engine/abi.ts';
import { counted, describe, type ErrorCode } from './errors.ts';
import type { Board } from './types.ts';

/** An error as a value: the text reader tries many readings, and most of them fail. */
export interface Refusal {
  code: ErrorCode;
  message: string;
}

export type Reading = Grid | Refusal;
export type Cells = ArrayLike<unknown>;

export const isGrid = (reading: Reading): reading is Grid => 'tiles' in reading;
export const invalid = (message: string): Refusal => ({ code: 'INVALID_BOARD', message });
export const ambiguous = (message: string): Refusal => ({ code: 'AMBIGUOUS_BOARD', message });

export const sizeOf = ({ rows, cols }: { rows: number; cols: number }): string => `${rows}x${cols}`;

export function tooLarge(what: string): Refusal {
  return { code: 'TOO_LARGE', message: `${what}; the largest board is ${MAX_SIDE}x${MAX_SIDE}` };
}

export function refuseSize(rows: number, cols: number): Refusal | null {
  if (rows > MAX_SIDE || cols > MAX_SIDE) return tooLarge(`${rows}x${cols} is too large`);
  return rows * cols < 2 ? invalid('a board needs at least 2 cells') : null;
}

/** The width of a flat list that does not state one. */
export function defaultWidth(count: number): number | undefined {
  const side = count === 6 ? 3 : Math.sqrt(count);
  return Number.isInteger(side) ? side : undefined;
}

function refuseCell(cell: unknown, place: string): Refusal | null {
  if (cell === null || Number.isInteger(cell)) return null;
  if (cell === undefined) return invalid(`${place} holds nothing; write the blank as 0`);
  return invalid(`${describe(cell)} at ${place} is not a tile's number`);
}

function refuseRepeat(tile: number, cells: Cells): Refusal {
  const tiles = Array.from(cells, (cell) => cell ?? 0);
  const times = tiles.filter((other) => other === tile).length;
  const present = new Set(tiles);
  const missing = tiles.findIndex((_, number) => !present.has(number));
  const subject = tile === 0 ? 'the blank' : `tile ${tile}`;
  const often = times === 2 ? 'twice' : `${times} times`;
  return invalid(`${subject} appears ${often} and ${missing || 'the blank'} is missing`);
}

function fill(rows: number, cols: number, cells: Cells): Reading {
  const tiles = new Uint16Array(rows * cols);
  const met = new Uint8Array(tiles.length);
  let repeated = -1;
  for (let index = 0; index < tiles.length; index++) {
    const cell = cells[index];
    const tile = cell === null ? 0 : (cell as number);
    if (!Number.isInteger(tile) || tile < 0 || tile >= tiles.length) {
      const place = `row ${Math.floor(index / cols) + 1}, column ${(index % cols) + 1}`;
      const range = `a ${rows}x${cols} board has tiles 1 to ${tiles.length - 1} and a blank`;
      return refuseCell(cell, place) ?? invalid(`${tile} at ${place} is out of range: ${range}`);
    }
    if (met[tile] && repeated < 0) repeated = tile;
    met[tile] = 1;
    tiles[index] = tile;
  }
  return repeated < 0 ? { rows, cols, tiles } : refuseRepeat(repeated, cells);
}

export function gridOfList(cells: Cells, cols = defaultWidth(cells.length)): Reading {
  const count = cells.length;
  if (count > MAX_CELLS) return tooLarge(`${count} cells are too many`);
  if (cols && count % cols === 0 && count > 1) {
    return refuseSize(count / cols, cols) ?? fill(count / cols, cols, cells);
  }
  for (let index = 0; index < count; index++) {
    const refusal = refuseCell(cells[index], `cell ${index + 1}`);
    if (refusal) return refusal;
  }
  if (count < 2) return invalid('a board needs at least 2 cells');
  if (cols) return invalid(`${count} cells do not fill rows of ${cols}`);
  return ambiguous(`${count} cells do not tell the board's shape; write them as rows`);
}

export function gridOfRows(rows: readonly Cells[]): Reading {
  const cols = rows[0].length;
  const odd = rows.findIndex((row) => row.length !== cols);
  if (odd > 0) {
    return invalid(`row ${odd + 1} has ${counted(rows[odd].length, 'cell')}, row 1 has ${cols}`);
  }
  const refusal = refuseSize(rows.length, cols);
  if (refusal) return refusal;
  const cells: unknown[] = [];
  for (const row of rows) for (let col = 0; col < cols; col++) cells.push(row[col]);
  return fill(rows.length, cols, cells);
}

export function toBoard({ rows, cols, tiles }: Grid): Board {
  const board: Board = [];
  for (let row = 0; row < rows; row++) {
    const cells: number[] = [];
    for (let col = 0; col < cols; col++) cells.push(tiles[row * cols + col]);
    board.push(cells);
  }
  return board;
}

export function sameGrid(a: Grid, b: Grid): boolean {
  return sizeOf(a) === sizeOf(b) && a.tiles.every((tile, cell) => tile === b.tiles[cell]);
}

export function swapped(grid: Grid, a: number, b: number): Grid {
  const tiles = grid.tiles.slice();
  tiles[a] = grid.tiles[b];
  tiles[b] = grid.tiles[a];
  return { ...grid, tiles };
}
