// Tries each possible set of rows as a board, and notes how near it came.
import {
  ambiguous,
  defaultWidth,
  gridOfList,
  gridOfRows,
  invalid,
  isGrid,
  type Reading,
  sizeOf,
} from '../grid.ts';
import { type Cell, cellOf } from './cells.ts';
import type { Passage } from './passages.ts';
import { possibleRows, type Rows } from './rows.ts';
import { afterSizeLine, type Size } from './sizes.ts';

export interface Attempt {
  reading: Reading;
  /** Higher for cells that are more like a board's. */
  fit: number;
}

export const SEVERAL_BOARDS = ambiguous(['errorManyBoards']);

function readCells(rows: Rows): Cell[][] {
  const words = rows.flat();
  const hexadecimal = words.length > 10 && words.some((word) => /^a$/i.test(word));
  return rows.map((row) => row.map((word) => cellOf(word, hexadecimal)));
}

/** Where there is no blank, the highest number stands for it. */
function withBlank(rows: Cell[][]): Cell[][] {
  const cells = rows.flat();
  if (cells.includes(0) || new Set(cells).size < cells.length) return rows;
  return rows.map((row) => row.map((cell) => (cell === cells.length ? 0 : cell)));
}

function asList(cells: Cell[], size: Size, cols?: number): Reading {
  if (size.byColumn) return ambiguous(['errorByColumns']);
  const fromRows =
    size.rows && cells.length % size.rows === 0 ? cells.length / size.rows : undefined;
  return gridOfList(cells, size.cols ?? fromRows ?? cols);
}

function shape(passage: Passage, rows: Cell[][], size: Size, cols?: number): Reading {
  if (passage.form === 'rows' || passage.lines.some((line) => line.includes('/')))
    return gridOfRows(rows);
  const cells = rows.flat();
  const isColumn = rows.every((row) => row.length === 1);
  const isWrapped =
    passage.form === 'list' &&
    passage.lines.length === rows.length &&
    rows.some((row) => row.length !== rows[0].length) &&
    !rows.some((row) => row.length > rows[0].length);
  if (rows.length > 1 && !isColumn && !isWrapped) return gridOfRows(rows);
  if (rows.length === 1 || passage.form === 'list' || cols || size.cols)
    return asList(cells, size, cols);
  if (!defaultWidth(cells.length)) return gridOfRows(rows);
  return ambiguous(['errorColumn', { count: cells.length }]);
}

// People give sizes in either order, so a size only has to agree with rows that speak for themselves.
function checkSize(reading: Reading, { rows, cols }: Size): Reading {
  if (!isGrid(reading) || !rows || !cols) return reading;
  if ([`${rows}x${cols}`, `${cols}x${rows}`].includes(sizeOf(reading))) return reading;
  return invalid(['errorStatedSize', { stated: sizeOf({ rows, cols }), size: sizeOf(reading) }]);
}

function attempt(passage: Passage, rows: Rows, size: Size, cols?: number): Attempt {
  const numbers = withBlank(readCells(rows));
  const cells = numbers.flat();
  const distinct = new Set(cells.filter((cell) => typeof cell === 'number' && cell < cells.length));
  const boards = cells.filter((cell) => cell === 0).length;
  if (boards > 1 && distinct.size > 3 && distinct.size * boards === cells.length) {
    return { reading: SEVERAL_BOARDS, fit: distinct.size };
  }
  const reading = checkSize(shape(passage, numbers, size, cols), size);
  return { reading, fit: 2 * distinct.size - cells.length };
}

export function attemptsAt(passage: Passage, stated: Size, cols?: number): Attempt[] {
  const forms = passage.form === 'row-or-list' ? (['list', 'rows'] as const) : [passage.form];
  const whole = forms.map((form) => ({ body: { ...passage, form }, size: stated }));
  return [...whole, ...afterSizeLine(passage)].flatMap(({ body, size }) =>
    possibleRows(body).map((rows) => attempt(body, rows, size, cols)),
  );
}
