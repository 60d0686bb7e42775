// Nothing that a visitor has entered or played is lost, whatever they do next.
import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { copiedBy, keys, PHONE, swipe, useBrowser, widget } from '../support/browser.js';
import { assertSolves, blankLast, keyOf } from '../support/oracle.js';
import { scratchFolder } from '../support/scratch.js';
import { chooseGoal, openSolver, textIn, unfold } from '../support/solver-page.js';

const world = useBrowser();
const folder = scratchFolder();
const HARDEST = '#board=8,6,7/2,5,4/3,0,1';

const open = (...given) => openSolver(world, ...given);

async function followHints(page, count) {
  const puzzle = widget(page);
  for (let turn = 0; turn < count; turn++) {
    await puzzle.untilText('.detail', /^\d+ still needed/);
    await puzzle.press('hint');
    const [, first, rest] = /(\w)(\w+)\.$/.exec(await puzzle.text('.help'));
    await keys(page, `Arrow${first.toUpperCase()}${rest}`);
  }
}

async function choosePicture(page, name, bytes) {
  writeFileSync(join(folder, name), bytes ?? (await page.screenshot()));
  await (await page.$('#picture-file')).uploadFile(join(folder, name));
}

const hasPicture = ({ shadowRoot }) => !!shadowRoot.querySelector('.picture');

// Not waitForNavigation, which a late change of the address would end too.
const arrival = (page, file) =>
  page.waitForFunction(
    (file) => location.pathname.endsWith(file) && document.readyState === 'complete',
    { polling: 20 },
    file,
  );

async function follow(page, file) {
  await page.click(`nav a[href="${file}"]`);
  await arrival(page, file);
}

async function leaveAndReturn(page) {
  await follow(page, 'learn.html');
  await page.goBack();
  await arrival(page, 'index.html');
}

test('Solve goes on from a game, and Play resumes it', async (context) => {
  const { page, puzzle } = await open(context, `${HARDEST}&mode=play`);
  await followHints(page, 12);
  const position = await puzzle.get('position');
  await page.click('[value=solve]');
  await puzzle.untilText('.headline', /^19 moves/);
  assertSolves(await puzzle.get('solution'), position, blankLast(3, 3));
  await puzzle.press('forward');
  await page.click('[value=play]');
  assert.equal(await puzzle.text('[part=status]'), '12 moves made 19 still needed');
  assert.deepEqual(await puzzle.get('position'), position);
  await page.click('[value=solve]');
  await puzzle.press('fromStart');
  await puzzle.untilText('.headline', /^31 moves/);
});

for (const [name, interrupt] of Object.entries({
  'a reload': (page) => page.reload(),
  'the lesson and Back': leaveAndReturn,
  'the lesson and its link to the solver': async (page) => {
    for (const file of ['learn.html', 'index.html']) await follow(page, file);
  },
})) {
  test(`a game, a playback, a search and a picture last through ${name}`, async (context) => {
    // With a listener for this, the page is not kept alive in the browser's cache.
    const prepare = () => addEventListener('unload', () => {});
    const { page, puzzle, search } = await open(context, `${HARDEST}&mode=play`, { prepare });
    await choosePicture(page, 'picture.png');
    await puzzle.until(hasPicture);
    await followHints(page, 3);
    await interrupt(page);
    assert.equal(await puzzle.text('.headline'), '3 moves made');
    await puzzle.until(hasPicture);

    await page.click('[value=solve]');
    await puzzle.untilText('.headline', /^28/);
    for (const _ of [1, 2]) await puzzle.press('forward');
    const position = await puzzle.get('position');
    await interrupt(page);
    assert.deepEqual([await puzzle.get('step'), await puzzle.get('position')], [2, position]);

    await page.click('[value=search]');
    await page.select(search.inside('[name=algorithm]'), 'astar');
    await search.untilText('.counter', /of [1-9]/);
    await search.press('forward');
    await interrupt(page);
    await search.until(
      ({ step, algorithm, hidden }) => step === 1 && algorithm === 'astar' && !hidden,
    );
    await page.click('[value=solve]');
    assert.deepEqual(await puzzle.get('position'), position);
  });
}

test('a reload that crosses a change of address keeps the place, and a new link is new', async (context) => {
  const { page, puzzle } = await open(context, HARDEST);
  await puzzle.untilText('.headline', /^31/);
  // What Chromium leaves of the entry then: the old address, and no state.
  await page.evaluate(() => history.replaceState(null, ''));
  await puzzle.press('forward');
  await page.reload();
  assert.equal(await puzzle.get('step'), 1);
  await page.evaluate(() => location.assign('#board=4,1,2/5,0,3'));
  await puzzle.untilText('.headline', /^5 moves/);
  assert.equal(await puzzle.get('step'), 0);
});

test('a solution too long for a link stays with the tab, and the copy says so', async (context) => {
  const { page, puzzle } = await open(context, '#size=20x20');
  await puzzle.until(({ state }) => state.lowerBound);
  await puzzle.press('forward');
  const state = await puzzle.get('state');
  await page.reload();
  assert.deepEqual(await puzzle.get('state'), state);
  assert.doesNotMatch(await copiedBy(page, '#copy-link'), /plan|step/);
  assert.match(await page.$eval('#notice', ({ textContent }) => textContent), /too long/);
});

test('half-typed text, a half-typed goal and a half-tapped board last through a reload', async (context) => {
  const { page, puzzle } = await open(context);
  await chooseGoal(page, 'own');
  await page.type('#goal-text', ' 1');
  const goalText = await textIn(page, '#goal-text');
  await puzzle.press('tapIn');
  await page.keyboard.type('31');
  await puzzle.type('1 2 3/4');
  await page.reload();
  assert.equal(await textIn(page, puzzle.inside('textarea')), '1 2 3/4');
  assert.equal(await textIn(page, '#goal-text'), goalText);
  assert.equal((await puzzle.get('state')).entry, '3 1 _ _ _ _');
});

test('a shorter solution that is on offer lasts through a reload', async (context) => {
  const { page, puzzle } = await open(context, '#size=10x10&seed=1&step=3');
  await puzzle.until(({ shadowRoot, state }) => {
    shadowRoot.querySelector('[data-action=searchLonger]:not([hidden])')?.click();
    shadowRoot.querySelector('.crowded [data-action=cancel]')?.click();
    return state.shorterPlan && state.lowerBound;
  });
  const offer = await puzzle.text('.detail');
  await page.reload();
  assert.equal(await puzzle.text('.detail'), offer);
  await puzzle.press('useShorter');
  assertSolves(await puzzle.get('solution'), await puzzle.get('board'), blankLast(10, 10));
});

test('another goal leaves half-typed text and taps alone, and Undo brings the text back', async (context) => {
  const { page, puzzle } = await open(context);
  const box = puzzle.inside('textarea');
  await puzzle.press('tapIn');
  await page.keyboard.type('31');
  await puzzle.type('1 2 3 4/5 6');
  await page.select('#goal', 'spiral');
  assert.deepEqual(
    [await textIn(page, box), (await puzzle.get('state')).entry],
    ['1 2 3 4/5 6', '3 1 _ _ _ _'],
  );
  await page.select('#cols', '4');
  assert.equal(await puzzle.text('[part=error]'), '');
  await puzzle.press('undo');
  assert.equal(await textIn(page, box), '1 2 3 4/5 6');
  assert.match(await puzzle.text('[part=error]'), /row 2/);
});

test('"Your own" goal comes back after another was picked', async (context) => {
  const { page, puzzle } = await open(context, '#board=4,1,2/5,0,3&goal=5,4,3/2,1,0');
  for (const goal of ['spiral', 'own']) await page.select('#goal', goal);
  assert.equal(keyOf(await puzzle.get('goal')), '5,4,3,2,1,0');
});

test('the link and the embed carry what is on show, and no more', async (context) => {
  const { page, search } = await open(context, '#view=search');
  await search.untilText('.counter', /of [1-9]/);
  for (let step = 0; step < 7; step++) await search.press('forward');
  const link = await copiedBy(page, '#copy-link');
  await page.click('#open-embed');
  assert.match(
    await textIn(page, '#embed-tag'),
    /<sliding-puzzle-search board="4 1 2\/5 0 3" step="7">/,
  );
  assert.match(await textIn(page, '#embed-frame'), /step=7/);
  const other = await open(context, new URL(link).hash);
  await other.search.until(({ step }) => step === 7);
  await other.page.click('[value=solve]');
  assert.equal(await other.puzzle.get('step'), 0);
});

test("a link's plan is followed, but never taken for a proof", async (context) => {
  const { puzzle } = await open(context, '#board=1,2,3/4,0,5&plan=RL2&step=1&lowerBound=3');
  assert.equal(await puzzle.text('.headline'), '3 moves; the minimum is at least 1');
  await puzzle.press('useShorter');
  assert.equal(await puzzle.text('.headline'), '1 move');
});

test('Undo brings back a game or a playback after any new puzzle, and Redo goes on', async (context) => {
  const { page, puzzle } = await open(context, `${HARDEST}&mode=play&moves=DL`);
  for (const view of ['play', 'solve']) {
    await page.click(`[value=${view}]`);
    await puzzle.until(({ state }) => state.lowerBound);
    if (view === 'solve') await puzzle.press('forward');
    const shown = async () => [
      await puzzle.get('board'),
      await puzzle.get('goal'),
      await puzzle.get('step'),
      await puzzle.get('position'),
    ];
    const before = await shown();
    for (const change of [
      () => puzzle.press('shuffle'),
      () => page.select('#rows', '2'),
      () => page.select('#goal', 'spiral'),
      () => page.select('#examples', '2×3, the hardest'),
    ]) {
      await change();
      const after = await shown();
      assert.notDeepEqual(after, before);
      await puzzle.press('undo');
      assert.deepEqual(await shown(), before);
      await puzzle.press('redo');
      assert.deepEqual(await shown(), after);
      await page.keyboard.down('Control');
      await keys(page, 'z');
      await page.keyboard.up('Control');
      assert.deepEqual(await shown(), before);
    }
  }
});

test('in the search, Undo brings back the board and its step', async (context) => {
  const { page, search } = await open(context, '#view=search&step=5');
  await search.until(({ step }) => step === 5);
  await page.select('#examples', '2×3, the hardest');
  await search.until(({ step, board }) => step === 0 && board[0][1] === 5);
  await page.click('#undo');
  await search.until(({ step, board }) => step === 5 && board[0][1] === 1);
});

test('on a phone, a swipe from a tile scrolls, a tap goes on, and Edit edits', async (context) => {
  const { page, puzzle } = await open(context, `${HARDEST}&step=17`, PHONE);
  await puzzle.until(({ step }) => step === 17);
  const { moves } = await puzzle.get('solution');
  await page.touchscreen.tap(...(await puzzle.centre(moves[17].tile)));
  assert.equal(await puzzle.get('step'), 18);
  const position = await puzzle.get('position');
  const [x, y] = await puzzle.centre(position[2].find(Boolean));
  await swipe(page, [x, y], [x, y - 180]);
  await page.waitForFunction(() => scrollY > 80);
  assert.deepEqual([await puzzle.get('step'), await puzzle.get('position')], [18, position]);

  await page.evaluate(() => scrollTo(0, 0));
  await puzzle.press('edit');
  for (const tile of [1, 2]) await page.touchscreen.tap(...(await puzzle.centre(tile)));
  assert.deepEqual(
    await puzzle.get('board'),
    position.map((row) => row.map((tile) => [0, 2, 1][tile] ?? tile)),
  );
  await puzzle.press('undo');
  assert.equal(await puzzle.text('.counter'), '18 of 31');
});

test('in Tap in, Undo takes back one tile, and any tile can be corrected', async (context) => {
  const { page, puzzle } = await open(context, '#size=4x4', PHONE);
  const tap = async (tile) =>
    (await page.$$(puzzle.inside('[data-action=tap]')))[(tile || 16) - 1].tap();
  await page.tap(puzzle.inside('[data-action=tapIn]'));
  for (const part of ['[part=board]', '.keys']) assert.ok(await puzzle.isInSight(part), part);
  for (const tile of [2, 1, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15]) await tap(tile);
  await puzzle.untilText('.headline', /^-1/);
  await puzzle.press('undo');
  assert.equal((await puzzle.get('state')).entry, '2 1 3 4 5 6 7 8 9 10 11 12 13 14 _ _');
  await page.touchscreen.tap(...(await puzzle.centre(2)));
  await tap(1);
  await tap(0);
  assert.equal(keyOf(await puzzle.get('board')), '1,2,3,4,5,6,7,8,9,10,11,12,13,14,0,15');
});

test('Undo after a board is typed brings back the last board, and no half of the new one', async (context) => {
  const { page, puzzle } = await open(context);
  await page.focus(puzzle.inside('[part=input]'));
  await page.$eval(puzzle.inside('[part=input]'), (box) => box.select());
  await page.keyboard.type('8 6 7/2 5 4/3 0 1');
  await puzzle.untilText('.headline', /^31 moves/);
  await puzzle.press('undo');
  assert.equal(await textIn(page, puzzle.inside('[part=input]')), '4 1 2/5 0 3');
  assert.equal(await puzzle.text('[part~=error]'), '');
});

test('a mistake typed key by key leaves the board from before the typing', async (context) => {
  const { puzzle } = await open(context, '#step=2', PHONE);
  await puzzle.type('1 2 3/4 4 0');
  assert.equal(await puzzle.text('[part=error]'), 'tile 4 appears twice and 5 is missing');
  assert.ok(await puzzle.isInSight('[part=error]'));
  assert.deepEqual(
    [keyOf(await puzzle.get('board')), await puzzle.get('step')],
    ['4,1,2,5,0,3', 2],
  );
  assert.equal(await puzzle.get('canUndo'), false);
});

test("a goal of one's own stays, and waits for a board of its size", async (context) => {
  const { page, puzzle } = await open(context, '#board=4,1,2/5,0,3&goal=5,4,3/2,1,0');
  await puzzle.type('1 2 3/4 0 5');
  assert.equal(keyOf(await puzzle.get('goal')), '5,4,3,2,1,0');
  await unfold(page, 'rules');
  await page.click('#goal-text', { count: 3 });
  await page.keyboard.type('1 2 3/8 0 4/7 6 5');
  assert.match(await page.$eval('#goal-note', ({ textContent }) => textContent), /3×3.*waits/);
  assert.equal(keyOf(await puzzle.get('goal')), '5,4,3,2,1,0');
  await puzzle.type('2 8 3/1 6 4/7 0 5');
  await puzzle.untilText('.headline', /^5 moves/);
  assert.doesNotMatch(await page.$eval('#goal-note', ({ textContent }) => textContent), /waits/);
});

test('a file that is no picture leaves the picture, and is named', async (context) => {
  const { page, puzzle } = await open(context, '', PHONE);
  await choosePicture(page, 'picture.png');
  await puzzle.until(hasPicture);
  await choosePicture(page, 'notes.png', 'not a picture');
  await page.waitForFunction(() =>
    /notes.png.*not a picture/.test(document.querySelector('#notice').textContent),
  );
  assert.ok(await (await page.$('#notice')).isIntersectingViewport({ threshold: 1 }));
  assert.ok(await puzzle.run(hasPicture));
  await page.click('#open-embed');
  assert.match(
    await page.$eval('#embed-picture:not([hidden])', ({ textContent }) => textContent),
    /cannot travel.*image="/,
  );
});
