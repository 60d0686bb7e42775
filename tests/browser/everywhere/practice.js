// The practice page's editor and sandbox.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { test } from 'node:test';
import { MANHATTAN, MISTAKEN, RIGHT } from '../../support/programs.js';
import * as python from '../../support/python-programs.js';

export const QUICK = RIGHT['a table that is kept between calls'];
export const ENDLESS = MISTAKEN['no-end']['an empty loop'];
export const THROWS =
  'function slidingPuzzle(board) {\n  console.log(board);\n  return board[2][0];\n}';

/** The exercise on show, in a page or a frame. */
export function benchOf(page) {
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
        (selector) =>
          !/Running|Starting|Not run/.test(document.querySelector(selector).textContent),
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
export async function openPractice(world, context, fragment = '', options = {}) {
  const page = await world.open(context, 'embed.html', options);
  await page.evaluate(() => localStorage.clear());
  await page.goto(`${world.origin}/site/practice.html${fragment}`);
  return [page, benchOf(page)];
}

/** A server that lets anyone in, and the paths that it was asked for. */
async function listen(context) {
  const requests = [];
  const server = createServer(({ url }, response) => {
    requests.push(url);
    const headers = { 'access-control-allow-origin': '*', 'content-type': 'text/javascript' };
    response.writeHead(200, headers).end();
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  context.after(() => server.close());
  return { address: `127.0.0.1:${server.address().port}`, requests };
}

export function testPractice(world) {
  test('errors have their lines, an endless loop is stopped, and then all is well', async (context) => {
    const [page, bench] = await openPractice(world, context);
    assert.equal(await bench.run('// One\n\nlet two = (;\n'), 'The program could not run');
    assert.match(await bench.text('.thrown'), /^Line 3: SyntaxError: (?!.*importScripts)/);
    await bench.run(THROWS);
    assert.match(await bench.text('.thrown'), /^Line 3: TypeError.*return board\[2\]\[0\];/);
    assert.equal(await bench.text('.console pre'), '[[1, 2, 3], [4, 5, 0]]');
    await bench.run(MISTAKEN['endless-recursion']['no visited set']);
    assert.match(await bench.text('.mistake'), /recursion overflows/);
    await bench.run(MISTAKEN['off-board']['a flat string, checked only below']);
    assert.match(await bench.text('.mistake'), /^Neighbours with no bounds check/);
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
    const { address, requests } = await listen(context);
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

  test('Python passes, prints, has its lines, and reaches no network', async (context) => {
    const { address, requests } = await listen(context);
    const [, bench] = await openPractice(world, context, '#language=python');
    const reaching = `import js
from pyodide.http import open_url
for reach in (
    lambda: js.fetch("http://${address}/fetch").catch(lambda error: None),
    lambda: js.importScripts("http://${address}/script"),
    lambda: open_url("http://${address}/xhr"),
):
    try:
        reach()
        print("sent")
    except Exception as error:
        print(type(error).__name__)
print(js.origin, hasattr(js, "localStorage"))
`;
    assert.equal(await bench.run(reaching + python.QUICK), 'All 720 boards pass');
    assert.equal(await bench.text('.console pre'), 'sent JsException JsException null False');

    await bench.run(
      'def third(rows):\n    return rows[2]\ndef sliding_puzzle(board):\n    print(board)\n    return third(board)',
    );
    assert.match(
      await bench.text('.thrown'),
      /^Line 2: IndexError: list index out of range return rows\[2\] Called from line 5\. Go/,
    );
    assert.equal(await bench.text('.console pre'), '[[1, 2, 3], [4, 5, 0]]');
    assert.deepEqual(requests, []);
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
}
