// Reads a puzzle from text, in these steps:
//   marks     the text, split once; each mark knows its place
//   pieces    what each stretch of marks is: a row, moves, a label, or other surroundings
//   passages  rows that stand together
//   attempts  each way that a passage could be a board; never a guess between two
//   puzzle    which of those is the board and which the goal, where the moves are, and whether
//             anything is left over that looks like more of them
// A slip is a typo here: a character that is changed, lost, added or out of place.
// A few marks have two meanings, so a text that is refused is read again with the other. Each step
// takes linear time, since the text may be a megabyte of anything.
import { type Grid, MAX_CELLS } from '../../engine/abi.ts';
import { isRefusal, sameGrid, tooLarge } from '../grid.ts';
import { type Alphabet, alphabetOf, lettersIn, NUMBERS } from './alphabets.ts';
import { twoReadings } from './attempts.ts';
import { withoutBoxes } from './boxes.ts';
import type { LabelList } from './labels.ts';
import { linesOf, type Mark, splitIntoMarks, textOf, wordsIn } from './marks.ts';
import { cutIntoPieces, type Piece } from './pieces.ts';
import { MANY_WORDS, type PuzzleReading, readPieces, type WrittenPuzzle } from './puzzle.ts';
import { isSlashed } from './rows.ts';
import { kindsOf, type Reader } from './word-kinds.ts';
import { isMoveWord, TIMES } from './words.ts';

export const MAX_TEXT = 2 ** 20;
export const LONG_TEXT = tooLarge(['errorLongText']);

// Enough for a start and a goal of the largest size, with every cell in a box.
const MAX_MARKS = 8 * MAX_CELLS;

export interface TextOptions {
  /** Only the width of a flat list. */
  cols?: number;
  labels?: LabelList;
  /** Lets a bare last line be a list of tiles. Only playing them shows that it was no row. */
  playsMoves?: boolean;
}

const isRead = ({ result }: PuzzleReading): boolean => !isRefusal(result);
const nearest = (a: PuzzleReading, b: PuzzleReading): PuzzleReading => (b.fit > a.fit ? b : a);

/** The first reading that succeeds, or else the complaint of the one that came nearest. */
function firstRead(ways: (() => PuzzleReading | false | undefined)[]): PuzzleReading {
  const outcomes: PuzzleReading[] = [];
  for (const way of ways) {
    const outcome = way();
    if (!outcome) continue;
    if (isRead(outcome) || outcome.fit === Infinity) return outcome;
    outcomes.push(outcome);
  }
  return outcomes.reduce(nearest);
}

/** Takes the last row for moves, if most of it names tiles of the board that the others make. */
function withTilesLast(pieces: Piece[], reader: Reader): PuzzleReading | undefined {
  const shown = pieces.filter(({ kind }) => kind !== 'rule');
  const at = shown.findLastIndex(({ kind }, at) => kind === 'row' && shown[at - 1]?.kind === 'row');
  const [above, last] = [shown[at - 1], shown[at]];
  const words = wordsIn(last?.marks ?? []).filter((word) => !TIMES.test(word));
  if (!last || words.length < (reader.alphabet.labels ? 1 : 2) || isSlashed([last.marks])) return;
  const outcome = readPieces(
    pieces.map((piece) => (piece === last ? { ...piece, kind: 'moves' } : piece)),
    reader,
  );
  if (
    isRefusal(outcome.result) ||
    !above?.marks.some((mark) => (outcome.result as WrittenPuzzle).cells.has(mark))
  )
    return;
  const { length } = outcome.result.board.tiles;
  const cellOf = (word: string) =>
    /^\d+$/.test(word) && !reader.alphabet.labels
      ? Number(word.replace(/^0.*/, '0'))
      : reader.alphabet.cellOf(word);
  const cells = words.map((word) => cellOf(word.replace(/\.$/, '')));
  const tiles = cells.filter((cell) => Number(cell) > 0 && Number(cell) < length).length;
  return !cells.includes(0) && 2 * tiles > words.length ? outcome : undefined;
}

function readIn(alphabet: Alphabet, all: Mark[], { cols, playsMoves }: TextOptions): PuzzleReading {
  const read = (marks: Mark[], prefers: 'cells' | 'moves'): PuzzleReading => {
    const reader = { marks, alphabet, kindOf: kindsOf(alphabet, prefers), cols };
    const pieces = cutIntoPieces(reader);
    if (isRefusal(pieces)) return { result: pieces, fit: Number.MAX_VALUE };
    return firstRead([
      () => readPieces(pieces, reader),
      () => playsMoves && withTilesLast(pieces, reader),
    ]);
  };
  const hasShortMoves = () =>
    wordsIn(all).some((word) => isMoveWord(word) && alphabet.holdsCells(word));
  const isAllComment = all.every(({ isComment }) => isComment);
  const isRemark = (line: Mark[]) =>
    !isAllComment && line[0].isComment && /\p{L}{3}/u.test(textOf(line));
  // `#` may be the blank, and `//` may end a row.
  const uncommented = () =>
    linesOf(all).flatMap((line) =>
      isRemark(line) ? line : line.map((mark) => ({ ...mark, isComment: false })),
    );
  const isBoard = (outcome: PuzzleReading) =>
    (isRead(outcome) || outcome.fit < Number.MAX_VALUE) && outcome;
  return firstRead([
    () => read(all, 'cells'),
    () => hasShortMoves() && read(all, 'moves'),
    () => all.some(({ isComment }) => isComment) && isBoard(read(uncommented(), 'cells')),
  ]);
}

function readUnlabelled(marks: Mark[], options: TextOptions): PuzzleReading {
  const letters = options.labels
    ? []
    : lettersIn(wordsIn(marks.filter(({ isComment }) => !isComment)));
  const inNumbers = readIn(NUMBERS, marks, options);
  if (!letters.length || inNumbers.fit === Infinity) return inNumbers;
  const inLetters = firstRead(letters.map((alphabet) => () => readIn(alphabet, marks, options)));
  const [a, b] = [inNumbers, inLetters].map(
    ({ result }) => (result as WrittenPuzzle).board as Grid | undefined,
  );
  if (a && b && !sameGrid(a, b)) return { result: twoReadings(a, b), fit: 0 };
  // Where one has a mistake, the other may be no more than its headings or a value beside it.
  return inLetters.fit > inNumbers.fit || (b && inLetters.fit === inNumbers.fit)
    ? inLetters
    : inNumbers;
}

/** With labels, a text that is not written in them may still have the tiles' numbers. */
export function readText(text: string, options: TextOptions): PuzzleReading {
  if (text.length > MAX_TEXT) return { result: LONG_TEXT, fit: 0 };
  const { labels } = options;
  const readWith = (own: LabelList): PuzzleReading => {
    const marks = splitIntoMarks(text, own, MAX_MARKS);
    if (marks.filter(({ isComment }) => !isComment).length > MAX_MARKS)
      return { result: MANY_WORDS, fit: Infinity };
    return own
      ? readIn(alphabetOf(own), withoutBoxes(marks), options)
      : readUnlabelled(withoutBoxes(marks), options);
  };
  return firstRead([() => labels && readWith(labels), () => readWith(undefined)]);
}
