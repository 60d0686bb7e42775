import assert from 'node:assert/strict';
import { test } from 'node:test';
import { formatBoard, goalBoard, scramble, scrambles } from '../../dist/index.js';
import { refusal } from '../support/errors.js';
import { lettersOf, spreadFrom } from '../support/variants.js';

const metric = 'multi-tile';

test('a list can hold every board of its kind, and one more is refused with their number', async () => {
  for (const options of [
    { rows: 2, cols: 2 },
    { rows: 2, cols: 3 },
    { rows: 1, cols: 7 },
    { rows: 2, cols: 3, moves: 21 },
    { rows: 3, cols: 3, moves: 8 },
    { rows: 3, cols: 3, moves: 3, metric, goal: 'spiral' },
    { rows: 1, cols: 7, moves: 3, goal: '1 2 3 0 4 5 6/' },
    { rows: 12, cols: 1, moves: 1, metric },
    { rows: 4, cols: 4, moves: 0 },
    { rows: 4, cols: 4, moves: 6, goal: 'spiral' },
    { rows: 3, cols: 4, moves: 3, metric },
    // Some of these need more moves than their Manhattan distance, so no climb deals them.
    { rows: 2, cols: 9, moves: 9 },
    { rows: 17, cols: 17, moves: 3 },
  ]) {
    const { rows, cols, goal, moves } = options;
    const distances = spreadFrom(goalBoard(rows, cols, goal), options, moves);
    const fits = ({ distance }) => (moves === undefined ? distance > 0 : distance === moves);
    const all = [...distances].filter(([, found]) => fits(found)).map(([key]) => key);
    const count = all.length;
    const boards = await scrambles({ ...options, seed: 1, count });
    assert.deepEqual(boards.map((board) => lettersOf(board)).sort(), all.sort());
    for (const wanted of [count + 1, 1e12]) {
      await assert.rejects(scrambles({ ...options, count: wanted }), (error) => {
        assert.deepEqual(error.details, { option: 'count', count });
        return refusal('INVALID_OPTION', count > 1 ? `only ${count} boards` : 'only one')(error);
      });
    }
  }
});

// Teachers have handed these out. They must never change.
const PINNED = [
  [{ rows: 3, cols: 3, seed: 'Homework 1', moves: 14 }, '5 1 4/2 0 3/7 8 6'],
  [{ rows: 2, cols: 3, seed: 1 }, '1 0 4/5 2 3'],
  [{ rows: 4, cols: 4, seed: 2, moves: 7 }, '1 2 3 4/5 6 0 8/9 15 7 11/13 10 14 12'],
  [{ rows: 4, cols: 4, seed: 2, moves: 5, metric }, '1 0 3 4/9 2 6 7/10 5 11 8/13 14 15 12'],
  [{ rows: 2, cols: 9, seed: 3, moves: 9 }, '1 2 0 3 14 5 6 8 9/10 11 12 4 13 15 7 16 17'],
];

test('a seed keeps its list, which begins with its scramble and only grows', async () => {
  for (const [options, last] of PINNED) {
    const boards = await scrambles({ ...options, count: 200 });
    assert.equal(formatBoard(boards[199]), last);
    assert.deepEqual(boards[0], scramble(options));
    for (const count of [1, 2, 50])
      assert.deepEqual(await scrambles({ ...options, count }), boards.slice(0, count));
  }
  const unseeded = () => scrambles({ rows: 5, cols: 5, count: 2 });
  assert.notDeepEqual(await unseeded(), await unseeded());
});

test('a list ends at its signal, at its time limit, and at a count that cannot be', async () => {
  const slow = { rows: 4, cols: 4, moves: 55, count: 5000 };
  await assert.rejects(scrambles({ ...slow, signal: AbortSignal.timeout(20) }), {
    name: 'TimeoutError',
  });
  await assert.rejects(scrambles({ ...slow, timeLimit: 30 }), refusal('LIMIT_REACHED', '30 ms'));
  for (const count of [undefined, 0, 1.5, '200'])
    await assert.rejects(scrambles({ ...slow, count }), refusal('INVALID_OPTION', 'count must be'));
  await assert.rejects(
    scrambles({ rows: 64, cols: 64, count: 1025 }),
    refusal('TOO_LARGE', 'at most 1024'),
  );
  await assert.rejects(
    scrambles({ rows: 3, cols: 3, moves: 32, count: 2 }),
    refusal('INVALID_OPTION', 'no 3x3 board'),
  );
});

test('the default time limit does not end a list that is still growing', async () => {
  // Each step of the core counts as some time, and these take more steps than one limit allows.
  const options = { rows: 5, cols: 5, moves: 30, count: 40_000 };
  assert.equal((await scrambles(options)).length, options.count);
});
