// Reads a board from text, in five steps:
//   tidy      one alphabet, no quotes, no drawn lines
//   comments  dropped, or read as part of the board
//   passages  the stretches that hold cells, apart from titles and code
//   attempts  each way that a passage's lines could be rows of cells
//   choose    the one reading that is a valid board; never a guess between two
// Every pattern runs in linear time, since the text may be a megabyte of anything.
import { type Grid, MAX_CELLS } from '../../engine/abi.ts';
import {
  ambiguous,
  invalid,
  isGrid,
  LARGEST,
  type Reading,
  type Refusal,
  sameGrid,
  sizeOf,
  tooLarge,
} from '../grid.ts';
import { type Attempt, attemptsAt, lacksWidth, SEVERAL_BOARDS } from './attempts.ts';
import { findPassages, type Passage } from './passages.ts';
import { statedSize } from './sizes.ts';
import { tidy, withAndWithoutComments, withLettersAsTiles } from './tidy.ts';

export const MAX_TEXT = 2 ** 20;
const MAX_BLOCKS = 32;

// Enough for the largest board as a drawn table.
const MAX_PIECES = 8 * MAX_CELLS;

// Fewer cells than this are a board only if they are a valid one; else they are a size or a score.
const BOARD_LIKE = 3;

function twoReadings(a: Grid, b: Grid): Refusal {
  const sizes = { a: sizeOf(a), b: sizeOf(b) };
  return ambiguous([sizes.a === sizes.b ? 'errorTwoWays' : 'errorTwoSizes', sizes]);
}

/** The only valid reading, or else the complaint of the attempt that came nearest. */
function choose(attempts: Attempt[]): Attempt {
  const unshaped = attempts.find(({ reading }) => lacksWidth(reading));
  if (unshaped) return unshaped;
  const valid = attempts.filter(({ reading }) => isGrid(reading));
  if (valid.length === 0) return attempts.reduce((a, b) => (b.fit > a.fit ? b : a));
  const [first, ...others] = valid.map(({ reading }) => reading as Grid);
  const rival = others.find((other) => !sameGrid(first, other));
  return rival ? { reading: twoReadings(first, rival), fit: Infinity } : valid[0];
}

function readPassages(text: string, whole: string, cols?: number): Attempt {
  const refuse = (reading: Refusal): Attempt => ({ reading, fit: -Infinity });
  const several = refuse(SEVERAL_BOARDS);
  if (text.split(/[-= ]+|[^\w.]/, MAX_PIECES + 1).length > MAX_PIECES) {
    return refuse(tooLarge(['errorManyWords', { largest: LARGEST }]));
  }
  const passages = findPassages(text);
  if (!Array.isArray(passages)) return refuse(passages);
  if (passages.length === 0) return refuse(invalid(['errorNoBoard']));
  const isBoardLike = ({ words }: Passage) => words >= BOARD_LIKE;
  if (passages.length > MAX_BLOCKS || passages.filter(isBoardLike).length > 1) return several;

  const attempts = passages.map((passage) =>
    choose(attemptsAt(passage, { ...statedSize(text, passage), whole }, cols)),
  );
  const boards = attempts.filter(
    ({ reading }, at) => isGrid(reading) || lacksWidth(reading) || isBoardLike(passages[at]),
  );
  return boards.length > 1 ? several : (boards[0] ?? choose(attempts));
}

/** `cols` is only the width of a flat list. */
export function readText(text: string, cols?: number): Reading {
  if (text.length > MAX_TEXT) return tooLarge(['errorLongText']);
  const whole = tidy(text);
  const texts = withAndWithoutComments(whole);
  const [plain, ...literal] = [...texts, ...withLettersAsTiles(texts[0])].map((one) =>
    readPassages(one, whole, cols),
  );
  // Comment marks and letters count as cells only where that makes a board.
  return choose([plain, ...literal.filter(({ reading }) => isGrid(reading) || lacksWidth(reading))])
    .reading;
}
