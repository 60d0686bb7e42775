// Finds the moves among what a text holds beside its boards. A line that only resembles moves counts
// too, so that its slip is refused and not dropped.
import type { Grid } from '../../engine/abi.ts';
import { withoutPlainComments } from './comments.ts';
import { spellerOf } from './labels.ts';
import { linesOf, type Mark, textOf, wordsIn } from './marks.ts';
import type { Piece } from './pieces.ts';
import { isProse, type Reader } from './word-kinds.ts';
import { isFiller, isMoveWord, namesMoves, resemblesMoves, roleIn } from './words.ts';

export const labelsMoves = (piece?: Piece): boolean =>
  !!piece &&
  ['label', 'text'].includes(piece.kind) &&
  piece.marks.length < 12 &&
  namesMoves(textOf(piece.marks));

const numbersStep = (label: Mark[]): boolean => /^\W*(?:move|step) ?\d+\W*$/i.test(textOf(label));

const numbersIn = (marks: Mark[]): number[] =>
  (textOf(marks).match(/\d+(?:\.\d+)?/g) ?? []).map(Number);

/**
 * One number after `moves:` is a count: `4 1 2/5 0 3` takes 5 moves, and its 5 can also slide. Only on a
 * board that is solved, or one slide from it, is there nothing to count, and a tile beside the blank is meant.
 */
function isOneMove(label: Piece, tile: number, { tiles, cols }: Grid): boolean {
  const [from, to] = [tiles.indexOf(tile), tiles.indexOf(0)];
  const apart =
    Math.abs((from % cols) - (to % cols)) +
    Math.abs(Math.floor(from / cols) - Math.floor(to / cols));
  const astray = tiles.filter((one, cell) => one && one !== cell + 1).length;
  return (
    astray < 2 &&
    from >= 0 &&
    apart === 1 &&
    /^\W*(?:moves|solution|path)\W*$/i.test(textOf(label.marks))
  );
}

const isWordless = ({ marks }: Piece, { kindOf }: Reader): boolean =>
  !wordsIn(marks).some((word) => isProse(word, kindOf));

/** What follows a move is the next one, unless it has words of its own in another shape, or ends the list. */
function goesOn(piece: Piece, moves: Piece[], reader: Reader): boolean {
  const last = moves[moves.length - 1];
  const isNear = piece.marks[0].y <= last.marks[0].y + 1 || piece.kind === 'row';
  if (last.kind === 'label' || (isNear && isWordless(piece, reader))) return true;
  const shapeOf = ({ marks }: Piece) =>
    wordsIn(marks)
      .map((word) => /\d/.test(word))
      .join();
  const isAlike =
    (moves.length > 1 || /\d/.test(textOf(last.marks.slice(0, 1)))) &&
    piece.marks[0].y === last.marks[0].y + 1 &&
    shapeOf(piece) === shapeOf(last);
  const text = textOf(piece.marks);
  return isAlike && !roleIn(text) && !/^done/i.test(text);
}

/** Under `Solution:` there may also be prose, or nothing but a count. */
function isListOfMoves(value: Piece, next: Piece | undefined, reader: Reader): boolean {
  const words = wordsIn(value.marks);
  const { length } = numbersIn(value.marks);
  if (resemblesMoves(textOf(value.marks)) || words.slice(0, 2).some(isMoveWord)) return true;
  if (/^\d+ \d+\b/.test(words.slice(0, 2).join(' '))) return true;
  const hasSlip = words.length > 1 && !/\p{L}{2}/u.test(words.join());
  return (
    isWordless(value, reader) &&
    (length > 1 ||
      (length > 0 && hasSlip) ||
      (next?.kind === 'row' && (length > 0 || next.marks[0].y === value.marks[0].y)))
  );
}

/** Two or more, mostly of the board. */
function areTiles(numbers: number[], { tiles }: Grid): boolean {
  const known = numbers.filter((tile) => tiles.includes(tile)).length;
  return numbers.length > 1 && 2 * known >= numbers.length && !numbers.includes(0);
}

/** What a program prints under a board as `(2, 3)`: its shape, or the blank's place from 0 or from 1. */
function pairsAbout({ rows, cols, tiles }: Grid): string[] {
  const [row, col] = [Math.floor(tiles.indexOf(0) / cols), tiles.indexOf(0) % cols];
  return [`${rows},${cols}`, `${row},${col}`, `${row + 1},${col + 1}`];
}

/** The pieces that are moves by their own words, by their label, or by their place. */
function piecesOfMoves(pieces: Piece[], board: Grid, cells: Set<Mark>, reader: Reader): Piece[] {
  const shown = pieces.filter(({ kind }) => kind !== 'rule');
  const isBoard = (piece?: Piece) => !!piece?.marks.some((mark) => cells.has(mark));
  const boardAt = shown.findIndex(isBoard);
  const found: Piece[] = [];
  const isMoves = (piece: Piece, at: number): boolean => {
    const { kind, marks, literal } = piece;
    const [before, after] = [shown[at - 1], shown[at + 1]];
    const words = wordsIn(marks).filter((word) => !isFiller(word));
    if (kind === 'label')
      return numbersStep(marks) || (labelsMoves(before) && `${wordsIn(marks)}` === 'tile');
    // `mode = 'r'`
    const isValue =
      before?.kind === 'label' &&
      before.marks[0].y === marks[0].y &&
      !labelsMoves(before) &&
      !numbersStep(before.marks);
    if (isValue && /^[a-z]\d*$/.test(`${words}`)) return false;
    if (kind === 'moves' || (words.length > 0 && words.every(isMoveWord))) return true;
    if (before && before === found.at(-1)) return goesOn(piece, found, reader);
    if (labelsMoves(before) && (before.kind === 'label' || kind === 'row')) {
      const isOne =
        at > boardAt && words.length === 1 && isOneMove(before, Number(words[0]), board);
      // Whatever they are in, these are no count.
      const areWords =
        /^\W*moves\W*$/i.test(textOf(before.marks)) &&
        words.length > 1 &&
        /^\p{L}/u.test(words[0]) &&
        before.marks[0].y === marks[0].y;
      return isOne || areWords || isListOfMoves(piece, isBoard(after) ? undefined : after, reader);
    }
    if (literal?.bracket === '(' && pairsAbout(board).includes(`${words}`)) return false;
    const isNextLine =
      isBoard(before) && !literal?.depth && marks[0].y > (before.marks.at(-1) as Mark).y;
    return isNextLine && isWordless(piece, reader) && areTiles(numbersIn(marks), board);
  };
  for (const [at, piece] of shown.entries())
    if (!isBoard(piece) && isMoves(piece, at)) found.push(piece);
  return found;
}

/** A slip may have cut a word of moves in two, by a line end or a sign, or cut them short by a comment. */
function isBroken(line: Mark[], next: Mark[] | undefined, beginsMoves: boolean): boolean {
  const text = textOf(line);
  if (beginsMoves && line.some(({ isComment }) => isComment))
    return !/\p{L}{3}/u.test(textOf(line.filter(({ isComment }) => isComment)));
  const label = /^\p{L}+[:=]\p{L}+ ?[:=]/u.exec(text);
  if (label) return namesMoves(label[0]);
  const isCut =
    next?.[0].y === line[0].y + 1 && /\p{L}$/u.test(text) && /^\p{Ll}/u.test(next[0].text);
  return isCut && resemblesMoves(text + textOf(next));
}

/** From the first move to the last, with all that stands between them. */
export function findMoves(pieces: Piece[], board: Grid, cells: Set<Mark>, reader: Reader): Mark[] {
  const moves = new Set(piecesOfMoves(pieces, board, cells, reader).flatMap(({ marks }) => marks));
  const isLabel = ({ kind, marks }: Piece) =>
    kind === 'label' && namesMoves(wordsIn(marks).at(-1) ?? '');
  const labels = new Set(pieces.filter(isLabel).flatMap(({ marks }) => marks));
  const marks = withoutPlainComments(reader.marks);
  const spelt = spellerOf(reader.alphabet.labels ?? []);
  const firstY = marks.find((mark) => cells.has(mark))?.y ?? 0;
  const lines = linesOf(marks.filter((mark) => !cells.has(mark)));
  for (const [at, line] of lines.entries()) {
    const rest = line.filter((mark) => !labels.has(mark));
    const text = textOf(rest.filter(({ text }) => !spelt(text)));
    const beginsMoves = line.some((mark) => moves.has(mark) || labels.has(mark));
    // `left = 3` is code, and a letter above the board is a title.
    const isOther =
      /^\w+ ?[:=] \S/.test(text) || (line[0].y < firstY && !/\p{L}.*\p{L}/u.test(text));
    const isMoves =
      ((beginsMoves || !isOther) && resemblesMoves(text)) ||
      isBroken(line, lines[at + 1], beginsMoves);
    if (isMoves) for (const mark of rest) moves.add(mark);
  }
  const isMove = (mark: Mark) => moves.has(mark);
  return moves.size ? marks.slice(marks.findIndex(isMove), marks.findLastIndex(isMove) + 1) : [];
}

/** Of a text that is only moves: all but a label in front, and figures below such as `Cost: 20`. */
export function movesAlone(all: Mark[]): Mark[] {
  const marks = withoutPlainComments(all);
  const sign = marks.slice(0, 24).findIndex(({ kind }) => kind === 'sign');
  const label = marks.slice(0, sign + 1);
  const isLabel =
    /\p{L}{2}/u.test(textOf(label)) && !wordsIn(label).some(isMoveWord) && !numbersStep(label);
  const lines = linesOf(marks.slice(isLabel ? sign + 1 : 0));
  const hasMoves = (line: Mark[]) =>
    numbersStep(line.slice(0, 3)) || wordsIn(line).some(isMoveWord) || resemblesMoves(textOf(line));
  const last = Math.max(0, lines.findLastIndex(hasMoves));
  const end = lines.findIndex(
    (line, at) => at > last && /^\p{L}{3}[^:=]*[:=] ?\S* ?\S*$/u.test(textOf(line.slice(0, 24))),
  );
  return (end < 0 ? lines : lines.slice(0, end)).flat();
}
