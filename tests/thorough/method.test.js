import assert from 'node:assert/strict';
import { test } from 'node:test';
import { blankLast, distancesFrom, keyOf, replay, rowsOf } from '../support/oracle.js';
import { checkStages, restOf } from '../support/stages.js';

// By induction: each board's first stage is right, and what follows its first move is the whole
// solution of the next board. On 3x3 the two methods take the same lines.
test('the stages of every 3x3 board are right, and hints asked afresh follow them', () => {
  const wholes = new Map();
  const rests = [];
  for (const [key, minimum] of distancesFrom(blankLast(3, 3))) {
    const board = rowsOf(key.split(',').map(Number), 3);
    const solution = checkStages(board, { method: 'rows' }, 1);
    assert.ok(solution.lowerBound <= minimum);
    wholes.set(key, restOf(solution, 0));
    if (minimum) rests.push([keyOf(replay(board, [solution.moves[0]])), restOf(solution, 1)]);
  }
  assert.equal(wholes.size, 181_440);
  for (const [key, rest] of rests) assert.equal(rest, wholes.get(key));
});
