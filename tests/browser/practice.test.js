// The practice page, as a learner and an author use it.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { describe, test } from 'node:test';
import axe from 'axe-core';
import { findBrowser, keys, PHONE, useBrowser } from '../support/browser.js';
import { blankLast, distancesFrom, keyOf, minimumOf } from '../support/oracle.js';
import { HEURISTICS, MANHATTAN, MISTAKEN, RIGHT } from '../support/programs.js';

const QUICK = RIGHT['a table that is kept between calls'];
const WRAPS = MISTAKEN.wrapping['blank ± 1 in a flat string'];
const ENDLESS = MISTAKEN['no-end']['an empty loop'];
const THROWS = 'function slidingPuzzle(board) {\n  console.log(board);\n  return board[2][0];\n}';
const DISTANCES = distancesFrom(blankLast(2, 3));

const rowsIn = (text) => text.split('/').map((row) => row.split(' ').map(Number));

/** The exercise on show, in a page or a frame. */
function benchOf(page) {
  const at = (selector) => `main > section:not([hidden]) ${selector}`;
  const self = {
    at,
    // biome-ignore lint/performance/useDomNodeTextContent: blocks must be parted, as they are seen
    text: (selector) => page.$eval(at(selector), (node) => node.innerText.replace(/\s+/g, ' ')),
    shows: (selector) => page.$eval(at(selector), (node) => node.offsetHeight > 0),
    code: () =>
      page.$eval(at('.cm-content'), ({ children }) =>
        [...children].map((line) => line.textContent).join('\n'),
      ),
    press: (action) => page.$eval(at(`[data-action=${action}]`), (button) => button.click()),
    /** Selects all, and pastes. */
    write: (code) =>
      page.$eval(
        at('.cm-content'),
        (content, code) => {
          const command = /Mac/.test(navigator.platform) ? 'metaKey' : 'ctrlKey';
          content.dispatchEvent(new KeyboardEvent('keydown', { key: 'a', [command]: true }));
          const clipboardData = { getData: () => code };
          content.dispatchEvent(Object.assign(new Event('paste'), { clipboardData }));
        },
        code,
      ),
    async verdict() {
      await page.waitForFunction(
        (selector) => !/Running|Not run/.test(document.querySelector(selector).textContent),
        { polling: 50, timeout: 150_000 },
        at('.verdict'),
      );
      return self.text('.verdict');
    },
    async run(code) {
      await self.write(code);
      await self.press('run');
      return self.verdict();
    },
  };
  return self;
}

/** Opens the page with nothing kept from another test. */
async function openPractice(world, context, fragment = '', options = {}) {
  const page = await world.open(context, 'embed.html', options);
  await page.evaluate(() => localStorage.clear());
  await page.goto(`${world.origin}/site/practice.html${fragment}`);
  return [page, benchOf(page)];
}

async function chord(page, modifier, key) {
  await page.keyboard.down(modifier);
  await page.keyboard.press(key);
  await page.keyboard.up(modifier);
}

for (const name of ['chromium', 'firefox', 'webkit']) {
  const skip =
    name !== 'chromium' && !process.env.CI && !findBrowser(name) && `${name} is not installed`;
  describe(name, { skip }, () => {
    const world = useBrowser(name);

    test('errors have their lines, an endless loop is stopped, and then all is well', async (context) => {
      const [page, bench] = await openPractice(world, context);
      assert.equal(await bench.run('// One\n\nlet two = (;\n'), 'The program could not run');
      assert.match(await bench.text('.thrown'), /^Line 3: SyntaxError: (?!.*importScripts)/);
      await bench.run(THROWS);
      assert.match(await bench.text('.thrown'), /^Line 3: TypeError.*return board\[2\]\[0\];/);
      assert.equal(await bench.text('.console pre'), '[[1, 2, 3], [4, 5, 0]]');
      await bench.run(MISTAKEN['endless-recursion']['no visited set']);
      assert.match(await bench.text('.mistake'), /recursion overflows/);
      await bench.run(ENDLESS);
      assert.match(await bench.text('.mistake'), /^No end in sight/);
      assert.equal(await bench.run(QUICK), 'All 720 boards pass');
      await page.reload();
      assert.equal(await bench.code(), QUICK);
    });

    test('a heuristic is checked and raced', async (context) => {
      const [, bench] = await openPractice(world, context, '#exercise=heuristic');
      assert.equal(await bench.run(MANHATTAN), 'Admissible and consistent');
      assert.match(await bench.text('.findings'), /fewer than BFS, and just as many as Manhattan/);
    });

    test('the code reaches neither the network nor the storage', async (context) => {
      const requests = [];
      const server = createServer(({ url }, response) => {
        requests.push(url);
        const headers = { 'access-control-allow-origin': '*', 'content-type': 'text/javascript' };
        response.writeHead(200, headers).end();
      });
      await once(server.listen(0, '127.0.0.1'), 'listening');
      context.after(() => server.close());
      const address = `127.0.0.1:${server.address().port}`;
      const code = `for (const reach of [
        () => fetch('http://${address}/fetch').catch(() => {}),
        () => import('http://${address}/import').catch(() => {}),
        () => importScripts('http://${address}/script'),
        () => { const request = new XMLHttpRequest(); request.open('GET', 'http://${address}/xhr', false); request.send(); },
      ]) try { reach(); } catch {}
      console.log(self.origin, typeof localStorage);`;
      const [page, bench] = await openPractice(world, context);
      const socket = `try { new WebSocket('ws://${address}/socket'); } catch {}`;
      assert.equal(await bench.run(`${socket}\n${code}\n${QUICK}`), 'All 720 boards pass');
      assert.equal(await bench.text('.console pre'), 'null undefined');
      assert.deepEqual(requests, []);

      // The same code does get through from a worker of the page's own.
      await page.evaluate((code) => {
        const blob = new Blob([`${code}; postMessage(0)`], { type: 'text/javascript' });
        new Worker(URL.createObjectURL(blob)).onmessage = () => Object.assign(window, { sent: 1 });
      }, code);
      await page.waitForFunction(() => window.sent);
      assert.ok(requests.includes('/script') && requests.includes('/xhr'), `${requests}`);
    });

    test('in an iframe that only allows scripts, it works and says that nothing is kept', async (context) => {
      const listener = '<script>onmessage = ({ data }) => { window.data = data }</script>';
      const frame = `<iframe sandbox="allow-scripts" width="700" height="700" src="${world.origin}/site/practice.html"></iframe>`;
      const page = await world.host(context, listener + frame, { script: false });
      await page.waitForFunction(() => window.data?.height > 300);
      const bench = benchOf(page.frames()[1]);
      assert.ok(await bench.shows('.unkept'));
      assert.equal(await bench.run(QUICK), 'All 720 boards pass');
    });
  });
}

describe('the page', () => {
  const world = useBrowser();
  const open = (...settings) => openPractice(world, ...settings);

  test('the examples say what is true', async (context) => {
    const [page] = await open(context);
    const examples = await page.$$eval('.example > div', (nodes) =>
      nodes.map((node) => [node.firstChild.getAttribute('board'), node.lastChild.textContent]),
    );
    assert.equal(examples.length, 5);
    for (const [text, caption] of examples) {
      const board = rowsIn(text);
      const minimum =
        board.length === 2
          ? (DISTANCES.get(keyOf(board)) ?? -1)
          : minimumOf(board, blankLast(3, 3));
      assert.equal(Number(caption.match(/-?\d+/) ?? 0), minimum);
    }
  });

  test('a mistake is named, and the failing board is drawn with expected and got', async (context) => {
    const [page, bench] = await open(context);
    assert.match(await bench.run(WRAPS), /^\d+ of 720 boards fail$/);
    assert.match(await bench.text('.mistake'), /^Neighbours that wrap around/);
    const [board, height] = await page.$eval('.exhibit sliding-puzzle-figure', (figure) => [
      figure.getAttribute('board'),
      figure.offsetHeight,
    ]);
    const [expected, got] = (await bench.text('.exhibit dl')).match(/\d+/g).map(Number);
    assert.equal(expected, DISTANCES.get(keyOf(rowsIn(board))));
    assert.ok(got < expected && height >= 56);
    assert.equal(await bench.shows('.stale'), false);
    await bench.write(QUICK);
    assert.equal(await bench.shows('.stale'), true);
  });

  test('what is no number gets a word of help, and text stays text', async (context) => {
    const [page, bench] = await open(context);
    const markup = '<img src=icon.svg>';
    for (const [code, pattern] of [
      ['function slidingPuzzle() {}', /Got undefined.*without returning/],
      ['async function slidingPuzzle() { return 0; }', /Got a promise.*async/],
      ['function solve() {}', /Declare function slidingPuzzle\(board\)/],
      [
        `const slidingPuzzle = () => console.log('${markup}') ?? '${markup}';`,
        /<img.*string.*<img/,
      ],
      [`throw new Error('${markup}');`, /Line 1: Error: <img/],
      [`for (let n = 0; n < 1e6; n++) console.log(n);\n${QUICK}`, / 99 Only the first 100 lines/],
    ]) {
      await bench.run(code);
      assert.match(await bench.text('.findings'), pattern);
      assert.equal(await page.$('.result img'), null);
    }
  });

  test('during an endless loop the reader can type, and stop it', async (context) => {
    const [page, bench] = await open(context);
    await bench.run(ENDLESS);
    const created = new Promise((resolve) => page.once('workercreated', resolve));
    await bench.press('run-longer');
    await created;
    await page.click(bench.at('.cm-content'));
    await page.keyboard.type(' // still here');
    assert.equal(await bench.code(), `${ENDLESS} // still here`);
    assert.equal(await bench.text('.verdict'), 'Running…');
    await page.click(bench.at('[data-action=stop]'));
    await bench.verdict();
    assert.equal(await bench.text('.findings'), 'You stopped it.');
    assert.equal(await page.$('iframe'), null);
  });

  test('a heuristic that is too high is shown to be, and to lose the minimum', async (context) => {
    const [, bench] = await open(context, '#exercise=heuristic');
    assert.equal(await bench.run(HEURISTICS.tripled), 'Not admissible, and not consistent');
    assert.equal(await bench.text('.exhibit dl'), 'Minimum 1 Estimate 3');
    assert.match(await bench.text('.findings'), /Yours \d+ \d+ moves.*longer than the minimum/);
    assert.equal(await bench.run(HEURISTICS.patchy), 'Admissible, but not consistent');
    assert.match(await bench.text('.jump'), /Estimate 0/);
  });

  test('typing outlasts a closed tab, another tab, Reset and a reload', async (context) => {
    const [page, bench] = await open(context);
    const starter = await bench.code();
    const other = await world.browser.newPage();
    await other.goto(page.url());
    await benchOf(other).write('// From the other tab');
    await other.close();
    await page.bringToFront();
    await page.waitForFunction(() => document.body.textContent.includes('the other tab'));
    await page.click(bench.at('.cm-content'));
    await page.keyboard.type(', and this');
    await bench.press('reset');
    await page.reload();
    assert.equal(await bench.code(), starter);
    await bench.press('undo');
    assert.equal(await bench.code(), '// From the other tab, and this');
    await bench.press('redo');
    assert.equal(await bench.code(), starter);
    assert.equal(await bench.shows('.unkept'), false);
  });

  test('a full storage is said, and the code stays on show', async (context) => {
    const [page, bench] = await open(context);
    await bench.write('// Kept');
    await page.evaluate(() => {
      Storage.prototype.setItem = () => {
        throw new DOMException('full', 'QuotaExceededError');
      };
    });
    await bench.write('// Not kept');
    await page.evaluate(() => dispatchEvent(new Event('focus')));
    assert.deepEqual([await bench.code(), await bench.shows('.unkept')], ['// Not kept', true]);
  });

  test('a link chooses the exercise and the theme, and carries no code', async (context) => {
    const [page, bench] = await open(context, '?code=7777#exercise=heuristic&theme=dark&code=7777');
    assert.match(await bench.code(), /function heuristic/);
    assert.doesNotMatch(await bench.code(), /7777/);
    assert.equal(await page.$eval('html', (root) => getComputedStyle(root).colorScheme), 'dark');
    await page.click('[value=minimum]');
    await page.reload();
    assert.match(await bench.code(), /function slidingPuzzle/);
  });

  test('all by keyboard, and the editor is no trap', async (context) => {
    const [page, bench] = await open(context);
    const focused = () =>
      page.evaluate(() => document.activeElement.ariaLabel ?? document.activeElement.textContent);
    await keys(page, 'Tab', 'Tab', 'Tab', 'ArrowRight');
    assert.match(await bench.code(), /function heuristic/);
    await keys(page, 'ArrowLeft', 'Tab');
    assert.equal(await focused(), 'Your code');
    await chord(page, 'Control', 'a');
    await page.keyboard.type('function slidingPuzzle() {\nreturn oops;\n}');
    await chord(page, 'Control', 'Enter');
    assert.equal(await bench.verdict(), '720 of 720 boards fail');
    await keys(page, 'Tab');
    assert.equal(await focused(), 'Run');
    await keys(page, 'Tab', 'Tab', 'Tab', 'Tab', 'Tab');
    assert.equal(await focused(), 'Go to line 2');
    await keys(page, 'Enter');
    await page.keyboard.type('return 0; // ');
    assert.equal(await bench.code(), 'function slidingPuzzle() {\n  return 0; // return oops;\n}');
    await keys(page, 'Tab', 'Enter');
    assert.equal(await bench.verdict(), '719 of 720 boards fail');
  });

  for (const [theme, viewport] of [
    ['light', {}],
    ['dark', PHONE],
  ]) {
    test(`axe finds nothing, and nothing spills: ${theme}`, async (context) => {
      const [page, bench] = await open(context, `#theme=${theme}`, viewport);
      await page.evaluate(axe.source);
      const assertSound = async () => {
        const { violations, passes } = await page.evaluate(() => axe.run());
        assert.deepEqual(
          violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`),
          [],
        );
        assert.ok(passes.length > 10);
        assert.equal(await page.$eval('html', (root) => root.scrollWidth - root.clientWidth), 0);
      };
      await assertSound();
      for (const code of [QUICK, THROWS, WRAPS]) {
        assert.match(await bench.run(code), /720 boards/);
        await assertSound();
      }
      await page.click(bench.at('summary'));
      await assertSound();
      await page.click('[value=heuristic]');
      assert.match(await bench.run(HEURISTICS.tripled), /^Not admissible/);
      await assertSound();
    });
  }

  test('in print there are the code and the result, and no buttons', async (context) => {
    const [page, bench] = await open(context, '#theme=dark');
    await bench.run(THROWS);
    await page.emulateMediaType('print');
    assert.ok((await bench.shows('.cm-content')) && (await bench.shows('.exhibit')));
    assert.ok(await page.$$eval('button', (all) => !all.some((one) => one.checkVisibility())));
    assert.equal(await page.$eval('html', (root) => getComputedStyle(root).colorScheme), 'light');
  });

  test('the iframe in the docs follows the height, and keeps the code', async (context) => {
    const docs = readFileSync(new URL('../../docs/practice.md', import.meta.url), 'utf8');
    const snippet = docs.match(/```html\n(.*?)```/s)[1].replace('src="', `$&${world.origin}/site/`);
    const page = await world.host(context, snippet, { script: false });
    const untilFits = () =>
      page
        .frames()[1]
        .waitForFunction(() => Math.abs(innerHeight - document.body.offsetHeight) <= 1);
    await untilFits();
    const code = `${QUICK}${'\n'.repeat(10)}`;
    assert.equal(await benchOf(page.frames()[1]).run(code), 'All 720 boards pass');
    await untilFits();
    await page.reload();
    await untilFits();
    const frame = page.frames()[1];
    assert.equal(await benchOf(frame).code(), code);
    assert.equal(await benchOf(frame).shows('.unkept'), false);
    const chrome = 'header, footer, .tabs';
    assert.ok(await frame.$$eval(chrome, (all) => !all.some((one) => one.checkVisibility())));
  });

  test('from file://', async (context) => {
    const address = new URL('../../dist/site/practice.html', import.meta.url).href;
    assert.equal(
      await benchOf(await world.open(context, address)).run(QUICK),
      'All 720 boards pass',
    );
  });
});
