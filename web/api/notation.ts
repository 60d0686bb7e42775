// Moves as text, and playing them on a board.
import { DIRECTIONS, type Grid } from '../engine/abi.ts';
import { describe, PuzzleError } from './errors.ts';
import { toBoard } from './grid.ts';
import { readBoard } from './input.ts';
import { codeOf, slidesOf } from './moves.ts';
import { checkOption, checkOptions } from './options.ts';
import type {
  Board,
  BoardInput,
  Direction,
  FormatOptions,
  Move,
  MovesInput,
  MovesOptions,
  Notation,
} from './types.ts';

// In the order of DIRECTIONS.
const LETTERS = { 'tile-directions': 'UDLR', 'blank-directions': 'DURL' };

/** A move of which the tile, the direction or both are known. */
type Step = Partial<Move>;

function illegal(index: number, problem: string): PuzzleError {
  return new PuzzleError('ILLEGAL_MOVE', `move ${index + 1}: ${problem}`);
}

function* stepsOfList(moves: ArrayLike<unknown>): Generator<Step> {
  for (let index = 0; index < moves.length; index++) {
    const move = moves[index];
    if (typeof move === 'number') yield { tile: move };
    else if (codeOf(move) >= 0) yield move as Move;
    else throw illegal(index, `${describe(move)} is neither a move nor a tile`);
  }
}

function* stepsOfLetters(text: string, letters: string): Generator<Step> {
  let index = 0;
  for (const [written, letter, count] of text.matchAll(/([^\s,])(\d*)/g)) {
    const direction = DIRECTIONS[letters.indexOf(letter.toUpperCase())];
    const times = Number(count || 1);
    if (!direction || !times) throw illegal(index, `${describe(written)} is not U, D, L or R`);
    for (let done = 0; done < times; done++, index++) yield { direction };
  }
}

function* stepsOfWords(text: string): Generator<Step> {
  let index = 0;
  const pattern = /(\d+)(?:\s+(up|down|left|right))?(?![^\s,;])|[^\s,;]+/gi;
  for (const [written, tile, direction] of text.matchAll(pattern)) {
    if (!tile) throw illegal(index, `${describe(written)} is not a move such as "5 right"`);
    yield { tile: Number(tile), direction: direction?.toLowerCase() as Direction | undefined };
    index++;
  }
}

function stepsOf(moves: unknown, notation?: Notation): Iterable<Step> {
  if (Array.isArray(moves) || ArrayBuffer.isView(moves)) return stepsOfList(moves as unknown[]);
  if (typeof moves !== 'string') {
    throw new PuzzleError('ILLEGAL_MOVE', `moves are an array or text, not ${describe(moves)}`);
  }
  if (notation === 'tile-directions' || notation === 'blank-directions') {
    return stepsOfLetters(moves, LETTERS[notation]);
  }
  if (notation || !/^[UDLR][UDLR\d\s,]*$/i.test(moves.trim())) return stepsOfWords(moves);
  const message = 'letters need the option notation: tile-directions or blank-directions';
  throw new PuzzleError('INVALID_OPTION', message);
}

function whyNot(grid: Grid, { tile, direction }: Step): string {
  if (tile === undefined) return `no tile can slide ${direction}`;
  if (!tile || !grid.tiles.includes(tile)) return `there is no tile ${tile}`;
  return `tile ${tile} ${direction ? `cannot slide ${direction}` : 'is not beside the blank'}`;
}

function play(board: BoardInput, moves: MovesInput, options?: MovesOptions): [Grid, Move[]] {
  const { cols, notation } = checkOptions(options, ['notation', 'cols']);
  const grid = readBoard(board, cols);
  let blank = grid.tiles.indexOf(0);
  const played: Move[] = [];
  for (const step of stepsOf(moves, notation)) {
    const slide = slidesOf(grid, blank).find(
      ({ move }) =>
        (step.tile ?? move.tile) === move.tile &&
        (step.direction ?? move.direction) === move.direction,
    );
    if (!slide) throw illegal(played.length, whyNot(grid, step));
    grid.tiles[blank] = slide.move.tile;
    blank = slide.source;
    grid.tiles[blank] = 0;
    played.push(slide.move);
  }
  return [grid, played];
}

/** The board after the moves: `Move`s, tile numbers, or text. Letters need `notation`. */
export function applyMoves(board: BoardInput, moves: MovesInput, options?: MovesOptions): Board {
  return toBoard(play(board, moves, options)[0]);
}

/** Reads what `applyMoves` takes, as the `Move`s that it makes on this board. */
export function parseMoves(board: BoardInput, moves: MovesInput, options?: MovesOptions): Move[] {
  return play(board, moves, options)[1];
}

/** `5 right, 4 down` as words; `5 4` as tiles; `RD` as the tiles go; `LU` as the blank goes. */
export function formatMoves(
  moves: readonly Move[],
  notation: Notation = 'words',
  options?: FormatOptions,
): string {
  checkOption('notation', notation);
  const { compact } = checkOptions(options, ['compact']);
  if (!Array.isArray(moves)) {
    throw new PuzzleError('ILLEGAL_MOVE', `moves are an array, not ${describe(moves)}`);
  }
  const written: string[] = [];
  for (const move of moves) {
    const code = codeOf(move);
    if (code < 0) throw illegal(written.length, `${describe(move)} is not a move`);
    if (notation === 'words') written.push(`${move.tile} ${move.direction}`);
    else written.push(notation === 'tiles' ? `${move.tile}` : LETTERS[notation][code & 3]);
  }
  if (!(notation in LETTERS)) return written.join(notation === 'words' ? ', ' : ' ');
  const letters = written.join('');
  return compact ? letters.replace(/(.)\1+/g, (run) => run[0] + run.length) : letters;
}
