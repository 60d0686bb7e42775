import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { gzipSync } from 'node:zlib';
import { ROOT } from '../support/process.js';

const committed = (metric) =>
  readFileSync(join(ROOT, `c_src/improve/guide/weights_for_${metric}.c`), 'utf8');
const withoutNumbers = (text) => text.replace(/-?\d+/g, '#');

test('a short training learns, and writes a file like the committed one', () => {
  const { status, stdout, stderr } = spawnSync(
    'sh',
    ['c_src/trainer/train.sh', 'slides', '2', '500', '100'],
    { cwd: ROOT, encoding: 'utf8' },
  );
  assert.equal(status, 0, stderr);
  const ratios = [...stderr.matchAll(/([\d.]+) times/g)].map(([, ratio]) => Number(ratio));
  assert.equal(ratios.length, 10);
  assert.ok(ratios.at(-1) < 0.75 * ratios[0], stderr);
  assert.equal(withoutNumbers(stdout), withoutNumbers(committed('slides')));
});

test('the weights are at most 25 KB gzipped', () => {
  assert.ok(gzipSync(committed('slides') + committed('pushes')).length <= 25_000);
});
