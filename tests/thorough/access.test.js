import assert from 'node:assert/strict';
import { test } from 'node:test';
import axe from 'axe-core';
import { keys, useBrowser, widget } from '../support/browser.js';

const world = useBrowser();

const STATES = {
  'index.html#step=2': null,
  'index.html#board=1,2,3/5,4,0&goal=123450': null,
  'index.html#board=1,1': null,
  'index.html#size=6x6&seed=1': null,
  'index.html#mode=play': (page) => widget(page).press('hint'),
  'index.html#mode=solve': (page) => widget(page).press('tapIn'),
  'index.html#mode=view': (page) => page.click('#open-embed'),
  'index.html#moves=LRRD&review=game&step=2': (page) => page.waitForSelector('#review-moves .lost'),
  'index.html#alike=0,4,5;1,2&mode=play&metric=multi-tile': null,
  'index.html#labels=A,B,C,D,E&alike=0,3,4,5': (page) => page.click('#open-rules'),
  'index.html#size=3x3&seed=1&method=rows&step=9': null,
  'index.html#size=3x3&seed=1&method=rows&mode=play': (page) => widget(page).press('hint'),
  'index.html#goal=spiral': (page) => widget(page).drag(1, 2),
  'index.html#view=search&algorithm=astar&step=3': null,
  'index.html#view=search&size=3x3&seed=1&algorithm=idastar&step=4': null,
  'index.html#view=search&size=6x6&seed=1&algorithm=bidirectional&step=40': null,
  'embed.html#mode=view&controls=none': null,
  'embed.html#view=search': null,
  'embed.html#bord=1': null,
  'embed.html#view=search&algorithm=astar&order=DURL&ties=oldest&notation=blank-directions': null,
  'learn.html': null,
  'learn.html#language=python': (page) => page.click('#hardest summary'),
  'by-hand.html': (page) => widget(page, '#own-board sliding-puzzle').press('tapIn'),
};

for (const scheme of ['light', 'dark']) {
  for (const [address, act] of Object.entries(STATES)) {
    test(`axe finds nothing on ${address}, ${scheme}`, async (context) => {
      const media = { 'prefers-color-scheme': scheme, 'prefers-reduced-motion': 'reduce' };
      const page = await world.open(context, address, { media });
      await act?.(page);
      await page.evaluate(axe.source);
      const { violations, passes } = await page.evaluate(() => axe.run());
      assert.deepEqual(
        violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`),
        [],
      );
      assert.ok(passes.length > 10);
    });
  }
}

test('by keyboard alone, a screen reader hears the board, each move and the answer', async (context) => {
  const page = await world.host(context, '<sliding-puzzle></sliding-puzzle>');
  const puzzle = widget(page);
  const heard = () => puzzle.text('[aria-live]');
  const focused = () =>
    puzzle.run(
      ({ shadowRoot: { activeElement: node } }) =>
        node.getAttribute('aria-label') ?? node.textContent,
    );
  await keys(page, 'Tab');
  assert.equal(await focused(), 'Board: 4 1 2; 5 blank 3');
  await keys(page, 'ArrowDown');
  assert.equal(await heard(), '5, row 2, column 1');
  await keys(page, 'Enter');
  assert.equal(await heard(), 'Picked up 5.');
  await keys(page, 'ArrowUp', 'Enter');
  assert.match(await heard(), /^Board: 5 1 2; 4 blank 3\. -1 no solution\. .*out of order/);
  await keys(page, 'Tab', 'Tab', 'Tab');
  assert.match(await focused(), /^Swap/);
  await keys(page, 'Enter');
  assert.match(await heard(), /\d+ moves\. The proven minimum/);
  for (let presses = 0; (await focused()) !== 'Step forward'; presses++) {
    assert.ok(presses < 8, 'Tab does not reach the playback');
    await keys(page, 'Tab');
  }
  await keys(page, 'Enter');
  assert.match(await heard(), /^\d (up|down|left|right)\. 1 of \d+$/);
});
