// Sets of boards from files: any one, or the published sets in the folder REFERENCE.
import { readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import {
  flags,
  inYardsticks,
  mean,
  meanOf,
  measure,
  measureEach,
  measureOurs,
  median,
  provenIn,
  report,
} from './harness.js';

export const readCases = (file) => JSON.parse(readFileSync(file)).cases;
const reference = (name) => readCases(join(process.env.REFERENCE, `${name}.json`));

export function reportSet(name, cases, options, target) {
  let outcomes;
  const time = inYardsticks(() => {
    outcomes = measure('cases', { cases, options });
    return outcomes.map(({ time }) => time);
  });
  const each = (read) => outcomes.map(read);
  report(`${name}, in a fresh process`, ...time);
  report(
    '  peak memory',
    each(({ megabytes }) => megabytes),
    'MB',
  );
  report(
    '  the slowest',
    each(({ results }) => Math.max(...results.map(({ milliseconds }) => milliseconds))),
    'ms',
  );
  report('  mean length', meanOf(outcomes, 'length'), 'moves');
  report(
    '  proven',
    each(({ results }) => provenIn(results)),
    `of ${cases.length}`,
    target,
  );
  if (!flags.peer || options?.metric) return;
  const [ours] = outcomes;
  const peer = measureOurs('peer', { cases, module: resolve(flags.peer) });
  const agreed = peer.lengths.filter((length, at) => length === ours.results[at].length);
  report('  the peer agrees on', agreed.length, `of ${cases.length}`);
  report("  the peer's time over ours", peer.time / ours.time, 'x');
}

export const PUBLISHED_SECTIONS = {
  multitile() {
    const options = { metric: 'multi-tile' };
    reportSet('20 4x4 in pushes', reference('multi-tile-4x4'), options, { least: 19 });
  },

  korf() {
    const cases = reference('korf-100');
    const rounds = measureEach(Array(11).fill(), () => measure('cases', { cases }));
    const times = rounds.map((outcomes) => median(outcomes.map(({ time }) => time)));
    report("Korf's 100 in a fresh process, median of 11", times, 'ms');
    report(
      '  peak memory',
      rounds.map(([{ megabytes }]) => megabytes),
      'MB',
      { most: 150 },
    );
    report(
      '  proven',
      rounds.map(([{ results }]) => provenIn(results)),
      'of 100',
      { least: 100 },
    );
    if (flags.beside) report("  the other build's time over ours", times[1] / times[0], 'x');
  },

  felner() {
    const cases = reference('korf-felner-50');
    const minimum = mean(cases.map(({ minimum }) => minimum));
    const cold = measureEach(cases, (one) =>
      measure('cases', { cases: [one], options: { timeLimit: 1000 } }),
    );
    report(
      "Korf and Felner's 50 at 1 s, cold, over the minimum",
      cold.map((outcomes) => mean(meanOf(outcomes, 'length')) / minimum),
      'x',
      { most: 1.015 },
    );
  },

  felnerWarm() {
    const cases = reference('korf-felner-50');
    for (const [seconds, most] of [
      [1, 103],
      [10, 101.8],
    ]) {
      const outcomes = measure('cases', { cases, options: { timeLimit: 1000 * seconds } });
      report(`Korf and Felner's 50 at ${seconds} s, mean`, meanOf(outcomes, 'length'), 'moves', {
        most,
      });
      report(
        '  proven',
        outcomes.map(({ results }) => provenIn(results)),
        'of 50',
      );
      report(
        '  peak memory',
        outcomes.map(({ megabytes }) => megabytes),
        'MB',
      );
    }
  },

  deepcubea() {
    for (const [side, seconds, most] of [
      [6, 1, 1.02],
      [7, 1, 1.045],
      [5, 10, 1.01],
      [6, 10, 1.005],
      [7, 10, 1.02],
    ]) {
      const cases = reference('deepcubea').filter(({ board }) => board.length === side);
      const theirs = mean(cases.map(({ peerLength }) => peerLength));
      const options = { timeLimit: 1000 * seconds };
      const lengths = meanOf(measure('cases', { cases, options }), 'length');
      report(
        `${side}x${side} at ${seconds} s, over DeepCubeA's length`,
        lengths.map((length) => length / theirs),
        'x',
        { most },
      );
    }
  },
};
