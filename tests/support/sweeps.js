// Holds the product to the oracles, on one board or on every board of a size.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { explain, isSolvable, isSolved, slidingPuzzle, solveSync } from '../../dist/index.js';
import { permutations, tilesUpTo } from './boards.js';
import { assertSolves, blankLast, distancesFrom, keyOf, rowsOf } from './oracle.js';
import { assertReaches, lettersOf, spreadFrom } from './variants.js';

export const everyBoard = (rows, cols) =>
  Array.from(permutations(tilesUpTo(rows * cols)), (tiles) => rowsOf(tiles, cols));

/** `distances` is what `spreadFrom` gives for the goal. */
export function checkBoard(board, goal, options, distances, isReplayed) {
  const minimum = distances.get(lettersOf(board, options.alike))?.distance ?? -1;
  const given = { ...options, goal };
  if (slidingPuzzle(board, given) !== minimum) assert.fail(`${board} in ${JSON.stringify(given)}`);
  if (!isReplayed) return;
  assert.equal(isSolvable(board, given), minimum >= 0);
  assert.equal(isSolved(board, given), minimum === 0);
  assert.equal(explain(board, given).solvable, minimum >= 0);
  if (minimum >= 0) assertReaches(solveSync(board, given), board, goal, options);
}

export function testEveryBoard(boards, count) {
  const [rows, cols] = [boards[0].length, boards[0][0].length];
  test(`all ${count} ${rows}x${cols} boards agree with the oracle, and replay`, () => {
    const goal = blankLast(rows, cols);
    const distances = distancesFrom(goal);
    assert.equal(boards.length, count);
    for (const board of boards) {
      const minimum = distances.get(keyOf(board)) ?? -1;
      const solution = solveSync(board);
      assert.equal(slidingPuzzle(board), minimum);
      assert.equal(solution.length, minimum);
      assert.ok(solution.optimal);
      if (minimum >= 0) assertSolves(solution, board, goal);
    }
  });
}

/** In pushes, and with each of the `groupings` of alike tiles in either metric. */
export function testEveryVariant(boards, groupings, replayEvery = 1) {
  const [rows, cols] = [boards[0].length, boards[0][0].length];
  const metric = 'multi-tile';
  const variants = [{ metric }, ...groupings.flatMap((alike) => [{ alike }, { metric, alike }])];
  for (const options of variants) {
    test(`every ${rows}x${cols} board with ${JSON.stringify(options)}`, () => {
      const goal = blankLast(rows, cols);
      const distances = spreadFrom(goal, options);
      for (const [at, board] of boards.entries())
        checkBoard(board, goal, options, distances, at % replayEvery === 0);
    });
  }
}
