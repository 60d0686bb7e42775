import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { before, describe, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { gzipSync } from 'node:zlib';
import { ROOT, run } from '../support/process.js';
import { pack, scratchFolder } from '../support/scratch.js';
import { skipNpm12, withNpm12 } from './npm12.js';

const folder = scratchFolder();
const { tarball, files } = pack(folder);

// An `emcc` that fails stands for a machine without one.
mkdirSync(join(folder, 'bin'));
writeFileSync(join(folder, 'bin/emcc'), '#!/bin/sh\nexit 1\n', { mode: 0o755 });
const env = { PATH: `${join(folder, 'bin')}:${process.env.PATH}`, EMCC: 'false' };

/** The tracked files as they are now, committed or not, in a repository of their own. */
function freshClone(name) {
  const cwd = join(folder, name);
  for (const file of run('git', ['ls-files', '-co', '--exclude-standard']).trim().split('\n')) {
    cpSync(join(ROOT, file), join(cwd, file));
  }
  const git = (...args) =>
    run('git', ['-c', 'user.name=Test', '-c', 'user.email=test@example.com', ...args], { cwd });
  git('init');
  git('add', '.');
  git('commit', '-m', 'Copy');
  return cwd;
}

test('the tarball holds only what users need', () => {
  const bundles = [
    'custom-elements.json',
    'element.cjs',
    'element.js',
    'index.cjs',
    'index.js',
    'slidewise.js',
    'small.cjs',
    'small.js',
    'svg.cjs',
    'svg.js',
  ].map((file) => `dist/${file}`);
  const others = files.filter((file) => !/^dist\/types\/.*(\.d\.ts|package\.json)$/.test(file));
  const docs = readdirSync(join(ROOT, 'docs')).map((file) => `docs/${file}`);
  assert.deepEqual(
    others.sort(),
    ['CHANGELOG.md', 'LICENSE', 'README.md', 'package.json', ...bundles, ...docs].sort(),
  );
  assert.ok(readFileSync(tarball).length < 900_000);
  assert.equal(JSON.parse(readFileSync(join(ROOT, 'package.json'))).dependencies, undefined);
});

test("the tarball's Markdown links only to files and headings that it holds", () => {
  run('tar', ['-xzf', tarball, '-C', folder]);
  const proseOf = (file) =>
    readFileSync(join(folder, 'package', file), 'utf8').replace(/^```.*?^```/gms, '');
  const anchorsOf = (file) =>
    proseOf(file)
      .match(/(?<=^#+ ).*/gm)
      .map((heading) =>
        heading
          .toLowerCase()
          .replace(/[^\w -]/g, '')
          .replaceAll(' ', '-'),
      );
  const links = files
    .filter((file) => file.endsWith('.md'))
    .flatMap((page) =>
      [...proseOf(page).matchAll(/\]\((?!https?:)([^)#]*)#?([^)]*)\)/g)].map(
        ([, path, anchor]) => ({
          page,
          file: path ? join(dirname(page), path) : page,
          anchor,
        }),
      ),
    );
  assert.ok(links.some(({ file }) => file.endsWith('.png')));
  const leadsSomewhere = ({ file, anchor }) =>
    files.includes(file) && (!anchor || anchorsOf(file).includes(anchor));
  assert.deepEqual(
    links.filter((link) => !leadsSomewhere(link)),
    [],
  );
});

test('gzipped sizes', (context) => {
  for (const [file, limit] of [
    ['small.js', 13_000],
    ['small.cjs', 13_000],
    ['index.js', 117_000],
    ['index.cjs', 117_000],
    ['slidewise.js', 175_000],
  ]) {
    const { length } = gzipSync(readFileSync(join(ROOT, 'dist', file)));
    context.diagnostic(`${file}: ${length} bytes`);
    assert.ok(length <= limit, `${file} is ${length} bytes`);
  }
});

test('publint and arethetypeswrong pass', () => {
  assert.match(
    run('npx', ['publint', 'run', tarball, '--strict', '--level', 'warning']),
    /All good/,
  );
  assert.match(
    run('npx', ['attw', tarball, '--entrypoints', '.', './element', './small', './svg']),
    /No problems found/,
  );
});

const gitUrl = `git+${pathToFileURL(freshClone('origin'))}`;

/** Installs the package in a new app, and returns that app's folder. */
function install(source, env, npmrc = '') {
  const cwd = mkdtempSync(join(folder, 'app-'));
  writeFileSync(join(cwd, 'package.json'), '{}');
  writeFileSync(join(cwd, '.npmrc'), npmrc);
  run('npm', ['install', '--no-audit', source], { cwd, env });
  return cwd;
}

function assertSolvesAndDraws(cwd) {
  for (const entry of ['slidewise', 'slidewise/small']) {
    const script = `import('${entry}').then((esm) => console.log([esm, require('${entry}')].map((api) => api.slidingPuzzle([[4, 1, 2], [5, 0, 3]])).join()))`;
    assert.equal(run(process.execPath, ['-e', script], { cwd }), '5,5\n');
  }
  const drawing = `import('slidewise/svg').then((esm) => console.log([esm, require('slidewise/svg')].map((svg) => svg.boardSvg('412503').slice(0, 4)).join()))`;
  assert.equal(run(process.execPath, ['-e', drawing], { cwd }), '<svg,<svg\n');
}

const ALLOW_GIT = 'allow-git=root';

describe('installed by the npm at hand, without Emscripten', () => {
  test('from a tarball', () => assertSolvesAndDraws(install(tarball, env)));
  test('from a git URL', () => assertSolvesAndDraws(install(gitUrl, env, ALLOW_GIT)));
});

describe('installed by npm 12, without Emscripten', { skip: skipNpm12 }, () => {
  let env12;
  before(() => {
    env12 = withNpm12(join(folder, 'npm12'), env);
  });

  test('from a tarball', () => assertSolvesAndDraws(install(tarball, env12)));
  test("from a git URL, which takes the README's line in .npmrc", () => {
    assert.ok(readFileSync(join(ROOT, 'README.md'), 'utf8').includes(`\`${ALLOW_GIT}\``));
    assert.throws(() => install(gitUrl, env12), /EALLOWGIT/);
    assertSolvesAndDraws(install(gitUrl, env12, ALLOW_GIT));
  });
});

test('the types hold in an app that has neither React nor Vue, or React without its types', () => {
  const cwd = join(folder, 'no-framework');
  cpSync(join(ROOT, 'tests/package/apps/typed.ts'), join(cwd, 'typed.ts'));
  writeFileSync(join(cwd, 'package.json'), '{ "type": "module" }');
  const flags = '--strict --noEmit --target es2022 --module nodenext'.split(' ');
  for (const added of [tarball, 'react@19']) {
    run('npm', ['install', '--no-audit', added], { cwd });
    assert.equal(run(join(ROOT, 'node_modules/.bin/tsc'), [...flags, 'typed.ts'], { cwd }), '');
  }
});

test('on a fresh clone, npm start serves the site, and the package is ready to publish', async (context) => {
  const cwd = freshClone('newcomer');
  const own = { ...process.env, ...env, PORT: '0', SLIDEWISE_BASE: 'https://example.com/puzzles' };
  const start = spawn('npm', ['start'], {
    cwd,
    env: own,
    detached: true,
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  context.after(() => process.kill(-start.pid));
  let output = '';
  start.stdout.on('data', (text) => {
    output += text;
  });
  const exited = once(start, 'exit').then(() => 'exited');
  while (!/http:\S+/.test(output))
    assert.notEqual(await Promise.race([once(start.stdout, 'data'), exited]), 'exited', output);
  const [address] = /http:\/\/127\.0\.0\.1:\d+\//.exec(output);
  assert.match(await (await fetch(address)).text(), /<sliding-puzzle[ >]/);
  assert.match(await (await fetch(`${address}index.js`)).text(), /example\.com\/puzzles/);
  assert.equal((await fetch(`${address}..%2Findex.js`)).status, 404);
  assert.match(run('npm', ['publish', '--dry-run'], { cwd, env }), /\+ slidewise@/);
});
