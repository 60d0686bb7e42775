// Says which passages of a text are its board, its goal and its moves, and checks the rest.
import { type Grid, MAX_CELLS } from '../../engine/abi.ts';
import {
  ambiguous,
  invalid,
  isGrid,
  LARGEST,
  type Refusal,
  refusal,
  sizeOf,
  tooLarge,
} from '../grid.ts';
import { NUMBERS } from './alphabets.ts';
import { type Attempt, readPassage, SEVERAL_BOARDS, type Setting } from './attempts.ts';
import { findMoves } from './find-moves.ts';
import { goalInWords } from './goal-words.ts';
import { areBoards, fitOf, readHalves, withOneWidth } from './halves.ts';
import { refuseLeftovers, refuseOutside } from './leftovers.ts';
import { type Mark, refuseMarks, textOf, wordsIn } from './marks.ts';
import { refuseOtherMeaning } from './other-meanings.ts';
import {
  beginsWithValue,
  findPassages,
  isNamed,
  marksOf,
  type Passage,
  wordsOf,
} from './passages.ts';
import type { Piece } from './pieces.ts';
import { boardsAmong, startAndGoal } from './roles.ts';
import { isSlashed } from './rows.ts';
import { CELLS, statedSize, unusedSides } from './sizes.ts';
import type { Reader } from './word-kinds.ts';
import { namesMoves } from './words.ts';

export interface WrittenPuzzle {
  board: Grid;
  /** A board, or whatever else the text gives as the goal. */
  goal?: Grid | string;
  /** The marks of both boards. */
  cells: Set<Mark>;
  moves: Mark[];
}

export interface PuzzleReading {
  result: WrittenPuzzle | Refusal;
  /** How near a refused text came to a board. */
  fit: number;
  /** Whether it seems to hold a second board, be that right or wrong. */
  isPair?: boolean;
}

// A start and a goal of the largest size, with their headings.
const MAX_WORDS = 2.1 * MAX_CELLS;
const MAX_PASSAGES = 32;
export const MANY_WORDS = tooLarge(['errorManyWords', { largest: LARGEST }]);
const WHICH_IS_GOAL = ambiguous(['errorWhichIsGoal']);

function settingOf(passages: Passage[], { marks, alphabet, cols }: Reader): Setting {
  const isSize = (words: string[]) =>
    words.length < 5 && /^\D*(?:\d\d?(?:\D+|$)){1,2}$/.test(words.join(' '));
  // A size may be a passage, or a label's value straight above one.
  const cellsOf = (passage: Passage) =>
    passage.lines
      .slice(Number(beginsWithValue(passage) && isSize(wordsIn(passage.lines[0]))))
      .flat();
  const cells = new Set(
    passages.flatMap((passage) => (isSize(wordsOf(passage)) ? [] : cellsOf(passage))),
  );
  const textWithout = (marks: Mark[]) =>
    textOf(
      marks.flatMap((mark, at) =>
        !cells.has(mark) ? mark : cells.has(marks[at - 1]) ? [] : { ...mark, text: CELLS },
      ),
    );
  const whole = textWithout(marks);
  const noted = statedSize(whole);
  const plain = marks.filter(({ isComment }) => !isComment);
  return {
    alphabet,
    cols,
    stated: plain.length < marks.length ? statedSize(textWithout(plain)) : noted,
    noted,
    unusedSide: unusedSides(whole),
  };
}

/** Under a board in labels, a spaced line without a blank is moves, even if it has each tile once. */
const isListOfLabels = (
  { passage, impliesBlank, isUnspaced }: Attempt,
  { alphabet }: Setting,
): boolean =>
  !!alphabet.labels &&
  !!impliesBlank &&
  !isUnspaced &&
  passage.lines.length === 1 &&
  !isSlashed(passage.lines);

/** One board or two; or a label's value and then the board, as under `Heavy: 1,4`. */
function boardsIn(passage: Passage, setting: Setting): Attempt[] {
  const whole = readPassage(passage, setting);
  if (isGrid(whole.reading) || whole.isAmbiguous || wordsOf(passage).length < 2) return [whole];
  const halves = readHalves(passage, setting);
  if (halves.length && isListOfLabels(halves[1], setting)) return [whole];
  if (halves.length && areBoards(halves) && halves[0].fit === halves[1].fit) return halves;
  const [head, ...rest] = passage.lines;
  if (rest.length && beginsWithValue(passage)) {
    const value = readPassage({ ...passage, lines: [head] }, setting);
    const apart = [value, ...boardsIn({ form: 'lines', lines: rest }, setting)];
    const isRagged = Math.abs(wordsIn(head).length - wordsIn(rest[0]).length) > 1;
    if (isRagged || apart.some(({ reading }) => isGrid(reading))) return apart;
  }
  const isNearPair =
    halves.some(({ reading }) => isGrid(reading)) &&
    fitOf(halves) > 1.5 * whole.fit &&
    Math.abs(halves[0].fit - halves[1].fit) < 5;
  return isNearPair && halves.every(({ fit }) => fit > 2)
    ? halves.map((half) => ({ ...half, isHalf: true }))
    : [whole];
}

/** Past the limit of words, a passage can still be a list of moves. */
function attemptsAt(passages: Passage[], setting: Setting): Attempt[] {
  let left = MAX_WORDS;
  return passages.flatMap((passage) => {
    const { length } = wordsOf(passage);
    if (length > left) return { passage, reading: MANY_WORDS, fit: Number.MAX_SAFE_INTEGER };
    left -= length;
    return boardsIn(passage, setting);
  });
}

/** Among very many, the short ones are values in code or steps of a list. */
function worthReading(passages: Passage[], { alphabet }: Reader): Passage[] {
  const least = passages.length > MAX_PASSAGES ? 4 : 1;
  const hasTile = (word: string) =>
    /\d/.test(word) || (alphabet !== NUMBERS && alphabet.cellOf(word) !== 0);
  return passages.filter((passage) => {
    const words = wordsOf(passage);
    return words.join('').length >= least && words.some(hasTile);
  });
}

function refuseBoards([start, goal]: Attempt[]): Refusal | undefined {
  if (!isGrid(start.reading)) return start.reading;
  if (!goal) return undefined;
  if (!isGrid(goal.reading)) {
    const { code, phrase, details } = goal.reading;
    return refusal(code, ['errorInGoal', { message: phrase }], details);
  }
  const sizes = { goal: sizeOf(goal.reading), size: sizeOf(start.reading) };
  return sizes.goal === sizes.size ? undefined : invalid(['errorGoalSize', sizes]);
}

/** One letter is a move only where it stands apart, and not where it could be the board's last cell. */
function refuseLoneLetter(
  moves: Mark[],
  { impliesBlank }: Attempt,
  marks: Mark[],
): Refusal | undefined {
  const [letter, ...others] = moves.filter(({ kind }) => kind === 'word');
  if (!letter || others.length || !/^\W{0,9}[udlr←-↓]\W{0,9}$/i.test(letter.text)) return undefined;
  const line = marks.filter(({ y, isComment }) => y === letter.y && !isComment);
  const before = line[line.indexOf(letter) - 1];
  const isApart =
    line.at(-1) === letter &&
    letter.text.length === 1 &&
    (!before || (before.gap > 0 && !impliesBlank));
  return isApart || namesMoves(textOf(line)) ? undefined : refuseMarks(['errorLeftOver'], [letter]);
}

export function readPieces(pieces: Piece[], reader: Reader): PuzzleReading {
  const { marks } = reader;
  const all = findPassages(pieces);
  const passages = worthReading(all, reader);
  if (passages.length > MAX_PASSAGES) return { result: SEVERAL_BOARDS, fit: Infinity };
  if (!passages.length) return { result: invalid(['errorNoBoard']), fit: -Infinity };
  const setting = settingOf(all, reader);
  const attempts = attemptsAt(passages, setting);
  const found = boardsAmong(attempts);
  const fit = found.reduce((most, one) => Math.max(most, one.fit), -Infinity);
  if (found.some(({ reading }) => reading === MANY_WORDS)) return { result: MANY_WORDS, fit };
  if (found.length > 2) return { result: SEVERAL_BOARDS, fit };
  const isPair = found.length > 1;
  const boards = isPair ? startAndGoal(withOneWidth(found, setting), marks) : found;
  if (!boards) return { result: WHICH_IS_GOAL, fit, isPair };
  const cells = new Set(boards.flatMap(({ passage }) => marksOf(passage)));
  const refused = refuseOutside(boards, cells, reader) ?? refuseBoards(boards);
  if (refused) return { result: refused, fit, isPair };

  const [board, goal] = boards.map(({ reading }) => reading as Grid);
  const moves = findMoves(pieces, board, cells, reader);
  const others = passages
    .filter((passage) => !isNamed(passage))
    .map(marksOf)
    .filter((other) => !other.some((mark) => cells.has(mark)));
  const result =
    refuseLoneLetter(moves, boards[0], marks) ??
    refuseLeftovers(boards, cells, moves, others, reader) ??
    refuseOtherMeaning(board, cells, reader);
  return result
    ? { result, fit }
    : {
        result: { board, goal: goal ?? goalInWords(pieces, cells, marks), cells, moves },
        fit,
        isPair,
      };
}
