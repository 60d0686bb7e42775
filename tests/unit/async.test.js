import assert from 'node:assert/strict';
import { getEventListeners } from 'node:events';
import { test } from 'node:test';
import threads from 'node:worker_threads';
import { releaseMemory, scramble, solve, solveSync } from '../../dist/index.js';
import { SLOW_BOARD, seeded, walk } from '../support/boards.js';
import { refusal } from '../support/errors.js';
import { assertSolves, blankLast, minimumOf } from '../support/oracle.js';
import { inFreshProcess } from '../support/process.js';

const GOAL = blankLast(4, 4);
const EASY = walk(GOAL, 30, seeded(1));

/** Lets a test see the workers that the package starts, or stand in for them. */
function watchWorkers(context, source) {
  const started = [];
  const { Worker } = threads;
  releaseMemory();
  threads.Worker = class extends Worker {
    constructor(own, options) {
      super(source?.() ?? own, options);
      started.push(this);
    }
  };
  context.after(() => {
    threads.Worker = Worker;
    releaseMemory();
  });
  return started;
}

/** Starts endless work, and resolves once it has reported progress. */
function startSlow() {
  const controller = new AbortController();
  return new Promise((resolve) => {
    const options = { signal: controller.signal, timeLimit: Infinity, memoryLimit: 20e6 };
    const result = solve(SLOW_BOARD, {
      ...options,
      onProgress: () => resolve({ controller, result }),
    });
  });
}

test('calls made together share one worker, and each gets its own answer', async (context) => {
  const started = watchWorkers(context);
  const random = seeded(2);
  const boards = Array.from({ length: 40 }, () => walk(GOAL, 34, random));
  const solutions = await Promise.all(boards.map((board) => solve(board)));
  for (const [at, board] of boards.entries()) {
    assertSolves(solutions[at], board, GOAL);
    assert.equal(solutions[at].length, minimumOf(board, GOAL));
  }
  assert.equal(started.length, 1);
});

for (const [where, source] of [
  ['in a worker'],
  ['where no worker can start', () => assert.fail('no threads')],
  ['where workers die at once', () => 'throw 1'],
]) {
  test(`${where}, a hard board holds up neither an easy one nor a timer, and can be aborted`, async (context) => {
    watchWorkers(context, source);
    const { controller, result } = await startSlow();
    await new Promise((resolve) => setTimeout(resolve, 5));
    assert.equal((await solve(EASY)).length, minimumOf(EASY, GOAL));
    controller.abort('enough');
    await assert.rejects(result, (reason) => reason === 'enough');
  });
}

test('a worker that dies is replaced, and its callers are answered', async (context) => {
  const started = watchWorkers(context);
  const board = scramble({ rows: 6, cols: 6, seed: 1 });
  const onProgress = () => started.length === 1 && started[0].terminate();
  assertSolves(await solve(board, { timeLimit: 1500, onProgress }), board, blankLast(6, 6));
  assert.equal(started.length, 2);
});

test('a worker that falls silent is replaced', async (context) => {
  const sources = ['setInterval(() => {}, 1000)'];
  const started = watchWorkers(context, () => sources.pop());
  assertSolves(await solve(EASY), EASY, GOAL);
  assert.equal(started.length, 2);
});

test('tables outlive an abort, until releaseMemory', async () => {
  const controller = new AbortController();
  const onProgress = ({ lowerBound }) => lowerBound >= 64 && controller.abort();
  await assert.rejects(solve(SLOW_BOARD, { signal: controller.signal, onProgress }), {
    name: 'AbortError',
  });
  assert.equal((await solve(EASY)).stats.algorithm, 'pattern-tables');
  releaseMemory();
  assert.equal((await solve(EASY)).stats.algorithm, 'idastar');
});

test('releaseMemory leaves running work alone', async () => {
  const board = scramble({ rows: 5, cols: 5, seed: 1 });
  const options = { timeLimit: 300, onProgress: releaseMemory };
  assertSolves(await solve(board, options), board, blankLast(5, 5));
  assertSolves(solveSync(board, options), board, blankLast(5, 5));
});

test('a signal that has already fired rejects, and a finished call leaves no listener', async () => {
  await assert.rejects(
    solve('412503', { signal: AbortSignal.abort('early') }),
    (reason) => reason === 'early',
  );
  const { signal } = new AbortController();
  await Promise.all([solve(EASY, { signal }), solve('412503', { signal })]);
  assert.equal(getEventListeners(signal, 'abort').length, 0);
});

test('an error in onProgress ends the call, and the next one works', async () => {
  const onProgress = () => {
    throw new RangeError('mine');
  };
  await assert.rejects(solve(SLOW_BOARD, { onProgress }), RangeError);
  assert.throws(() => solveSync(SLOW_BOARD, { onProgress }), RangeError);
  await assert.rejects(
    solve(SLOW_BOARD, { algorithm: 'bfs', timeLimit: 120 }),
    refusal('LIMIT_REACHED'),
  );
  assertSolves(await solve(EASY), EASY, GOAL);
});

test('a process waits for its answer, and then ends by itself', () => {
  const source = `
    import { solve } from './dist/index.js';
    solve('${SLOW_BOARD}', { timeLimit: Infinity, signal: AbortSignal.timeout(100) }).catch(() => {});
    solve(${JSON.stringify(EASY)}).then(({ length }) => console.log(length));`;
  assert.equal(inFreshProcess(source), minimumOf(EASY, GOAL));
});
