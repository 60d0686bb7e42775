// What counts against a time limit, in a crowd, in a frozen tab and under fake timers.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { scramble, solve, solveSync } from '../../dist/index.js';
import { SLOW_BOARD, seeded, walk } from '../support/boards.js';
import { assertSolves, blankLast, minimumOf } from '../support/oracle.js';
import { inFreshProcess } from '../support/process.js';
import { watchWorkers } from '../support/workers.js';

const GOAL = blankLast(4, 4);
const EASY = walk(GOAL, 30, seeded(1));
const randomBoards = (count, side) =>
  Array.from({ length: count }, (_, seed) => scramble({ rows: side, cols: side, seed }));

test('a crowd of calls gets the proofs that a loop gets', async () => {
  const boards = randomBoards(200, 4);
  const solutions = await Promise.all(boards.map((board) => solve(board)));
  for (const [at, board] of boards.entries()) {
    assertSolves(solutions[at], board, GOAL);
    assert.equal(solutions[at].lowerBound, solveSync(board).length);
    assert.ok(solutions[at].optimal);
    assert.notEqual(solutions[at].stats.algorithm, 'reuse');
  }
});

test('an easy board overtakes a crowd of endless ones', async () => {
  const controller = new AbortController();
  const { signal } = controller;
  const endless = { signal, timeLimit: Infinity, memoryLimit: 20e6 };
  const crowd = [
    ...randomBoards(9, 6).map((board) => solve(board, endless)),
    ...randomBoards(9, 6).map((board) => solve(board, { ...endless, algorithm: 'idastar' })),
  ];
  for (const board of [EASY, ...randomBoards(3, 4)]) assert.ok((await solve(board)).optimal);
  controller.abort();
  for (const { status } of await Promise.allSettled(crowd)) assert.equal(status, 'rejected');
});

test('under a given limit, all of a crowd end, each with a solution', async () => {
  const boards = randomBoards(100, 6);
  const solutions = await Promise.all(boards.map((board) => solve(board, { timeLimit: 200 })));
  for (const [at, board] of boards.entries()) assertSolves(solutions[at], board, blankLast(6, 6));
});

test('a given limit runs from the call, so a crowd shares it', () => {
  const [count, timeLimit] = [100, 1000];
  // This clock counts work: it is read once for each step of a search.
  const ends = inFreshProcess(`
    let time = 0;
    performance.now = () => time++;
    process.getBuiltinModule = undefined;
    const { scramble, solve } = await import('./dist/index.js');
    const boards = Array.from({ length: ${count} }, (_, seed) => scramble({ rows: 6, cols: 6, seed }));
    const solutions = await Promise.all(boards.map((board) => solve(board, { timeLimit: ${timeLimit} })));
    console.log(JSON.stringify(solutions.map(({ stats }) => stats.milliseconds)));`);
  const [first, last] = [Math.min(...ends), Math.max(...ends)];
  // One that is overdue still takes the few steps to a first solution.
  assert.ok(first >= timeLimit && last <= timeLimit + 15 * count, `from ${first} to ${last}`);
});

test('above 16 cells, a call that reuses a solution has 200 ms, and its count does not drift', () => {
  // This clock counts work.
  const { first, hints, fresh } = inFreshProcess(`
    import { seeded, walk } from './tests/support/boards.js';
    let time = 0;
    performance.now = () => time++;
    const { scramble, solveSync } = await import('./dist/index.js');
    const random = seeded(1);
    const first = solveSync(scramble({ rows: 6, cols: 6, seed: 1 }), { timeLimit: 0 });
    const hints = [];
    for (let round = 0; round < 8; round++) {
      const reuse = hints.at(-1) ?? first;
      hints.push(solveSync(walk(reuse.board, 4, random), { reuse }));
    }
    const fresh = hints.map(({ board }) => solveSync(board, { timeLimit: 150 }));
    console.log(JSON.stringify({ first, hints, fresh }));`);
  for (const [at, { length, stats }] of hints.entries()) {
    assert.ok(stats.milliseconds >= 200 && stats.milliseconds < 220, `${stats.milliseconds} ms`);
    assert.ok(length <= fresh[at].length && length < first.length, `${length} moves`);
  }
});

test('the wait for a worker counts against a given limit', () => {
  const optimal = inFreshProcess(`
    const HOUR = 3_600_000;
    let time = 0;
    performance.now = () => time;
    const { solve } = await import('./dist/index.js');
    const pending = solve('${SLOW_BOARD}', { timeLimit: HOUR });
    time += HOUR;
    console.log((await pending).optimal);`);
  assert.equal(optimal, false);
});

test('time in a frozen tab counts against a given limit, but not against the default', () => {
  const optimalWith = (timeLimit) =>
    inFreshProcess(`
      const real = performance.now.bind(performance);
      let calls = 0;
      performance.now = () => real() + (++calls > 12 ? 60_000 : 0);
      process.getBuiltinModule = undefined;
      const { solve } = await import('./dist/index.js');
      console.log((await solve('14 13 15 7/11 12 9 5/6 0 2 1/4 8 10 3', { goal: 'blank-first', timeLimit: ${timeLimit} })).optimal);`);
  assert.deepEqual([optimalWith(undefined), optimalWith(30_000)], [true, false]);
});

for (const [where, source] of [['in a worker'], ['without one', () => assert.fail('no threads')]]) {
  test(`${where}, fake timers and a fake date change nothing`, async (context) => {
    watchWorkers(context, source);
    context.mock.timers.enable({ apis: ['setTimeout', 'setInterval', 'setImmediate', 'Date'] });
    assert.equal((await solve('412503')).length, 5);
    const [board] = randomBoards(1, 4);
    const pending = solve(board, { timeLimit: 30_000 });
    context.mock.timers.tick(100_000);
    assert.ok((await pending).optimal);
    context.mock.timers.reset();
    assert.equal((await solve(EASY)).length, minimumOf(EASY, GOAL));
    assert.equal((await solve('412503')).length, 5);
  });
}

test('a limit ends a search even where the clock stood still before the import', () => {
  const results = inFreshProcess(`
    performance.now = () => 0;
    const { solve, solveSync } = await import('./dist/index.js');
    const results = [solveSync('${SLOW_BOARD}', { timeLimit: 10 }), await solve('${SLOW_BOARD}', { timeLimit: 150 })];
    console.log(JSON.stringify(results.map(({ optimal }) => optimal)));`);
  assert.deepEqual(results, [false, false]);
});

test('with only timers to wait on, one that never fires does not hold up later calls', () => {
  const lengths = inFreshProcess(`
    import { solve } from './dist/index.js';
    const { setTimeout } = globalThis;
    Object.assign(globalThis, { MessageChannel: undefined, setTimeout() {} });
    const first = solve('412503');
    Object.assign(globalThis, { setTimeout });
    console.log(JSON.stringify((await Promise.all([first, solve('123405')])).map(({ length }) => length)));`);
  assert.deepEqual(lengths, [5, 1]);
});
