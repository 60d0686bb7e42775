// Published boards and counts, which are not part of this repository. REFERENCE names their folder.
// Those that take many seconds each are left to `npm run bench -- --cases FILE`.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { depthCounts, goalBoard, solveSync } from '../../dist/index.js';
import { assertSolves } from '../support/oracle.js';
import { assertReaches } from '../support/variants.js';

assert.ok(process.env.REFERENCE, 'set REFERENCE to the folder of reference sets');
const read = (name) => JSON.parse(readFileSync(join(process.env.REFERENCE, `${name}.json`)));

function check(name, mustProve) {
  test(name, () => {
    const { cases } = read(name);
    assert.ok(cases.length > 0);
    for (const { id, board, goal, minimum } of cases) {
      const proves = mustProve(board.flat().length);
      const solution = solveSync(board, { goal, timeLimit: proves ? Infinity : 200 });
      if (minimum >= 0)
        assertSolves(solution, board, goalBoard(board.length, board[0].length, goal));
      assert.ok(solution.lowerBound <= minimum && minimum <= solution.length, id);
      assert.ok(solution.optimal || !proves, id);
    }
  });
}

check('korf-100', () => true);
check('princeton', () => true);
check('hardest-rectangles', (cells) => cells <= 12);
check('hardest-4x4', () => false);
check('korf-felner-50', () => false);

test('multi-tile-4x4', () => {
  const { cases } = read('multi-tile-4x4');
  const metric = 'multi-tile';
  assert.ok(cases.length > 0);
  for (const { id, board, minimum } of cases) {
    const solution = solveSync(board, { metric, timeLimit: Infinity });
    assertReaches(solution, board, goalBoard(4, 4), { metric });
    assert.deepEqual([solution.length, solution.optimal], [minimum, true], id);
  }
});

test('depth-counts', () => {
  for (const [size, counts] of Object.entries(read('depth-counts').counts)) {
    assert.deepEqual(depthCounts(...size.split('x').map(Number)), counts);
  }
});
