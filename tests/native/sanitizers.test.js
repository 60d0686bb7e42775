import assert from 'node:assert/strict';
import { test } from 'node:test';
import { run } from '../support/process.js';
import { compile } from './compile.js';

test('every shape passes under ASan and UBSan', () => {
  assert.equal(run(compile('shapes'), []), '');
});

test('each allocation may fail, with no crash, leak or wrong answer', () => {
  const failures = Number(run(compile('allocation', ['-Dmalloc=failing_malloc']), []));
  assert.ok(failures > 300, `only ${failures} allocations were tried`);
});
