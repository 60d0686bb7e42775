import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after } from 'node:test';
import { run } from './process.js';

/** A folder outside the repository, removed when the test file ends. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'slidewise-'));
  after(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Packs the package as it is built now. */
export function pack(folder) {
  // npm 10 runs `prepare` despite the first flag, and would empty dist/ under the other tests.
  const noScripts = ['--ignore-scripts', '--script-shell=true'];
  const output = run('npm', ['pack', '--json', ...noScripts, '--pack-destination', folder]);
  // An array before npm 12, and an object since.
  const [{ filename, files }] = Object.values(JSON.parse(output));
  return { tarball: join(folder, filename), files: files.map(({ path }) => path) };
}
