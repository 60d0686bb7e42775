// The first exercise's verdicts on whole collections of programs, some of which never end.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { blankLast, distancesFrom, keyOf } from '../support/oracle.js';
import { judgeHeuristic, judgeMinimum } from '../support/practice.js';
import { MISTAKEN, RIGHT, STRINGS, startingWith, UNNAMED } from '../support/programs.js';

const DISTANCES = distancesFrom(blankLast(2, 3));
const minimumOf = (board) => DISTANCES.get(keyOf(board)) ?? -1;
const busyFor = (ms) => `for (const end = Date.now() + ${ms}; Date.now() < end; );`;

for (const [name, code] of Object.entries(RIGHT)) {
  test(`passes: ${name}`, async () => {
    const { passed, failure, mistakes, ending } = await judgeMinimum(code);
    assert.deepEqual([ending, failure, mistakes, passed], [{ kind: 'finished' }, null, [], 720]);
  });
}

for (const [names, programs] of Object.entries(MISTAKEN)) {
  for (const [name, code] of Object.entries(programs)) {
    test(`is named ${names}: ${name}`, async () => {
      const { mistakes, failure, pending } = await judgeMinimum(code);
      assert.equal(mistakes.join(' '), names);
      const { board, expected } = failure ?? pending;
      assert.equal(expected, minimumOf(board));
    });
  }
}

for (const [name, code] of Object.entries(UNNAMED)) {
  test(`fails with no name: ${name}`, async () => {
    const { mistakes, failure } = await judgeMinimum(code);
    assert.deepEqual(mistakes, []);
    assert.notEqual(failure.outcome.value, minimumOf(failure.board));
  });
}

test('the lesson’s heuristic is taken as a bare expression', async () => {
  const { check } = await judgeHeuristic(
    '(board, goal) =>\n  board.flat().filter((tile, cell) => tile !== goal.flat()[cell]).length',
  );
  assert.deepEqual([check.overestimate.minimum, check.overestimate.estimate], [1, 2]);
});

test('a slow program that is right is not called endless', async () => {
  const steady = await judgeMinimum(startingWith(busyFor(30)), { limits: { call: 60, total: 2 } });
  assert.deepEqual(
    [steady.ending.kind, steady.mistakes, steady.failure],
    ['out-of-time', [], null],
  );

  const slowSteps = STRINGS.replace('const blank', `${busyFor(8)} const blank`);
  const slowing = await judgeMinimum(slowSteps, { limits: { call: 0.5, total: 60 } });
  assert.deepEqual([slowing.ending.kind, slowing.mistakes, slowing.failure], ['stalled', [], null]);
});

test('a program that ends on an unsolvable board is not said to lack a visited set', async () => {
  const slowWhenFar = STRINGS.replace(
    'return depth',
    `{ ${busyFor('(depth > 18 ? 40 : 0)')} return depth; }`,
  ).replace('return -1', `${busyFor(100)} return -1`);
  const { ending, mistakes } = await judgeMinimum(slowWhenFar, { limits: { call: 60, total: 4 } });
  assert.deepEqual([ending.kind, mistakes], ['out-of-time', []]);
});
