// Sizes that a text states beside its board.
import type { Passage } from './passages.ts';

export interface Size {
  rows?: number;
  cols?: number;
  /** R's matrix() and the reshape() of MATLAB and Julia fill a column at a time. */
  byColumn?: boolean;
}

const PAIR =
  /(?<!\w)(\d{1,2}) ?[x×] ?(\d{1,2})(?!\w)|shape[=(]{1,2}(\d+), ?(\d+)\)|\w\[(\d+)\]\[(\d+)\]/i;
const ROWS = /\b(?:n?rows?|height) ?[:=] ?(\d{1,2})(?! ?,? ?\d)/i;
const COLS = /\b(?:n?cols?|columns|width) ?[:=] ?(\d{1,2})(?! ?,? ?\d)/i;

/** From titles and code: `2x3`, `.reshape(2, 3)`, `board[2][3]`, `rows: 2`. */
export function statedSize(whole: string, passage: Passage): Size {
  // Among the cells, `5 x 3` has a blank in the middle.
  const text = whole.replace(passage.lines.find((line) => /x/i.test(line)) ?? '', '');
  const number = (digits?: string) => Number(digits) || undefined;
  const pair = (PAIR.exec(text) ?? []).slice(1).filter(Boolean);
  return {
    rows: number(ROWS.exec(text)?.[1] ?? pair[0]),
    cols: number(COLS.exec(text)?.[1] ?? pair[1]),
    byColumn: /(?<![.\w])(?:matrix ?\( ?c|reshape ?)\(/.test(text) && !/byrow ?= ?T/.test(text),
  };
}

/** The passage without its first lines, where they could give the size, as in course and contest files. */
export function afterSizeLine(passage: Passage): { body: Passage; size: Size }[] {
  const [first, ...rest] = passage.lines;
  if (passage.form !== 'lines') return [];
  const inline = rest.length === 0 && /^ *([2-9]) +(\d+(?: +\d+)+) *$/.exec(first);
  if (inline && inline[2].split(/ +/).length === Number(inline[1]) ** 2) {
    return afterSizeLine({ ...passage, lines: inline.slice(1) });
  }
  const line = /^([1-9]\d?)(?:[\s,;x×]+([1-9]\d?))?[\s,;]*$/.exec(first.trim());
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
