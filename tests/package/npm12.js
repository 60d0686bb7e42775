// npm 12, which blocks install scripts and git dependencies, with a Node.js that can run it.
import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { ROOT, run } from '../support/process.js';

const VERSION = '12.2.3';
const NEEDS = 'npm 12 needs Node.js 22.22.2, 24.15 or 26: this one, or one in build/node';

function runsNpm12(node) {
  const [major, minor, patch] = run(node, ['--version']).match(/\d+/g).map(Number);
  if (major === 22) return minor > 22 || (minor === 22 && patch >= 2);
  return major === 24 ? minor >= 15 : major >= 26;
}

// .ci/run fetches the second.
const node = [process.execPath, join(ROOT, 'build/node/bin/node')]
  .filter(existsSync)
  .find(runsNpm12);

export const skipNpm12 = !process.env.CI && !node && NEEDS;

/** Installs it in the folder, and returns an `env` in which it is `npm`. */
export function withNpm12(folder, env) {
  assert.ok(node, NEEDS);
  run('npm', ['install', '--no-audit', '--prefix', folder, `npm@${VERSION}`]);
  const own = { ...env, PATH: `${join(folder, 'node_modules/.bin')}:${dirname(node)}:${env.PATH}` };
  assert.equal(run('npm', ['--version'], { env: own }).trim(), VERSION);
  return own;
}
