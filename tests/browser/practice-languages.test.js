// The practice page's two languages: choosing one, fetching Python, and the file for all the rest.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { describe, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import axe from 'axe-core';
import sirv from 'sirv';
import { keys, PHONE, useBrowser } from '../support/browser.js';
import { blankLast, distancesFrom } from '../support/oracle.js';
import { ROOT } from '../support/process.js';
import * as python from '../support/python-programs.js';
import { benchOf, openPractice, QUICK, THROWS } from './everywhere/practice.js';

const SITE = join(ROOT, 'dist/site');

/** The site, where `answer` may first deal with a request for one of Python's files. */
async function serveSite(context) {
  const files = sirv(SITE, { dev: true });
  const site = { asked: [], answer: (_response, pass) => pass() };
  const server = createServer((request, response) => {
    const pass = () => files(request, response);
    if (!request.url.includes('pyodide')) return pass();
    site.asked.push(request.url);
    site.answer(response, pass);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  context.after(() => server.close().closeAllConnections());
  return Object.assign(site, {
    address: `http://127.0.0.1:${server.address().port}/practice.html`,
  });
}

const untilText = (page, pattern) =>
  page.waitForFunction(
    (source) => new RegExp(source).test(document.querySelector('.download').textContent),
    { polling: 50 },
    pattern.source,
  );

describe('languages', () => {
  const world = useBrowser();
  const open = (...settings) => openPractice(world, ...settings);

  test('Python is fetched when chosen, with progress, again after a failure, and then no more', async (context) => {
    const site = await serveSite(context);
    const page = await world.open(context, site.address);
    const bench = benchOf(page);
    assert.equal(await bench.run(QUICK), 'All 720 boards pass');
    assert.deepEqual(site.asked, []);

    site.answer = (response) => response.writeHead(404).end();
    await page.click(bench.at('[value=python]'));
    await untilText(page, /could not be fetched\. The site answered 404/);
    site.answer = (response) => response.destroy();
    assert.equal(await bench.run(python.QUICK), 'Python could not be fetched');
    assert.match(await bench.text('.findings'), /Check your connection\. Try again/);

    site.answer = (response) => response.write(Buffer.alloc(2e6));
    await bench.press('fetch');
    await page.waitForFunction(() => document.querySelector('.download progress').value > 0.4);
    assert.ok(await bench.shows('.download progress'));
    await bench.press('run');
    await bench.press('stop');
    assert.equal(await bench.verdict(), 'The run did not finish');

    // As a host does that has one page for every address.
    site.answer = (response) => response.end('<!doctype html>');
    await page.reload();
    await bench.press('run');
    assert.equal(await bench.verdict(), 'Python did not start');

    site.answer = (_response, pass) => pass();
    await page.click(bench.at('.findings button'));
    assert.equal(await bench.verdict(), 'All 720 boards pass');
    site.asked.length = 0;
    assert.equal(await bench.run('lambda board: -1'), '360 of 720 boards fail');
    assert.deepEqual([site.asked, await bench.shows('.download')], [[], false]);
  });

  test('from file://, and in a frame with no origin, it says why there is no Python', async (context) => {
    const address = `${pathToFileURL(join(SITE, 'practice.html'))}#language=python`;
    const bench = benchOf(await world.open(context, address));
    assert.equal(await bench.run(python.QUICK), 'Python could not be fetched');
    assert.match(await bench.text('.findings'), /opened as a file/);
    assert.equal(await bench.code(), python.QUICK);

    const frame = `<iframe sandbox="allow-scripts" src="${world.origin}/site/practice.html#language=python"></iframe>`;
    const page = await world.host(context, frame, { script: false });
    await untilText(page.frames()[1], /This frame has no origin/);
  });

  test('its folder has its licences', () => {
    const folder = join(
      SITE,
      readdirSync(SITE).find((name) => name.startsWith('pyodide')),
    );
    const read = (file) => readFileSync(join(folder, file), 'utf8');
    assert.match(read('LICENSE-pyodide.txt'), /^Mozilla Public License Version 2\.0/);
    assert.match(read('LICENSE-python.txt'), /PYTHON SOFTWARE FOUNDATION LICENSE/);
  });

  /** For tests that run no Python, and so need not wait for it. */
  async function openWithoutPython(context, fragment = '', options = {}) {
    const site = await serveSite(context);
    site.answer = () => {};
    const page = await world.open(context, site.address + fragment, options);
    return [page, benchOf(page), site];
  }

  test('each language keeps its draft, and the choice outlasts the address', async (context) => {
    const [page, bench, { address }] = await openWithoutPython(context);
    await bench.write('// Mine');
    await page.click(bench.at('[value=python]'));
    assert.match(await bench.text('.task'), /LeetCode 773.*sliding_puzzle/);
    await bench.write('');
    await page.type(bench.at('.cm-content'), 'def f(b):\nif b:\nreturn 1');
    const typed = 'def f(b):\n    if b:\n        return 1';
    assert.equal(await bench.code(), typed);
    await page.goto(address);
    assert.equal(await bench.code(), typed);
    await page.click('[value=heuristic]');
    assert.match(await bench.code(), /^def heuristic/);
    await page.goto(`${address}#language=javascript`);
    assert.equal(await bench.code(), '// Mine');
  });

  test('in Python, Tab indents for a typist and passes anyone else on, and a return ends its block', async (context) => {
    const [page, bench] = await openWithoutPython(context, '#language=python');
    const focused = () => page.evaluate(() => document.activeElement.textContent);
    await page.focus(bench.at('.cm-content'));
    await keys(page, 'Tab');
    assert.equal(await focused(), 'Run');
    await page.focus(bench.at('.cm-content'));
    await bench.write('');
    await page.keyboard.type('def f(b):\nif b:\nreturn 1\nb = 2\n');
    await keys(page, 'Tab');
    await page.keyboard.type('pass');
    assert.equal(
      await bench.code(),
      'def f(b):\n    if b:\n        return 1\n    b = 2\n        pass',
    );
    await keys(page, 'Escape', 'Tab');
    assert.equal(await focused(), 'Run');
  });

  test('code in the other language is carried over, and no draft is lost', async (context) => {
    const [page, bench] = await openWithoutPython(context, '#language=python');
    const choose = (language) => page.click(bench.at(`[value=${language}]`));
    await bench.write('# My Python');
    await choose('javascript');
    await bench.write('/*\ndef sliding_puzzle(board):\n*/');
    assert.equal(await bench.shows('.other-language'), false);
    await bench.press('reset');
    assert.equal(await bench.run(python.QUICK), 'This looks like Python');
    await page.click(bench.at('.findings [data-action=switch]'));
    assert.deepEqual(
      [await bench.code(), await bench.text('.verdict')],
      [python.QUICK, 'Not run yet'],
    );
    await bench.press('undo');
    assert.equal(await bench.code(), '# My Python');

    await bench.write(QUICK);
    assert.equal(await bench.text('.other-language button'), 'Switch to JavaScript');
    await bench.press('switch');
    assert.equal(await bench.code(), QUICK);
    await bench.press('undo');
    assert.match(await bench.code(), /Your search goes here/);
    await choose('python');
    assert.equal(await bench.code(), '# My Python');
  });

  test('on a phone the text is 16 px, buttons indent, and nothing spills', async (context) => {
    const [page, bench] = await openWithoutPython(context, '#language=python', PHONE);
    const sizeOf = (node) => getComputedStyle(node).fontSize;
    assert.equal(await page.$eval('.cm-content', sizeOf), '16px');
    await page.tap(bench.at('.cm-content'));
    await bench.write('pass');
    for (const action of ['indent', 'indent', 'outdent']) await page.tap(`[data-action=${action}]`);
    assert.equal(await bench.code(), '    pass');
    assert.ok(await page.$eval('.cm-content', (node) => node === document.activeElement));
    await bench.write(QUICK);
    await page.evaluate(axe.source);
    const { violations } = await page.evaluate(() => axe.run());
    assert.deepEqual(
      violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
      [],
    );
    assert.equal(await page.$eval('html', (root) => root.scrollWidth - root.clientWidth), 0);
  });

  test('on a phone the verdict comes into sight', async (context) => {
    const [page, bench] = await open(context, '', PHONE);
    await bench.write(THROWS);
    await page.$eval('[data-action=run]', (button) => button.scrollIntoView({ block: 'end' }));
    await page.tap('[data-action=run]');
    await bench.verdict();
    for (const part of ['.verdict', '.exhibit']) {
      assert.ok(await (await page.$(part)).isIntersectingViewport({ threshold: 1 }), part);
    }
  });

  test('the download has each board once, with the oracle’s answer', async (context) => {
    const [page] = await open(context);
    const text = await page.evaluate(
      () =>
        new Promise((resolve) => {
          HTMLAnchorElement.prototype.click = async function () {
            resolve((await fetch(this.href)).text());
          };
          document.getElementById('answers').click();
        }),
    );
    assert.match(text, /^(([0-5] ){6}-?\d+\n){720}$/);
    const distances = distancesFrom(blankLast(2, 3));
    const lines = text
      .trim()
      .split('\n')
      .map((line) => line.split(' '));
    assert.equal(new Set(lines.map((line) => `${line.slice(0, 6)}`)).size, 720);
    for (const line of lines) {
      const answer = Number(line.pop());
      assert.deepEqual([new Set(line).size, answer], [6, distances.get(`${line}`) ?? -1]);
    }
  });
});
