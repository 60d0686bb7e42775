// Boards and goals, in any form that the package takes.
import { GOALS, type Grid, MAX_SIDE } from '../engine/abi.ts';
import { describe, PuzzleError } from './errors.ts';
import {
  type Cells,
  errorOf,
  gridOfList,
  gridOfRows,
  invalid,
  isGrid,
  LARGEST,
  type Reading,
  refusal,
  sizeOf,
  tooLarge,
} from './grid.ts';
import type { Phrase } from './phrases.ts';
import { engine } from './runtime.ts';
import { readText } from './text/read.ts';

function isList(value: unknown): value is Cells {
  return Array.isArray(value) || (ArrayBuffer.isView(value) && 'length' in value);
}

/** `cols` is only the width of a flat list. */
export function readAnyForm(input: unknown, cols?: number): Reading {
  if (typeof input === 'string') return readText(input, cols);
  if (!isList(input)) return invalid(`a board is an array or text, not ${describe(input)}`);
  if (!isList(input[0])) return gridOfList(input, cols);
  if (input.length > MAX_SIDE)
    return tooLarge(`${input.length} rows are too many; the largest board is ${LARGEST}`);
  for (let index = 1; index < input.length; index++) {
    const row = input[index];
    if (!isList(row)) return invalid(`row ${index + 1} is ${describe(row)}, not an array`);
  }
  return gridOfRows(input as Cells[]);
}

export function readBoard(input: unknown, cols?: number): Grid {
  const reading = readAnyForm(input, cols);
  if (!isGrid(reading)) throw errorOf(reading);
  if (cols === undefined || cols === reading.cols) return reading;
  throw new PuzzleError('INVALID_OPTION', `cols is ${cols}, but the board is ${sizeOf(reading)}`);
}

export function readGoal(rows: number, cols: number, goal: unknown = 'blank-last'): Grid {
  const name = GOALS.find((known) => known === goal);
  if (name) return engine().goal(rows, cols, name);
  const reading = readAnyForm(goal, cols);
  if (isGrid(reading) && reading.rows === rows && reading.cols === cols) return reading;
  let phrase: Phrase = ['errorNotGoal', { names: GOALS.join(', '), text: describe(goal) }];
  if (isGrid(reading)) {
    phrase = ['errorGoalSize', { goal: sizeOf(reading), size: sizeOf({ rows, cols }) }];
  } else if (isList(goal) || (typeof goal === 'string' && /\d/.test(goal))) {
    phrase = ['errorInGoal', { message: reading.phrase }];
  }
  throw errorOf(refusal('INVALID_OPTION', phrase));
}
