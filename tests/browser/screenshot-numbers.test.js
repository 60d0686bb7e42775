// From a numbered screenshot to the moves, and the dialog's place in the page.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import axe from 'axe-core';
import { copiedBy, keys, PHONE, useBrowser } from '../support/browser.js';
import { blankLast, minimumOf, rowsOf } from '../support/oracle.js';
import {
  action,
  isOpen,
  pasteNumbered,
  press,
  settled,
  tile,
} from '../support/screenshot-dialog.js';
import { openSolver, rulesOnShow, shows, textOf } from '../support/solver-page.js';

const world = useBrowser();
const BOARD = rowsOf([4, 1, 3, 7, 2, 6, 0, 5, 8], 3);
const SMUDGED = rowsOf([4, 1, 3, '#', 2, 6, 0, '#', 8], 3);

const titleOf = (page) => textOf(page, '#screenshot h2');
const untilOpen = (page, isWanted) =>
  page.waitForFunction(
    (isWanted) =>
      document.getElementById('screenshot').open === isWanted &&
      !!history.state.isDialog === isWanted,
    { polling: 20 },
    isWanted,
  );

test('a sure reading is a plain board with its cut-out, which one press reopens', async (context) => {
  const { page, puzzle } = await openSolver(world, context);
  await pasteNumbered(page, BOARD);
  await puzzle.untilText('.headline', new RegExp(`^${minimumOf(BOARD, blankLast(3, 3))} moves`));
  assert.deepEqual([await puzzle.get('board'), await rulesOnShow(page)], [BOARD, []]);
  assert.match(await textOf(page, '#shot-result-text'), /taken to end last/);
  await page.waitForFunction(() => location.hash.includes('4,1,3'));
  await puzzle.press('forward');
  await page.reload();
  await page.click('#shot-correct');
  await settled(page);
  await press(page, 'next');
  await puzzle.until(({ step }) => step === 1);
  await page.click('#shot-correct');
  await settled(page);
  await page.select(action('menu'), 'blank-first');
  await press(page, 'next');
  assert.equal(await puzzle.get('goal'), 'blank-first');
  assert.ok(await shows(page, '#shot-cut-out'));
  await puzzle.type('123405');
  assert.deepEqual([await shows(page, '#shot-result'), await rulesOnShow(page)], [false, []]);
  await puzzle.press('undo');
  assert.ok(await shows(page, '#shot-cut-out'));
});

test('doubtful tiles are marked and asked about, and nothing is solved until they are settled', async (context) => {
  const { page, puzzle } = await openSolver(world, context);
  const before = await puzzle.get('board');
  await pasteNumbered(page, SMUDGED);
  const marked = () =>
    page.$$eval('.shot-tiles button', (buttons) =>
      buttons.flatMap(({ ariaLabel }, cell) => (/perhaps/.test(ariaLabel) ? [cell] : [])),
    );
  assert.deepEqual(await marked(), [3, 6, 7]);
  assert.match(await textOf(page, action('next')), /^Yes, /);
  for (const [cell, number] of [
    [3, 5],
    [7, 5],
  ]) {
    await page.focus(tile(cell));
    await keys(page, 'Enter');
    await page.select(action('menu'), `${number}`);
    assert.equal(await titleOf(page), `Is this tile ${number}?`);
    await press(page, 'next');
  }
  const lastTitle = await titleOf(page);
  await press(page, 'undo');
  await page.reload();
  await settled(page);
  await press(page, 'undo', 'redo');
  assert.equal(await titleOf(page), 'Is this tile 5?');
  await press(page, 'redo');
  assert.equal(await titleOf(page), lastTitle);
  while ((await marked()).length) await press(page, 'next');
  assert.deepEqual(await puzzle.get('board'), before);
  await press(page, 'next');
  assert.deepEqual(await puzzle.get('board'), BOARD);
});

test('a solved or unsolvable board is doubted, and the main button does not solve', async (context) => {
  const { page, puzzle } = await openSolver(world, context);
  await pasteNumbered(page, blankLast(2, 3));
  assert.match(await textOf(page, '.shot-verdict'), /solved already/);
  await press(page, 'next');
  assert.equal(await titleOf(page), 'Mark the board');
  await pasteNumbered(page, rowsOf([4, 2, 1, 5, 0, 3], 3));
  await press(page, 'next');
  assert.match(await titleOf(page), /^Is this tile/);
  await press(page, 'next', 'anyway');
  await puzzle.untilText('.headline', /^-1/);
});

test('where parity only allows blank first, that is proposed', async (context) => {
  const { page, puzzle } = await openSolver(world, context);
  await pasteNumbered(page, rowsOf([1, 5, 2, 3, 4, 0, 6, 7], 4));
  assert.equal(await titleOf(page), 'Does the blank end top left?');
  await press(page, 'next', 'next');
  await puzzle.untilText('.headline', /^2 moves/);
});

test('where no cell is empty, a tile parks, and the first and the last move are said', async (context) => {
  const { page, puzzle } = await openSolver(world, context);
  await pasteNumbered(page, rowsOf([1, 4, 3, 5, 2, 6], 3));
  assert.equal(await titleOf(page), 'No cell is empty');
  await page.click(tile(0));
  await press(page, 'next');
  assert.match(
    await textOf(page, '#shot-result-text'),
    /^First slide tile 1 into the slot, and last/,
  );
  const board = rowsOf([0, 3, 2, 4, 1, 5], 3);
  await puzzle.untilText(
    '.headline',
    new RegExp(`^${minimumOf(board, rowsOf([0, 1, 2, 3, 4, 5], 3))} moves`),
  );
  assert.deepEqual(await puzzle.get('labels'), ['2', '3', '4', '5', '6']);
  await copiedBy(page, '#copy-link');
  assert.match(await textOf(page, '#notice'), /leaves out the slot.* First slide tile 1/);
  await pasteNumbered(page, BOARD);
  await untilOpen(page, false);
  await page.reload();
  await puzzle.press('undo');
  assert.match(await textOf(page, '#shot-result-text'), /^First slide tile 1/);
  await puzzle.run((element) => element.edit({ labels: null }));
  assert.equal(await shows(page, '#shot-result'), false);
});

test('a dragged corner has the size guessed again, unless it was chosen', async (context) => {
  const { page } = await openSolver(world, context);
  await pasteNumbered(page, rowsOf([5, 1, 3, 4, 2, 0, 7, 8, 9, 6, 10, 11], 4));
  await page.click('#shot-correct');
  await press(page, 'back');
  const leaveOutOneColumn = async () => {
    const boxes = await page.$$eval('.shot-corner', (nodes) =>
      nodes.map((node) => node.getBoundingClientRect().toJSON()),
    );
    for (const { x, y } of boxes.slice(1, 3)) {
      await page.mouse.move(x + 22, y + 22);
      await page.mouse.down();
      await page.mouse.move(x + 22 - (boxes[1].x - boxes[0].x) / 4, y + 22);
      await page.mouse.up();
    }
    await press(page, 'next');
    return (await page.$$('.shot-tiles button')).length;
  };
  assert.equal(await leaveOutOneColumn(), 9);
  await press(page, 'back');
  await page.select('#screenshot [aria-label=Columns]', '5');
  assert.equal(await leaveOutOneColumn(), 15);
});

test('the button starts anew and offers the last, and the browser’s Back closes the dialog', async (context) => {
  const { page, puzzle } = await openSolver(world, context, '#board=1,2,3/4,0,5');
  await pasteNumbered(page, SMUDGED);
  await page.evaluate(() => history.back());
  await untilOpen(page, false);
  assert.deepEqual(await puzzle.get('board'), rowsOf([1, 2, 3, 4, 0, 5], 3));
  await page.click('#open-screenshot');
  assert.ok(await shows(page, action('choose')));
  await press(page, 'last');
  assert.match(await titleOf(page), /^Is this/);
  await pasteNumbered(page, BOARD);
  await untilOpen(page, false);
  await page.waitForFunction(() => location.hash.includes('4,1,3'));
  await page.evaluate(() => history.forward());
  await untilOpen(page, true);
  await keys(page, 'Escape');
  await untilOpen(page, false);
  assert.deepEqual(await puzzle.get('board'), BOARD);
  await page.waitForFunction(() => location.hash.includes('4,1,3'));
  await page.goBack();
  assert.equal(page.url(), 'about:blank');
});

for (const [width, height] of [
  [320, 520],
  [740, 300],
]) {
  test(`at ${width}x${height} the main button is in sight, and the board is shown close up`, async (context) => {
    const { page, puzzle } = await openSolver(world, context, '', { ...PHONE, width, height });
    await pasteNumbered(page, blankLast(3, 3), { cell: 50 });
    for (const step of ['picture', 'next', 'back', 'back', null]) {
      assert.ok(await (await page.$(action('next'))).isIntersectingViewport({ threshold: 1 }));
      if (step) await press(page, step);
    }
    const [left, right] = await page.$$eval('.shot-corner', (nodes) =>
      nodes.map((node) => node.getBoundingClientRect().x),
    );
    assert.ok(right - left > 120, `the board is ${right - left} px wide`);
    assert.equal(await page.$eval('#screenshot', (node) => node.scrollWidth - node.clientWidth), 0);
    await page.tap(action('zoom'));
    assert.equal(await textOf(page, action('zoom')), 'Zoom in');
    await pasteNumbered(page, BOARD);
    await untilOpen(page, false);
    await puzzle.untilText('.headline', /moves/);
    assert.ok(await puzzle.isInSight('.headline'));
  });
}

test('axe finds nothing in a question or beside the result', async (context) => {
  const { page } = await openSolver(world, context, '', {
    media: { 'prefers-color-scheme': 'dark' },
  });
  await page.evaluate(axe.source);
  for (const board of [SMUDGED, BOARD]) {
    await pasteNumbered(page, board);
    const part = (await isOpen(page)) ? '#screenshot' : '#shot-result';
    const { violations } = await page.evaluate((part) => axe.run(part), part);
    assert.deepEqual(
      violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
      [],
    );
  }
});
