// The practice page, as a learner and an author use it.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, test } from 'node:test';
import axe from 'axe-core';
import { keys, PHONE, useBrowser } from '../support/browser.js';
import { blankLast, distancesFrom, keyOf, minimumOf } from '../support/oracle.js';
import { HEURISTICS, MISTAKEN } from '../support/programs.js';
import {
  benchOf,
  ENDLESS,
  openPractice,
  QUICK,
  THROWS,
  testPractice,
} from './everywhere/practice.js';

const WRAPS = MISTAKEN.wrapping['blank ± 1 in a flat string'];
const DISTANCES = distancesFrom(blankLast(2, 3));

const rowsIn = (text) => text.split('/').map((row) => row.split(' ').map(Number));

async function chord(page, modifier, key) {
  await page.keyboard.down(modifier);
  await page.keyboard.press(key);
  await page.keyboard.up(modifier);
}

describe('the page', () => {
  const world = useBrowser();
  const open = (...settings) => openPractice(world, ...settings);

  testPractice(world);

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
      ['function one() {}\nfunction two() {}', /Write function slidingPuzzle\(board\)/],
      ['function solve() {}', /Your only function, solve, was called/],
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
    await keys(page, ...Array(6).fill('Tab'), 'ArrowRight');
    assert.match(await bench.code(), /function heuristic/);
    await keys(page, 'ArrowLeft', 'Tab', 'Tab');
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
    const chrome = 'header, footer, #exercises';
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
