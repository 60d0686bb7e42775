// Memory under load, read from the WebAssembly instance itself.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { SLOW_BOARD } from '../support/boards.js';
import { inFreshProcess } from '../support/process.js';

// With no threads, `solve` uses this thread's core too.
const PRELUDE = `
  import { anyBoard, seeded } from './tests/support/boards.js';
  import * as slidewise from './dist/index.js';
  let core;
  WebAssembly.Instance = class extends WebAssembly.Instance {
    constructor(...parts) { core = super(...parts).exports; }
  };
  process.getBuiltinModule = undefined;
  const random = seeded(1);
`;

test('100,000 mixed calls, 1,000 aborts and 200 goals leave memory flat, and within the limit', () => {
  const memoryLimit = 16 * 2 ** 20;
  const rounds = inFreshProcess(
    `${PRELUDE}
    const { solve, solveSync, explain, parseBoard, scramble, slidingPuzzle, traceSearch } = slidewise;
    const memoryLimit = ${memoryLimit};
    const calls = [
      (board) => slidingPuzzle(board, { memoryLimit }),
      (board) => solveSync(board, { algorithm: 'astar', memoryLimit }),
      (board) => explain(board),
      (board) => { for (const step of traceSearch(board)) break; },
      (board) => { try { parseBoard(board + ',9'); } catch {} },
    ];
    const rounds = [];
    for (let round = 0; round < 10; round++) {
      let most = 0;
      for (let call = 0; call < 10_000; call++) calls[call % 5](anyBoard(2, 3, random));
      for (let count = 0; count < 20; count++) {
        const [rows, cols] = [[3, 3], [3, 4], [4, 4], [2, 6], [2, 5], [6, 6]][random(6)];
        const goal = anyBoard(rows, cols, random);
        solveSync(scramble({ rows, cols, goal, seed: count }), { goal, memoryLimit, timeLimit: 40 });
        most = Math.max(most, core.sw_memory_used());
      }
      for (let count = 0; count < 100; count++) {
        const controller = new AbortController();
        const result = solve('${SLOW_BOARD}', { memoryLimit, signal: controller.signal });
        if (count % 4 === 0) await new Promise(setImmediate);
        controller.abort();
        await result.catch(() => {});
      }
      gc();
      core.sw_release();
      rounds.push({ most, leaked: core.sw_memory_used(), wasm: core.memory.buffer.byteLength, heap: process.memoryUsage().heapUsed });
    }
    console.log(JSON.stringify(rounds));`,
    ['--expose-gc'],
  );
  for (const { most, leaked, wasm } of rounds) {
    assert.ok(most > 0 && most <= memoryLimit, `${most} bytes held`);
    assert.ok(wasm < 2 * memoryLimit, `${wasm} bytes of WebAssembly memory`);
    assert.equal(leaked, 0);
  }
  assert.ok(rounds[9].heap < rounds[1].heap + 1e6, JSON.stringify(rounds));
});

test('however many calls wait, only a few hold memory', () => {
  const most = inFreshProcess(`${PRELUDE}
      let most = 0;
      const options = { algorithm: 'bfs', memoryLimit: 2 ** 21, timeLimit: Infinity };
      const ended = () => { most = Math.max(most, core.sw_memory_used()); };
      await Promise.all(Array.from({ length: 150 }, () => slidewise.solve('${SLOW_BOARD}', options).catch(ended)));
      console.log(most);`);
  assert.ok(most > 2 ** 21 && most < 12 * 2 ** 21, `${most} bytes`);
});

test('WebAssembly memory grows in few steps', () => {
  const sizes = inFreshProcess(`${PRELUDE}
    const sizes = new Set();
    const traces = Array.from({ length: 1000 }, () => slidewise.traceSearch('412503'));
    for (const trace of traces) {
      trace.next();
      sizes.add(core.memory.buffer.byteLength);
    }
    console.log(JSON.stringify([...sizes]));`);
  assert.ok(sizes.at(-1) > 10e6 && sizes.length < 30, `${sizes}`);
});

test('a trace that is dropped frees its memory', () => {
  const [held, left] = inFreshProcess(
    `${PRELUDE}
    (() => { for (let count = 0; count < 20; count++) slidewise.traceSearch('${SLOW_BOARD}').next(); })();
    const held = core.sw_memory_used();
    for (let tries = 0; tries < 100 && core.sw_memory_used(); tries++) {
      gc();
      await new Promise((resolve) => setTimeout(resolve, 10));
    }
    console.log(JSON.stringify([held, core.sw_memory_used()]));`,
    ['--expose-gc'],
  );
  assert.ok(held > 0);
  assert.equal(left, 0);
});

test('when WebAssembly memory cannot grow, that is a reached limit', () => {
  const [length, code] = inFreshProcess(
    `
    import { solveSync } from './dist/index.js';
    let code;
    try { solveSync('${SLOW_BOARD}', { algorithm: 'bfs' }); } catch (error) { code = error.code; }
    console.log(JSON.stringify([solveSync('${SLOW_BOARD}', { timeLimit: 500 }).length, code]));`,
    ['--wasm-max-mem-pages=48'],
  );
  assert.ok(length >= 72);
  assert.equal(code, 'LIMIT_REACHED');
});
