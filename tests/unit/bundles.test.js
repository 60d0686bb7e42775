import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { ROOT } from '../support/process.js';

const BUNDLES = readdirSync(join(ROOT, 'dist'), { recursive: true })
  .filter((file) => /\.(c?js|css)$/.test(file))
  .map((file) => [file, readFileSync(join(ROOT, 'dist', file), 'latin1')]);

function assertNoneHolds(pattern) {
  assert.ok(BUNDLES.length >= 10);
  assert.deepEqual(
    BUNDLES.filter(([, text]) => pattern.test(text)).map(([file]) => file),
    [],
  );
}

test('every shipped script is ASCII', () => assertNoneHolds(/[\x80-\xff]/));

test('no colour depends on light-dark()', () => assertNoneHolds(/light-dark\(/));
