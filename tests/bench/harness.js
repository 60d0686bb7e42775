// Runs each measurement on this build, and on another beside it, and prints the figures.
import { execFile } from 'node:child_process';
import { join, resolve } from 'node:path';
import { parseArgs, promisify } from 'node:util';
import { scramble } from '../../dist/index.js';
import { ROOT, run } from '../support/process.js';
import { yardstick } from './yardstick.js';

const OPTIONS = ['only', 'beside', 'cases', 'peer', 'time-limit', 'memory-limit'];

export const { values: flags } = parseArgs({
  options: Object.fromEntries(OPTIONS.map((name) => [name, { type: 'string' }])),
});

const BUILDS = [ROOT, ...(flags.beside ? [resolve(flags.beside)] : [])].map((folder) =>
  join(folder, 'dist/index.js'),
);

export const mean = (values) => values.reduce((a, b) => a + b, 0) / values.length;
export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
export const figure = (value) => (value >= 1000 ? Math.round(value) : Number(value.toPrecision(4)));
export const boards = (count, rows, cols, moves) =>
  Array.from({ length: count }, (_, seed) => scramble({ rows, cols, seed, moves }));

// JSON has no Infinity, and this is as good.
const keepInfinity = (_, value) => (value === Infinity ? Number.MAX_VALUE : value);
const command = (name, build) => ['tests/bench/measurements.js', name, build];

/** One result for each build, this one's first. */
export function measure(name, input = null, builds = BUILDS) {
  const options = { input: JSON.stringify(input, keepInfinity), timeout: 0 };
  return builds.map((build) => JSON.parse(run(process.execPath, command(name, build), options)));
}

export const measureOurs = (name, input) => measure(name, input, BUILDS.slice(0, 1))[0];

/** As measureOurs, but several can run at once. */
export async function measureAlongside(name, input) {
  const pending = promisify(execFile)(process.execPath, command(name, BUILDS[0]), { cwd: ROOT });
  pending.child.stdin.end(JSON.stringify(input));
  return JSON.parse((await pending).stdout);
}

/** For each build, a list with a result for each item. The builds take turns. */
export function measureEach(items, measureOne) {
  const rounds = items.map(measureOne);
  return BUILDS.map((_, build) => rounds.map((round) => round[build]));
}

export const solveAll = (list, options) =>
  measure('cases', { cases: list.map((board) => ({ board })), options });

/** For each build, the result of each board in a process of its own. */
export const solveCold = (list, options) =>
  measureEach(list, (board) =>
    solveAll([board], options).map(({ time, results }) => ({ ...results[0], time })),
  );

/** `values` has one for each build, or this build's alone. */
export function report(work, values, unit, { most, least } = {}) {
  const [value, other] = [values].flat();
  const target = most ? `at most ${most}` : least ? `at least ${least}` : '';
  const columns = [
    work.padEnd(52),
    `${figure(value)} ${unit}`.padEnd(24),
    (other === undefined ? '' : `beside ${figure(other)}`).padEnd(flags.beside ? 16 : 0),
    target,
    value > most || value < least ? 'MISSED' : '',
  ];
  console.log(columns.join(' ').trimEnd());
}

/** Times a yardstick on each side of the work, since the machine's speed drifts. */
export function inYardsticks(work) {
  const before = yardstick();
  const times = work();
  const unit = (before + yardstick()) / 2;
  return [times.map((time) => time / unit), `yd (${figure(times[0])} ms)`];
}

/** Each build's mean of one field of its results. */
export const meanOf = (outcomes, field) =>
  outcomes.map(({ results }) => mean(results.map((result) => result[field])));

export const provenIn = (results) => results.filter(({ optimal }) => optimal).length;
