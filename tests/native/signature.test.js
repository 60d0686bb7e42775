// A change that moves these counts changes how the solver behaves. If that is meant, say so in the
// commit, and write the new ones with: build/native/signature 1 > tests/native/signature.txt
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { run } from '../support/process.js';
import { compile } from './compile.js';

const SIGNATURE = readFileSync(new URL('signature.txt', import.meta.url), 'utf8');
const REQUEST_WORDS = 20;
const WEIGHT_WORDS = 2;

test('natively, for any slice size', () => {
  const program = compile('signature');
  for (const slice of ['1', '7777', '2000000000']) assert.equal(run(program, [slice]), SIGNATURE);
});

test('as WebAssembly', () => {
  const module = new WebAssembly.Module(
    readFileSync(new URL('../../web/engine/core.wasm', import.meta.url)),
  );
  const core = new WebAssembly.Instance(module, { env: { emscripten_notify_memory_growth() {} } })
    .exports;
  core._initialize();
  const [request, board, goal] = [4 * REQUEST_WORDS, 100, 100].map(core.malloc);
  const words = (address, count) => new Int32Array(core.memory.buffer, address, count);
  const finish = (fields) => {
    words(request, REQUEST_WORDS).fill(0).set(fields, WEIGHT_WORDS);
    const job = core.sw_begin(request);
    while ([0, 1].includes(core.sw_step(job, 30_000)));
    return job;
  };
  const lines = SIGNATURE.trim().split('\n');
  assert.equal(lines.length, 33);
  for (const line of lines) {
    const [rows, cols, task, algorithm, distance, seed, ...expected] = line.split(' ').map(Number);
    const fields = [rows, cols, board, goal, 2 ** 28, algorithm, 1, 0, seed, 0, distance];
    core.sw_goal(rows, cols, 0, goal);
    const scramble = finish([3, ...fields]);
    core.sw_board(scramble, board);
    core.sw_end(scramble);
    const job = finish([task, ...fields]);
    const [, , length, , expanded] = words(core.sw_report(job), 5);
    assert.deepEqual([length, expanded], expected, line);
    core.sw_end(job);
  }
});
