// Tries each possible set of rows as a board, and notes how near it came.

import type { Grid } from '../../engine/abi.ts';
import {
  ambiguous,
  defaultWidth,
  gridOfList,
  gridOfRows,
  invalid,
  isGrid,
  type Reading,
  type Refusal,
  refuseCell,
  sameGrid,
  sizeOf,
} from '../grid.ts';
import { type Alphabet, type Cell, refuseLabels } from './alphabets.ts';
import { wordsIn } from './marks.ts';
import { hasSlot, withOtherPuzzleNamed } from './not-offered.ts';
import { type Passage, wordsOf } from './passages.ts';
import { isSlashed, LEFT_OUT, possibleRows, type Rows } from './rows.ts';
import { afterSizeLine, type Size } from './sizes.ts';

/** What the rest of the text, and the caller, say of any board in it. */
export interface Setting {
  alphabet: Alphabet;
  /** Only the width of a flat list. */
  cols?: number;
  stated: Size;
  /** With the comments too. They may be about anything, so this counts only where it fits. */
  noted: Size;
  unusedSide(count: number): number | undefined;
}

export interface Attempt {
  passage: Passage;
  reading: Reading;
  /** Higher for cells that are more like a board's. That of a board is its number of cells. */
  fit: number;
  /** The highest number was taken for the blank, or a last blank was added. */
  impliesBlank?: boolean;
  /** It is a board in two ways, so no other reading may pass it over. */
  isAmbiguous?: boolean;
  /** Its cells were written in runs. */
  isUnspaced?: boolean;
  /** One of two in a passage. */
  isHalf?: boolean;
}

export const SEVERAL_BOARDS = ambiguous(['errorManyBoards']);

export function twoReadings(a: Grid, b: Grid): Refusal {
  const sizes = { a: sizeOf(a), b: sizeOf(b) };
  return ambiguous([sizes.a === sizes.b ? 'errorTwoWays' : 'errorTwoSizes', sizes]);
}

function eitherWay(cells: Cell[], side: number): Reading {
  const reading = gridOfList(cells, side);
  if (!isGrid(reading)) return reading;
  return ambiguous(['errorWhichWidth', { a: `${side}x${reading.rows}`, b: sizeOf(reading) }], {
    option: 'cols',
  });
}

function asList(
  cells: Cell[],
  size: Size,
  { cols, noted, unusedSide, alphabet }: Setting,
): Reading {
  const count = cells.length;
  if (size.byColumn) return ambiguous(['errorByColumns']);
  const fills = ({ rows = 0, cols = 0 }: Size) => rows * cols === count;
  if (size.isUnordered && size.rows !== size.cols && fills(size))
    return cols ? gridOfList(cells, cols) : eitherWay(cells, size.rows as number);
  const widthIn = ({ rows, cols }: Size) =>
    cols ?? (rows && count % rows === 0 ? count / rows : undefined);
  const width = widthIn(size) ?? cols;
  if (width) return gridOfList(cells, width);
  if (noted.rows && noted.cols ? fills(noted) : count % Number(widthIn(noted)) === 0)
    return gridOfList(cells, widthIn(noted));
  const side = unusedSide(count);
  if (side) return eitherWay(cells, side);
  return gridOfList(cells, defaultWidth(count) ?? (alphabet.labels && count));
}

function shape(passage: Passage, rows: Cell[][], size: Size, setting: Setting): Reading {
  if (passage.form === 'rows' || isSlashed(passage.lines)) return gridOfRows(rows);
  const cells = rows.flat();
  const isColumn = rows.every((row) => row.length === 1);
  const isWrapped =
    passage.form === 'list' &&
    passage.lines.length === rows.length &&
    rows.some((row) => row.length !== rows[0].length) &&
    !rows.some((row) => row.length > rows[0].length);
  if (rows.length > 1 && !isColumn && !isWrapped) return gridOfRows(rows);
  if (rows.length === 1 || passage.form === 'list' || setting.cols || size.cols)
    return asList(cells, size, setting);
  if (!defaultWidth(cells.length) || setting.alphabet.labels) return gridOfRows(rows);
  return ambiguous(['errorColumn', { count: cells.length }], { count: cells.length });
}

// People give sizes in either order, so a size only has to agree with rows that speak for themselves.
function agreeingWithSize(reading: Reading, written: Cell[][], { rows, cols }: Size): Reading {
  const width = written[0].length;
  const isTable = written.length > 1 && width > 1 && written.every((row) => row.length === width);
  if (!rows || !cols || !(isGrid(reading) || isTable)) return reading;
  const size = sizeOf(isGrid(reading) ? reading : { rows: written.length, cols: width });
  if ([`${rows}x${cols}`, `${cols}x${rows}`].includes(size)) return reading;
  return invalid(['errorStatedSize', { stated: sizeOf({ rows, cols }), size }]);
}

/** A word that is no cell is the likely cause of a row of the wrong length. */
function refuseWords(rows: Cell[][], { labels }: Alphabet): Refusal | null {
  if (labels) return refuseLabels(rows.flat(), labels);
  const row = rows.findIndex((cells) => cells.some((cell) => typeof cell === 'string'));
  if (row < 0 || rows.length === 1) return null;
  const column = rows[row].findIndex((cell) => typeof cell === 'string');
  return refuseCell(rows[row][column], { row: row + 1, column: column + 1 });
}

/** A line of a list of boards has the first few tiles, spaced or not, whatever else stands on it. */
function holdsBoard(row: Cell[]): boolean {
  const cells = row.flatMap((cell) => (Number(cell) > 9999 ? [...`${cell}`].map(Number) : cell));
  return [1, 2, 3, 4, 5].every((tile) => cells.includes(tile));
}

function attempt(passage: Passage, words: Rows, size: Size, setting: Setting): Attempt {
  const { alphabet } = setting;
  const written = alphabet.cellsOf(words.flat().map((word) => word.trim()));
  const count = written.length;
  // Where there is no blank, the highest number stands for it. So few cells as `1 2` may be a scrap, though.
  const isWhole =
    (passage.form === 'rows' || isSlashed(passage.lines)) &&
    !words.flat().some((word) => word[0] === '0');
  const isHighest =
    !alphabet.labels &&
    (count > 3 || isWhole) &&
    !written.includes(0) &&
    new Set(written).size === count &&
    written.includes(count);
  const cells = isHighest ? written.map((cell) => (cell === count ? 0 : cell)) : written;
  let next = 0;
  const rows = words.map((row) => row.map(() => cells[next++]));

  const distinct = new Set(cells.filter((cell) => typeof cell === 'number' && cell < count)).size;
  const blanks = cells.filter((cell) => cell === 0).length;
  if (
    rows.filter(holdsBoard).length > 1 ||
    (blanks > 1 &&
      distinct > 3 &&
      distinct * blanks === count &&
      cells.filter((cell) => cell === 1).length > 1)
  )
    return { passage, reading: SEVERAL_BOARDS, fit: distinct };
  const reading =
    refuseWords(rows, alphabet) ??
    agreeingWithSize(shape(passage, rows, size, setting), rows, size);
  const isSlot = !isGrid(reading) && hasSlot(rows);
  return {
    passage,
    reading: isGrid(reading) ? reading : withOtherPuzzleNamed(reading, isSlot, cells),
    // The walls beside a slot are no mistakes.
    fit: isSlot ? distinct : 2 * distinct - count,
    impliesBlank: isHighest || words[words.length - 1].includes(LEFT_OUT),
    isUnspaced: wordsOf(passage).length < count - 1,
    isAmbiguous: !isGrid(reading) && reading.details.option === 'cols',
  };
}

/** How sure it is that a first line gives the size of `count` cells: 0, 1 or 2. */
function trustIn({ lines }: Passage, { rows = 0, cols = 0 }: Size, count: number): number {
  const [first, second] = lines.slice(0, 2).map((line) => wordsIn(line).length);
  const missing = Math.abs(rows * cols - count);
  return missing ? Number(first < second && (first === 1 || missing < cols)) : 2;
}

/** The only valid reading, or else the complaint of the attempt that came nearest. */
export function readPassage(passage: Passage, setting: Setting): Attempt {
  const forms = passage.form === 'row-or-list' ? (['list', 'rows'] as const) : [passage.form];
  const whole = forms.map((form) => ({ body: { ...passage, form }, size: setting.stated }));
  const weight = wordsOf(passage).length;
  const attempts = [...whole, ...afterSizeLine(passage)].flatMap(({ body, size }) =>
    possibleRows(body, setting.alphabet).map((rows) => {
      const tried = { ...attempt(body, rows, size, setting), passage };
      // After a likely size line, the mistake is below it.
      const trust = size === setting.stated ? 0 : trustIn(passage, size, rows.flat().length);
      return { tried, rank: tried.fit + trust * weight };
    }),
  );
  const [first, ...others] = attempts
    .map(({ tried }) => tried)
    .filter(({ reading }) => isGrid(reading));
  const doubtful = attempts.find(({ tried }) => tried.isAmbiguous);
  if (doubtful || !first)
    return (doubtful ?? attempts.reduce((a, b) => (b.rank > a.rank ? b : a))).tried;
  const grid = first.reading as Grid;
  const rival = others.find(({ reading }) => !sameGrid(grid, reading as Grid));
  return rival
    ? { ...first, reading: twoReadings(grid, rival.reading as Grid), isAmbiguous: true }
    : first;
}
