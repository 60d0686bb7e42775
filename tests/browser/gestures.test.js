// One gesture has one meaning, and a board is only ever edited on purpose.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { keys, PHONE, swipe, useBrowser, widget } from '../support/browser.js';
import { keyOf } from '../support/oracle.js';
import { openSolver, textIn, unfold } from '../support/solver-page.js';

const world = useBrowser();
const open = (...given) => openSolver(world, ...given);
const HARDEST = '#board=8,6,7/2,5,4/3,0,1';
const TALL_PHONE = { ...PHONE, width: 390, height: 720 };

const tap = async (page, tile) => page.touchscreen.tap(...(await widget(page).centre(tile)));
const placeOf = async (puzzle) => [keyOf(await puzzle.get('board')), await puzzle.get('step')];

test('a tap on the marked tile goes on from the start, and no other tap does anything', async (context) => {
  const { page, puzzle } = await open(context, '', PHONE);
  for (const tile of [1, 2, 5, 4]) await tap(page, tile);
  assert.deepEqual(await placeOf(puzzle), ['4,1,2,5,0,3', 2]);
  assert.equal(await puzzle.shows('.held'), false);
});

test('dragging the marked tile goes on, and the last one back, and neither ends a game', async (context) => {
  const { puzzle } = await open(context, '#moves=RD&metric=multi-tile');
  for (const [tile, onto, step] of [
    [2, 0, 1],
    [1, 0, 0],
    [2, 1, 1],
    [0, 3, 2],
  ]) {
    await puzzle.drag(tile, onto);
    assert.deepEqual(
      [await puzzle.get('moves'), ...(await placeOf(puzzle))],
      ['RD', '4,1,2,5,0,3', step],
    );
  }
});

test('a swipe of the marked tile goes on even where it overshoots the blank', async (context) => {
  for (const [board, tile, pixels] of [
    ['1,2,3/4,5,6/7,0,8', 8, 170],
    ['1,2,3/4,5,6/0,7,8', 7, 165],
  ]) {
    const { page, puzzle } = await open(context, `#board=${board}`, TALL_PHONE);
    await puzzle.until(({ solution }) => solution);
    const [x, y] = await puzzle.centre(tile);
    await swipe(page, [x, y], [x - pixels, y + 10]);
    assert.deepEqual(await placeOf(puzzle), [board.replaceAll('/', ','), 1]);
  }
});

test('a finger edits after a hold, a sideways start or Edit, and each swap is said with Undo', async (context) => {
  const { page, puzzle } = await open(context, '', PHONE);
  const drag = async (tile, onto, hold) =>
    swipe(page, await puzzle.centre(tile), await puzzle.centre(onto), hold);
  for (const [edit, said, board] of [
    [() => drag(3, 2, 500), 'Swapped 3 and 2.', '4,1,3,5,0,2'],
    [() => drag(4, 2), 'Swapped 4 and 2.', '2,1,4,5,0,3'],
    [
      async () => {
        await page.tap(puzzle.inside('[data-action=edit]'));
        for (const tile of [5, 0]) await tap(page, tile);
      },
      'Swapped 5 and blank.',
      '4,1,2,0,5,3',
    ],
  ]) {
    await edit();
    assert.deepEqual([await puzzle.text('.help'), ...(await placeOf(puzzle))], [said, board, 0]);
    assert.equal(await page.evaluate(() => scrollY), 0);
    await page.tap(puzzle.inside('[data-action=undoSwap]'));
    assert.deepEqual(await placeOf(puzzle), ['4,1,2,5,0,3', 0]);
  }
  await page.tap(puzzle.inside('[data-action=edit]'));
  await tap(page, 5);
  assert.equal(await puzzle.get('step'), 1);
});

test('the slider follows a tap, a sideways finger and the mouse', async (context) => {
  const { page, puzzle } = await open(context, HARDEST, TALL_PHONE);
  await puzzle.untilText('.headline', /^31/);
  const { x, y, width } = await (await page.$(puzzle.inside('[type=range]'))).boundingBox();
  const at = (step) => [x + 8 + ((width - 16) * step) / 31, y + 14];
  await page.touchscreen.tap(...at(20));
  assert.equal(await puzzle.get('step'), 20);
  await swipe(page, at(20), at(7));
  assert.equal(await puzzle.get('step'), 7);
  await page.mouse.click(...at(31));
  await keys(page, 'ArrowLeft');
  assert.equal(await puzzle.get('step'), 30);
});

const CONTROLS =
  'a, button, input, select, textarea, summary, .tile, .blank, [role=option], [part=diagram]';

for (const [name, hash, prepare] of [
  ['at the start', '', (page) => unfold(page, 'ways-in')],
  ['part way, with a game', '#moves=LR&step=2'],
  [
    'while editing, with the rules',
    '#board=4,1,2/5,0,3&metric=multi-tile&goal=1,2,3/4,5,0',
    async (page) => {
      await unfold(page, 'rules');
      await widget(page).press('edit');
    },
  ],
  ['while tapping in', '#entry=1,_,_,_,_,_'],
  ['in the search', '#view=search&algorithm=astar&step=2'],
]) {
  test(`on a phone ${name}, a vertical swipe from any control scrolls, and changes nothing`, async (context) => {
    const { page, search } = await open(context, hash, TALL_PHONE);
    await prepare?.(page);
    await page.addStyleTag({ content: 'body { padding-block: 100vh }' });
    if (hash.includes('moves')) await page.waitForSelector('#review-moves .lost');
    if (hash.includes('search')) await search.until(({ step }) => step === 2);
    const all = () =>
      page.evaluate(() => [
        [...document.querySelectorAll('#stage > *')].map(({ state, history }) => [state, history]),
        [...document.querySelectorAll(':is(.open, [open], :checked)')].map(
          ({ id, value }) => id + value,
        ),
        !!document.querySelector('sliding-puzzle').shadowRoot.querySelector('.held, .dragged'),
      ]);
    const before = await all();
    let count = 0;
    const inside = ['', 'sliding-puzzle >>> ', 'sliding-puzzle-search >>> '];
    const controls = await Promise.all(inside.map((host) => page.$$(`${host}:is(${CONTROLS})`)));
    for (const control of controls.flat()) {
      const from = await control.evaluate((node) => {
        if (!node.checkVisibility()) return null;
        node.scrollIntoView({ block: 'center' });
        const { x, y, width, height } = node.getBoundingClientRect();
        return [x + 0.8 * width, y + height / 2, scrollY, node.outerHTML];
      });
      if (!from) continue;
      const [x, y, top, html] = from;
      const way = count++ % 2 ? 1 : -1;
      await swipe(page, [x, y], [x + 12, y + way * 110]);
      assert.ok(way * (top - (await page.evaluate(() => scrollY))) > 30, html);
      assert.deepEqual(await all(), before, html);
    }
    assert.ok(count > 20, `${count}`);
  });
}

test('at 390x720 the board, the minimum, the playback and the next move are in sight', async (context) => {
  const { page, puzzle } = await open(context, '', TALL_PHONE);
  for (const name of [
    '2×3, the hardest',
    '3×3, the hardest',
    'Twins: three of a kind',
    '5×5, random',
  ]) {
    await page.tap('#open-ways-in');
    await page.select('#examples', name);
    await puzzle.until(({ solution }) => solution);
    for (const part of ['[part=board]', '[part=status]', '.transport', '[aria-posinset="1"]'])
      assert.ok(await puzzle.isInSight(part), `${name}: ${part}`);
  }
});

test('a board typed whole into Tap in picks nothing up, and a new size keeps that open', async (context) => {
  const { page, puzzle } = await open(context);
  await puzzle.press('tapIn');
  await page.select('#rows', '3');
  assert.equal((await puzzle.get('state')).entry, '_ _ _ _ _ _ _ _ _');
  await page.keyboard.type('8 6 7 2 5 4 3 0 1 \n');
  await puzzle.untilText('.headline', /^31 moves/);
  assert.equal(await puzzle.shows('.held'), false);
});

test('arrow keys in a menu change nothing until the choice is made', async (context) => {
  const { page, puzzle } = await open(context, '#moves=RD');
  await unfold(page, 'rules');
  const before = await puzzle.get('state');
  for (const menu of ['#examples', '#rows', '#cols', '#goal', puzzle.inside('.speed')]) {
    const value = await textIn(page, menu);
    await page.focus(menu);
    await keys(page, 'ArrowDown', 'ArrowDown');
    assert.notEqual(await textIn(page, menu), value);
    assert.deepEqual(await puzzle.get('state'), before, menu);
    await keys(page, 'Escape');
    assert.equal(await textIn(page, menu), value);
    for (const choose of ['Enter', 'Tab']) {
      await page.focus(menu);
      await keys(page, 'ArrowDown', 'ArrowDown', choose);
      assert.notDeepEqual(await puzzle.get('state'), before, menu);
      await puzzle.run((element) =>
        element.speed === 3 ? element.undo() : void Object.assign(element, { speed: 3 }),
      );
      assert.deepEqual(await puzzle.get('state'), before, menu);
    }
  }
});

test('a double click on "Search longer" does not cancel it', async (context) => {
  const { page, puzzle } = await open(context, '#size=7x7&seed=1');
  const longer = puzzle.inside('[data-action=searchLonger]');
  const { x, y, width, height } = await (
    await page.waitForSelector(longer, { visible: true })
  ).boundingBox();
  await page.mouse.click(x + width - 10, y + height / 2, { count: 2 });
  assert.ok(await puzzle.shows('[data-action=cancel]'));
});
