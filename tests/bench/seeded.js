// The benchmark's sections that make their own boards.
import { parseBoard, parseGame, parseMoves } from '../../dist/index.js';
import { mirroredGoal, SEVENTY_MOVES, SLOW_BOARD, seeded, walk } from '../support/boards.js';
import { manhattan } from '../support/heuristics.js';
import { blankLast } from '../support/oracle.js';
import {
  boards,
  figure,
  flags,
  inYardsticks,
  mean,
  meanOf,
  measure,
  measureAlongside,
  measureEach,
  measureOurs,
  median,
  provenIn,
  report,
  solveAll,
  solveCold,
} from './harness.js';
import { reportSet } from './published.js';

const coldTime = (list, options) =>
  inYardsticks(() =>
    solveCold(list, options).map((results) => median(results.map(({ time }) => time))),
  );

/** For each build, its best of several processes: one alone varies too much to compare builds. */
function bestWarm(name, input) {
  const rounds = measureEach(Array(5).fill(), () => measure(name, input));
  return rounds.map((pairs) => [0, 1].map((at) => Math.min(...pairs.map((pair) => pair[at]))));
}

function walks(count, side, moves) {
  const random = seeded(side * 1000 + moves);
  return Array.from({ length: count }, () => walk(blankLast(side, side), moves, random));
}

function reportProven(work, list, seconds, target, options, medianTarget) {
  const builds = solveCold(list, { ...options, timeLimit: 1000 * seconds });
  report(
    `${work}, cold, proven in ${seconds} s`,
    builds.map(provenIn),
    `of ${list.length}`,
    target,
  );
  const times = builds.map((results) => results.map(({ time }) => time / 1000));
  report('  the median', times.map(median), 's', medianTarget);
  report(
    '  the slowest',
    times.map((each) => Math.max(...each)),
    's',
  );
}

export const SEEDED_SECTIONS = {
  small() {
    for (const [name, baseline, builds, least] of [
      ['2x3, warm', 'a textbook BFS', bestWarm('warm2x3'), 300],
      ['3x3, warm', 'sliding-puzzle-solver', bestWarm('warm3x3', boards(50, 3, 3)), 1000],
    ]) {
      report(
        name,
        builds.map(([ours]) => ours * 1000),
        'µs',
      );
      const ratios = builds.map(([ours, theirs]) => theirs / ours);
      report(`  against ${baseline} (${figure(builds[0][1] * 1000)} µs)`, ratios, 'x', { least });
    }
    report('2x3, cold', ...coldTime(boards(21, 2, 3)), { most: 0.1 });
    report('3x3, cold', ...coldTime(boards(21, 3, 3)), { most: 0.25 });
  },

  proofs() {
    reportSet(
      '100 random 4x4',
      boards(100, 4, 4).map((board) => ({ board })),
    );
    report('Random 4x4, cold, median', ...coldTime(boards(31, 4, 4)), { most: 1 });
    report('4x4 of 30 moves, cold, median', ...coldTime(boards(15, 4, 4, 30)), { most: 0.15 });
    for (const [rows, cols] of [
      [3, 4],
      [2, 6],
    ]) {
      const time = inYardsticks(() => measure('warm', boards(200, rows, cols)));
      report(`Random ${rows}x${cols}, warm, mean`, ...time, { most: 0.025 });
    }
  },

  hard() {
    for (const [name, board] of [
      ['The 4x4 of 70 moves', SEVENTY_MOVES],
      ['The transposed 4x4', SLOW_BOARD],
      ['The 4x4 mirrored in the other diagonal', '0 12 8 4/15 11 7 3/14 10 6 2/13 9 5 1'],
    ]) {
      const builds = solveCold([parseBoard(board)], { timeLimit: Infinity });
      report(
        `${name}, cold`,
        builds.map(([{ time }]) => time / 1000),
        's',
        { most: 15 },
      );
    }
    const random = seeded(70);
    const drawn = Array.from({ length: 42 }, (_, count) => mirroredGoal(1 + (count % 7), random));
    const family = [...new Map(drawn.map((board) => [String(board), board])).values()];
    reportProven('Mirrored 4x4 goals', family, 15, { least: family.length });
  },

  wide() {
    for (const [rows, cols] of [
      [3, 6],
      [2, 9],
      [4, 5],
    ]) {
      reportProven(`Random ${rows}x${cols}`, boards(12, rows, cols), 30, { least: 9 });
    }
    reportProven('5x5 dealt by 100 slides', walks(10, 5, 100), 15, { least: 9 });
  },

  wider() {
    for (const [rows, cols] of [
      [2, 10],
      [3, 7],
      [4, 6],
    ]) {
      reportProven(`Random ${rows}x${cols}`, boards(4, rows, cols), 30);
    }
  },

  dealt() {
    for (const [moves, most] of [
      [100, 95],
      [200, 210],
    ]) {
      const outcomes = solveAll([8, 10, 20].flatMap((side) => walks(10, side, moves)));
      report(
        `Walks of ${moves} on 8x8, 10x10, 20x20 in 1 s, mean`,
        meanOf(outcomes, 'length'),
        'moves',
        { most },
      );
    }
    report(
      '20x20 whose minimum is 200, in 1 s, mean',
      meanOf(solveAll(boards(5, 20, 20, 200)), 'length'),
      'moves',
    );
    const swapped = blankLast(64, 64);
    for (const [a, b] of [
      [
        [0, 0],
        [63, 62],
      ],
      [
        [0, 63],
        [63, 0],
      ],
    ]) {
      [swapped[a[0]][a[1]], swapped[b[0]][b[1]]] = [swapped[b[0]][b[1]], swapped[a[0]][a[1]]];
    }
    report(
      '64x64 with two far pairs swapped, in 1 s',
      meanOf(solveAll([swapped]), 'length'),
      'moves',
    );
  },

  large() {
    let overrun = 0;
    for (const [rows, cols, count, most] of [
      [5, 5, 30],
      [2, 16, 10],
      [3, 12, 10],
      [7, 7, 10],
      [8, 8, 10, 1.38],
      [10, 10, 10, 1.45],
      [20, 20, 10, 1.75],
      [32, 32, 4],
      [64, 64, 2],
    ]) {
      const list = boards(count, rows, cols);
      const outcomes = solveAll(list, { timeLimit: 1000 });
      const lengths = meanOf(outcomes, 'length');
      const distance = mean(list.map((board) => manhattan(board, blankLast(rows, cols))));
      report(`Random ${rows}x${cols} in 1 s, mean`, lengths, 'moves');
      report(
        '  over the Manhattan distance',
        lengths.map((length) => length / distance),
        'x',
        { most },
      );
      report('  lower bound', meanOf(outcomes, 'lowerBound'), 'moves');
      overrun = Math.max(
        overrun,
        ...outcomes[0].results.map(({ milliseconds }) => milliseconds - 1000),
      );
    }
    report('The longest overrun of timeLimit', overrun, 'ms', { most: 50 });
    for (const [side, most] of [[20, 0.25], [32], [64, 10]]) {
      const list = boards(5, side, side);
      report(`First solution of ${side}x${side}, cold`, ...coldTime(list, { timeLimit: 0 }), {
        most,
      });
      const outcomes = solveAll(list.slice(0, 1), { timeLimit: 0 });
      report('  length', meanOf(outcomes, 'length'), 'moves');
      report(
        '  peak memory',
        outcomes.map(({ megabytes }) => megabytes),
        'MB',
        { most: 300 },
      );
    }
  },

  // Earlier releases have no method, so nothing is measured beside it.
  method() {
    for (const method of ['rows', 'fringe']) {
      const solved = (list) =>
        measureOurs('cases', { cases: list.map((board) => ({ board })), options: { method } });
      for (const [side, most] of [[3], [4, 115], [5, 260]]) {
        const lengths = meanOf([solved(boards(1000, side, side))], 'length');
        report(`Random ${side}x${side} by ${method}, mean`, lengths, 'moves', { most });
      }
      for (const [side, most] of [[20, 100], [64]]) {
        const times = boards(5, side, side).map((board) => solved([board]).results[0].milliseconds);
        report(`Random ${side}x${side} by ${method}, first call, median`, median(times), 'ms', {
          most,
        });
      }
      for (const [side, seconds, least] of [
        [4, 2, 10],
        [5, 1],
        [5, 3],
      ]) {
        const proven = boards(10, side, side).filter((board) =>
          measureOurs('splits', { board, method, timeLimit: 1000 * seconds }),
        );
        const work = `${side}x${side} by ${method}, cold, all splits proven in ${seconds} s`;
        report(work, proven.length, 'of 10', { least });
      }
    }
  },

  pushes() {
    const metric = 'multi-tile';
    reportProven('Random 4x4 in pushes', boards(21, 4, 4), 30, {}, { metric }, { most: 3 });
    for (const [rows, cols] of [
      [3, 5],
      [2, 8],
    ]) {
      reportProven(`Random ${rows}x${cols} in pushes`, boards(7, rows, cols), 30, {}, { metric });
    }
    for (const [side, count, least] of [
      [5, 30, 15],
      [10, 5],
    ]) {
      const list = boards(count, side, side);
      const pushes = meanOf(solveAll(list, { metric, timeLimit: 1000 }), 'length');
      const merged = meanOf(solveAll(list, { timeLimit: 1000 }), 'runs');
      report(`Random ${side}x${side} in 1 s, mean`, pushes, 'pushes');
      report("  the single-tile solution's runs, merged", merged, 'pushes');
      report(
        '  fewer by',
        pushes.map((own, build) => 100 - (100 * own) / merged[build]),
        '%',
        { least },
      );
    }
  },

  alike() {
    for (const [name, alike] of [
      [
        'two pairs of twins',
        [
          [1, 8],
          [2, 14],
        ],
      ],
      ['its rows alike', blankLast(4, 4).map((row) => row.filter(Boolean))],
      ['only the top row and the blank', [blankLast(4, 4).flat().slice(4, -1)]],
      // Earlier releases refuse a free blank.
      ...(flags.beside ? [] : [['only the top row', [blankLast(4, 4).flat().slice(4)]]]),
    ]) {
      reportProven(`4x4, ${name}`, boards(11, 4, 4), 30, {}, { alike });
    }
  },

  text() {
    const units = [
      '1 ',
      '1,\n',
      '[1,2],',
      '(',
      'a',
      'a:',
      '# a\n',
      '1#',
      'A B C ',
      '5 right, ',
      'é',
    ];
    const timeOf = (read, text) => {
      const began = performance.now();
      try {
        read(text);
      } catch (error) {
        if (!error.code) throw error;
      }
      return performance.now() - began;
    };
    for (const [name, read, above = ''] of [
      ['a game', parseGame],
      ['what follows a board', parseGame, '4 1 2/5 0 3\n'],
      ['moves', (text) => parseMoves('412503', text)],
    ]) {
      const [quarter, whole] = [2 ** 18, 2 ** 20].map((size) =>
        Math.max(
          ...units.map((unit) =>
            timeOf(read, `${above}${unit.repeat((size - 99) / unit.length)}z9@`),
          ),
        ),
      );
      report(`A megabyte of junk as ${name}, at worst`, whole, 'ms');
      report('  over a quarter of it', whole / quarter, 'x', { most: 6 });
    }
  },

  responsiveness() {
    const list = [parseBoard(SLOW_BOARD), ...boards(1, 5, 5), ...boards(1, 2, 12)];
    for (const [name, where] of [
      ['responsiveness', 'with a worker'],
      ['responsivenessWithoutWorker', 'without one'],
    ]) {
      const builds = measure(name, list);
      report(
        `The caller's longest stall, ${where}`,
        builds.map(({ stall }) => stall),
        'ms',
        { most: 50 },
      );
      report(
        '  from abort to rejection',
        builds.map(({ abort }) => abort),
        'ms',
        { most: 50 },
      );
    }
  },

  crowds() {
    const list = boards(1000, 4, 4);
    const rounds = measureEach(Array(3).fill(), () => {
      const [loops, crowds] = [false, true].map((atOnce) =>
        measure('calls', { boards: list, atOnce }),
      );
      return crowds.map((crowd, build) => ({ ...crowd, ratio: crowd.time / loops[build].time }));
    });
    const medians = (field) => rounds.map((each) => median(each.map((round) => round[field])));
    report('1,000 4x4 at once, median of 3', medians('time'), 'ms');
    report("  over a loop's time", medians('ratio'), 'x', { most: 1.2 });
    report(
      '  proven',
      rounds.map((each) => Math.min(...each.map(({ results }) => provenIn(results)))),
      'of 1000',
      { least: 1000 },
    );
    report('  peak memory', medians('megabytes'), 'MB');
    const larger = measure('calls', { boards: boards(30, 5, 5), atOnce: true });
    report('30 5x5 at once, mean', meanOf(larger, 'length'), 'moves');
  },

  async workers() {
    const proof = (workers) => ({ board: SEVENTY_MOVES, workers });
    const gains = [];
    for (let round = 0; round < 3; round++) {
      const [one, two] = [1, 2].map((workers) => measureOurs('warmProof', proof(workers)));
      const pair = await Promise.all([1, 1].map(() => measureAlongside('warmProof', proof(1))));
      gains.push([one / two, (2 * one) / mean(pair)]);
    }
    report('One long proof: the gain from two workers', median(gains.map(([ours]) => ours)), 'x');
    report('  the gain from two separate processes', median(gains.map(([, apart]) => apart)), 'x');
    report('  the one over the other', median(gains.map(([ours, apart]) => ours / apart)), 'x', {
      least: 0.85,
    });
  },
};
