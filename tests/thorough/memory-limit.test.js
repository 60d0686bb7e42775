// The size of the WebAssembly memory, after calls that leave tables and gaps of every size.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { inFreshProcess } from '../support/process.js';

const memoryLimit = 16 * 2 ** 20;

// On each thread. The clock counts steps, and the core's size is told as it grows.
const watching = (tell) => `{
  let time = 0;
  performance.now = () => time++;
  WebAssembly.Instance = class extends WebAssembly.Instance {
    constructor(module, { env }) {
      const grown = env.emscripten_notify_memory_growth;
      env.emscripten_notify_memory_growth = () => {
        grown();
        ${tell}[0] = Math.max(${tell}[0], this.exports.memory.buffer.byteLength);
      };
      super(module, { env });
    }
  };
}`;

const sizeAfter = (solver, calls) =>
  inFreshProcess(`
    import threads from 'node:worker_threads';
    import { anyBoard, seeded } from './tests/support/boards.js';
    const [here, there] = [0, 0].map(() => new Int32Array(new SharedArrayBuffer(4)));
    ${watching('here')}
    threads.Worker = class extends threads.Worker {
      constructor(source, options) {
        const first = ${JSON.stringify(watching("require('node:worker_threads').workerData"))};
        super(first + source, { ...options, workerData: there });
      }
    };
    const slidewise = await import('./dist/index.js');
    const random = seeded(1);
    const sizes = [[3, 3], [2, 5], [3, 4], [2, 6], [4, 4], [2, 8], [3, 6], [4, 5], [5, 5], [8, 8]];
    const rules = [{}, {}, { metric: 'multi-tile' }, { alike: [[1, 2, 3]] }, { algorithm: 'astar' }];
    for (let call = 0; call < ${calls}; call++) {
      const [rows, cols] = sizes[random(sizes.length)];
      const [board, goal] = [0, 0].map(() => anyBoard(rows, cols, random));
      const limits = { memoryLimit: ${memoryLimit}, timeLimit: random(40) ? 10 : 500 };
      try {
        await slidewise.${solver}(board, { goal, ...limits, ...rules[random(rules.length)] });
      } catch (error) {
        if (error.code !== 'LIMIT_REACHED') throw error;
      }
    }
    console.log(JSON.stringify({ here: here[0], there: there[0] }));`);

function assertNearLimit(size) {
  assert.ok(size > 0.75 * memoryLimit && size <= 1.25 * memoryLimit, `${size} bytes`);
}

test('thousands of calls of mixed sizes, goals and metrics stay within a quarter above the limit', () => {
  assertNearLimit(sizeAfter('solveSync', 2000).here);
});

test('so does a worker', () => {
  assertNearLimit(sizeAfter('solve', 1000).there);
});
