// What a reading passes over. A slip can turn a row into a comment, a label or a title, and what is
// left may well be a smaller board. But such a row gives itself away: it holds the very tiles that
// the smaller board lacks, those from its number of cells upwards.
import type { Grid } from '../../engine/abi.ts';
import type { Refusal } from '../grid.ts';
import { type Cell, hexOf, NUMBERS } from './alphabets.ts';
import type { Attempt } from './attempts.ts';
import { withoutPlainComments } from './comments.ts';
import {
  areJoined,
  linesOf,
  type Mark,
  refuseMarks,
  splitWhere,
  textOf,
  wordsIn,
} from './marks.ts';
import { readMoves } from './moves.ts';
import { marksOf } from './passages.ts';
import { isProse, type Reader } from './word-kinds.ts';
import { isNear, roleIn } from './words.ts';

const BLANK_WORDS = ['none', 'null', 'nil', 'nan', 'blank', 'empty'];

/** The cells that can be made out in a word, slips and all, if it is written as the board is. */
function cellsIn(word: string, board: Attempt, { alphabet, kindOf }: Reader): Cell[] {
  const { cols, tiles } = board.reading as Grid;
  const read = (parts: string[] | null) => parts?.map(alphabet.cellOf) ?? [word];
  if (kindOf(word) === 'cells' && !board.isUnspaced) return read([word]);
  if (!board.isUnspaced)
    return read(word.match(isProse(word, kindOf) ? /^\d+|\d+$/g : /\d+|[A-Z]/g));
  // Any word has some letters that could be cells. A run has them in the board's case, and few others.
  const isHex =
    alphabet === NUMBERS && (tiles.length > 10 || (tiles.length > 7 && /\d/.test(word)));
  const isSmall = !/[A-Z]/.test(textOf(board.passage.lines[0]));
  const isWord = /\p{Ll}{3}/u.test(word) && !/\d/.test(word);
  if (isWord && (!isSmall || word.length > cols || !/^[a-z]/.test(word))) return [word];
  const cells = alphabet
    .split(word)
    .slice(0, isProse(word, kindOf) && alphabet !== NUMBERS ? cols + 1 : undefined)
    .map(isHex ? hexOf : alphabet.cellOf);
  const likely = cells.filter((cell) => Number(cell) <= 2 * tiles.length + cols).length;
  return 2 * likely > cells.length ? cells : read(word.match(/\d/g));
}

/** How many of the cells that the board lacks are in the marks, and how many other numbers. */
function tally(marks: Mark[], board: Attempt, reader: Reader) {
  const { cols, tiles } = board.reading as Grid;
  const words = wordsIn(marks).filter((word) => !(word === '*' && marks[0].isComment));
  const cells = words.flatMap((word) => cellsIn(word, board, reader));
  const numbers = cells.filter((cell) => Number(cell) > 0) as number[];
  const last = tiles.length + Math.max(cols, cells.length);
  const next = numbers.filter((tile) => tile >= tiles.length && tile <= last);
  // Where the blank is only implied, the board lacks that too.
  const lacked = new Set(next).size + Number(!!board.impliesBlank && cells.includes(0));
  // A wrong letter may be any of the 26.
  return {
    lacked,
    others: numbers.filter((tile) => tile < tiles.length || tile > Math.max(26, 2 * last)).length,
    width: cells.length,
  };
}

/** Most of a row, anywhere between the words of a line. Two numbers after a label are too common to count as three. */
function holdsNextRow(line: Mark[], board: Attempt, reader: Reader): boolean {
  const { cols } = board.reading as Grid;
  const isWord = ({ text }: Mark) =>
    reader.kindOf(text) === 'name' && /^\p{L}\D+$/u.test(text) && /[a-z]/.test(text);
  const hasWords = line.some(({ text }) => isProse(text, reader.kindOf));
  const beginsWithNumber = /^\d+$/.test(wordsIn(line)[0]);
  const isBorder = (mark: Mark) => hasWords && (mark.kind === 'sign' || isWord(mark));
  const runs = splitWhere(line, (a, b) => isBorder(a) || isBorder(b));
  const isRow = (run: Mark[], before?: Mark) => {
    if (isBorder(run[0]) && run[0].gap && line[1]) return false;
    const { lacked, others } = tally(run, board, reader);
    // The slip itself may be another number, but then there must be more to go by.
    const slips = lacked > 2 ? 3 : Number(!hasWords || beginsWithNumber);
    const isValue = before?.kind === 'sign' && cols < 4 && !/^row/i.test(line[0].text);
    return lacked >= Math.max(2, isValue ? cols : cols - 1) && others <= slips;
  };
  return (
    isRow(line.slice(0, 1)) ||
    (beginsWithNumber && isRow(line)) ||
    runs.some((run, at) => isRow(run, runs[at - 1]?.[0]))
  );
}

/** Less will do on a line without words: where it touches a row, or the board is narrow or its blank only implied. */
function holdsStrayCell(line: Mark[], board: Attempt, reader: Reader): boolean {
  const { passage, reading, impliesBlank } = board;
  const { rows, cols } = reading as Grid;
  const { lacked, others, width } = tally(line, board, reader);
  const text = textOf(line);
  const isLabelled = /^\W*\p{L}.*?[:=] |\p{L}{3}[:=]/u.test(text.slice(0, 200));
  const isTitle = wordsIn(line).some(
    (word) => isProse(word, reader.kindOf) && !/^\d+\p{L}|\p{L}\d+$/u.test(word),
  );
  const hasBlankWord = BLANK_WORDS.some((word) => isNear(text.replace(/\P{L}/gu, ''), word));
  const isCutOff = /^\W*\d+(?:[^\d\s.,)-]| ?[&|])/.test(text);
  if (!isCutOff && (isLabelled || (isTitle && !hasBlankWord))) return false;
  if (
    line[0].isComment &&
    /\d/.test(text) &&
    passage.lines.some((row) => areJoined(row.at(-1), line[0]))
  )
    return true;
  const last = passage.lines[passage.lines.length - 1];
  if (last.at(-1)?.text === '/' && last[0].line === line[0].line && lacked > 0) return true;
  if (rows === 1 || cols === 1) return lacked + others > 0;
  if (!impliesBlank) return cols === 2 && lacked > 0 && !others && width < 4;
  const endsLastRow = passage.form === 'lines' && line[0].y === last[0].y;
  // A lone dash or dot is punctuation.
  return endsLastRow ? width > 0 : lacked > 0 && (width > 1 || /[\w#]/.test(text));
}

/** A line with all but two of the board's tiles may be its goal or its start, with a slip in it. */
function holdsAnotherBoard(attempt: Attempt, line: Mark[], reader: Reader): boolean {
  const { length } = (attempt.reading as Grid).tiles;
  const words = wordsIn(line);
  const names = words.filter(
    (word) => /^\p{L}+$/u.test(word) && /\p{Ll}{3}/u.test(word) && isProse(word, reader.kindOf),
  );
  const isNamed =
    names.length > 0 && !roleIn(names.join(' ')) && !line.some(({ isComment }) => isComment);
  if (isNamed || words.length > 2 * length + 8) return false;
  const cells = words
    .filter((word) => !names.includes(word))
    .flatMap((word) => cellsIn(word, attempt, reader));
  return new Set(cells.filter((cell) => Number(cell) < length)).size >= Math.max(3, length - 2);
}

/** The first cell or number that stands in one pair of brackets with a board's rows, and in none of them. */
function outsideRows(
  { passage }: Attempt,
  taken: Set<Mark>,
  { marks, kindOf }: Reader,
): Mark | undefined {
  if (passage.form !== 'rows' || !passage.depth) return undefined;
  const walk = (from: Mark, step: number) => {
    let depth = 1;
    for (let at = marks.indexOf(from) + step; marks[at] && depth >= 0; at += step) {
      const { kind, text, isComment } = marks[at];
      if (isComment) continue;
      // A label begins other data, and a call may have the size before the rows.
      if (kind === 'sign') break;
      if (step < 0 && !depth && kind === 'word') continue;
      depth += step * (Number(kind === 'open') - Number(kind === 'close'));
      const isCell = kind === 'word' && (kindOf(text) === 'cells' || /^\d|\d$/.test(text));
      if (isCell && !taken.has(marks[at]) && !['open', 'sign'].includes(marks[at + 1]?.kind))
        return marks[at];
    }
    return undefined;
  };
  const cells = marksOf(passage);
  return walk(cells[cells.length - 1], 1) ?? walk(cells[0], -1);
}

export function refuseOutside(
  boards: Attempt[],
  cells: Set<Mark>,
  reader: Reader,
): Refusal | undefined {
  const outside = boards.map((board) => outsideRows(board, cells, reader)).find(Boolean);
  return outside && refuseMarks(['errorOutside'], [outside]);
}

/** Moves that cannot be read, or that name tiles which the board lacks, may be a row with a slip. */
function couldBePlayed(marks: Mark[], { reading }: Attempt, { alphabet }: Reader): boolean {
  const { rows, cols, tiles } = reading as Grid;
  for (const { tile, label, direction, times = 1 } of readMoves(marks, alphabet.labels))
    if (!(label || (tile ? tile < tiles.length : direction)) || times >= Math.max(rows, cols))
      return false;
  return true;
}

/** `others` are the passages that hold no board and are no label's value. */
export function refuseLeftovers(
  boards: Attempt[],
  cells: Set<Mark>,
  moves: Mark[],
  others: Mark[][],
  reader: Reader,
): Refusal | undefined {
  const taken = new Set([
    ...cells,
    ...(moves.length && couldBePlayed(moves, boards[0], reader) ? moves : []),
  ]);
  const linesLeft = (marks: Mark[]) => linesOf(marks.filter((mark) => !taken.has(mark)));
  const stretches = [...linesLeft(reader.marks), ...others.filter((marks) => !taken.has(marks[0]))];
  // With labels the number of cells is known, so no board is a smaller one.
  const more = reader.alphabet.labels
    ? undefined
    : stretches.find((line) =>
        boards.some(
          (board) => holdsNextRow(line, board, reader) || holdsStrayCell(line, board, reader),
        ),
      );
  const inMoves = new Set(moves);
  const another = boards[1]
    ? undefined
    : linesLeft(withoutPlainComments(reader.marks).filter((mark) => !inMoves.has(mark))).find(
        (line) => holdsAnotherBoard(boards[0], line, reader),
      );
  const marks = more ?? another;
  return marks && refuseMarks(['errorLeftOver'], marks);
}
