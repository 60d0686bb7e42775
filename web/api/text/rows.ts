// The ways in which a passage's lines could be rows of words. Each step keeps what it was given and
// may add other possibilities; a wrong one does not make a valid board.
import { MAX_SIDE } from '../../engine/abi.ts';
import { cellOf, wordsOf } from './cells.ts';
import type { Passage } from './passages.ts';

export type Rows = string[][];

const MAX_UNSPACED = 16;
const DELIMITERS = ['|', '\t', '&', ';', ','];

// Columns line up on the left or on the right.
const EDGES: ((word: RegExpExecArray) => number)[] = [
  ({ index }) => index,
  (word) => word.index + word[0].length,
];

function splitRows(lines: string[], mark: string): string[] {
  return lines.flatMap((line) => line.split(mark)).filter((row) => row.trim());
}

/** In `4 1 2; 5 0 3` the semicolon ends a row; in `4;1;2` it ends a cell. */
function rowMarks(lines: string[]): string[][] {
  const marked = [';', '|']
    .filter((mark) => lines.some((line) => line.includes(mark)))
    .map((mark) => splitRows(lines, mark))
    .filter((rows) => rows.some((row) => row.trim().length > 2));
  const spaced = lines.length === 1 && marked.flat().some((row) => wordsOf(row).length > 1);
  return spaced ? marked : [...marked, lines];
}

/** A delimiter can enclose an empty cell; a space cannot. */
function splitWords(line: string): string[] {
  const delimiter = DELIMITERS.find((mark) => line.includes(mark));
  if (!delimiter) return line.trim().split(/ +/);
  return line.split(delimiter).flatMap((part) => (part.trim() ? splitWords(part) : ['']));
}

/** Rows whose blank is a gap in columns that line up. */
function alignedRows(lines: string[]): Rows[] {
  // A frame may stand around the rows, but with delimiters inside, position means nothing.
  if (lines.some((line) => /\t|\S *[|&;,] *\S/.test(line))) return [];
  const spans = lines.map((line) => [...line.matchAll(/[^ |]+/g)]);
  const full = spans.reduce((a, b) => (b.length > a.length ? b : a));
  const [short, ...others] = spans.filter((row) => row.length < full.length);
  if (short?.length !== full.length - 1 || others.length || full.length > MAX_SIDE) return [];
  // A line that stops early is a short row, unless padding shows that a gap would have been kept.
  const stopsEarly = lines[spans.indexOf(short)].length <= full[short.length].index;
  if (stopsEarly && !lines.some((line) => /\d {2}/.test(line))) return [];
  return EDGES.flatMap((edge) => {
    const columns = full.map(edge);
    if (!spans.flat().every((word) => columns.includes(edge(word)))) return [];
    return [
      spans.map((row) => columns.map((at) => row.find((word) => edge(word) === at)?.[0] ?? '')),
    ];
  });
}

/** `412/503`, `412 503` and `4-1-2-5-0-3`. */
function unspacedRows(lines: string[], rows: Rows): Rows[] {
  const words = rows.flat();
  if (words.every((word) => word.length < 2)) return [];
  const dashed = words.length === lines.length && lines.every((line) => /\d-\d/.test(line));
  const found = dashed ? [words.map((word) => word.split('-'))] : [];
  if (words.join('').length <= MAX_UNSPACED)
    found.push(lines.map((line) => [...line.trim()].map((mark) => mark.trim())));
  const [runs, ...more] = (dashed ? found[0] : rows).map((row) => row.filter(Boolean));
  if (more.length || runs.length < 2 || runs.join('').length > MAX_UNSPACED) return found;
  return runs.every((run) => run.length === runs[0].length)
    ? [...found, runs.map((run) => [...run])]
    : found;
}

/** Without a table's empty margins and a list's bullets; and without each line's closing comma. */
function trimmedRows(rows: Rows): Rows[] {
  const isMargin = (word: string) => word === '' || (rows.length > 1 && /^[-*]$/.test(word));
  const lead = (row: string[]) => row.findIndex((word) => !isMargin(word));
  const trail = (row: string[]) => row.length - 1 - row.findLastIndex(Boolean);
  const left = Math.max(0, Math.min(...rows.map(lead)));
  const right = Math.min(...rows.map(trail));
  const found = [rows];
  if (left || right) found.unshift(rows.map((row) => row.slice(left, row.length - right)));
  if (rows.some((row) => trail(row) > right)) {
    found.push(rows.map((row) => row.slice(left, trail(row) ? -1 : undefined)));
  }
  return found;
}

/** Without the headings of a data frame (0, 1, 2) or a spreadsheet (A, B, C), and its row numbers. */
function headlessRows(rows: Rows): Rows[] {
  const [first, ...body] = rows;
  const counts = (words: string[], from: number, radix: number) =>
    words.every((word, at) => word.toLowerCase() === (from + at).toString(radix));
  const headings = first.slice(first[0] === '' ? 1 : 0);
  if (body.length < 2 || !(counts(headings, 0, 10) || counts(headings, 10, 36))) return [rows];
  if (body[0].length === headings.length) return [rows, body];
  const numbers = body.map((row) => row[0]);
  const numbered = counts(numbers, 0, 10) || counts(numbers, 1, 10);
  return numbered ? [rows, body.map((row) => row.slice(1))] : [rows];
}

/** The last cell of all, if it is the blank, may be left out. A gap in that line would put it elsewhere. */
function completedRows(lines: string[], rows: Rows): Rows[] {
  const last = rows[rows.length - 1];
  const isShort = last.length === rows[0].length - 1 && !/^\s|\s\s\S/.test(lines[lines.length - 1]);
  // In `5 03` and `5. 3` the blank has only lost its space.
  const hasBlank =
    rows.flat().some((word) => cellOf(word, false) === 0) ||
    last.some((word) => /^0|\.$/.test(word));
  return isShort && !hasBlank ? [rows, [...rows.slice(0, -1), [...last, '']]] : [rows];
}

export function possibleRows({ lines, form }: Passage): Rows[] {
  const slashed = lines.some((line) => line.includes('/'));
  const plain = form === 'lines' && !slashed;
  return rowMarks(splitRows(lines, '/'))
    .flatMap((marked) => {
      const rows = marked.map(splitWords);
      // Tabs at a line's ends may be empty cells, or only stray.
      const tight = marked.some((line) => /^\t|\t *$/.test(line))
        ? [marked.map((line) => splitWords(line.trim()))]
        : [];
      return [rows, ...tight, ...unspacedRows(marked, rows), ...(plain ? alignedRows(marked) : [])];
    })
    .flatMap(trimmedRows)
    .flatMap((rows) => (plain ? headlessRows(rows) : [rows]))
    .flatMap((rows) => (plain ? completedRows(lines, rows) : [rows]));
}
