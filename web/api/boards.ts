// Questions about a board that need no search.
import type { Grid } from '../engine/abi.ts';
import { readAlike } from './alike.ts';
import { sameGrid, toBoard } from './grid.ts';
import { readBoard, readBoardAndGoal, readGoal } from './input.ts';
import { pushesOf, slidesOf } from './moves.ts';
import { checkOptions, checkSize, SOLVE_OPTIONS } from './options.ts';
import { engine } from './runtime.ts';
import { blankFor, type LabelList, labelOf, readLabels } from './text/labels.ts';
import type {
  Board,
  BoardInput,
  BoardOptions,
  Goal,
  LabelOptions,
  MetricOptions,
  Move,
  PuzzleOptions,
} from './types.ts';

function readAlone(input: BoardInput, options?: BoardOptions & LabelOptions): [Board, LabelList] {
  const checked = checkOptions(options, ['cols', 'labels']);
  const labels = readLabels(checked.labels);
  return [toBoard(readBoard(input, checked.cols, labels)), labels];
}

/**
 * Takes the options of `solve` too, so that one object serves a question and its search. With alike
 * tiles, the goal is the arrangement of it that suits the board.
 */
export function readPuzzle(input: BoardInput, options?: PuzzleOptions): [board: Grid, goal: Grid] {
  const { cols, goal, alike } = checkOptions(options, SOLVE_OPTIONS);
  const [board, given] = readBoardAndGoal(input, cols, goal);
  return [board, engine().arranged(board, given, readAlike(board, alike))];
}

/** Reads a board in any form, as rows. */
export function parseBoard(input: BoardInput, options?: BoardOptions & LabelOptions): Board {
  return readAlone(input, options)[0];
}

/** Text such as `4 1 2/5 0 3`. A single row ends with a slash. */
export function formatBoard(board: BoardInput, options?: BoardOptions & LabelOptions): string {
  const [cells, labels] = readAlone(board, options);
  const blank = labels ? blankFor(labels) : '0';
  const rows = cells.map((row) =>
    row.map((tile) => (tile ? labelOf(labels, tile) : blank)).join(' '),
  );
  if (labels?.some((label) => label.includes('/'))) return rows.join('\n');
  return rows.length === 1 ? `${rows[0]}/` : rows.join('/');
}

/** The goal as a board. */
export function goalBoard(rows: number, cols: number, goal?: Goal): Board {
  checkSize(rows, cols);
  return toBoard(readGoal(rows, cols, goal));
}

/** Whether slides can reach the goal. */
export function isSolvable(board: BoardInput, options?: PuzzleOptions): boolean {
  const [start, goal] = readPuzzle(board, options);
  return engine().solvable(start, goal);
}

/** Whether the board is the goal. */
export function isSolved(board: BoardInput, options?: PuzzleOptions): boolean {
  return sameGrid(...readPuzzle(board, options));
}

/** The moves that can be made now. */
export function legalMoves(board: BoardInput, options?: BoardOptions & MetricOptions): Move[] {
  const { cols, metric } = checkOptions(options, ['cols', 'metric']);
  const grid = readBoard(board, cols);
  const waysOf = metric === 'multi-tile' ? pushesOf : slidesOf;
  return waysOf(grid, grid.tiles.indexOf(0)).map(({ move }) => move);
}
