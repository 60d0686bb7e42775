// The programs of tests/native/, on one build of the core. Files start in the order of their names,
// and this is the longest.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { compileCore } from '../native/compile.js';
import { run } from '../support/process.js';

const link = compileCore('native', process.env.CC ?? 'cc');

test('the signature holds natively, for any slice size', () => {
  const signature = readFileSync(new URL('../native/signature.txt', import.meta.url), 'utf8');
  const program = link('signature');
  for (const slice of ['1', '7777', '2000000000']) assert.equal(run(program, [slice]), signature);
});

test('every shape passes under ASan and UBSan', () => {
  assert.equal(run(link('shapes'), []), '');
});

test("the guide's running score equals a full evaluation, up to 64x64", () => {
  assert.equal(run(link('guide'), []), '');
});

test('a method goes on the same way after its first move, with any alike tiles', () => {
  assert.equal(run(link('method'), []), '');
});

test('each allocation may fail, with no crash, leak or wrong answer', () => {
  const failures = Number(run(link('allocation'), []));
  assert.ok(failures > 300, `only ${failures} allocations were tried`);
});
