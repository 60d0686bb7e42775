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
import { type Cell, cellOf, wordsOf } from './cells.ts';
import type { Passage } from './passages.ts';
import { possibleRows, type Rows } from './rows.ts';
import { afterSizeLine, type Size, statedSize, unusedSide } from './sizes.ts';

export interface Attempt {
  reading: Reading;
  /** Higher for cells that are more like a board's. */
  fit: number;
}

export const SEVERAL_BOARDS = ambiguous(['errorManyBoards']);

function readCells(rows: Rows): Cell[][] {
  const words = rows.flat();
  // Where -1 is the blank, the tiles may count from 0.
  const shifted = new Set(words.map((word) => Number(word || undefined) + 1));
  if (words.every((_, tile) => shifted.has(tile)))
    return rows.map((row) => row.map((word) => Number(word) + 1));
  const hexadecimal = words.length > 10 && words.some((word) => /^a$/i.test(word));
  return rows.map((row) => row.map((word) => cellOf(word, hexadecimal)));
}

/** Where there is no blank, the highest number stands for it. */
function withBlank(rows: Cell[][]): Cell[][] {
  const cells = rows.flat();
  if (cells.includes(0) || new Set(cells).size < cells.length) return rows;
  return rows.map((row) => row.map((cell) => (cell === cells.length ? 0 : cell)));
}

/** A board in all but its width, which no other reading may pass over. */
export const lacksWidth = (reading: Reading): boolean =>
  !isGrid(reading) && reading.phrase[0] === 'errorWhichWidth';

function eitherWay(cells: Cell[], side: number): Reading {
  const reading = gridOfList(cells, side);
  if (!isGrid(reading)) return reading;
  return ambiguous(['errorWhichWidth', { a: `${side}x${reading.rows}`, b: sizeOf(reading) }]);
}

function asList(cells: Cell[], passage: Passage, size: Size, cols?: number): Reading {
  const count = cells.length;
  if (size.byColumn) return ambiguous(['errorByColumns']);
  if (
    size.isUnordered &&
    size.rows &&
    size.rows !== size.cols &&
    size.rows * Number(size.cols) === count
  )
    return cols ? gridOfList(cells, cols) : eitherWay(cells, size.rows);
  const widthIn = ({ rows, cols }: Size) =>
    cols ?? (rows && count % rows === 0 ? count / rows : undefined);
  const width = widthIn(size) ?? cols;
  if (width || !size.whole) return gridOfList(cells, width);
  // A size in a comment may be about anything, so it counts only where it fits.
  const noted = statedSize(size.whole, passage);
  if (
    noted.rows && noted.cols
      ? noted.rows * noted.cols === count
      : count % Number(widthIn(noted)) === 0
  )
    return gridOfList(cells, widthIn(noted));
  const side = unusedSide(size.whole, passage, count);
  return side ? eitherWay(cells, side) : gridOfList(cells);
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
    return asList(cells, passage, size, cols);
  if (!defaultWidth(cells.length)) return gridOfRows(rows);
  return ambiguous(['errorColumn', { count: cells.length }]);
}

// People give sizes in either order, so a size only has to agree with rows that speak for themselves.
function checkSize(reading: Reading, written: Cell[][], { rows, cols }: Size): Reading {
  const width = written[0].length;
  const isTable = written.length > 1 && width > 1 && written.every((row) => row.length === width);
  if (!rows || !cols || !(isGrid(reading) || isTable)) return reading;
  const size = sizeOf(isGrid(reading) ? reading : { rows: written.length, cols: width });
  if ([`${rows}x${cols}`, `${cols}x${rows}`].includes(size)) return reading;
  return invalid(['errorStatedSize', { stated: sizeOf({ rows, cols }), size }]);
}

/** A line of a list of boards has the first few tiles, spaced or not, whatever else stands on it. */
function holdsBoard(row: Cell[]): boolean {
  const cells = row.flatMap((cell) => (Number(cell) > 9999 ? [...`${cell}`].map(Number) : cell));
  return [1, 2, 3, 4, 5].every((tile) => cells.includes(tile));
}

function attempt(passage: Passage, rows: Rows, size: Size, cols?: number): Attempt {
  const numbers = withBlank(readCells(rows));
  const cells = numbers.flat();
  const distinct = new Set(cells.filter((cell) => typeof cell === 'number' && cell < cells.length));
  const boards = cells.filter((cell) => cell === 0).length;
  if (
    numbers.filter(holdsBoard).length > 1 ||
    (boards > 1 && distinct.size > 3 && distinct.size * boards === cells.length)
  ) {
    return { reading: SEVERAL_BOARDS, fit: distinct.size };
  }
  const reading = checkSize(shape(passage, numbers, size, cols), numbers, size);
  return { reading, fit: 2 * distinct.size - cells.length };
}

/** How sure it is that a first line gives the size of `count` cells: 0, 1 or 2. */
function trustIn({ lines }: Passage, { rows = 0, cols = 0 }: Size, count: number): number {
  const [first, second] = lines.slice(0, 2).map((line) => wordsOf(line).length);
  const missing = Math.abs(rows * cols - count);
  return missing ? Number(first < second && (first === 1 || missing < cols)) : 2;
}

export function attemptsAt(passage: Passage, stated: Size, cols?: number): Attempt[] {
  const forms = passage.form === 'row-or-list' ? (['list', 'rows'] as const) : [passage.form];
  const whole = forms.map((form) => ({ body: { ...passage, form }, size: stated }));
  return [...whole, ...afterSizeLine(passage)].flatMap(({ body, size }) =>
    possibleRows(body).map((rows) => {
      const { reading, fit } = attempt(body, rows, size, cols);
      // After a likely size line, the mistake is below it.
      const trust = size === stated ? 0 : trustIn(passage, size, rows.flat().length);
      return { reading, fit: fit + trust * passage.words };
    }),
  );
}
