// What the worker needs of a program, in either language.
import type { Board } from '../../../api/index.ts';
import type { Outcome } from './messages.ts';

export interface Call {
  outcome: Outcome;
  /** What the first argument that changed was left as. */
  modified: string | null;
}

/** What a program tells the page as it runs. */
export interface Host {
  log(text: string): void;
  /** A statement at the top level is about to run. */
  reach(line: number): void;
}

export type Loaded =
  /** `call` gives the function copies of the boards. `name` is empty where it has none. A
   * rival is another function with a name that the exercise asks for. */
  | { kind: 'loaded'; name: string; hasRivals: boolean; call(...boards: Board[]): Call }
  | { kind: 'missing' }
  | { kind: 'crashed'; error: Outcome };

export const thrownOutcome = (text: string, lines: number[] = []): Outcome => ({
  type: 'thrown',
  value: Number.NaN,
  text,
  lines,
});
