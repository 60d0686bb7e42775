// What a worker tells the page. It shares its thread with the reader's code, so the page takes
// nothing on trust: each `read` function makes a value of the right shape from anything at all.
import type { Board } from '../../../api/index.ts';

export const MAX_LOG_LINES = 100;
export const MAX_TEXT_LENGTH = 400;

/** What a call returned or threw. */
export interface Outcome {
  /** What `typeof` gives, or `array`, `null`, `promise` or `thrown`. */
  type: string;
  /** NaN unless it is a number. */
  value: number;
  text: string;
  /** Where it was thrown. */
  line: number | null;
}

export type Message =
  | { type: 'started' | 'missing' | 'finished' }
  | { type: 'log'; text: string }
  | { type: 'step'; step: object }
  | { type: 'crashed'; error: Outcome };

export const isOverflow = ({ type, text }: Outcome): boolean =>
  type === 'thrown' && /call stack size|too much recursion/.test(text);

export const readFields = (data: unknown): Record<string, unknown> => Object(data);

export const readText = (data: unknown): string =>
  typeof data === 'string' ? data.slice(0, MAX_TEXT_LENGTH) : '';

export const readNumber = (data: unknown): number => (typeof data === 'number' ? data : Number.NaN);

export function readOutcome(data: unknown): Outcome {
  const { type, value, text, line } = readFields(data);
  return {
    type: readText(type),
    value: readNumber(value),
    text: readText(text),
    line: Number.isInteger(line) && readNumber(line) > 0 ? readNumber(line) : null,
  };
}

/** Null unless it holds the same tiles as `goal`. */
export function readBoard(data: unknown, goal: Board): Board | null {
  const tiles = goal.flat();
  if (!Array.isArray(data) || data.length !== tiles.length) return null;
  if (!tiles.every((tile) => data.includes(tile))) return null;
  return goal.map(({ length }, row) => data.slice(row * length, (row + 1) * length));
}
