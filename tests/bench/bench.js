// `npm run bench`. docs/performance.md explains the options and holds the figures.
import { readFileSync } from 'node:fs';
import { cpus } from 'node:os';
import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { parseBoard, scramble } from '../../dist/index.js';
import { SLOW_BOARD } from '../support/boards.js';
import { run } from '../support/process.js';
import { yardstick } from './yardstick.js';

const { values: flags } = parseArgs({
  options: Object.fromEntries(
    ['only', 'cases', 'peer', 'time-limit', 'memory-limit'].map((name) => [
      name,
      { type: 'string' },
    ]),
  ),
});

const sum = (values) => values.reduce((a, b) => a + b, 0);
const mean = (values) => sum(values) / values.length;
const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
const figure = (value) => (value >= 1000 ? Math.round(value) : Number(value.toPrecision(4)));
const boards = (count, rows, cols, moves) =>
  Array.from({ length: count }, (_, seed) => scramble({ rows, cols, seed, moves }));

function measure(name, input = null) {
  return JSON.parse(
    run(process.execPath, ['tests/bench/measurements.js', name], {
      input: JSON.stringify(input),
      timeout: 0,
    }),
  );
}

const solveAll = (list, options) =>
  measure('cases', { cases: list.map((board) => ({ board })), options });
const coldTime = (list, options) => median(list.map((board) => solveAll([board], options).time));

function report(work, value, unit, { most, least } = {}) {
  const target = most ? `at most ${most}` : least ? `at least ${least}` : '';
  const verdict = value > most || value < least ? 'MISSED' : '';
  console.log(
    `${work.padEnd(50)} ${`${figure(value)} ${unit}`.padEnd(24)} ${target} ${verdict}`.trimEnd(),
  );
}

/** Times a yardstick on each side of the work, since the machine's speed drifts. */
function inYardsticks(work) {
  const before = yardstick();
  const milliseconds = work();
  const unit = (before + yardstick()) / 2;
  return [milliseconds / unit, `yd (${figure(milliseconds)} ms)`];
}

function reportSet(name, cases, options) {
  let outcome;
  const time = inYardsticks(() => {
    outcome = measure('cases', { cases, options });
    return outcome.time;
  });
  const { results, megabytes } = outcome;
  report(`${name}, in a fresh process`, ...time);
  report('  peak memory', megabytes, 'MB');
  report('  the slowest', Math.max(...results.map(({ milliseconds }) => milliseconds)), 'ms');
  report('  mean length', mean(results.map(({ length }) => length)), 'moves');
  report('  proven', results.filter(({ optimal }) => optimal).length, `of ${results.length}`);
  if (!flags.peer) return;
  const peer = inYardsticks(() => {
    const { time, lengths } = measure('peer', { cases, module: resolve(flags.peer) });
    report(
      '  the peer agrees on',
      lengths.filter((length, at) => length === results[at].length).length,
      `of ${lengths.length}`,
    );
    report("  the peer's time over ours", time / outcome.time, 'x');
    return time;
  });
  report('  the peer, in a fresh process', ...peer);
}

const SECTIONS = {
  small() {
    for (const [name, baseline, [ours, theirs], least] of [
      ['2x3, warm', 'a textbook BFS', measure('warm2x3'), 300],
      ['3x3, warm', 'sliding-puzzle-solver', measure('warm3x3', boards(50, 3, 3)), 1000],
    ]) {
      report(name, ours * 1000, 'µs');
      report(`  against ${baseline} (${figure(theirs * 1000)} µs)`, theirs / ours, 'x', { least });
    }
    report('2x3, cold', ...inYardsticks(() => coldTime(boards(9, 2, 3))), { most: 0.1 });
    report('3x3, cold', ...inYardsticks(() => coldTime(boards(9, 3, 3))), { most: 0.25 });
  },

  proofs() {
    reportSet(
      '100 random 4x4',
      boards(100, 4, 4).map((board) => ({ board })),
    );
    report('Random 4x4, cold, median', ...inYardsticks(() => coldTime(boards(31, 4, 4))), {
      most: 1,
    });
    report('4x4 of 30 moves, cold, median', ...inYardsticks(() => coldTime(boards(15, 4, 4, 30))), {
      most: 0.15,
    });
    for (const [rows, cols] of [
      [3, 4],
      [2, 6],
    ]) {
      report(
        `Random ${rows}x${cols}, warm, mean`,
        ...inYardsticks(() => measure('warm', boards(200, rows, cols))),
        { most: 0.025 },
      );
    }
    const [slow] = solveAll([parseBoard(SLOW_BOARD)], { timeLimit: 300_000 }).results;
    report('The transposed 4x4, cold', slow.milliseconds / 1000, 's', { most: 30 });
  },

  responsiveness() {
    for (const [name, where] of [
      ['responsiveness', 'with a worker'],
      ['responsivenessWithoutWorker', 'without one'],
    ]) {
      const { stall, abort } = measure(name);
      report(`The caller's longest stall, ${where}`, stall, 'ms', { most: 50 });
      report('  from abort to rejection', abort, 'ms', { most: 50 });
    }
  },

  large() {
    let overrun = 0;
    for (const [side, count, most] of [
      [5, 30, 112],
      [7, 10, 420],
      [10, 10, 1400],
      [20, 10, 17_000],
      [64, 2],
    ]) {
      const { results } = solveAll(boards(count, side, side));
      report(
        `Random ${side}x${side} in 1 s, mean`,
        mean(results.map(({ length }) => length)),
        'moves',
        { most },
      );
      report('  lower bound', mean(results.map(({ lowerBound }) => lowerBound)), 'moves');
      overrun = Math.max(overrun, ...results.map(({ milliseconds }) => milliseconds - 1000));
    }
    report('The longest overrun of timeLimit', overrun, 'ms', { most: 50 });
    for (const [side, most] of [[20, 0.25], [32], [64, 10]]) {
      const list = boards(5, side, side);
      report(
        `First solution of ${side}x${side}, cold`,
        ...inYardsticks(() => coldTime(list, { timeLimit: 0 })),
        { most },
      );
      const { results, megabytes } = solveAll(list.slice(0, 1), { timeLimit: 0 });
      report('  length', results[0].length, 'moves');
      report('  peak memory', megabytes, 'MB', { most: 300 });
    }
  },
};

console.log(
  `${cpus()[0]?.model}, Node.js ${process.version}; yd is a yardstick, now ${figure(yardstick())} ms`,
);
if (flags.cases) {
  const limit = (name) => flags[name] && Number(flags[name]);
  const options = { timeLimit: limit('time-limit'), memoryLimit: limit('memory-limit') };
  reportSet(flags.cases.split('/').pop(), JSON.parse(readFileSync(flags.cases)).cases, options);
} else {
  for (const name of flags.only?.split(',') ?? Object.keys(SECTIONS)) {
    if (!SECTIONS[name]) throw new Error(`--only takes ${Object.keys(SECTIONS).join(', ')}`);
    SECTIONS[name]();
  }
}
