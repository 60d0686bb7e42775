// Moves as text, and playing them on a board.
import { DIRECTIONS, type Grid } from '../engine/abi.ts';
import { Cursor } from './cursor.ts';
import { DIRECTION_LETTERS, directionIn } from './directions.ts';
import { badOption, describe, PuzzleError } from './errors.ts';
import { ambiguous, errorOf, refusal, toBoard } from './grid.ts';
import { readBoard } from './input.ts';
import { codeOf, moveOf, stridesOf } from './moves.ts';
import { checkOption, checkOptions } from './options.ts';
import { engine } from './runtime.ts';
import { movesAlone } from './text/find-moves.ts';
import { type LabelList, labelOf, readLabels } from './text/labels.ts';
import { type Excerpt, quoting, splitIntoMarks } from './text/marks.ts';
import { namesTile, readMoves, type WrittenMove } from './text/moves.ts';
import { LONG_TEXT, MAX_TEXT } from './text/read.ts';
import type {
  Board,
  BoardInput,
  FormatOptions,
  LabelOptions,
  Move,
  MovesInput,
  MovesOptions,
  Notation,
} from './types.ts';

// In the order of DIRECTIONS.
const LETTERS = { 'tile-directions': DIRECTION_LETTERS, 'blank-directions': 'DURL' };

export const MOVES_OPTIONS = ['notation', 'cols', 'metric', 'labels'] as const;

/** A move of which the tile or its label, the direction, or both are known. */
type Step = Partial<Move> & { label?: string; written?: Excerpt };

/** A reader who wrote the move gets a phrase that can be translated. */
function illegal(index: number, problem: string, written?: Excerpt): PuzzleError {
  const move = index + 1;
  const phrase = written && (['errorMove', { move, text: describe(written.text) }] as const);
  return new PuzzleError('ILLEGAL_MOVE', `move ${move}: ${problem}`, { move }, phrase);
}

function isMove(value: unknown): value is Move {
  const { count = 1 } = Object(value) as Move;
  return codeOf(value) >= 0 && Number.isInteger(count) && count > 0;
}

function* stepsOfList(moves: ArrayLike<unknown>): Generator<Step> {
  for (let index = 0; index < moves.length; index++) {
    const move = moves[index];
    if (typeof move === 'number') yield { tile: move };
    else if (isMove(move)) yield move;
    else throw illegal(index, `${describe(move)} is neither a move nor a tile`);
  }
}

export const isDirections = (notation?: Notation): notation is keyof typeof LETTERS =>
  !!notation && notation in LETTERS;

function notAMove(index: number, written: Excerpt): PuzzleError {
  const { text, line, column } = written;
  const move = index + 1;
  return errorOf(
    refusal('ILLEGAL_MOVE', ['errorNotMove', { move, ...quoting(written) }], {
      move,
      text,
      line,
      column,
    }),
  );
}

export function* stepsOfText(
  moves: Iterable<WrittenMove>,
  { notation, metric }: MovesOptions,
): Generator<Step> {
  let index = 0;
  for (const move of moves) {
    const { tile, label, direction: way, times, written } = move;
    if (!namesTile(move) && !(way && isDirections(notation))) throw notAMove(index, written);
    // With its tile, a direction is that tile's.
    const direction = way && !namesTile(move) ? directionIn(notation, way) : way;
    const isPush = namesTile(move) || metric === 'multi-tile';
    // Only a number tells how far a push goes. A label may stand twice in a line.
    const count = isPush ? (times ?? (tile === undefined ? 1 : undefined)) : undefined;
    const step = { tile, label, direction, count, written };
    for (let left = isPush ? 1 : (times ?? 1); left > 0; left--, index++) yield step;
  }
}

function stepsOf(moves: unknown, options: MovesOptions, labels: LabelList): Iterable<Step> {
  if (Array.isArray(moves) && moves.length && moves.every((move) => typeof move === 'string'))
    return stepsOf(moves.join(), options, labels);
  if (Array.isArray(moves) || ArrayBuffer.isView(moves)) return stepsOfList(moves as unknown[]);
  if (typeof moves !== 'string') {
    throw new PuzzleError('ILLEGAL_MOVE', `moves are an array or text, not ${describe(moves)}`);
  }
  if (moves.length > MAX_TEXT) throw errorOf(LONG_TEXT);
  const own = isDirections(options.notation) ? undefined : labels;
  const written = readMoves(movesAlone(splitIntoMarks(moves, own)), own);
  const [first] = written;
  if (options.notation || written.namedBy !== 'direction' || !first?.direction)
    return stepsOfText(written, options);
  const message = 'letters need the option notation: tile-directions or blank-directions';
  throw new PuzzleError('INVALID_OPTION', message, { option: 'notation' });
}

function whyNot(grid: Grid, step: Step, { metric, notation }: MovesOptions): string {
  const { tile, direction, count = 1 } = step;
  const inPushes = metric === 'multi-tile';
  if (tile === undefined && direction && notation === 'blank-directions')
    return `the blank cannot move ${directionIn(notation, direction)}${count > 1 ? ` by ${count}` : ''}`;
  if (tile === undefined)
    return `no ${count > 1 ? `${count} tiles` : 'tile'} can slide ${direction}`;
  if (!tile || !grid.tiles.includes(tile)) return `there is no tile ${tile}`;
  if (!direction) return `tile ${tile} is not ${inPushes ? 'in line with' : 'beside'} the blank`;
  return `tile ${tile} cannot slide ${direction}${count > 1 ? ` in a push of ${count}` : ''}`;
}

/**
 * The pushes that fit a step. It looks outward from the blank, a cell each way at a time, so a push
 * costs in proportion to its own length and not to the board's.
 */
function pushesFitting(
  { grid, blank }: Cursor,
  step: Step,
  inPushes: boolean,
  labels: LabelList,
): Move[] {
  const wanted = step.count ?? (inPushes ? undefined : 1);
  const farthest = Math.min(wanted ?? Infinity, Math.max(grid.rows, grid.cols));
  const sources = DIRECTIONS.map((way) => ((step.direction ?? way) === way ? blank : -1));
  const fitting: Move[] = [];
  for (let count = 1; count <= farthest && !fitting.length; count++) {
    for (let way = 0; way < DIRECTIONS.length; way++) {
      if (sources[way] >= 0) sources[way] = engine().source(grid, sources[way], way);
      if (sources[way] < 0 || (wanted ?? count) !== count) continue;
      const tile = grid.tiles[sources[way]];
      if ((step.tile ?? tile) === tile && (!step.label || step.label === labelOf(labels, tile)))
        fitting.push(moveOf(tile * 4 + way, count));
    }
  }
  return fitting;
}

/** Checks steps on a grid, which stays as it is. Gives the grid after, and the `Move`s. */
export function playSteps(
  start: Grid,
  steps: Iterable<Step>,
  options: MovesOptions,
  labels?: LabelList,
): [after: Grid, played: Move[]] {
  const inPushes = options.metric === 'multi-tile';
  const cursor = new Cursor(start);
  const { grid } = cursor;
  const strides = stridesOf(start.cols);
  const played: Move[] = [];
  let index = 0;
  for (const step of steps) {
    const [found, twin] = pushesFitting(cursor, step, inPushes, labels);
    if (step.label && (!found || twin)) {
      const move = index + 1;
      const values = { move, text: describe(step.written?.text) };
      throw errorOf(
        twin
          ? ambiguous(['errorWhichTile', values], { move })
          : refusal('ILLEGAL_MOVE', ['errorMove', values], { move }),
      );
    }
    if (!found) throw illegal(index, whyNot(grid, step, options), step.written);
    if (inPushes) played.push(found);
    else {
      const way = DIRECTIONS.indexOf(found.direction);
      for (let count = 1; count <= (found.count ?? 1); count++)
        played.push(moveOf(grid.tiles[cursor.blank + count * strides[way]] * 4 + way));
    }
    cursor.play(found);
    index++;
  }
  return [grid, played];
}

/** The same, for any `MovesInput`. */
export const playMoves = (
  start: Grid,
  moves: MovesInput,
  options: MovesOptions,
  labels?: LabelList,
): [Grid, Move[]] => playSteps(start, stepsOf(moves, options, labels), options, labels);

function play(
  board: BoardInput,
  moves: MovesInput,
  options?: MovesOptions & LabelOptions,
): [Grid, Move[]] {
  const checked = checkOptions(options, MOVES_OPTIONS);
  const labels = readLabels(checked.labels);
  return playMoves(readBoard(board, checked.cols, labels), moves, checked, labels);
}

/** The board after the moves: `Move`s, tile numbers, or text. Letters need `notation`. */
export function applyMoves(
  board: BoardInput,
  moves: MovesInput,
  options?: MovesOptions & LabelOptions,
): Board {
  return toBoard(play(board, moves, options)[0]);
}

/** Reads what `applyMoves` takes, as the `Move`s that it makes on this board. */
export function parseMoves(
  board: BoardInput,
  moves: MovesInput,
  options?: MovesOptions & LabelOptions,
): Move[] {
  return play(board, moves, options)[1];
}

/** `5 right, 4 down` as words; `5 4` as tiles; `RD` as the tiles go; `LU` as the blank goes. */
export function formatMoves(
  moves: readonly Move[],
  notation: Notation = 'words',
  options?: FormatOptions,
): string {
  checkOption('notation', notation);
  const { compact, labels: given } = checkOptions(options, ['compact', 'labels']);
  const labels = readLabels(given);
  if (!Array.isArray(moves)) {
    throw new PuzzleError('ILLEGAL_MOVE', `moves are an array, not ${describe(moves)}`);
  }
  const written: string[] = [];
  for (const move of moves) {
    if (!isMove(move)) throw illegal(written.length, `${describe(move)} is not a move`);
    const { tile, direction, count } = move;
    if (labels && tile > labels.length)
      throw badOption('labels', `at least ${tile}`, labels.length, 'the number of labels');
    // A label may stand twice in a line, so it does not tell how far a push goes.
    const times = labels && count && count > 1 ? ` ×${count}` : '';
    if (notation === 'words') written.push(`${labelOf(labels, tile)} ${direction}${times}`);
    else if (notation === 'tiles') written.push(labelOf(labels, tile) + times);
    else {
      const letter = LETTERS[notation][DIRECTIONS.indexOf(direction)];
      // The spaces keep a push out of any run: `RR` is two pushes, and `R2` one.
      written.push(count ? ` ${letter}${count > 1 ? count : ''} ` : letter);
    }
  }
  if (!isDirections(notation)) return written.join(notation === 'words' ? ', ' : ' ');
  const letters = written.join('');
  const short = compact ? letters.replace(/([UDLR])\1+/g, (run) => run[0] + run.length) : letters;
  return short.replaceAll(' ', '');
}
