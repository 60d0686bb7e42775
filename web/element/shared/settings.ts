// Reads what authors give as attributes and properties. Null is always the default.
import {
  type Board,
  type BoardInput,
  type Goal,
  goalBoard,
  PuzzleError,
  parseBoard,
} from '../../api/index.ts';
import { STRINGS, type Strings } from './strings.ts';

const MAX_SIDE = 20;
export const DEFAULT_BOARD = '4 1 2/5 0 3';

export interface Puzzle {
  board: Board;
  goal: Goal;
}

export type Reader<Value> = (given: unknown, name: string) => Value;

function refuse(name: string, wanted: string, given: unknown): PuzzleError {
  const shown = typeof given === 'object' ? 'an object' : `"${String(given).slice(0, 24)}"`;
  return new PuzzleError('INVALID_OPTION', `${name} must be ${wanted}, not ${shown}`);
}

/** The first is the default. */
export function oneOf<const Name extends string>(...names: Name[]): Reader<Name> {
  return (given, name) => {
    if (given === null || names.includes(given as Name)) return (given as Name) ?? names[0];
    throw refuse(name, `one of ${names.join(', ')}`, given);
  };
}

export const flag: Reader<boolean> = (given) => given !== null && given !== 'false';
export const text: Reader<string | null> = (given) => (given ? String(given) : null);

const numberOf = (given: unknown) =>
  typeof given === 'string' || typeof given === 'number' ? Number(given) : Number.NaN;

export const speed: Reader<number> = (given, name) => {
  const value = numberOf(given ?? 3);
  if (value > 0 && value < Infinity) return value;
  throw refuse(name, 'a number above 0', given);
};

export const step: Reader<number> = (given, name) => {
  const value = numberOf(given ?? 0);
  if (Number.isInteger(value) && value >= 0) return value;
  throw refuse(name, 'a whole number, 0 or more', given);
};

export const strings: Reader<Strings> = (given, name) => {
  let own = given ?? {};
  try {
    if (typeof own === 'string') own = JSON.parse(own);
  } catch {
    // Refused below, as text.
  }
  if (typeof own !== 'object' || own === null) throw refuse(name, 'an object', given);
  for (const [key, value] of Object.entries(own)) {
    if (!Object.hasOwn(STRINGS, key))
      throw refuse('a key of strings', 'one that the docs list', key);
    if (typeof value !== 'string') throw refuse(`strings.${key}`, 'text', value);
  }
  return { ...STRINGS, ...own };
};

function checkShown(rows: number, cols: number): void {
  if (rows <= MAX_SIDE && cols <= MAX_SIDE) return;
  const message = `${rows}x${cols} is too large to show: the limit here is ${MAX_SIDE} a side, though the npm package solves up to 64`;
  throw new PuzzleError('TOO_LARGE', message);
}

export function readSize(given: string): [rows: number, cols: number] {
  const match = /^(\d{1,9}) ?[x×] ?(\d{1,9})$/i.exec(given.trim());
  if (!match) throw refuse('size', 'rows x columns, such as 3x3', given);
  checkShown(Number(match[1]), Number(match[2]));
  return [Number(match[1]), Number(match[2])];
}

export const isNamed = (goal: unknown): boolean =>
  typeof goal === 'string' && /^[a-z-]+$/.test(goal);

export function readPuzzle(given: unknown, goal: unknown): Puzzle {
  const board = parseBoard(given as BoardInput);
  checkShown(board.length, board[0].length);
  const wanted = (goal ?? 'blank-last') as Goal;
  const rows = goalBoard(board.length, board[0].length, wanted);
  return { board, goal: isNamed(wanted) ? wanted : rows };
}

export const same = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);
export const cellsOf = (board: Board): number => board.length * board[0].length;
export const copyOf = (board: Board): Board => board.map((row) => [...row]);
