import assert from 'node:assert/strict';
import { test } from 'node:test';
import {
  depthCounts,
  formatBoard,
  goalBoard,
  scramble,
  scrambleAsync,
  solveSync,
} from '../../dist/index.js';
import { shapes } from '../support/boards.js';
import { refusal } from '../support/errors.js';
import { assertSolves, blankLast, distancesFrom, keyOf, minimumOf } from '../support/oracle.js';
import { between } from '../support/variants.js';

const metric = 'multi-tile';

// Users have stored these in links. They must never change.
const PINNED = [
  [{ rows: 2, cols: 3, seed: 1 }, '1 5 3/2 4 0'],
  [{ rows: 1, cols: 6, seed: 1 }, '1 2 3 4 0 5/'],
  [{ rows: 3, cols: 3, seed: '2026-12-25' }, '8 7 6/5 1 3/4 2 0'],
  [{ rows: 3, cols: 3, seed: -7, moves: 25 }, '8 7 1/3 5 0/6 2 4'],
  [{ rows: 4, cols: 4, seed: 'é😀', goal: 'spiral' }, '15 3 9 4/14 13 11 8/6 5 10 12/2 1 0 7'],
  [{ rows: 4, cols: 4, seed: 2, moves: 45 }, '8 0 14 15/1 13 3 10/7 4 2 9/6 5 12 11'],
  [
    { rows: 5, cols: 5, seed: 3, moves: 50 },
    '6 3 5 10 9/11 1 4 14 8/21 13 19 23 15/12 0 22 20 24/18 2 7 16 17',
  ],
  [{ rows: 2, cols: 9, seed: 4, moves: 36 }, '11 12 10 2 6 16 17 15 7/1 4 0 5 3 13 14 9 8'],
  [{ rows: 1, cols: 6, seed: 1, moves: 1, metric }, '1 2 3 4 0 5/'],
  [{ rows: 3, cols: 3, seed: 1, moves: 15, metric }, '3 2 6/8 5 7/1 0 4'],
  [{ rows: 4, cols: 4, seed: 2, moves: 12, metric }, '1 6 2 4/9 0 3 8/10 5 14 7/13 11 15 12'],
  [
    { rows: 5, cols: 5, seed: 3, moves: 20, metric },
    '3 4 14 5 10/2 13 19 12 15/9 8 7 18 20/1 6 11 17 0/16 21 22 23 24',
  ],
];

test('a seed keeps its board', () => {
  for (const [options, board] of PINNED) assert.equal(formatBoard(scramble(options)), board);
  assert.deepEqual(
    scramble({ rows: 5, cols: 5, seed: 42 }),
    scramble({ rows: 5, cols: 5, seed: '42' }),
  );
  assert.notDeepEqual(scramble({ rows: 5, cols: 5 }), scramble({ rows: 5, cols: 5 }));
});

test('scrambles are uniform among the solvable, unsolved boards', () => {
  const counts = new Map(
    [...distancesFrom(blankLast(2, 3)).keys()].slice(1).map((key) => [key, 0]),
  );
  for (let seed = 0; seed < 359 * 50; seed++) {
    const key = keyOf(scramble({ rows: 2, cols: 3, seed }));
    assert.ok(counts.has(key), key);
    counts.set(key, counts.get(key) + 1);
  }
  const chiSquared = [...counts.values()].reduce((sum, count) => sum + (count - 50) ** 2 / 50, 0);
  assert.ok(chiSquared < 450, `${chiSquared} for 358 degrees of freedom`);
});

test('every shape and named goal gives a board that can be solved', () => {
  for (const [rows, cols] of shapes(2, 30)) {
    for (const goal of ['blank-last', 'blank-first', 'spiral']) {
      const board = scramble({ rows, cols, goal, seed: 1 });
      const solution = solveSync(board, { goal, timeLimit: 0 });
      assertSolves(solution, board, goalBoard(rows, cols, goal));
      assert.ok(solution.length > 0);
    }
  }
});

test('moves is the exact minimum', () => {
  for (const [rows, cols] of [
    [2, 3],
    [3, 3],
    [3, 4],
    [2, 7],
    [4, 4],
    [5, 5],
    [2, 12],
    [20, 20],
  ]) {
    for (const moves of [0, 1, 2, 9, 20]) {
      const board = scramble({ rows, cols, moves, goal: 'spiral', seed: moves });
      assert.equal(minimumOf(board, goalBoard(rows, cols, 'spiral')), moves);
    }
  }
  assert.equal(formatBoard(scramble({ rows: 2, cols: 3, moves: 21 })), '4 5 0/1 2 3');
  assert.equal(
    minimumOf(scramble({ rows: 10, cols: 10, moves: 80, seed: 1 }), blankLast(10, 10)),
    80,
  );
});

test('in pushes, moves counts pushes', async () => {
  for (const [rows, cols] of [
    [2, 3],
    [3, 3],
    [3, 4],
    [4, 4],
    [5, 5],
    [2, 12],
  ]) {
    for (const moves of [0, 1, 2, 7]) {
      const board = scramble({ rows, cols, moves, metric, goal: 'spiral', seed: moves });
      assert.equal(between(board, goalBoard(rows, cols, 'spiral'), { metric }, 7).distance, moves);
    }
  }
  const far = { rows: 3, cols: 4, moves: 16, metric, seed: 1 };
  assert.equal(between(scramble(far), blankLast(3, 4), { metric }, 16).distance, 16);
  assert.deepEqual(await scrambleAsync(far), scramble(far));
  const uniform = { rows: 4, cols: 4, seed: 1 };
  assert.deepEqual(scramble({ ...uniform, metric }), scramble(uniform));
  for (const [rows, cols, moves] of [
    [1, 12, 2],
    [3, 3, 25],
  ]) {
    assert.throws(() => scramble({ rows, cols, moves, metric }), refusal('INVALID_OPTION'));
  }
});

test('a distance that no board has is refused, and one not found in time says so', () => {
  for (const [rows, cols] of [
    [1, 5],
    [2, 2],
    [2, 3],
    [3, 3],
  ]) {
    const moves = depthCounts(rows, cols).length;
    assert.throws(
      () => scramble({ rows, cols, moves }),
      refusal('INVALID_OPTION', `${rows}x${cols}`),
    );
  }
  assert.throws(() => scramble({ rows: 4, cols: 4, moves: 81 }), refusal('INVALID_OPTION'));
  assert.throws(() => scramble({ rows: 9, cols: 9, moves: 2 ** 40 }), refusal('INVALID_OPTION'));
  assert.throws(
    () => scramble({ rows: 4, cols: 4, moves: 80, timeLimit: 50 }),
    refusal('LIMIT_REACHED'),
  );
});
