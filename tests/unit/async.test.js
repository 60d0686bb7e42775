import assert from 'node:assert/strict';
import { getEventListeners } from 'node:events';
import { test } from 'node:test';
import { releaseMemory, scramble, scrambleAsync, solve, solveSync } from '../../dist/index.js';
import { SLOW_BOARD, seeded, walk } from '../support/boards.js';
import { refusal } from '../support/errors.js';
import { assertSolves, blankLast, minimumOf } from '../support/oracle.js';
import { inFreshProcess } from '../support/process.js';
import { watchWorkers } from '../support/workers.js';

const GOAL = blankLast(4, 4);
const EASY = walk(GOAL, 30, seeded(1));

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

test('calls that share a signal share one listener, and it stops them all', async () => {
  const controller = new AbortController();
  const { signal } = controller;
  const start = (board) => Array.from({ length: 1000 }, () => solve(board, { signal }));
  const quick = blankLast(2, 3);
  await Promise.all(start(quick));
  const [first, stopped] = [solve(quick, { signal }), solve(SLOW_BOARD, { signal })];
  await first;
  const all = [stopped, ...start(quick), ...start(EASY)];
  assert.equal(getEventListeners(signal, 'abort').length, 1);
  controller.abort('enough');
  for (const { reason } of await Promise.allSettled(all)) assert.equal(reason, 'enough');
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

test('scrambleAsync gives the very board of scramble, and the same refusals', async () => {
  for (const options of [
    { rows: 2, cols: 3, seed: 1 },
    { rows: 3, cols: 3, seed: 'day', moves: 31 },
    { rows: 4, cols: 4, seed: 2, moves: 0 },
    { rows: 4, cols: 4, seed: 2, moves: 45, goal: 'spiral' },
    { rows: 20, cols: 20, seed: 3, moves: 200 },
  ]) {
    assert.deepEqual(await scrambleAsync(options), scramble(options));
  }
  await assert.rejects(scrambleAsync(), refusal('INVALID_OPTION', 'rows'));
  await assert.rejects(
    scrambleAsync({ rows: 4, cols: 4, moves: 81 }),
    refusal('INVALID_OPTION', 'no 4x4'),
  );
  const endless = { rows: 4, cols: 4, seed: 1, moves: 80 };
  await assert.rejects(scrambleAsync({ ...endless, timeLimit: 150 }), refusal('LIMIT_REACHED'));
  await assert.rejects(scrambleAsync({ ...endless, signal: AbortSignal.timeout(100) }), {
    name: 'TimeoutError',
  });
  assert.throws(
    () => scramble({ ...endless, signal: AbortSignal.abort() }),
    refusal('INVALID_OPTION', 'signal'),
  );
});
