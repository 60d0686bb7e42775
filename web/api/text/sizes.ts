// Sizes that a text states beside its board.
import { MAX_SIDE } from '../../engine/abi.ts';
import { textOf, wordsIn } from './marks.ts';
import { beginsWithValue, type Passage } from './passages.ts';

export interface Size {
  rows?: number;
  cols?: number;
  /** R's matrix() and the reshape() of MATLAB and Julia fill a column at a time. */
  byColumn?: boolean;
  /** Nothing says which of the two is the width, as in `Board(4, 3, ...)` or a game's ID, `4x3:1,2,...`. */
  isUnordered?: boolean;
}

/** In the surroundings, this stands where there were cells. */
export const CELLS = '§';

const PAIR =
  /(?<!\w)(\d{1,2})(?:[x×]| [x×] | ?by ?)(\d{1,2})(?!\w)|shape[\s:=([]{1,5}(-1|\d+),\s?(-1|\d+)(?!\d|,\s?\d)|\w\[(\d+)\]\[(\d+)\]/i;
const UNORDERED =
  /(?<!\w)(\d{1,2})x(\d{1,2}):§|\w[({]\s?([2-9]|\d\d),\s?([2-9]|\d\d),[\s\w![\]{(]{0,20}§/;

/** `rows: 3`, `numRows = 3`, `row_count: 3` and `3 rows`. */
const named = (names: string, plural: string): RegExp =>
  new RegExp(
    `\\b(?:n|num|board|grid)?_?(?:${names})_?(?:count)? ?[:=] ?(\\d{1,2})(?! ?,? ?\\d(?!\\d? [a-z]))|(?<!\\w ?)(\\d{1,2}) (?:${plural})\\b(?! ?[:=])`,
    'i',
  );
const ROWS = named('rows?|height', 'rows|high|tall');
const COLS = named('cols?|columns?|width', 'cols|columns|wide');

// What stands before a number that could be one side: `n = 2`, `stride: 2`, `chunks(2)`, `[...], 2)`.
const BEFORE_SIDE =
  '(?:(?:\\b[cmnrw]|(?:size|side|dim|stride|wid|col|row)\\w{0,9}) ?[:=]|\\w\\((?:-1,)?|[\\])}],|(?<!\\w)x) ?';
const LIKELY_SIDE = RegExp(`(?:${BEFORE_SIDE}|\\b(?=\\d+x))(\\d{1,2})(?!\\d)`, 'gi');

/** From titles and code: `2x3`, `.reshape(2, 3)`, `board[2][3]`, `rows: 2`. */
export function statedSize(surroundings: string): Size {
  const numbers = (pattern: RegExp) =>
    (pattern.exec(surroundings) ?? [])
      .slice(1)
      .filter(Boolean)
      .map((digits) => (Number(digits) > 0 ? Number(digits) : undefined));
  const [unordered, pair, [rows], [cols]] = [UNORDERED, PAIR, ROWS, COLS].map(numbers);
  return {
    rows: rows ?? pair[0] ?? unordered[0],
    cols: cols ?? pair[1] ?? unordered[1],
    byColumn:
      /(?<![.\w])(?:matrix ?\( ?c|reshape ?)\(/.test(surroundings) &&
      !/byrow ?= ?T/.test(surroundings),
    isUnordered: unordered.length > 0,
  };
}

/** Gives a side that the numbers around a list of `count` cells could give it, other than a square's. */
export function unusedSides(surroundings: string): (count: number) => number | undefined {
  const numbersIn = (pattern: RegExp) =>
    new Set([...surroundings.matchAll(pattern)].map(([, side]) => Number(side)));
  const met = numbersIn(/(?<![\d.]|[a-z]{2})(\d{1,2})(?!\d)/gi);
  const likely = numbersIn(LIKELY_SIDE);
  return (count) => {
    for (let side = 2; side < count && side <= MAX_SIDE; side++) {
      if (count % side || side * side === count || !met.has(side)) continue;
      if (met.has(count / side) || likely.has(side)) return side;
    }
    return undefined;
  };
}

/** The passage without its first lines, where they could give the size, as in course and contest files. */
export function afterSizeLine(passage: Passage, isSecond = false): { body: Passage; size: Size }[] {
  const [first, ...rest] = passage.lines;
  const words = wordsIn(first);
  if (!rest.length) {
    // On one line, only the count of cells tells a size from a tile.
    const [a, b] = words.map(Number);
    const cellsAfter = (count: number) =>
      words[count + 1] ? words.length - count : words[count]?.length;
    const taken = cellsAfter(1) === a * a ? 1 : cellsAfter(2) === a * b ? 2 : 0;
    if (
      !taken ||
      a < 2 ||
      (taken > 1 && b < 2) ||
      passage.form === 'rows' ||
      first.some(({ text }) => /[/;|]/.test(text))
    )
      return [];
    const from = first.findIndex((_, at) => wordsIn(first.slice(0, at + 1)).length > taken);
    return [
      {
        body: { ...passage, lines: [first.slice(from)] },
        size: { rows: a, cols: taken > 1 ? b : a },
      },
    ];
  }
  const line = /^[\s,;]*0?([1-9]\d?)(?:[\s,;x×]+0?([1-9]\d?))?[\s,;)]*$/.exec(textOf(first));
  // `Heavy: 1,4` gives no size.
  const label = beginsWithValue(passage) ? textOf(passage.heading?.marks ?? []) : 'size';
  if (
    !line ||
    passage.form !== 'lines' ||
    !/size|side|dim|shape|rows\W+col|board|grid|puzzle|input|^\w\W*$/i.test(label)
  )
    return [];
  const body = { ...passage, lines: rest };
  const [rows, cols] = [Number(line[1]), Number(line[2])];
  // `1 2` over `1 0` is a 2x2 with a slip.
  if (cols) return rows * cols > 2 ? [{ body, size: { rows, cols } }] : [];
  // In a board of one column, the first line is a tile.
  const isColumn = rest.every((other) => textOf(other).length < 3);
  const square = { body, size: { rows, cols: rows } };
  if (isColumn) return [square];
  // A contest's file begins with its number of cases.
  if (rows === 1) return isSecond ? [] : [{ body, size: {} }, ...afterSizeLine(body, true)];
  // One number is the side; or the count of cells or of tiles, as in "the 8-puzzle".
  const side = Math.round(Math.sqrt(rows));
  return side > 2 && [rows, rows + 1].includes(side * side)
    ? [square, { body, size: { rows: side, cols: side } }]
    : [square];
}
