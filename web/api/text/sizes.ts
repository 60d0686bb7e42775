// Sizes that a text states beside its board.
import { MAX_SIDE } from '../../engine/abi.ts';
import type { Passage } from './passages.ts';

export interface Size {
  rows?: number;
  cols?: number;
  /** R's matrix() and the reshape() of MATLAB and Julia fill a column at a time. */
  byColumn?: boolean;
  /** `4x3:1,2,...` is a game's ID in Simon Tatham's Fifteen, which puts the width first. */
  isUnordered?: boolean;
  /** The text with its comments, whose other numbers might be a size too. */
  whole?: string;
}

const PAIR =
  /(?<!\w)(\d{1,2}) ?(?:[x×]|by) ?(\d{1,2})(?!\w)|shape[:=( ]{1,4}(-1|\d+), ?(-1|\d+)(?!\d|, ?\d)|\w\[(\d+)\]\[(\d+)\]/i;

/** `rows: 3`, `numRows = 3` and `row_count: 3`. */
const named = (names: string): RegExp =>
  new RegExp(
    `\\b(?:n|num|board|grid)?_?(?:${names})_?(?:count)? ?[:=] ?(\\d{1,2})(?! ?,? ?\\d)`,
    'i',
  );
const ROWS = named('rows?|height');
const COLS = named('cols?|columns?|width');

// What stands before a number that could be one side: `n = 2`, `stride: 2`, `chunks(2)`, `[...], 2)`.
const BEFORE_SIDE =
  '(?:(?:\\b[cmnrw]|(?:size|side|dim|stride|wid|col|row)\\w{0,9}) ?[:=]|\\w\\(|[\\])}],) ?';

/** From titles and code: `2x3`, `.reshape(2, 3)`, `board[2][3]`, `rows: 2`. */
export function statedSize(whole: string, passage: Passage): Size {
  // Among the cells, `5 x 3` has a blank in the middle.
  const text = whole.replace(passage.lines.find((line) => /x/i.test(line)) ?? '', '');
  const numbers = (pattern: RegExp) =>
    (pattern.exec(text) ?? [])
      .slice(1)
      .filter(Boolean)
      .map((digits) => (Number(digits) > 0 ? Number(digits) : undefined));
  const pair = numbers(PAIR);
  const [[rows], [cols]] = [ROWS, COLS].map(numbers);
  return {
    rows: rows ?? pair[0],
    cols: cols ?? pair[1],
    byColumn: /(?<![.\w])(?:matrix ?\( ?c|reshape ?)\(/.test(text) && !/byrow ?= ?T/.test(text),
    isUnordered: /\dx\d+:\d/.test(whole),
  };
}

/** A side that numbers outside the passage could give a list of `count` cells, other than a square's. */
export function unusedSide(whole: string, passage: Passage, count: number): number | undefined {
  const times = (text: string, side: number) =>
    text.split(RegExp(`(?<![\\w.])0?${side}\\b`)).length;
  const isUnused = (side: number) => times(whole, side) > times(passage.lines.join(), side);
  for (let side = 2; side < count && side <= MAX_SIDE; side++) {
    if (count % side || side * side === count || !isUnused(side)) continue;
    if (isUnused(count / side) || RegExp(`${BEFORE_SIDE}${side}\\b`, 'i').test(whole)) return side;
  }
  return undefined;
}

/** The passage without its first lines, where they could give the size, as in course and contest files. */
export function afterSizeLine(passage: Passage): { body: Passage; size: Size }[] {
  const [first, ...rest] = passage.lines;
  if (passage.form !== 'lines') return [];
  const inline = rest.length === 0 && /^ *([2-9]) +(\d+(?: +\d+)+) *$/.exec(first);
  if (inline && inline[2].split(/ +/).length === Number(inline[1]) ** 2) {
    return afterSizeLine({ ...passage, lines: inline.slice(1) });
  }
  const line = /^0?([1-9]\d?)(?:[\s,;x×]+0?([1-9]\d?))?[\s,;]*$/.exec(first.trim());
  if (!line || rest.length === 0) return [];
  const body = { ...passage, lines: rest };
  const [rows, cols] = [Number(line[1]), Number(line[2])];
  if (cols) return [{ body, size: { rows, cols } }];
  // In a board of one column, the first line is a tile.
  const isColumn = rest.every((other) => other.trim().length < 3);
  const square = { body, size: { rows, cols: rows } };
  if (isColumn) return [square];
  if (rows === 1)
    return [{ body, size: {} }, ...(rest[0].trim() === '1' ? [] : afterSizeLine(body))];
  // One number is the side; or the count of cells or of tiles, as in "the 8-puzzle".
  const side = Math.round(Math.sqrt(rows));
  return side > 2 && [rows, rows + 1].includes(side * side)
    ? [square, { body, size: { rows: side, cols: side } }]
    : [square];
}
