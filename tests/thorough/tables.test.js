// Minima by the pattern databases that take seconds to earn.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { releaseMemory, scramble, slidingPuzzle, solveSync } from '../../dist/index.js';
import { anyBoard, SLOW_BOARD, seeded, shapes, walk } from '../support/boards.js';
import { assertSolves, minimumOf } from '../support/oracle.js';

for (const [rows, cols] of shapes(17, 25).filter((sides) => !sides.includes(1))) {
  test(`${rows}x${cols} agrees with the oracle, for a random goal`, () => {
    const random = seeded(rows * 100 + cols);
    const goal = anyBoard(rows, cols, random);
    const usesTables = (board) => solveSync(board, { goal }).stats.algorithm === 'pattern-tables';
    const probes = Array.from({ length: 5 }, () => walk(goal, 30, random));
    releaseMemory();
    for (let seed = 0; !probes.some(usesTables); seed++) {
      assert.ok(seed < 200, 'no tables were built');
      const hard = scramble({ rows, cols, goal, seed });
      assertSolves(solveSync(hard, { goal, timeLimit: rows * cols > 21 ? 1000 : 200 }), hard, goal);
    }
    for (let count = 0; count < 12; count++) {
      const board = walk(goal, 26 + random(16), random);
      const solution = solveSync(board, { goal, timeLimit: Infinity });
      assertSolves(solution, board, goal);
      assert.deepEqual([solution.length, solution.optimal], [minimumOf(board, goal), true]);
    }
  });
}

test('higher tiers give the minima of the lowest, past 16 cells', () => {
  for (const [rows, cols] of [
    [3, 6],
    [2, 9],
    [4, 5],
  ]) {
    const random = seeded(rows);
    const goal = anyBoard(rows, cols, random);
    const boards = Array.from({ length: 6 }, () => walk(goal, rows > 2 ? 80 : 250, random));
    const minima = (memoryLimit) =>
      boards.map((board) => slidingPuzzle(board, { goal, memoryLimit, timeLimit: Infinity }));
    releaseMemory();
    const lowest = minima(12e6);
    for (let seed = 0; seed < 4; seed++) solveSync(scramble({ rows, cols, goal, seed }), { goal });
    assert.deepEqual(minima(undefined), lowest);
  }
});

test('tables of every size give the same minima', () => {
  const boards = [1, 2, 3].map((seed) => scramble({ rows: 4, cols: 4, seed, moves: 44 }));
  for (const memoryLimit of [100_000, 9e6, 20e6, undefined]) {
    releaseMemory();
    solveSync(SLOW_BOARD, { memoryLimit, timeLimit: memoryLimit ? 600 : 7000 });
    for (const board of boards) assert.equal(slidingPuzzle(board, { memoryLimit }), 44);
  }
});
