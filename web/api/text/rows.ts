// The ways in which a passage's lines could be rows of words. Each step keeps what it was given and
// may add other possibilities; a wrong one does not make a valid board.
import { MAX_SIDE } from '../../engine/abi.ts';
import type { Alphabet } from './alphabets.ts';
import { type Mark, splitWhere, wordsIn } from './marks.ts';
import type { Passage } from './passages.ts';

/** An empty word is a gap. */
export type Rows = string[][];

const DELIMITERS = ['|', '\t', '&', ';', ','];

/** Within a row a sign or an arrow separates nothing, so it is a cell, and a wrong one. */
export const isCell = ({ kind }: Mark): boolean =>
  kind === 'word' || kind === 'sign' || kind === 'arrow';
const isSeparator = ({ kind }: Mark): boolean => kind === 'separator';
const holds = (line: Mark[], separator: string): boolean =>
  line.some((mark) => isSeparator(mark) && mark.text === separator);
export const isSlashed = (lines: Mark[][]): boolean => lines.some((line) => holds(line, '/'));

function splitAt(line: Mark[], separator: string): Mark[][] {
  const parts: Mark[][] = [[]];
  for (const mark of line) {
    if (isSeparator(mark) && mark.text === separator) parts.push([]);
    else parts[parts.length - 1].push(mark);
  }
  return parts;
}

const splitRows = (lines: Mark[][], separator: string): Mark[][] =>
  lines.flatMap((line) => splitAt(line, separator)).filter((row) => row.some(isCell));

/** `4 1, 2 5, 0 3`. Two equal groups may also be a list that has only been broken for the eye. */
function spacedGroups(line: Mark[]): Mark[][][] | undefined {
  const widthsOf = (groups: Mark[][]) => groups.map((group) => wordsIn(group).length);
  const isEven = (groups: Mark[][]) => new Set(widthsOf(groups)).size === 1;
  const padded = splitWhere(line, ({ gap }) => gap > 1);
  const groups = [
    splitRows([line], ','),
    splitRows([line], '\t'),
    isEven(padded) && padded[2] ? padded : [],
  ].find((groups) => widthsOf(groups).filter((width) => width > 1).length > 1);
  return groups && (groups.length === 2 && isEven(groups) ? [groups, [line]] : [groups]);
}

/** In `4 1 2; 5 0 3` the semicolon ends a row; in `4;1;2` it ends a cell. */
function possibleLines(lines: Mark[][]): Mark[][][] {
  const marked = [';', '|']
    .filter((separator) => lines.some((line) => holds(line, separator)))
    .map((separator) => splitRows(lines, separator))
    .filter((rows) => rows.some((row) => wordsIn(row).join(' ').length > 2));
  const endsRows = !lines[1] || lines.some((line) => holds(line, ';'));
  if (endsRows && marked.flat().some((row) => wordsIn(row).length > 1)) return marked;
  return [...marked, ...((!lines[1] && spacedGroups(lines[0])) || [lines])];
}

/** A delimiter can enclose an empty cell; a space cannot. */
function splitWords(line: Mark[], delimiters: string[]): string[] {
  const delimiter = delimiters.find((separator) => holds(line, separator));
  if (!delimiter) return line.filter(isCell).map(({ text }) => text);
  return splitAt(line, delimiter).flatMap((part) =>
    part.some((mark) => mark.text !== '\t' && (isCell(mark) || isSeparator(mark)))
      ? splitWords(part, delimiters)
      : [''],
  );
}

/** A tab at a line's end, or after a comma, may enclose an empty cell or only be stray. */
function withoutStrayTabs(line: Mark[]): Mark[] {
  const isText = ({ text }: Mark) => text !== '\t';
  const inner = line.slice(line.findIndex(isText), line.findLastIndex(isText) + 1);
  return inner.filter((mark, at) => isText(mark) || inner[at - 1].text !== ',');
}

// Columns line up on the left or on the right.
const EDGES: ((word: Mark) => number)[] = [({ x }) => x, ({ x, text }) => x + text.length];

/** Rows whose blank is a gap in columns that line up. */
function alignedRows(lines: Mark[][]): Rows[] {
  // A frame may stand around the rows, but with delimiters inside, position means nothing.
  if (lines.some((line) => holds(line, '\t') || line.slice(1, -1).some(isSeparator))) return [];
  const rows = lines.map((line) => line.filter(isCell));
  const full = rows.reduce((a, b) => (b.length > a.length ? b : a));
  const [short, ...others] = rows.filter((row) => row.length < full.length);
  if (short?.length !== full.length - 1 || others.length || full.length > MAX_SIDE) return [];
  // A line that stops early is a short row, unless padding shows that a gap would have been kept.
  const { x, text, gap } = lines[rows.indexOf(short)].at(-1) as Mark;
  const stopsEarly = x + text.length + gap <= full[short.length].x;
  if (stopsEarly && !rows.some((row) => row.slice(0, -1).some(({ gap }) => gap > 1))) return [];
  return EDGES.flatMap((edge) => {
    const columns = full.map(edge);
    if (!rows.flat().every((word) => columns.includes(edge(word)))) return [];
    return [
      rows.map((row) => columns.map((at) => row.find((word) => edge(word) === at)?.text ?? '')),
    ];
  });
}

/** `4-1-2-5-0-3` */
function dashedRows(rows: Rows): Rows[] {
  const isDashed = rows.every((row) => row.length === 1 && /\d-\d/.test(row[0]));
  return isDashed ? [rows.map(([word]) => word.split('-'))] : [];
}

/** `412 503`: one line, with a word for each row. A blank after the last word belongs to its row. */
function wordsAsRows([line, other]: Rows, { split, labels, mostUnspaced }: Alphabet): Rows[] {
  const runs = line.filter(Boolean).map(split);
  if (other || runs.length < 2 || runs[0].length < 2) return [];
  const [last, beforeLast] = runs.slice(-2).reverse();
  if (labels)
    return [
      last.length === 1 && beforeLast.length < runs[0].length
        ? [...runs.slice(0, -2), [...beforeLast, ...last]]
        : runs,
    ];
  return runs.flat().length <= mostUnspaced && runs.every(({ length }) => length === last.length)
    ? [runs]
    : [];
}

/** `412/503`, where a space in a row is the blank. Some labels may need spaces, though, and others not. */
function unspacedRows(
  lines: Mark[][],
  indents: number[],
  { split, labels, mostUnspaced }: Alphabet,
): Rows[] {
  const rows = lines.map((line, at) => {
    const words = line.slice(line.findIndex(isCell), line.findLastIndex(isCell) + 1);
    const cells = words.flatMap(({ kind, text, gap }, index) => [
      ...(kind === 'separator' && labels ? [] : split(text)),
      ...(gap && words[index + 1] ? [''] : []),
    ]);
    return indents[at] ? ['', ...cells] : cells;
  });
  const cells = rows.flat();
  const isBoard = cells.length <= mostUnspaced && cells.indexOf('') === cells.lastIndexOf('');
  if (!labels)
    return isBoard ||
      (cells.length <= 2 * mostUnspaced && cells.some((cell) => /[^\w,]/.test(cell)))
      ? [rows]
      : [];
  return isBoard && rows.every(({ length }) => length === rows[0].length)
    ? [rows]
    : [rows.map((row) => row.filter(Boolean))];
}

/** Lists within a list, as YAML has them: a cell a line, and two bullets where a row begins. */
function bulletedRows(rows: Rows): Rows[] {
  const beginsRow = ([outer, inner]: string[]) => outer === '-' && inner === '-';
  if (
    !beginsRow(rows[0]) ||
    !rows.every((row) => row[0] === '-' && row.length === 2 + Number(beginsRow(row)))
  )
    return [rows];
  return [
    rows,
    splitWhere(rows, (_, row) => beginsRow(row)).map((cells) =>
      cells.map((cell) => cell[cell.length - 1]),
    ),
  ];
}

/** Without a table's empty margins and a list's bullets; and without each line's closing comma. */
function trimmedRows(rows: Rows, widest: number): Rows[] {
  const isMargin = (word: string) =>
    word === '' ||
    (rows.length > 1 && /^[-*#]$/.test(word) && rows.every((row) => row.find(Boolean) === word));
  const lead = (row: string[]) => row.findIndex((word) => !isMargin(word));
  const trail = (row: string[]) => row.length - 1 - row.findLastIndex(Boolean);
  const left = Math.max(0, Math.min(widest, ...rows.map(lead)));
  const right = Math.min(widest, ...rows.map(trail));
  const found = [rows];
  if (left || right) found.unshift(rows.map((row) => row.slice(left, row.length - right)));
  if (widest > 1 && rows.some((row) => trail(row) > right)) {
    found.push(rows.map((row) => row.slice(left, trail(row) ? -1 : undefined)));
  }
  return found;
}

/** Without the headings of a data frame (0, 1, 2) or a spreadsheet (A, B, C), and its row numbers. */
function headlessRows(rows: Rows, { cellsOf }: Alphabet): Rows[] {
  const [first, ...body] = rows;
  const counts = (words: string[], from: number, radix: number) =>
    words.every((word, at) => word.toLowerCase() === (from + at).toString(radix));
  const headings = first.slice(first[0] === '' ? 1 : 0);
  if (body.length < 2 || !(counts(headings, 0, 10) || counts(headings, 10, 36))) return [rows];
  // Without a blank below it, `0 1 2` is more likely the top row.
  const hasBlank = headings[0] !== '0' || cellsOf(body.flat()).includes(0);
  if (body[0].length === headings.length) return hasBlank ? [rows, body] : [rows];
  const numbers = body.map((row) => row[0]);
  const numbered = counts(numbers, 0, 10) || counts(numbers, 1, 10);
  return numbered ? [rows, body.map((row) => row.slice(1))] : [rows];
}

/** Whether the last line has room for a cell anywhere but at its end. */
function hasGap(lines: Mark[][], indents: number[]): boolean {
  const widestIn = (line: Mark[]) => {
    const cells = line.filter(isCell);
    return cells
      .slice(1)
      .reduce((most, { x }, at) => Math.max(most, x - cells[at].x - cells[at].text.length), 0);
  };
  const last = lines[lines.length - 1];
  if (
    indents[lines.length - 1] > 0 ||
    last[0].kind !== lines[0][0].kind ||
    last.slice(0, -1).some(({ gap }) => gap > 1)
  )
    return true;
  return lines.length > 1 && lines.slice(0, -1).every((line) => widestIn(line) < widestIn(last));
}

/** The last cell of all, if it is the blank, may be left out. */
function completedRows(rows: Rows, { labels, cellsOf }: Alphabet): Rows[] {
  const last = rows[rows.length - 1];
  const words = rows.flat();
  const isShort = labels ? words.length <= labels.length : last.length === rows[0].length - 1;
  if (!isShort || cellsOf(words).includes(0)) return [rows];
  const completed = [...rows.slice(0, -1), [...last, LEFT_OUT]];
  return labels ? [completed] : [rows, completed];
}

/** In `5 03` and `5. 3` the blank is no gap: it has only lost its space. */
function hidesBlank(rows: Rows): boolean {
  const words = rows.flat();
  const isOdd = (word: string) => /^0\d+$|^\d+\.$/.test(word);
  return (
    words.some((word) => !word.trim()) &&
    words.some(isOdd) &&
    words.some((word) => /^\d$/.test(word))
  );
}

/** Stands for a blank that the text does not have. */
export const LEFT_OUT = ' ';

export function possibleRows({ lines, form }: Passage, alphabet: Alphabet): Rows[] {
  const isPlain = form === 'lines' && !isSlashed(lines);
  return possibleLines(splitRows(lines, '/')).flatMap((parts) => {
    const starts = parts.map((part) =>
      isPlain && parts.length === lines.length ? (part.find(isCell)?.x ?? 0) : 0,
    );
    const least = Math.min(...starts);
    const indents = starts.map((start) => start - least);
    const tight = parts.map(withoutStrayTabs);
    const mayEndEarly =
      (alphabet.labels || (isPlain && parts.length === lines.length)) && !hasGap(parts, indents);
    // Only a delimiter that other lines have too can enclose an empty cell.
    const delimiters = DELIMITERS.filter(
      (one) => parts.filter((part) => holds(part, one)).length >= Math.min(2, parts.length),
    );
    const split = (line: Mark[]) => splitWords(line, delimiters);
    const spaced = parts.map(split);
    const dashed = alphabet.labels ? [] : dashedRows(spaced);
    const byWords = [spaced, ...dashed].flatMap((rows) => wordsAsRows(rows, alphabet));
    const hasRuns =
      spaced.flat().some((word) => alphabet.split(word).length > 1) &&
      !(alphabet.labels && byWords.length);
    const isFramed = holds(parts[0], '|');
    return [
      ...(alphabet.labels && (hasRuns || byWords.length) ? [] : [spaced]),
      ...(tight.flat().length < parts.flat().length
        ? [tight.map(split)].filter((rows) => holds(parts[0], ',') || rows.flat().every(Boolean))
        : []),
      ...dashed,
      ...byWords,
      ...(hasRuns ? unspacedRows(parts, indents, alphabet) : []),
      ...(isPlain ? alignedRows(parts) : []),
    ]
      .flatMap(bulletedRows)
      .flatMap((rows) => trimmedRows(rows, isFramed ? 1 : Infinity))
      .flatMap((rows) => (isPlain ? headlessRows(rows, alphabet) : [rows]))
      .flatMap((rows) => (mayEndEarly ? completedRows(rows, alphabet) : [rows]))
      .filter((rows, at) => !at || !hidesBlank(rows));
  });
}
