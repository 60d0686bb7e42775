// Letters, twins, picked tiles and pushes on index.html.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { copiedBy, PHONE, useBrowser, widget } from '../support/browser.js';
import { textOnPaper } from '../support/paper.js';
import { chooseGoal, rulesOnShow, shows, textIn, unfold } from '../support/solver-page.js';

const world = useBrowser();

async function open(context, hash = '', options = {}) {
  const page = await world.open(context, `index.html${hash}`, options);
  return [widget(page), page];
}

async function retype(page, selector, text) {
  await page.focus(selector);
  await page.$eval(selector, (box) => box.select());
  await page.keyboard.type(text);
}

test('a tray of letters is typed as it appears, and a reload and a link keep it', async (context) => {
  const [puzzle, page] = await open(context, '', PHONE);
  for (const part of ['#rules', '#rules-line', '#review']) assert.ok(!(await shows(page, part)));
  await unfold(page, 'rules');
  assert.equal(await textIn(page, '#goal'), 'blank-last');
  await page.type('#finished-text', 'RATE / YOUR / MIND / PAL');
  await page.reload();
  await page.click('#use-finished');
  await puzzle.type('RATE/YOUR/MIND/P_AL');
  await puzzle.untilText('.headline', /^2 moves/);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), PHONE.width);
  const [linked] = await open(context, new URL(await copiedBy(page, '#copy-link')).hash);
  await page.reload();
  for (const one of [puzzle, linked]) {
    assert.deepEqual(await one.get('labels'), [...'RATEYOURMINDPAL']);
    assert.deepEqual((await one.get('board'))[3], [13, 0, 14, 15]);
  }
});

test('twins go to their own goal in 24 moves, by either box', async (context) => {
  const [puzzle, page] = await open(context);
  await puzzle.type('111/222/330');
  await unfold(page, 'rules');
  await page.type('#finished-text', '332/221/110');
  await page.click('#use-finished');
  await puzzle.untilText('.headline', /^24 moves/);

  const [other, second] = await open(context);
  await other.type('111/222/330');
  await other.press('useLabels');
  assert.equal(await other.get('labels'), null);
  await other.press('isFinished');
  await chooseGoal(second, 'own');
  assert.equal(await textIn(second, '#goal-text'), '1 1 1/2 2 2/3 3 _');
  await retype(second, '#goal-text', '332/221/110');
  await other.untilText('.headline', /^24 moves/);
  await second.reload();
  assert.equal(await textIn(second, '#goal-text'), '332/221/110');
});

test('a tray may be words, and a bad one changes nothing', async (context) => {
  const [puzzle, page] = await open(context, '#moves=RD');
  const before = await puzzle.get('state');
  await unfold(page, 'rules');
  await page.type('#finished-text', 'ABC/DEFG/HI');
  await page.click('#use-finished');
  assert.match(await page.$eval('#finished-error', (node) => node.textContent), /row 2/);
  assert.deepEqual(await puzzle.get('state'), before);
  await retype(page, '#finished-text', 'red red blue\nsky sea _');
  await page.click('#use-finished');
  assert.deepEqual(await puzzle.get('state'), { ...before, labels: 'red red blue sky sea' });
  await page.click('[data-rule=labels]');
  assert.deepEqual(await puzzle.get('state'), before);
});

const pick = async (page, ...tiles) => {
  for (const tile of tiles) await page.click(`#only-these-tiles [value="${tile}"]`);
};
const picked = (page) =>
  page.$$eval('#only-these-tiles :checked', (boxes) => boxes.map(({ value }) => Number(value)));

test('only the picked tiles matter, wherever the blank ends', async (context) => {
  const [puzzle, page] = await open(context, '#board=13,5,0,11/15,2,10,4/14,1,12,7/6,8,9,3');
  await unfold(page, 'rules');
  await pick(page, 1, 2, 3, 4);
  await puzzle.untilText('[part=status]', /^27 moves\s+The proven/);
  assert.deepEqual(await rulesOnShow(page), ['Only some tiles matter']);
  assert.match(await copiedBy(page, '#copy-link'), /3&alike=0,5,6,7,8,9,10,11,12,13,14,15$/);
  await page.reload();
  await puzzle.type('1 2 3 4/0 5 10 13/14 11 12 7/6 8 9 15');
  await puzzle.untilText('.headline', /^0 moves/);
  await page.select('#rows', '2');
  assert.deepEqual([await picked(page), await rulesOnShow(page)], [[], []]);
  await puzzle.press('undo');
  assert.deepEqual(await picked(page), [1, 2, 3, 4]);
  await page.click('#open-embed');
  assert.match(await textIn(page, '#embed-tag'), / alike="0 5 6 7 8 9 10 11 12 13 14 15">/);
});

test('a game of picked tiles keeps its letters, and is reviewed and drawn by the same rule', async (context) => {
  const hash = '#board=4,1,2/5,0,3&labels=A,B,C,D,E&mode=play';
  const [puzzle, page] = await open(context, hash, PHONE);
  await unfold(page, 'rules');
  await pick(page, 1);
  await page.click('#close-rules');
  assert.equal(await puzzle.text('.field'), 'ABCDE');
  assert.equal(await puzzle.text('.detail'), '3 still needed');
  for (const tile of [3, 3, 5, 4, 1]) await page.touchscreen.tap(...(await puzzle.centre(tile)));
  await puzzle.untilText('.detail', /^Solved in 5 moves. The minimum is 3/);
  await page.waitForSelector('#review-summary::-p-text(The minimum from the start is 3)');
  await page.click('#open-downloads');
  for (const figure of ['#review-start', '#downloads']) {
    const alike = await widget(page, `${figure} sliding-puzzle-figure`).get('alike');
    assert.deepEqual(alike, [[0, 2, 3, 4, 5]]);
  }
});

test('dots in a link or a stored page are labels, so the blank must get home', async (context) => {
  const [puzzle, page] = await open(context, '#board=1,2,3/0,4,5&labels=1,2,3,·,·');
  assert.equal(await puzzle.text('.headline'), '2 moves');
  // The stored page of a release that had `names`.
  await page.evaluateOnNewDocument(() => {
    const key = `slidewise:page:${history.state.id}`;
    const visit = JSON.parse(sessionStorage[key]);
    const past = [{ board: '1 2 3/0 4 5', labels: 'A B C D E' }];
    Object.assign(visit.page, { names: [...'12345'], history: { past, future: [] } });
    sessionStorage[key] = JSON.stringify(visit);
  });
  await page.reload();
  assert.deepEqual([await puzzle.text('.headline'), await puzzle.get('alike')], ['2 moves', null]);
  await puzzle.press('undo');
  assert.equal(await puzzle.text('.field'), 'ABCDE');
  await puzzle.press('redo');
  await unfold(page, 'rules');
  await pick(page, 1, 2, 3);
  assert.equal(await puzzle.text('.headline'), '0 moves');
});

test('pushes are chosen on the page, said while folded, and kept', async (context) => {
  const [puzzle, page] = await open(context, '#board=7,0,4/5,6,2/3,8,1');
  await unfold(page, 'rules');
  await page.click('[value=multi-tile]');
  await page.click('#close-rules');
  await page.reload();
  await puzzle.untilText('.headline', /^18 pushes/);
  assert.deepEqual(await rulesOnShow(page), ['Counted in pushes']);
  assert.match(await copiedBy(page, '#copy-link'), /metric=multi-tile/);
  await page.click('#open-rules');
  await page.click('[value=single-tile]');
  await puzzle.untilText('.headline', /^\d+ moves/);
});

test('an example brings its own labels and count, and takes them away', async (context) => {
  const [puzzle, page] = await open(context);
  for (const [name, headline, tiles, labels = tiles] of [
    ['Letters: Rate your mind', /^\d+ moves/, 'RATEYOURMINDPAL'],
    ['Twins: three of a kind', /^24 moves/, '11122233'],
    ['Counted in pushes', /^18 pushes/, '12345678', null],
    ['Only the top row matters', /^\d+ moves/, '12345678', null],
    ['3×3, the hardest', /^31 moves/, '12345678', null],
  ]) {
    await page.select('#examples', name);
    await puzzle.untilText('.headline', headline);
    assert.deepEqual(await puzzle.get('labels'), labels && [...labels]);
    assert.equal(await puzzle.text('.field'), tiles);
  }
});

test('twins are picked together, so that either may get home', async (context) => {
  const [puzzle, page] = await open(context);
  await unfold(page, 'rules');
  await page.type('#finished-text', 'RATE/YOUR/MIND/PAL\n');
  await puzzle.type('RATE/YOUR/MIND/PLA');
  await pick(page, 8);
  assert.deepEqual(await picked(page), [1, 8]);
  await puzzle.untilText('.headline', /^(0 moves|Already)/);
  await pick(page, 1);
  assert.equal(await puzzle.get('alike'), null);
  assert.equal(await textIn(page, '#finished-text'), 'RATE/YOUR/MIND/PAL');
});

test("a link to the search keeps the other tabs' rules, and its embed has none", async (context) => {
  const [, page] = await open(
    context,
    '#board=2,1,3/4,5,0&labels=A,B,C,D,D&alike=0,3&metric=multi-tile',
  );
  await page.click('#views [value=search]');
  const [linked] = await open(context, new URL(await copiedBy(page, '#copy-link')).hash);
  assert.deepEqual(await linked.get('labels'), [...'ABCDD']);
  assert.deepEqual(await linked.get('alike'), [[0, 3]]);
  assert.equal(await linked.get('metric'), 'multi-tile');
  await page.bringToFront();
  await page.click('#open-embed');
  assert.match(await textIn(page, '#embed-tag'), /<sliding-puzzle-search board="[^"]*">/);
});

test('with every tile picked the ticks stay, so that one can be freed', async (context) => {
  const [puzzle, page] = await open(context, '#board=4,1,2/5,0,3');
  const all = [1, 2, 3, 4, 5];
  await unfold(page, 'rules');
  await pick(page, ...all);
  await page.reload();
  assert.deepEqual([await picked(page), await puzzle.get('alike')], [all, null]);
  await pick(page, 5);
  assert.deepEqual(await puzzle.get('alike'), [[0, 5]]);
  await puzzle.press('undo');
  assert.deepEqual(await picked(page), all);
  await pick(page, 5);
  await page.click('[data-rule=alike]');
  assert.deepEqual(await picked(page), []);
  await pick(page, 1, 3, 5);
  await page.type('#finished-text', 'AAB/BC_\n');
  assert.deepEqual(await picked(page), all);
  await page.select('#rows', '3');
  assert.deepEqual(await picked(page), []);
});

test('in a game, a screen reader hears each answer when it comes', async (context) => {
  const [puzzle, page] = await open(context, '#board=8,6,7/2,5,4/3,0,1&mode=play&moves=DR');
  await puzzle.untilText('[aria-live]', /^2 right\. 29 still needed/);
  await unfold(page, 'rules');
  await pick(page, 1);
  await puzzle.untilText('.detail', /^1?\d still needed/);
  assert.equal(await puzzle.text('[aria-live]'), `2 right. ${await puzzle.text('.detail')}`);
  await page.$eval('sliding-puzzle', (element) => element.edit({ alike: '0 1 2 3 4 5 6 7 8' }));
  await puzzle.untilText('[aria-live]', /^2 right\. Solved in 2 moves\. The minimum is 0/);
});

test('a large picker shows that it goes on, and is one Tab stop with arrows', async (context) => {
  const [, page] = await open(context, '#size=10x10&seed=1&mode=play', PHONE);
  await unfold(page, 'rules');
  const shownOfRow = await page.$eval('#only-these-tiles', (grid) => {
    const { top, height } = grid.children[60].getBoundingClientRect();
    return (grid.getBoundingClientRect().bottom - top) / height;
  });
  assert.ok(shownOfRow > 0.3 && shownOfRow < 0.7, `${shownOfRow}`);
  await page.focus('#only-these-tiles input');
  for (const key of ['ArrowUp', 'ArrowDown', 'ArrowRight', 'Space', 'Tab'])
    await page.keyboard.press(key);
  assert.deepEqual(await picked(page), [12]);
  assert.equal(await page.evaluate(() => document.activeElement.id), 'close-rules');
  assert.equal(await widget(page).get('moves'), '');
});

test('the picks are printed with their goal, and the search says that it ignores them', async (context) => {
  const [, page] = await open(context, '#board=8,6,7/2,5,4/3,0,1&alike=0,4,5,6,7,8');
  const [paper] = await textOnPaper(page);
  assert.match(paper, /Goal Dimmed tiles and the blank may end anywhere\.? 1 2 3/);
  await page.click('#views [value=search]');
  assert.ok(await shows(page, '#search-rules::-p-text(ignores picked tiles)'));
});
