// Keys, messages and the goal are where a visitor expects them.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { copiedBy, keys, PHONE, useBrowser, widget } from '../support/browser.js';
import { keyOf } from '../support/oracle.js';

const world = useBrowser();
const PICTURE = 'icon.svg';

async function open(context, hash = '', options = {}) {
  const page = await world.open(context, `index.html${hash}`, options);
  return [widget(page), page];
}

test('arrow keys slide straight after a link, a button, a tab or a picker', async (context) => {
  const [puzzle, page] = await open(context, '#size=3x3&seed=1&mode=play');
  for (const [name, act] of Object.entries({
    link: () => {},
    hint: () => puzzle.press('hint'),
    undo: () => puzzle.press('undo'),
    shuffle: () => puzzle.press('shuffle'),
    'the same tab': () => page.click('[value=play]'),
    'another tab': () => page.click('[value=solve]').then(() => page.click('[value=play]')),
    copy: () => page.click('#copy-link'),
  })) {
    await act();
    const before = await puzzle.get('step');
    await keys(page, (await puzzle.get('position'))[0].includes(0) ? 'ArrowUp' : 'ArrowDown');
    assert.equal(await puzzle.get('step'), before + 1, name);
  }
});

test('by keyboard, the tabs keep the focus and the keys are shown', async (context) => {
  const [puzzle, page] = await open(context);
  await page.focus('[value=solve]');
  await keys(page, 'ArrowRight', 'ArrowLeft');
  assert.equal(await puzzle.get('mode'), 'solve');
  assert.equal(await puzzle.shows('#keys'), false);
  await keys(page, ...Array(7).fill('Tab'));
  assert.ok(await puzzle.shows('#keys'));
});

test('Tap in takes digits, Backspace and Escape', async (context) => {
  const [puzzle, page] = await open(context, '#size=4x4&seed=1');
  const board = await puzzle.get('board');
  await puzzle.press('tapIn');
  await page.keyboard.type('1 12 17');
  assert.match(await puzzle.text('[part=error]'), /17 is not on this board/);
  await page.keyboard.type('7 7');
  assert.match(await puzzle.text('[part=error]'), /7 is already placed/);
  await keys(page, 'Backspace', '0');
  assert.match((await puzzle.get('state')).entry, /^1 12 0 _/);
  assert.equal(await puzzle.text('[part=error]'), '');
  await keys(page, 'Escape');
  assert.deepEqual([await puzzle.shows('.keys'), await puzzle.get('position')], [false, board]);
});

test('dragging a tile that cannot move slides no other', async (context) => {
  const [puzzle] = await open(context, '#mode=play');
  await puzzle.drag(4, 1);
  await puzzle.drag(5, 4);
  assert.equal(await puzzle.get('step'), 0);
});

test('the real clipboard: a paste replaces the prefilled text, and "Copied." is on the button', async (context) => {
  const [puzzle, page] = await open(context, '', PHONE);
  assert.equal(
    await copiedBy(page, puzzle.inside('[data-action=copyMoves]')),
    '5 right, 4 down, 1 left, 2 left, 3 up',
  );
  assert.equal(
    await copiedBy(page, '#copy-link'),
    `${world.origin}/site/index.html#board=4,1,2/5,0,3`,
  );
  assert.equal(await page.$eval('#copy-link', ({ textContent }) => textContent), 'Copied.');
  for (const text of ['4 5 0/1 2 3', '1 2 3/4 0 5']) {
    await page.evaluate((text) => navigator.clipboard.writeText(text), text);
    await page.click(puzzle.inside('textarea'));
    await page.keyboard.down('Control');
    await keys(page, 'v');
    await page.keyboard.up('Control');
    assert.equal((await puzzle.get('state')).board, text);
  }
});

test('a damaged link shows its cause in sight, even after a reload, and no answer to another board', async (context) => {
  for (const [hash, cause, board] of [
    ['#board=8,6,7/2,5,4/3,0', /row 3/, undefined],
    ['#board=4,5,0/1,2,3&goal=1,2', /goal/, '4 5 0/1 2 3'],
    ['#board=8,6,7/2,5,4/3,0,1&mode=play&moves=DDD', /in the moves/, '8 6 7/2 5 4/3 0 1'],
  ]) {
    const [puzzle, page] = await open(context, hash, PHONE);
    for (const _ of [1, 2]) {
      assert.match(await puzzle.text('[part=error]'), cause);
      assert.ok(await puzzle.isInSight('[part=error]'), hash);
      assert.deepEqual(
        [(await puzzle.get('state')).board, await puzzle.shows('.headline')],
        [board, !!board],
      );
      await page.reload();
    }
    await page.select('#examples', '2×3, a quick one');
    assert.equal(await puzzle.text('[part=error]'), '');
  }
});

test('Cancel stays beside a shorter solution while the search runs', async (context) => {
  const [puzzle] = await open(context, '#size=10x10&seed=1&step=3');
  await puzzle.until(({ shadowRoot }) => {
    shadowRoot.querySelector('[data-action=searchLonger]:not([hidden])')?.click();
    return ['cancel', 'useShorter'].every((action) =>
      shadowRoot.querySelector(`[data-action=${action}]`).checkVisibility(),
    );
  });
});

test('every view can show the goal, at every size', async (context) => {
  for (const view of ['mode=solve', 'mode=play', 'mode=view', 'view=search']) {
    const [, page] = await open(context, `#size=20x20&goal=blank-first&${view}`);
    const element = widget(page, '#stage > :not([hidden])');
    await page.click(element.inside('[part=goal] summary'));
    assert.ok(await element.shows('[part=goal] .mini'), view);
    assert.match(await element.text('[part=goal] .mini'), /^12345.*398399$/);
  }
});

test('a picture game shows the picture as its goal, on a backing, and names no hidden number', async (context) => {
  const [puzzle, page] = await open(context, '#mode=play');
  await puzzle.set({ image: PICTURE });
  await puzzle.until(({ shadowRoot }) => !!shadowRoot.querySelector('.picture'));
  await puzzle.press('hint');
  assert.equal(await puzzle.text('.help'), 'Slide the marked tile right.');
  const styleOf = (inner, name) =>
    page.$eval(puzzle.inside(inner), (node, name) => getComputedStyle(node)[name], name);
  assert.match(await styleOf('[part=goal] .mini', 'backgroundImage'), /icon.svg/);
  assert.notEqual(
    await styleOf('.tile', 'backgroundColor'),
    await styleOf('[part=board]', 'backgroundColor'),
  );
  await puzzle.press('numbers');
  assert.equal(await puzzle.text('.help'), 'Try 5 right.');
});

test('an unsolvable board first says that it was probably miscopied', async (context) => {
  const [puzzle] = await open(context, '#board=1,2,3/5,4,0');
  assert.match(await puzzle.text('.mend'), /^If you copied.*copied wrongly.*out of order/);
});

test('reading a property fires nothing, so a framework sees no false change', async (context) => {
  const page = await world.host(context, '');
  const heard = await page.evaluate(async () => {
    const element = document.createElement('sliding-puzzle');
    const heard = [];
    for (const type of ['boardchange', 'solution', 'step'])
      element.addEventListener(type, () => heard.push(type));
    // As Vue does: it reads each property to learn its type, and then sets it.
    for (const [name, value] of Object.entries({ autoplay: true, board: '123/405' })) {
      heard.push(typeof element[name]);
      element[name] = value;
    }
    heard.push(element.solution.length);
    document.body.append(element);
    await null;
    return heard;
  });
  assert.deepEqual(heard, ['boolean', 'object', 1, 'solution']);
  assert.equal(keyOf(await widget(page).get('board')), '1,2,3,4,0,5');
});
