// Runs in the worker: loads the reader's program, and hands its function to an exercise.
import type { Board } from '../../../api/index.ts';
import { describe } from './describe.ts';
import { MAX_LOG_LINES, MAX_TEXT_LENGTH, type Message, type Outcome } from './messages.ts';

declare function importScripts(url: string): void;

export interface Call {
  outcome: Outcome;
  /** What the first argument that changed was left as. */
  modified: string | null;
}

export interface Harness<Input> {
  input: Input;
  /** Calls the reader's function on copies of the boards. */
  call(...boards: Board[]): Call;
  /** Tells the page of a result, and thereby that the program is still getting on. */
  report(step: object): void;
}

/** Taken before the program can declare a `performance` of its own. */
export const now = performance.now.bind(performance);

function captureConsole(send: (message: Message) => void): void {
  let lines = 0;
  const log = (...values: unknown[]): void => {
    // One line too many tells the page that there were more.
    if (lines++ > MAX_LOG_LINES) return;
    const words = values.map((value) => (typeof value === 'string' ? value : describe(value)));
    send({ type: 'log', text: words.join(' ').slice(0, MAX_TEXT_LENGTH) });
  };
  Object.assign(console, {
    log,
    info: log,
    debug: log,
    warn: log,
    error: log,
    table: log,
    dir: log,
  });
}

function returned(value: unknown): Outcome {
  let type: string = typeof value;
  if (value === null) type = 'null';
  if (Array.isArray(value)) type = 'array';
  if (value instanceof Promise) type = 'promise';
  const number = typeof value === 'number' ? value : Number.NaN;
  return { type, value: number, text: describe(value), line: null };
}

function thrown(error: unknown, line: number | null): Outcome {
  // Chromium blames the call that loaded the program.
  const text = describe(error).replace(/Failed to execute 'importScripts' on '\w+': /, '');
  return { type: 'thrown', value: Number.NaN, text, line };
}

/** The innermost line of the program in an error's stack. */
function lineOf(error: unknown, url: string): number | null {
  const place = error instanceof Error && error.stack?.split(`${url}:`)[1];
  return place ? Number.parseInt(place, 10) : null;
}

function isSame(copy: Board, board: Board): boolean {
  const isSameRow = (tiles: number[], row: number): boolean =>
    copy[row]?.length === tiles.length && tiles.every((tile, col) => copy[row][col] === tile);
  return copy.length === board.length && board.every(isSameRow);
}

function caller(program: (...boards: Board[]) => unknown, url: string) {
  return (...boards: Board[]): Call => {
    const copies = boards.map((board) => board.map((row) => [...row]));
    let outcome: Outcome;
    try {
      outcome = returned(program(...copies));
    } catch (error) {
      outcome = thrown(error, lineOf(error, url));
    }
    const changed = copies.find((copy, index) => !isSame(copy, boards[index]));
    return { outcome, modified: changed ? describe(changed) : null };
  };
}

/**
 * `declared` reads the function's name as a variable, since a `const` is no property of the global
 * object.
 */
export function serve<Input>(
  name: string,
  declared: () => unknown,
  exercise: (harness: Harness<Input>) => void,
): void {
  addEventListener('message', ({ data: { url, input }, ports: [port] }) => {
    const send: (message: Message) => void = port.postMessage.bind(port);
    // Only this event has the line of a syntax error in every browser.
    addEventListener('error', (event) => {
      event.preventDefault();
      const line = event.filename === url ? event.lineno : null;
      send({ type: 'crashed', error: thrown(event.error ?? event.message, line) });
    });
    addEventListener('unhandledrejection', (event) => event.preventDefault());
    captureConsole(send);
    const module: { exports: Record<string, unknown> } = { exports: {} };
    // A loop of messages would keep the frame's thread busy, and that may be the page's too.
    Object.assign(globalThis, { module, exports: module.exports, postMessage: undefined });

    send({ type: 'started' });
    importScripts(url);
    const candidates = [declared(), module.exports?.[name], module.exports];
    const program = candidates.find((candidate) => typeof candidate === 'function');
    if (!program) return send({ type: 'missing' });
    const call = caller(program as () => unknown, url);
    exercise({ input, call, report: (step) => send({ type: 'step', step }) });
    send({ type: 'finished' });
  });
}
