import assert from 'node:assert/strict';
import { test } from 'node:test';
import { scramble, solve, solveSync } from '../../dist/index.js';
import { anyBoard, SLOW_BOARD, seeded, walk } from '../support/boards.js';
import { bareCore } from '../support/core.js';
import { refusal } from '../support/errors.js';
import { assertSolves, blankLast, minimumOf } from '../support/oracle.js';
import { inFreshProcess } from '../support/process.js';
import { sharesOf, watchWorkers } from '../support/workers.js';

const GOAL = blankLast(4, 4);

/** Each share's final length and bound, straight from the core. */
function solveShares(core, board, goal, shares, memoryLimit) {
  const [boardAt, goalAt] = [100, 100].map(core.malloc);
  const fields = { rows: board.length, cols: board[0].length, board: boardAt, goal: goalAt };
  new Uint16Array(core.memory.buffer, boardAt).set(board.flat());
  new Uint16Array(core.memory.buffer, goalAt).set(goal.flat());
  return Array.from({ length: shares }, (_, share) => {
    const job = core.finish({ ...fields, memory_limit: memoryLimit, share, shares });
    const { length, lower_bound: lowerBound } = core.report(job);
    core.sw_end(job);
    return { length, lowerBound };
  });
}

test('however a proof is split, and whatever tables each share has, one of them keeps the minimum', () => {
  const core = bareCore();
  const random = seeded(1);
  let missed = 0;
  for (const [rows, cols, moves] of [
    [4, 4, 50],
    [3, 5, 50],
    [2, 7, 70],
    [4, 5, 44],
  ]) {
    const goal = anyBoard(rows, cols, random);
    for (let count = 0; count < 12; count++) {
      const board = walk(goal, moves, random);
      const minimum = minimumOf(board, goal);
      const parts = solveShares(core, board, goal, 2 + random(4), count % 3 ? 2 ** 25 : 20_000);
      assert.equal(Math.min(...parts.map(({ lowerBound }) => lowerBound)), minimum);
      assert.equal(Math.min(...parts.map(({ length }) => length)), minimum);
      missed += parts.some(({ lowerBound }) => lowerBound > minimum);
    }
  }
  assert.ok(missed > 3, 'hardly any share missed the minimum, so the proofs were not split');
});

test('a share that has not reported holds the bound down', async (context) => {
  let count = 0;
  const idle = `setInterval(() => require('worker_threads').parentPort.postMessage({ type: 'alive' }), 100)`;
  watchWorkers(context, (own) => (count++ ? idle : own));
  const controller = new AbortController();
  const bounds = [];
  const onProgress = ({ lowerBound }) =>
    count > 1 && bounds.push(lowerBound) === 5 && controller.abort();
  await assert.rejects(solve(SLOW_BOARD, { workers: 2, onProgress, signal: controller.signal }), {
    name: 'AbortError',
  });
  assert.equal(new Set(bounds).size, 1);
});

test('shares that run out of time give their best, unproven', async (context) => {
  const started = watchWorkers(context);
  const board = scramble({ rows: 7, cols: 7, seed: 1 });
  for (const timeLimit of [1500, undefined]) {
    const solution = await solve(board, { workers: 2, timeLimit });
    assertSolves(solution, board, blankLast(7, 7));
    assert.deepEqual([solution.optimal, solution.stats.algorithm], [false, 'beam']);
  }
  assert.deepEqual(
    started.map((worker) => sharesOf(worker).length),
    [2, 2],
  );
});

test('many calls spread over the workers, and an easy one starts no second', async (context) => {
  const started = watchWorkers(context);
  const random = seeded(2);
  const boards = Array.from({ length: 30 }, () => walk(GOAL, 30, random));
  await solve(boards[0]);
  await solve(walk(GOAL, 5, random), { workers: 'auto' });
  assert.equal(started.length, 1);
  const solutions = await Promise.all(boards.map((board) => solve(board, { workers: 3 })));
  assert.deepEqual(
    solutions.map(({ lowerBound }) => lowerBound),
    boards.map((board) => minimumOf(board, GOAL)),
  );
  assert.deepEqual(
    started.map(({ requests }) => requests.length >= 10),
    [true, true, true],
  );
});

test("'auto' leaves a core free, and takes fewer on a phone", () => {
  const startedWith = (cores, isPhone) =>
    inFreshProcess(`
      import { solve } from './dist/index.js';
      Object.defineProperty(globalThis, 'navigator', { value: { hardwareConcurrency: ${cores} } });
      globalThis.matchMedia = () => ({ matches: ${isPhone} });
      let count = 0;
      process.on('worker', () => count++);
      await Promise.all(Array.from({ length: 9 }, () => solve('1 2 3 4/5 6 7 8/9 10 11 12/13 14 0 15', { workers: 'auto' })));
      console.log(count);`);
  assert.deepEqual([startedWith(1, false), startedWith(5, false), startedWith(8, true)], [1, 4, 2]);
});

test('workers is checked, and belongs to solve alone', async () => {
  for (const workers of [0, 1.5, -1, Infinity, '2', null]) {
    await assert.rejects(solve('412503', { workers }), refusal('INVALID_OPTION', 'workers'));
  }
  assert.throws(() => solveSync('412503', { workers: 2 }), refusal('INVALID_OPTION', 'workers'));
  assert.equal((await solve('412503', { workers: 1e6 })).length, 5);
});
