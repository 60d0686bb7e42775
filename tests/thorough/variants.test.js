// Pushes and alike tiles, where the oracle has the most boards to search.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { slidingPuzzle, solveSync } from '../../dist/index.js';
import { anyBoard, permutations, seeded, shapes, tilesUpTo, walk } from '../support/boards.js';
import { blankLast } from '../support/oracle.js';
import { checkBoard } from '../support/sweeps.js';
import {
  anyGroups,
  assertReaches,
  between,
  lettersOf,
  onlyTiles,
  replayPushes,
  spreadFrom,
} from '../support/variants.js';

const metric = 'multi-tile';

test('the other small shapes, to any goal, with a table and without the memory for one', () => {
  for (const [rows, cols] of shapes(3, 10)) {
    const random = seeded(rows * 100 + cols);
    const cells = rows * cols;
    const goal = anyBoard(rows, cols, random);
    const alike = anyGroups(cells, cells > 6 ? 2 : 1, cells > 6 ? 3 : 2, random);
    for (const options of [{ alike }, { metric, alike }, ...(cells < 9 ? [{ metric }] : [])]) {
      const distances = spreadFrom(goal, options);
      for (let round = 0; round < 20; round++) {
        const board = round % 2 ? anyBoard(rows, cols, random) : walk(goal, round, random);
        checkBoard(board, goal, options, distances, true);
        if (cells === 10 && round < 6) {
          checkBoard(board, goal, { ...options, memoryLimit: 12e6 }, distances, true);
        }
      }
    }
  }
});

// These are deep enough for the colour tables, and for many arrangements to be tried.
for (const [rows, cols, alike] of [
  [
    3,
    4,
    [
      [1, 2, 3, 4, 5],
      [6, 7, 8, 9],
    ],
  ],
  [
    2,
    6,
    [
      [1, 3, 5, 7],
      [2, 4, 6, 8],
      [9, 10, 11],
    ],
  ],
  [4, 4, [[4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15]]],
  [5, 4, [tilesUpTo(20).slice(3)]],
  [4, 4, onlyTiles(16, [1, 2, 3, 4])],
  [5, 5, onlyTiles(25, [1, 8, 20])],
  [
    2,
    7,
    [
      [0, 3, 4, 5, 7, 9, 10, 11, 12, 13],
      [1, 2, 8],
    ],
  ],
]) {
  test(`random ${rows}x${cols} boards with few kinds agree with the oracle`, () => {
    const random = seeded(rows);
    const goal = blankLast(rows, cols);
    for (const options of [{ alike }, { metric, alike }]) {
      const distances = spreadFrom(goal, options);
      for (let round = 0; round < 6; round++) {
        checkBoard(
          anyBoard(rows, cols, random),
          goal,
          { ...options, timeLimit: 60_000 },
          distances,
          round < 2,
        );
      }
    }
  });
}

test('colour tables agree with the oracle, wherever the blank belongs', () => {
  const random = seeded(12);
  let byTables = 0;
  for (const [rows, cols] of [
    [3, 4],
    [4, 3],
    [2, 6],
    [3, 4],
    [4, 4],
  ]) {
    const goal = anyBoard(rows, cols, random);
    const board = walk(goal, rows === cols ? 36 : 500, random);
    const solution = solveSync(board, { goal, metric, timeLimit: 60_000 });
    assertReaches(solution, board, goal, { metric });
    assert.equal(solution.lowerBound, between(board, goal, { metric }, 60).distance);
    byTables += solution.stats.algorithm === 'pattern-tables';
  }
  assert.ok(byTables > 0);
});

test("with a few free tiles, the minimum is the least over the goal's arrangements", () => {
  const free = [0, 6, 15];
  const goals = Array.from(permutations(free), (order) =>
    blankLast(4, 4).map((row) => row.map((tile) => order[free.indexOf(tile)] ?? tile)),
  );
  const random = seeded(9);
  for (const options of [{}, {}, {}, { metric }]) {
    const board = walk(goals[0], options.metric ? 45 : 90, random);
    const minima = goals.map((goal) => slidingPuzzle(board, { ...options, goal }));
    const solution = solveSync(board, { ...options, alike: [free] });
    assertReaches(solution, board, goals[0], { ...options, alike: [free] });
    assert.equal(solution.lowerBound, Math.min(...minima.filter((minimum) => minimum >= 0)));
    assert.ok(solution.optimal);
  }
});

test('after a push off the plan, what reuse claims is true', () => {
  const random = seeded(8);
  const goal = blankLast(3, 3);
  const distances = spreadFrom(goal, { metric });
  for (let round = 0; round < 300; round++) {
    const reuse = solveSync(walk(goal, 40, random), { metric });
    const along = replayPushes(reuse.board, reuse.moves.slice(0, random(reuse.length)));
    const board = walk(along, random(5), random);
    const solution = solveSync(board, { metric, reuse, memoryLimit: 0 });
    assertReaches(solution, board, goal, { metric });
    assert.ok(solution.lowerBound <= distances.get(lettersOf(board)).distance);
  }
});
