// The boards on which the named searches are tried, and the check of one search on them all.
import assert from 'node:assert/strict';
import { solveSync } from '../../dist/index.js';
import { assertSolves, blankLast, distancesFrom, keyOf, rowsOf } from './oracle.js';

export const GOAL = blankLast(2, 3);
export const boardsOf = (goal) =>
  [...distancesFrom(goal)].map(([key, distance]) => [
    rowsOf(key.split(',').map(Number), goal[0].length),
    distance,
  ]);
export const SOLVABLE = boardsOf(GOAL);

/** Returns how many solutions were longer than the minimum, and how many were not called optimal. */
export function checkAll(options, boards = SOLVABLE, goal = GOAL) {
  let [longer, unproven] = [0, 0];
  for (const [board, minimum] of boards) {
    const solution = solveSync(board, { ...options, goal });
    assertSolves(solution, board, goal);
    assert.ok(solution.lowerBound <= minimum, `${keyOf(board)} ${JSON.stringify(solution)}`);
    assert.equal(solution.stats.algorithm, options.algorithm);
    longer += solution.length > minimum;
    unproven += !solution.optimal;
  }
  return { longer, unproven };
}
