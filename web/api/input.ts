// Boards and goals, in any form that the package takes.
import { GOALS, type Grid } from '../engine/abi.ts';
import { checkedGoal, isList, readArray } from './arrays.ts';
import { describe, PuzzleError } from './errors.ts';
import { errorOf, invalid, isGrid, isRefusal, type Reading, sizeOf } from './grid.ts';
import { engine } from './runtime.ts';
import { SEVERAL_BOARDS } from './text/attempts.ts';
import { checkLabelCount, type LabelList } from './text/labels.ts';
import { readText } from './text/read.ts';

/** `cols` is only the width of a flat list. A text may also give its goal's name. */
function readWithName(input: unknown, cols?: number, labels?: LabelList): [Reading, goal?: string] {
  if (isList(input)) return [readArray(input, cols)];
  if (typeof input !== 'string')
    return [invalid(`a board is an array or text, not ${describe(input)}`)];
  const { result, isPair } = readText(input, { cols, labels });
  if (isPair) return [SEVERAL_BOARDS];
  if (isRefusal(result)) return [result];
  return [result.board, typeof result.goal === 'string' ? result.goal : undefined];
}

export const readAnyForm = (input: unknown, cols?: number, labels?: LabelList): Reading =>
  readWithName(input, cols, labels)[0];

/** Throws unless the options suit the board. */
export function checkedBoard(board: Grid, cols?: number, labels?: LabelList): Grid {
  checkLabelCount(labels, board.tiles.length);
  if (cols === undefined || cols === board.cols) return board;
  throw new PuzzleError('INVALID_OPTION', `cols is ${cols}, but the board is ${sizeOf(board)}`, {
    option: 'cols',
  });
}

export function readBoard(input: unknown, cols?: number, labels?: LabelList): Grid {
  const reading = readAnyForm(input, cols, labels);
  if (!isGrid(reading)) throw errorOf(reading);
  return checkedBoard(reading, cols, labels);
}

export function readGoal(rows: number, cols: number, goal: unknown = 'blank-last'): Grid {
  const name = GOALS.find((known) => known === goal);
  if (name) return engine().goal(rows, cols, name);
  return checkedGoal(rows, cols, goal, readAnyForm(goal, cols));
}

export function namedGoal({ rows, cols }: Grid, text: string): Grid {
  const name = GOALS.find((known) => known === text.toLowerCase().replace(/[ _]/, '-'));
  if (name) return readGoal(rows, cols, name);
  throw errorOf(
    invalid(['errorNotGoal', { names: GOALS.join(', '), text: describe(text) }], { text }),
  );
}

/** Without the option, a goal that the board's text names is the goal. */
export function readBoardAndGoal(input: unknown, cols?: number, goal?: unknown): [Grid, Grid] {
  const [reading, name] = readWithName(input, cols);
  if (!isGrid(reading)) throw errorOf(reading);
  const board = checkedBoard(reading, cols);
  if (goal === undefined && name !== undefined) return [board, namedGoal(board, name)];
  return [board, readGoal(board.rows, board.cols, goal)];
}
