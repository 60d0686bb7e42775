// Runs in the worker: loads a program in JavaScript, as `script.ts` has prepared it.
import type { Board } from '../../../api/index.ts';
import { describe } from './describe.ts';
import { MAX_LOG_LINES, MAX_TEXT_LENGTH, MAX_TRACE_LINES, type Outcome } from './messages.ts';
import { type Call, type Host, type Loaded, thrownOutcome } from './program.ts';

declare function importScripts(url: string): void;

function captureConsole(host: Host): void {
  let lines = 0;
  const log = (...values: unknown[]): void => {
    // One line too many tells the page that there were more.
    if (lines++ > MAX_LOG_LINES) return;
    const words = values.map((value) => (typeof value === 'string' ? value : describe(value)));
    host.log(words.join(' ').slice(0, MAX_TEXT_LENGTH));
  };
  for (const method of ['log', 'info', 'debug', 'warn', 'error', 'table', 'dir'] as const) {
    console[method] = log;
  }
}

function returned(value: unknown): Outcome {
  let type: string = typeof value;
  if (value === null) type = 'null';
  if (Array.isArray(value)) type = 'array';
  if (value instanceof Promise) type = 'promise';
  const number = typeof value === 'number' ? value : Number.NaN;
  return { type, value: number, text: describe(value), lines: [] };
}

export function thrown(error: unknown, lines: number[]): Outcome {
  // Chromium blames the call that loaded the program.
  const text = describe(error).replace(/Failed to execute 'importScripts' on '\w+': /, '');
  return thrownOutcome(text, lines);
}

/** The program's lines in an error's stack, innermost first. */
function linesOf(error: unknown, url: string): number[] {
  const places = (error instanceof Error && error.stack?.split(`${url}:`).slice(1)) || [];
  return [...new Set(places.map((place) => Number.parseInt(place, 10)))].slice(0, MAX_TRACE_LINES);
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
      outcome = thrown(error, linesOf(error, url));
    }
    const changed = copies.find((copy, index) => !isSame(copy, boards[index]));
    return { outcome, modified: changed ? describe(changed) : null };
  };
}

/** Lets an error in loading go uncaught: only the `error` event has its line in every browser. */
export function loadJavaScript(url: string, names: string[], host: Host): Loaded {
  captureConsole(host);
  const module: { exports: Record<string, unknown> } = { exports: {} };
  const hooks: { reach: Host['reach']; only?: () => unknown } = { reach: host.reach };
  // A `const` is no property of the global object, so each name is read as a variable.
  const readers = names.map((name) => Function(`return typeof ${name} === 'function' && ${name}`));
  Object.assign(globalThis, { module, exports: module.exports, __hooks: hooks });

  importScripts(url);
  const named = [
    ...names.map((name, index) => [name, readers[index]()] as const),
    ...names.map((name) => [name, module.exports?.[name]] as const),
    [names[0], module.exports] as const,
  ].filter(([, candidate]) => typeof candidate === 'function');
  const [name, program] = named[0] ?? [hooks.only?.name ?? '', hooks.only];
  if (typeof program !== 'function') return { kind: 'missing' };
  const hasRivals = named.some(([, other]) => other !== program);
  return { kind: 'loaded', name, hasRivals, call: caller(program, url) };
}
