import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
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

test('an uncaught error prints its cause, and not a whole bundle', () => {
  for (const [file, name] of [
    ['index.js', 'slidingPuzzle'],
    ['index.cjs', 'slidingPuzzle'],
    ['small.js', 'slidingPuzzle'],
    ['svg.js', 'boardSvg'],
  ]) {
    const source = `import('./dist/${file}').then((entry) => (entry.default ?? entry).${name}([[1, 1, 0]]))`;
    const { stderr } = spawnSync(process.execPath, ['-e', source], { cwd: ROOT, encoding: 'utf8' });
    assert.ok(stderr.length < 3000, `${file} printed ${stderr.length} characters`);
    assert.match(stderr, /^PuzzleError: tile 1 appears twice/m);
  }
});
