import assert from 'node:assert/strict';
import { test } from 'node:test';
import { depthCounts, isSolvable, slidingPuzzle, solve, solveSync } from '../../dist/index.js';
import { anyBoard, seeded, shapes } from '../support/boards.js';
import { assertSolves, blankLast, distancesFrom, keyOf, rowsOf } from '../support/oracle.js';
import { everyBoard, testEveryBoard } from '../support/sweeps.js';

test('the known answers', async () => {
  for (const [board, minimum] of [
    [
      [
        [1, 2, 3],
        [4, 0, 5],
      ],
      1,
    ],
    [
      [
        [1, 2, 3],
        [5, 4, 0],
      ],
      -1,
    ],
    [
      [
        [4, 1, 2],
        [5, 0, 3],
      ],
      5,
    ],
    [
      [
        [1, 2, 3],
        [4, 5, 0],
      ],
      0,
    ],
    [
      [
        [4, 5, 0],
        [1, 2, 3],
      ],
      21,
    ],
    ['8 6 7/2 5 4/3 0 1', 31],
  ]) {
    assert.equal(slidingPuzzle(board), minimum);
    assert.equal((await solve(board)).length, minimum);
  }
  assert.deepEqual(solveSync('4 1 2/5 0 3').moves[0], { tile: 5, direction: 'right' });
});

test('an unsolvable board is an answer', () => {
  for (const algorithm of ['auto', 'bfs', 'astar', 'idastar']) {
    const { stats, ...solution } = solveSync('1 2 3/5 4 0', { algorithm });
    assert.deepEqual(solution, {
      board: [
        [1, 2, 3],
        [5, 4, 0],
      ],
      goal: blankLast(2, 3),
      solvable: false,
      length: -1,
      optimal: true,
      lowerBound: -1,
      moves: [],
    });
    assert.equal(stats.algorithm, 'parity');
  }
});

testEveryBoard(everyBoard(2, 3), 720);

test('every shape of up to 8 cells, with goals of its own, by every algorithm', () => {
  const random = seeded(1);
  for (const [rows, cols] of shapes(2, 8)) {
    for (let goals = 0; goals < 5; goals++) {
      const goal = anyBoard(rows, cols, random);
      const distances = distancesFrom(goal);
      const reachable = [...distances.keys()];
      const counts = [];
      for (const distance of distances.values()) counts[distance] = (counts[distance] ?? 0) + 1;
      assert.deepEqual(depthCounts(rows, cols, goal), counts);
      for (let boards = 0; boards < 8; boards++) {
        const any = anyBoard(rows, cols, random);
        assert.equal(isSolvable(any, { goal }), distances.has(keyOf(any)));
        const board = rowsOf(reachable[random(reachable.length)].split(',').map(Number), cols);
        for (const algorithm of ['auto', 'bfs', 'astar', 'idastar']) {
          const solution = solveSync(board, { goal, algorithm });
          assertSolves(solution, board, goal);
          assert.equal(solution.lowerBound, distances.get(keyOf(board)));
        }
      }
    }
  }
});

// OEIS A089473 (3x3), A090034 (2x3) and A151944 (the greatest distances).
test('depth counts match the published ones', () => {
  assert.deepEqual(
    depthCounts(2, 3),
    [1, 2, 3, 5, 6, 7, 10, 12, 12, 16, 23, 25, 28, 39, 44, 40, 29, 21, 18, 12, 6, 1],
  );
  assert.deepEqual(
    depthCounts(3, 3),
    [
      1, 2, 4, 8, 16, 20, 39, 62, 116, 152, 286, 396, 748, 1024, 1893, 2512, 4485, 5638, 9529,
      10878, 16993, 17110, 23952, 20224, 24047, 15578, 14560, 6274, 3910, 760, 221, 2,
    ],
  );
  const counts = depthCounts(2, 5);
  assert.equal(counts.length - 1, 55);
  assert.equal(
    counts.reduce((sum, count) => sum + count),
    1_814_400,
  );
});

test('input is never modified, and moves are frozen', () => {
  const board = Object.freeze([Object.freeze([4, 1, 2]), Object.freeze([5, null, 3])]);
  const typed = Uint16Array.of(4, 1, 2, 5, 0, 3);
  assert.equal(slidingPuzzle(board), 5);
  const solution = solveSync(typed, { goal: Object.freeze([1, 2, 3, 4, 5, 0]) });
  assert.deepEqual([...typed], [4, 1, 2, 5, 0, 3]);
  assert.ok(solution.moves.every(Object.isFrozen));
  solution.goal[0][0] = 9;
  assert.deepEqual(solveSync(typed).goal, blankLast(2, 3));
});

test('shapes with as many cells do not share an answer', () => {
  for (let round = 0; round < 2; round++) {
    assert.equal(
      slidingPuzzle([
        [1, 2, 0],
        [4, 5, 3],
      ]),
      1,
    );
    assert.equal(
      slidingPuzzle([
        [1, 2],
        [0, 4],
        [5, 3],
      ]),
      distancesFrom(blankLast(3, 2)).get('1,2,0,4,5,3') ?? -1,
    );
    assert.equal(slidingPuzzle([[1, 2, 0, 4, 5, 3]]), -1);
  }
});
