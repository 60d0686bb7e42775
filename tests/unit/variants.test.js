// Pushes and alike tiles, against a breadth-first search of the test's own.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { depthCounts, scramble, slidingPuzzle, solve, solveSync } from '../../dist/index.js';
import { anyBoard, seeded, tilesUpTo, walk } from '../support/boards.js';
import { refusal } from '../support/errors.js';
import { blankLast } from '../support/oracle.js';
import { checkBoard, everyBoard, testEveryVariant } from '../support/sweeps.js';
import {
  anyGroups,
  assertReaches,
  between,
  replayPushes,
  spreadFrom,
} from '../support/variants.js';

const metric = 'multi-tile';
const STRIPES = [
  [1, 2, 3],
  [4, 5, 6],
  [7, 8],
];

testEveryVariant(everyBoard(2, 3), [
  [[1, 5]],
  [
    [2, 3, 4],
    [1, 5],
  ],
]);

test('the published figures', () => {
  assert.equal(slidingPuzzle('7 0 4/5 6 2/3 8 1', { metric }), 18);
  assert.equal(
    slidingPuzzle('1 2 3/4 5 6/7 8 0', { alike: STRIPES, goal: '7 8 4/5 6 1/2 3 0' }),
    24,
  );
  const counts = [];
  for (const { distance } of spreadFrom(blankLast(3, 3), { metric }).values()) {
    counts[distance] = (counts[distance] ?? 0) + 1;
  }
  assert.equal(counts.length - 1, 24);
  assert.deepEqual(depthCounts(3, 3, undefined, { metric }), counts);
  assert.equal(depthCounts(3, 3).length - 1, 31);
});

for (const [rows, cols] of [
  [3, 4],
  [6, 2],
  [2, 7],
  [5, 3],
  [4, 4],
  [2, 8],
  [1, 13],
  [4, 5],
  [6, 6],
]) {
  test(`${rows}x${cols} walks agree with the oracle`, () => {
    const random = seeded(rows * 100 + cols);
    const cells = rows * cols;
    const goal = anyBoard(rows, cols, random);
    const [pairs, many] = [anyGroups(cells, 3, 2, random), anyGroups(cells, 2, 5, random)];
    const variants = [
      { metric },
      ...[pairs, many].flatMap((alike) => [{ alike }, { metric, alike }]),
    ];
    for (const options of variants) {
      for (const moves of [1, 2, 7, cells > 16 ? 11 : 18]) {
        const board = walk(goal, moves, random);
        const solution = solveSync(board, { ...options, goal, timeLimit: 60_000 });
        assertReaches(solution, board, goal, options);
        assert.equal(solution.lowerBound, between(board, goal, options, moves).distance);
        assert.ok(solution.optimal);
      }
    }
  });
}

test("with twins, the minimum is the least over the goal's arrangements", () => {
  const alike = [
    [1, 8],
    [2, 11],
    [4, 5],
  ];
  const goals = tilesUpTo(8).map((bits) => {
    const traded = alike.filter((_, index) => bits & (1 << index));
    const twin = (tile) =>
      traded.find((pair) => pair.includes(tile))?.find((other) => other !== tile);
    return blankLast(3, 4).map((row) => row.map((tile) => twin(tile) ?? tile));
  });
  const random = seeded(3);
  for (let round = 0; round < 6; round++) {
    const board = anyBoard(3, 4, random);
    for (const options of round < 2 ? [{}, { metric }] : [{}]) {
      const minima = goals.map((goal) => slidingPuzzle(board, { ...options, goal }));
      const least = Math.min(...minima.filter((minimum) => minimum >= 0));
      assert.equal(slidingPuzzle(board, { ...options, alike }), least);
    }
  }
});

test('large boards get honest solutions, in a worker too', async () => {
  for (const [rows, cols] of [
    [5, 5],
    [2, 20],
    [9, 7],
    [30, 30],
    [64, 64],
  ]) {
    const random = seeded(rows);
    const board = scramble({ rows, cols, seed: 1 });
    const many = anyGroups(rows * cols, 3, Math.floor((rows * cols) / 4), random);
    for (const options of [
      { metric },
      { alike: many },
      { metric, alike: many },
      { alike: [[1, 2]] },
    ]) {
      const solution = await solve(board, { ...options, timeLimit: 120, workers: 2 });
      assertReaches(solution, board, blankLast(rows, cols), options);
    }
  }
});

test('bfs counts pushes, and keeps its limit', () => {
  const solution = solveSync('7 0 4/5 6 2/3 8 1', { metric, algorithm: 'bfs' });
  assertReaches(solution, solution.board, blankLast(3, 3), { metric });
  assert.deepEqual([solution.lowerBound, solution.stats.algorithm], [18, 'bfs']);
  assert.ok(solution.stats.stored > solution.stats.expanded);
  assert.equal(slidingPuzzle('1 2 3/5 4 0', { metric, algorithm: 'bfs' }), -1);
  assert.equal(slidingPuzzle('1 2 3/4 5 0', { metric, algorithm: 'bfs' }), 0);
  assert.throws(
    () => solveSync('7 0 4/5 6 2/3 8 1', { metric, algorithm: 'bfs', expansionLimit: 50 }),
    refusal('LIMIT_REACHED', 'expansionLimit', 'after 50 boards'),
  );
});

test('bfs takes alike tiles, in either metric', () => {
  const random = seeded(6);
  const goal = blankLast(3, 3);
  for (const options of [{ alike: STRIPES }, { alike: STRIPES, metric }]) {
    const distances = spreadFrom(goal, options);
    for (let round = 0; round < 5; round++) {
      const board = anyBoard(3, 3, random);
      checkBoard(board, goal, { ...options, algorithm: 'bfs' }, distances, true);
      const { stats } = solveSync(board, { ...options, algorithm: 'bfs' });
      assert.ok(stats.algorithm === 'bfs' && stats.stored <= distances.size);
    }
  }
});

test("a saved solution stays proven along its way, and is not taken for another puzzle's", () => {
  const board = walk(blankLast(4, 4), 30, seeded(5));
  const variants = [{}, { metric }, { alike: [[1, 9, 14]] }, { metric, alike: [[1, 9, 14]] }];
  const solutions = variants.map((options) =>
    JSON.parse(JSON.stringify(solveSync(board, options))),
  );
  for (const [index, options] of variants.entries()) {
    const reuse = solutions[index];
    for (let played = 0; played < reuse.length; played++) {
      const later = replayPushes(board, reuse.moves.slice(0, played));
      const rest = solveSync(later, { ...options, reuse });
      assertReaches(rest, later, blankLast(4, 4), options);
      assert.deepEqual([rest.lowerBound, rest.stats.algorithm], [reuse.length - played, 'reuse']);
    }
    for (const other of solutions.filter((solution) => solution !== reuse)) {
      const fresh = solveSync(board, { ...options, reuse: other });
      assert.deepEqual([fresh.length, fresh.optimal], [reuse.length, true]);
      assert.notEqual(fresh.stats.algorithm, 'reuse');
    }
  }
});

test('bad groups and combinations are refused by name', () => {
  const refused = (options, ...mentions) =>
    assert.throws(() => solveSync('4 1 2/5 0 3', options), refusal('INVALID_OPTION', ...mentions));
  refused({ metric: 'pushes' }, 'metric', 'multi-tile');
  refused({ alike: [1, 2] }, 'alike', 'groups');
  refused({ alike: [[-1, 1]] }, 'alike names -1', '1 to 5');
  refused({ alike: [[0, 1], [0]] }, '0 twice');
  refused({ alike: [[1, 6]] }, 'alike names 6');
  refused({ alike: [[1, '2']] }, 'alike names "2"');
  refused(
    {
      alike: [
        [1, 2],
        [2, 3],
      ],
    },
    '2 twice',
  );
  refused({ metric, algorithm: 'astar' }, 'metric', 'algorithm astar');
  refused({ alike: [[1, 2]], algorithm: 'astar' }, 'alike', 'algorithm astar');
  assert.equal(
    slidingPuzzle('4 1 2/5 0 3', { metric: 'single-tile', alike: [], algorithm: 'astar' }),
    5,
  );
});
