// The packed tarball, installed into apps that have no configuration for it.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { cpSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { before, test } from 'node:test';
import { stripVTControlCharacters } from 'node:util';
import { serve } from '../../web/tools/server.js';
import { useBrowser, widget } from '../support/browser.js';
import { blankLast, minimumOf } from '../support/oracle.js';
import { run } from '../support/process.js';
import { pack, scratchFolder } from '../support/scratch.js';

const BOARD = [
  [5, 1, 7, 3],
  [9, 2, 11, 4],
  [13, 6, 15, 8],
  [0, 10, 14, 12],
];
const ANSWERS = [5, minimumOf(BOARD, blankLast(4, 4)), true];
// The API and the elements together are above webpack's own hint of 250,000.
const WEBPACK_BYTES = 430_000;

const cwd = scratchFolder();
const world = useBrowser();
const node = (...args) => run(process.execPath, args, { cwd });
const program = (name) => join(cwd, 'node_modules/.bin', name);
const tool = (name, ...args) => run(program(name), args, { cwd });

before(() => {
  cpSync(new URL('apps', import.meta.url), cwd, { recursive: true });
  run('npm', ['ci', '--no-audit'], { cwd });
  run('npm', ['install', '--no-audit', pack(cwd).tarball], { cwd });
});

async function checkPage(context, address, hasOwnWorker = true) {
  const prepare = () => {
    console.error = (message) => reportError(new Error(message));
  };
  const page = await world.open(context, address, { prepare });
  await widget(page).untilText('.headline', /^5 moves/);
  assert.deepEqual(await page.evaluate(() => window.answers), ANSWERS);
  if (hasOwnWorker) assert.deepEqual(await page.evaluate(() => window.inOwnWorker), ANSWERS);
  return page;
}

async function checkFolder(context, folder, script, body = '') {
  if (script)
    writeFileSync(
      join(cwd, folder, 'index.html'),
      `<!doctype html><body>${body}<script type="module" src="${script}"></script>`,
    );
  const { server, origin } = await serve(join(cwd, folder), 0);
  context.after(() => server.close());
  return checkPage(context, origin, !/^(react|vue)/.test(folder));
}

test('Node.js: import, require, and from a worker of the app', () => {
  for (const args of [['node.js'], ['node.cjs'], ['node.js', 'in-worker']]) {
    assert.deepEqual(JSON.parse(node(...args)), ANSWERS);
  }
});

test('Bun and Deno, with their own workers', () => {
  assert.deepEqual(JSON.parse(tool('bun', 'other-runtime.js')), ANSWERS);
  assert.deepEqual(JSON.parse(tool('deno', 'run', '--no-lock', 'other-runtime.js')), ANSWERS);
});

test('Cloudflare Workers: a call while loading starts the solver, or the error says so', () => {
  tool('esbuild', 'edge-early.js', 'edge-late.js', '--bundle', '--format=esm', '--outdir=edge');
  assert.equal(Number(tool('workerd', 'test', 'edge.capnp', 'early:*')), ANSWERS[1]);
  assert.match(
    tool('workerd', 'test', 'edge.capnp', 'late:*'),
    /^UNSUPPORTED this runtime forbids compiling WebAssembly; on Cloudflare Workers, make one call/,
  );
});

test('Jest', () => {
  assert.equal(
    JSON.parse(tool('jest', '--json', '--testMatch', '**/*.spec.cjs')).numPassedTests,
    1,
  );
});

test('TypeScript, under bundler and nodenext resolution', () => {
  cpSync(join(cwd, 'typed.ts'), join(cwd, 'typed.cts'));
  const strict = ['--strict', '--target', 'es2022', '--types', 'slidewise'];
  tool(
    'tsc',
    ...strict,
    '--module',
    'esnext',
    '--moduleResolution',
    'bundler',
    '--outDir',
    'bundler',
    'typed.ts',
  );
  for (const file of ['typed.ts', 'typed.cts'])
    tool('tsc', ...strict, '--module', 'nodenext', '--outDir', 'nodenext', file);
  for (const file of ['bundler/typed.js', 'nodenext/typed.js', 'nodenext/typed.cjs']) {
    assert.deepEqual(JSON.parse(node(file)), ANSWERS.slice(0, 2));
  }
});

// These files also hold mistakes, and fail where the checker lets one pass.
test("the tags are typed in React's TSX, beside an app's own declaration too", () => {
  const flags = '--strict --noEmit --jsx react-jsx --target es2022 --types slidewise'.split(' ');
  for (const module of ['preserve', 'nodenext'])
    for (const file of [['typed-react.tsx'], ['typed-by-hand.tsx', '--skipLibCheck']])
      assert.equal(tool('tsc', ...flags, '--module', module, ...file), '');
});

test("the tags are typed in Vue's templates", () => {
  assert.equal(tool('vue-tsc', '-p', 'tsconfig.vue.json'), '');
});

test("Vite's development server", async (context) => {
  const vite = spawn(program('vite'), ['--host', '127.0.0.1', '--port', '0'], {
    cwd,
    stdio: ['pipe', 'pipe', 'inherit'],
  });
  context.after(() => vite.kill());
  const address = await new Promise((resolve, reject) => {
    vite.on('exit', reject);
    vite.stdout.on('data', (text) => {
      const found = /http:\S+/.exec(stripVTControlCharacters(`${text}`));
      if (found) resolve(found[0]);
    });
  });
  await checkPage(context, address);
});

for (const minified of [false, true]) {
  const kind = minified ? 'minified' : 'plain';

  test(`Vite, ${kind}`, async (context) => {
    tool('vite', 'build', '--outDir', `vite-${kind}`, ...(minified ? [] : ['--minify', 'false']));
    await checkFolder(context, `vite-${kind}`);
  });

  test(`webpack, ${kind}`, async (context) => {
    tool(
      'webpack',
      '--fail-on-warnings',
      ...['asset', 'entrypoint'].map((part) => `--performance-max-${part}-size=${WEBPACK_BYTES}`),
      '--mode',
      minified ? 'production' : 'development',
      '-o',
      `webpack-${kind}`,
      '--output-public-path',
      '/',
    );
    await checkFolder(context, `webpack-${kind}`, 'main.js');
  });

  test(`esbuild, ${kind}`, async (context) => {
    tool(
      'esbuild',
      'src/index.js',
      'own-worker.js',
      '--bundle',
      '--format=esm',
      `--minify=${minified}`,
      `--outdir=esbuild-${kind}`,
    );
    await checkFolder(context, `esbuild-${kind}`, 'src/index.js');
  });
}

test('React, rendered on the server and then hydrated', async (context) => {
  const html = node('react-server.js').trim();
  assert.match(html, /<output>21 0<\/output><sliding-puzzle board="4 5 0\/1 2 3"/);
  tool('esbuild', 'react-client.js', '--bundle', '--outdir=react');
  const page = await checkFolder(context, 'react', 'react-client.js', html);
  await page.waitForFunction(() => document.querySelector('output').textContent === '5 5');
});

test('Vue', async (context) => {
  tool('esbuild', 'vue-client.js', '--bundle', '--outdir=vue');
  const page = await checkFolder(context, 'vue', 'vue-client.js');
  await page.waitForFunction(() => document.querySelector('output').textContent === '5');
});
