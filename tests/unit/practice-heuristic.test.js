// The second exercise's verdicts, on real programs.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { runInNewContext } from 'node:vm';
import { blankLast, distancesFrom, keyOf, neighboursOf, rowsOf } from '../support/oracle.js';
import { judgeHeuristic } from '../support/practice.js';
import { HEURISTICS, MANHATTAN } from '../support/programs.js';

const GOAL = blankLast(3, 3);
const DISTANCES = distancesFrom(GOAL);
const functionOf = (code) => runInNewContext(`${code}; heuristic`);

test('Manhattan distance passes, and does the work of the built-in one', async () => {
  const { check, races, ending } = await judgeHeuristic(MANHATTAN);
  assert.deepEqual([ending.kind, check], ['finished', { overestimate: null, jump: null }]);
  assert.equal(races.length, 3);
  for (const { board, own, bfs, misplaced, manhattan } of races) {
    assert.deepEqual(own, manhattan);
    assert.equal(bfs.length, DISTANCES.get(keyOf(board)));
    assert.ok(bfs.expanded > misplaced.expanded && misplaced.expanded > own.expanded);
  }
});

for (const name of ['countsTheBlank', 'tripled']) {
  test(`the nearest board that is overestimated: ${name}`, async () => {
    const estimateOf = functionOf(HEURISTICS[name]);
    const [, nearest] = [...DISTANCES].find(
      ([key, distance]) => estimateOf(rowsOf(key.split(',').map(Number), 3), GOAL) > distance,
    );
    const { check, races } = await judgeHeuristic(HEURISTICS[name]);
    const { board, estimate, minimum } = check.overestimate;
    assert.deepEqual(
      [minimum, DISTANCES.get(keyOf(board)), estimate],
      [nearest, nearest, estimateOf(board, GOAL)],
    );
    if (name === 'tripled') assert.ok(races.some(({ own, bfs }) => own.length > bfs.length));
  });
}

test('an admissible heuristic that jumps is shown on two neighbours', async () => {
  const { check, races } = await judgeHeuristic(HEURISTICS.patchy);
  const [from, to] = check.jump;
  assert.equal(check.overestimate, null);
  assert.ok(neighboursOf(from.board).map(keyOf).includes(keyOf(to.board)));
  assert.ok(Math.abs(from.estimate - to.estimate) > 1);
  for (const { board, estimate } of check.jump)
    assert.equal(estimate, functionOf(HEURISTICS.patchy)(board, GOAL));
  for (const { own, bfs } of races) assert.equal(own.length, bfs.length);
});

test('the board that gets no estimate is given', async () => {
  for (const bad of ['undefined', '-1', 'NaN', 'Infinity', '"1"', 'board[3][0]']) {
    const { fault, check } = await judgeHeuristic(
      `const heuristic = (board) => (board[0][0] === 0 ? ${bad} : 0);`,
    );
    assert.deepEqual([fault.board[0][0], check], [0, null], bad);
  }
});

test('a change to the board or the goal is a fault', async () => {
  for (const victim of ['board', 'goal']) {
    const { fault } = await judgeHeuristic(
      `const heuristic = (board, goal) => ${victim}.pop() && 0;`,
    );
    assert.equal(JSON.parse(fault.modified).length, 2);
  }
});

test('an endless loop is stopped, with the board that it was on', async () => {
  const { ending, pending } = await judgeHeuristic(
    'function heuristic(board) { while (board[1][1] === 0); return 0; }',
  );
  assert.deepEqual([ending.kind, pending[1][1]], ['stalled', 0]);
});
