// A change that moves these counts changes how the solver behaves. If that is meant, say so in the
// commit, and write the new ones with the program that tests/thorough/asan.test.js builds:
// build/native/signature 1 > tests/native/signature.txt
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { bareCore } from '../support/core.js';

const SIGNATURE = readFileSync(new URL('signature.txt', import.meta.url), 'utf8');

test('the signature holds as WebAssembly', () => {
  const core = bareCore();
  const [board, goal, kindsAt] = [100, 100, 100].map(core.malloc);
  const lines = SIGNATURE.trim().split('\n');
  assert.equal(lines.length, 51);
  for (const line of lines) {
    const [rows, cols, task, algorithm, distance, seed, ...rest] = line.split(' ').map(Number);
    const [expected, metric, kinds] = [rest.slice(0, 2), rest[2], rest.slice(3)];
    new Uint16Array(core.memory.buffer, kindsAt).set(kinds);
    const fields = { rows, cols, board, goal, memory_limit: 2 ** 28, algorithm, heuristic: 1 };
    core.sw_goal(rows, cols, 0, goal);
    const scramble = core.finish({ ...fields, task: 3, seed_low: seed, distance });
    core.sw_dealt(scramble, 0, board);
    core.sw_end(scramble);
    const job = core.finish({ ...fields, task, metric, alike: kinds.length && kindsAt });
    const { length, expanded_low: expanded } = core.report(job);
    assert.deepEqual([length, expanded], expected, line);
    core.sw_end(job);
  }
});
