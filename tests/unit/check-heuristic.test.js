import assert from 'node:assert/strict';
import { test } from 'node:test';
import { checkHeuristic } from '../../dist/index.js';
import { refusal } from '../support/errors.js';
import { HEURISTIC_FUNCTIONS, manhattan } from '../support/heuristics.js';
import {
  blankLast,
  distancesFrom,
  keyOf,
  neighboursOf,
  replay,
  rowsOf,
} from '../support/oracle.js';

const SOUND = { admissible: true, consistent: true, overestimate: null, jump: null };

for (const goal of [blankLast(2, 3), rowsOf([5, 3, 0, 1, 2, 4], 2), [[1, 0, 2, 3]]]) {
  test(`verdicts and counter-examples for ${goal.join('/')} are the oracle's`, () => {
    const [rows, cols] = [goal.length, goal[0].length];
    const distances = distancesFrom(goal);
    const boards = [...distances.keys()].map((key) => rowsOf(key.split(',').map(Number), cols));
    for (const { heuristic } of Object.values(HEURISTIC_FUNCTIONS)) {
      const guess = (board) => heuristic(board, goal);
      const jumps = (a, b) => Math.abs(guess(a) - guess(b)) > 1.000001;
      const nearest = boards.find((board) => guess(board) > distances.get(keyOf(board)) + 0.000001);
      const hasJump = boards.some((board) =>
        neighboursOf(board).some((other) => jumps(board, other)),
      );
      const { admissible, consistent, overestimate, jump } = checkHeuristic(heuristic, {
        rows,
        cols,
        goal,
      });
      assert.deepEqual(
        [admissible, !overestimate, consistent, !jump],
        [!nearest, !nearest, !hasJump, !hasJump],
      );
      if (jump) assert.ok(jumps(jump.board, replay(jump.board, [jump.move])));
      if (!nearest) continue;
      const { board, estimate, minimum } = overestimate;
      assert.deepEqual([estimate, minimum], [guess(board), distances.get(keyOf(board))]);
      assert.ok(estimate > minimum && minimum === distances.get(keyOf(nearest)));
    }
  });
}

test('each solvable board is asked about once, so one bad estimate among 20,160 is found', () => {
  const [farthest, minimum] = [...distancesFrom(blankLast(2, 4))].at(-1);
  const asked = [];
  const heuristic = (board, goal) =>
    asked.push(keyOf(board)) && keyOf(board) === farthest ? 99 : manhattan(board, goal);
  const { overestimate } = checkHeuristic(heuristic, { rows: 2, cols: 4 });
  assert.deepEqual([keyOf(overestimate.board), overestimate.minimum], [farthest, minimum]);
  assert.deepEqual([asked.length, new Set(asked).size], [20_160, 20_160]);
});

test('the named heuristics are sound', () => {
  for (const name of ['misplaced', 'manhattan', 'linear-conflict'])
    assert.deepEqual(checkHeuristic(name, { rows: 3, cols: 3, goal: 'spiral' }), SOUND);
  assert.deepEqual(checkHeuristic('linear-conflict', { rows: 2, cols: 5 }), SOUND);
  assert.deepEqual(checkHeuristic(manhattan, { rows: 1, cols: 2 }), SOUND);
});

test('bad input names its cause', () => {
  for (const [heuristic, options, code, text] of [
    [manhattan, { rows: 3, cols: 4 }, 'TOO_LARGE', '10 cells'],
    [manhattan, undefined, 'INVALID_OPTION', 'rows'],
    [undefined, { rows: 2, cols: 3 }, 'INVALID_OPTION', 'heuristic'],
    [() => -1, { rows: 2, cols: 3 }, 'INVALID_OPTION', 'gave -1 for 1 2 3/4 5 0'],
  ]) {
    assert.throws(() => checkHeuristic(heuristic, options), refusal(code, text));
  }
});
