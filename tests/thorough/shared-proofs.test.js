// Proofs that are long enough to be split between workers.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { solve } from '../../dist/index.js';
import { assertSolves, blankLast } from '../support/oracle.js';
import { sharesOf, watchWorkers } from '../support/workers.js';

const GOAL = blankLast(4, 4);
// One of the 17 farthest boards: R. E. Korf and P. Schultze (2005).
const FARTHEST = [
  [0, 12, 9, 13],
  [15, 11, 10, 14],
  [3, 7, 2, 5],
  [4, 8, 6, 1],
];

for (const workers of [2, 3]) {
  test(`${workers} workers share one proof, and give its minimum`, async (context) => {
    const started = watchWorkers(context);
    const bounds = [];
    const onProgress = ({ lowerBound }) => bounds.push(lowerBound);
    const solution = await solve(FARTHEST, { workers, onProgress, timeLimit: Infinity });
    assertSolves(solution, FARTHEST, GOAL);
    assert.deepEqual([solution.length, solution.optimal], [80, true]);
    assert.deepEqual(
      started.map(sharesOf),
      started.map((_, index) => [{ index, count: workers }]),
    );
    assert.deepEqual(
      bounds,
      bounds.toSorted((a, b) => a - b),
    );
  });
}

test('the share of a worker that is killed is done again', async (context) => {
  const started = watchWorkers(context);
  const onProgress = () => started.length === 2 && started[1].terminate();
  const solution = await solve(FARTHEST, { workers: 2, onProgress, timeLimit: Infinity });
  assertSolves(solution, FARTHEST, GOAL);
  assert.deepEqual([solution.length, solution.optimal], [80, true]);
  assert.deepEqual(sharesOf(started[2]), [{ index: 1, count: 2 }]);
});
