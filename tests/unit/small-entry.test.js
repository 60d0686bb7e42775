// `slidewise/small`, against the oracle and beside the whole package.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import * as whole from '../../dist/index.js';
import * as small from '../../dist/small.js';
import { anyBoard, permutations, seeded, shapes, tilesUpTo, walk } from '../support/boards.js';
import { refusal } from '../support/errors.js';
import {
  assertSolves,
  blankLast,
  distancesFrom,
  keyOf,
  minimumOf,
  rowsOf,
} from '../support/oracle.js';
import { inFreshProcess } from '../support/process.js';

const { isSolvable, slidingPuzzle, solveSync } = small;
const EXAMPLE = rowsOf([4, 1, 2, 5, 0, 3], 3);

function check(board, goal, minimum, options = { goal }) {
  assert.equal(slidingPuzzle(board, options), minimum, `${board} to ${goal}`);
  assert.equal(isSolvable(board, options), minimum >= 0);
  if (minimum >= 0) assertSolves(solveSync(board, options), board, goal);
}

test('it holds three functions and the error', () => {
  assert.deepEqual(Object.keys(small), ['PuzzleError', 'isSolvable', 'slidingPuzzle', 'solveSync']);
  assert.equal(slidingPuzzle(EXAMPLE), 5);
  assert.equal(slidingPuzzle(rowsOf([4, 1, 2, 5, null, 3], 3).map(Object.freeze)), 5);
});

test('every board of up to 6 cells', () => {
  for (const [rows, cols] of shapes(2, 6)) {
    const goal = blankLast(rows, cols);
    const distances = distancesFrom(goal);
    for (const tiles of permutations(tilesUpTo(rows * cols)))
      check(rowsOf(tiles, cols), goal, distances.get(tiles.join()) ?? -1, {});
  }
});

test('seeded boards and goals of 7 to 9 cells, and the farthest of each', () => {
  const random = seeded(13);
  for (const [rows, cols] of shapes(7, 9)) {
    const goal = anyBoard(rows, cols, random);
    const distances = distancesFrom(goal);
    const farthest = rowsOf([...distances.keys()].at(-1).split(',').map(Number), cols);
    const boards = Array.from({ length: 200 }, () => anyBoard(rows, cols, random));
    for (const board of [farthest, ...boards])
      check(board, goal, distances.get(keyOf(board)) ?? -1);
  }
});

test('seeded boards of 10 cells', () => {
  const random = seeded(10);
  for (const [rows, cols] of shapes(10, 10)) {
    const goal = anyBoard(rows, cols, random);
    for (let count = 0; count < 10; count++) {
      const board = walk(goal, 30 + count, random);
      check(board, goal, minimumOf(board, goal));
    }
  }
});

test("its solutions are the whole package's, for each named goal", () => {
  const random = seeded(3);
  for (const goal of ['blank-last', 'blank-first', 'spiral']) {
    // Before its table exists, the whole package may find another of the shortest.
    whole.depthCounts(3, 3, goal);
    for (let count = 0; count < 50; count++) {
      const board = anyBoard(3, 3, random);
      const [own, other] = [small, whole].map((api) => api.solveSync(board, { goal }));
      other.stats.milliseconds = own.stats.milliseconds;
      assert.deepEqual(own, other);
    }
  }
});

test("its errors are the whole package's", () => {
  const errorOf = (call) => {
    try {
      call();
    } catch (error) {
      return [error instanceof whole.PuzzleError, error.code, error.message];
    }
    assert.fail('nothing was thrown');
  };
  for (const given of [
    [[]],
    [[[0]]],
    [[[1, 2], [0]]],
    [[[1, 2], 0]],
    [rowsOf([1, 1, 2, 0], 2)],
    [rowsOf([1, 7, 2, 0], 2)],
    [rowsOf([1, '3', 2, 0], 2)],
    [EXAMPLE, 5],
    [EXAMPLE, null],
    [EXAMPLE, { goal: 'last' }],
    [EXAMPLE, { goal: null }],
    [EXAMPLE, { goal: blankLast(4, 4) }],
    [EXAMPLE, { goal: rowsOf([1, 1, 3, 4, 5, 0], 3) }],
  ]) {
    for (const name of ['slidingPuzzle', 'solveSync', 'isSolvable']) {
      const [own, other] = [small, whole].map((api) => errorOf(() => api[name](...given)));
      assert.deepEqual(own, other);
    }
  }
});

test('what only the whole package does is refused, and points there', () => {
  for (const call of [slidingPuzzle, solveSync, isSolvable]) {
    assert.throws(() => call(blankLast(3, 4)), refusal('TOO_LARGE', '3x4', "'slidewise'"));
    assert.throws(() => call('412503'), refusal('INVALID_BOARD', "'slidewise'"));
    assert.throws(
      () => call(EXAMPLE, { goal: '123450' }),
      refusal('INVALID_OPTION', "'slidewise'"),
    );
    assert.throws(
      () => call(EXAMPLE, { metric: 'multi-tile' }),
      refusal('INVALID_OPTION', 'metric'),
    );
  }
});

test('without memory for a table it says so, and the next call works', () => {
  const source = `
    import { slidingPuzzle } from './dist/small.js';
    let code;
    try { slidingPuzzle([[1, 2, 3, 4, 5], [6, 7, 8, 0, 9]]); } catch (error) { code = error.code; }
    console.log(JSON.stringify([code, slidingPuzzle([[4, 1, 2], [5, 0, 3]])]));`;
  assert.deepEqual(inFreshProcess(source, ['--wasm-max-mem-pages=48']), ['LIMIT_REACHED', 5]);
});
