// What a worker tells the page. It shares its thread with the reader's code, so the page takes
// nothing on trust: each `read` function makes a value of the right shape from anything at all.
import type { Board } from '../../../api/index.ts';

export const MAX_LOG_LINES = 100;
export const MAX_TEXT_LENGTH = 400;
export const MAX_TRACE_LINES = 6;

/** What a call returned or threw. */
export interface Outcome {
  /** `number`, `thrown`, or else the language's word for the type, such as `array` or `NoneType`. */
  type: string;
  /** NaN unless it is a number. */
  value: number;
  text: string;
  /** The program's line where it was thrown, and then those that led there. */
  lines: number[];
  /** Python has run out of memory or died, so no call can follow. */
  isFatal?: boolean;
}

export type Message = (
  | { type: 'started' | 'missing' | 'finished' }
  | { type: 'log' | 'never-started'; text: string }
  | { type: 'reached'; line: number }
  /** `called` names the function, unless it is the only one with a name that the exercise asks for. */
  | { type: 'loaded'; called: string; hasRivals: boolean }
  | { type: 'step'; step: object }
  | { type: 'crashed'; error: Outcome }
) & {
  /** On the last message of a job: the worker can take another. */
  isReusable?: boolean;
};

export const isThrown = ({ type, text }: Outcome, pattern: RegExp): boolean =>
  type === 'thrown' && pattern.test(text);

export const isOverflow = (outcome: Outcome): boolean =>
  isThrown(outcome, /call stack size|too much recursion|^RecursionError/);

export const readFields = (data: unknown): Record<string, unknown> => Object(data);

export const readText = (data: unknown): string =>
  typeof data === 'string' ? data.slice(0, MAX_TEXT_LENGTH) : '';

export const readNumber = (data: unknown): number => (typeof data === 'number' ? data : Number.NaN);

export const readLines = (data: unknown): number[] =>
  Array.isArray(data)
    ? data.slice(0, MAX_TRACE_LINES).filter((line) => Number.isInteger(line) && line > 0)
    : [];

export function readOutcome(data: unknown): Outcome {
  const { type, value, text, lines } = readFields(data);
  return {
    type: readText(type),
    value: readNumber(value),
    text: readText(text),
    lines: readLines(lines),
  };
}

/** Null unless it holds the same tiles as `goal`. */
export function readBoard(data: unknown, goal: Board): Board | null {
  const tiles = goal.flat();
  if (!Array.isArray(data) || data.length !== tiles.length) return null;
  if (!tiles.every((tile) => data.includes(tile))) return null;
  return goal.map(({ length }, row) => data.slice(row * length, (row + 1) * length));
}
