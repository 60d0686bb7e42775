// index.html, as a visitor uses it.
import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { scramble } from '../../dist/index.js';
import { SLOW_BOARD } from '../support/boards.js';
import { keys, swipe, useBrowser, widget } from '../support/browser.js';
import { assertSolves, blankLast, distancesFrom, keyOf, replay } from '../support/oracle.js';
import { scratchFolder } from '../support/scratch.js';
import { chooseGoal } from '../support/solver-page.js';

const world = useBrowser();
const START = [
  [4, 1, 2],
  [5, 0, 3],
];
const folder = scratchFolder();

async function open(context, hash = '', options = {}) {
  const page = await world.open(context, `index.html${hash}`, options);
  return [widget(page), page];
}

test('it opens on 2x3 and plays to the end, with the list following', async (context) => {
  const [puzzle] = await open(context);
  assert.equal(await puzzle.text('.headline'), '5 moves');
  await puzzle.listen('step', 'solved');
  await puzzle.set({ speed: 30 });
  await puzzle.press('play');
  await puzzle.until(({ step }) => step === 5);
  const heard = await puzzle.get('heard');
  const { moves: played } = await puzzle.get('solution');
  assert.deepEqual(heard.pop(), ['solved', { moves: 5, minimum: 5, played }]);
  assert.deepEqual(
    replay(
      START,
      heard.map(([, { move }]) => move),
    ),
    blankLast(2, 3),
  );
  assert.equal(await puzzle.text('[aria-selected=true]'), '3 up');
  const [[x1, y1], [x3, y3], [x4, y4]] = [
    await puzzle.centre(1),
    await puzzle.centre(3),
    await puzzle.centre(4),
  ];
  assert.ok(x1 < x3 && y1 === y3 && x1 === x4 && y1 < y4, 'the tiles are drawn in order');
});

test('stepping, scrubbing and the move list', async (context) => {
  const [puzzle, page] = await open(context);
  await page.click(puzzle.inside('[aria-posinset="3"]'));
  assert.equal(await puzzle.get('step'), 3);
  await puzzle.press('back');
  assert.deepEqual(await puzzle.get('position'), [
    [0, 1, 2],
    [4, 5, 3],
  ]);
  await page.focus(puzzle.inside('input[type=range]'));
  await keys(page, 'End', 'ArrowLeft');
  assert.equal(await puzzle.get('step'), 4);
  await page.focus(puzzle.inside('[part=moves]'));
  await keys(page, 'Home', 'ArrowRight');
  assert.equal(await puzzle.get('step'), 1);
});

test('tiles swap by mouse, by clicks, by keyboard and by touch, and undo goes back', async (context) => {
  const [puzzle, page] = await open(context, '', { hasTouch: true });
  const distances = distancesFrom(blankLast(2, 3));
  const expect = async (key) => {
    assert.equal(keyOf(await puzzle.get('board')), key);
    assert.equal(await puzzle.text('.headline strong'), `${distances.get(key) ?? -1}`);
  };
  await puzzle.drag(4, 3);
  await expect('3,1,2,5,0,4');
  await puzzle.press('edit');
  await puzzle.click(2);
  await puzzle.click(0);
  await expect('3,1,0,5,2,4');
  await keys(page, 'ArrowUp', 'Enter', 'ArrowDown', 'ArrowDown', ' ');
  await expect('5,1,0,3,2,4');
  await swipe(page, await puzzle.centre(1), await puzzle.centre(4), 500);
  await expect('5,4,0,3,2,1');
  for (let count = 0; count < 4; count++) await puzzle.press('undo');
  await expect(keyOf(START));
});

test('tapping in copies a physical puzzle', async (context) => {
  const [puzzle, page] = await open(context);
  const tap = async (key) => (await page.$$(puzzle.inside('[data-action=tap]')))[key - 1].click();
  await puzzle.press('tapIn');
  for (const key of [4, 4, 1]) await tap(key);
  await puzzle.press('undo');
  for (const key of [5, 6, 1, 2]) await tap(key);
  assert.deepEqual(await puzzle.get('board'), [
    [4, 5, 0],
    [1, 2, 3],
  ]);
  assert.equal(await puzzle.text('.headline'), '21 moves');
});

test('bad text shows its cause, and keeps the text and the last good board', async (context) => {
  const [puzzle] = await open(context);
  await puzzle.type('8 6 7\n2 5 4\n3 0 1');
  await puzzle.untilText('.headline', /^31 moves/);
  await puzzle.type('4 1 2/4 0 3');
  assert.equal(await puzzle.text('[part=error]'), 'tile 4 appears twice and 5 is missing');
  assert.equal(
    await puzzle.run((element) => element.shadowRoot.querySelector('textarea').value),
    '4 1 2/4 0 3',
  );
  assert.equal(keyOf(await puzzle.get('board')), '8,6,7,2,5,4,3,0,1');
  await puzzle.type('[[1,2,3],[4,0,5]]');
  assert.equal(await puzzle.text('[part=error]'), '');
  assert.equal(await puzzle.text('.headline'), '1 move');
});

test('an unsolvable board says why, and offers the swap and another goal', async (context) => {
  const [puzzle, page] = await open(context, '#board=1,2,3/5,4,0');
  assert.equal(await puzzle.text('.headline'), '-1 no solution');
  assert.match(await puzzle.text('.mend'), /1 pair of tiles is out of order.*Swap 4 and 5.*Spiral/);
  await puzzle.press('goal');
  assert.equal(await page.$eval('#goal', ({ value }) => value), 'spiral');
  await puzzle.press('undo');
  await puzzle.press('swap');
  assert.equal(await puzzle.text('.headline'), '0 moves');
});

test('pickers, examples and shuffle, with a link that restores each', async (context) => {
  const [puzzle, page] = await open(context);
  const assertRestored = async () => {
    // The address follows a run of changes a moment later.
    await puzzle.until(({ board, mode }) => {
      const link = new URLSearchParams(location.hash.slice(1));
      return (
        link.get('board')?.startsWith(board.join('/')) && (link.get('mode') ?? 'solve') === mode
      );
    });
    const [again, other] = await open(context, new URL(page.url()).hash);
    for (const name of ['board', 'goal', 'mode'])
      assert.deepEqual(await again.get(name), await puzzle.get(name));
    await other.goto('about:blank');
    await page.bringToFront();
  };
  await page.select('#examples', '2×3, the hardest');
  assert.equal(await puzzle.text('.headline'), '21 moves');
  await page.waitForFunction(() => location.hash === '#board=4,5,0/1,2,3');
  await chooseGoal(page, 'own');
  await page.click('#goal-from-board');
  await puzzle.press('shuffle');
  assertSolves(await puzzle.get('solution'), await puzzle.get('board'), [
    [4, 5, 0],
    [1, 2, 3],
  ]);
  await assertRestored();
  await page.type('#goal-text', ' 9');
  assert.match(await page.$eval('#goal-error', ({ textContent }) => textContent), /row/);
  await page.select('#rows', '1');
  await page.click('[value=play]');
  assert.equal((await puzzle.get('board')).length, 1);
  await assertRestored();
  await page.evaluate(() => {
    location.hash = '#size=3x3&seed=2026-12-25&step=2';
  });
  await puzzle.until(({ step, mode }) => step === 2 && mode === 'solve');
});

test('a link opens with nothing to undo, and a picked example can be undone', async (context) => {
  const [puzzle, page] = await open(context, '#board=8,6,7/2,5,4/3,0,1');
  await puzzle.untilText('.headline', /^31/);
  const undo = puzzle.inside('[data-action=undo]');
  assert.equal(await page.$eval(undo, (button) => button.ariaDisabled), 'true');
  await page.select('#examples', '2×3, the hardest');
  await puzzle.press('undo');
  assert.equal(await puzzle.text('.headline'), '31 moves');
});

test('long work shows its bound, can be cancelled, and never lands on a newer board', async (context) => {
  const [puzzle] = await open(context, `#board=${SLOW_BOARD}`);
  await puzzle.untilText('.headline', /^at least [56]\d moves/);
  assert.equal(await puzzle.get('solution'), null);
  await puzzle.press('cancel');
  assert.match(await puzzle.text('.headline'), /^\d+ moves; the minimum is at least \d\d$/);
  await puzzle.press('searchLonger');
  await puzzle.listen('solution');
  await puzzle.drag(5, 9);
  await new Promise((resolve) => setTimeout(resolve, 500));
  const last = (await puzzle.get('heard')).at(-1)[1].solution;
  assert.deepEqual([last.length, last.board], [-1, await puzzle.get('board')]);
  assert.equal(await puzzle.text('.headline'), '-1 no solution');
});

test('where a proof is likely, the search goes on by itself and shows its best so far', async (context) => {
  const [puzzle] = await open(context, '#size=2x9&seed=2');
  await puzzle.untilText('.headline', /^\d+ moves$/);
  assert.equal((await puzzle.get('solution')).optimal, true);

  // Too hard to be proven in the meantime, so autoplay must start without the proof.
  await puzzle.set({ size: '2x10', seed: 2, autoplay: true });
  await puzzle.until(({ step }) => step > 0);
  assert.match(await puzzle.text('.headline'), /^\d+ moves; the minimum is at least \d+$/);
  await puzzle.press('cancel');
  assert.ok(await puzzle.shows('[data-action=searchLonger]'));
});

test('"Search longer" uses the spare cores, and a hopeless search stops by itself', async (context) => {
  const prepare = () => Object.defineProperty(navigator, 'hardwareConcurrency', { value: 4 });
  const [puzzle, page] = await open(context, '#size=7x7&seed=1', { prepare });
  await puzzle.until(({ shadowRoot }) =>
    shadowRoot.querySelector('[data-action=searchLonger]:not([hidden])'),
  );
  assert.equal(page.workers().length, 1);
  await puzzle.press('searchLonger');
  while (page.workers().length < 3)
    await new Promise((resolve) => page.once('workercreated', resolve));
  await puzzle.press('cancel');
  assert.equal(page.workers().length, 3);
});

for (const [use, act] of [
  ['scrolled', (root) => root.querySelector('[part=moves]').scrollBy(0, 200)],
  ['copied', (root) => root.querySelector('[data-action=copyMoves]').click()],
]) {
  test(`a solution that has been ${use} stays, through a reload too`, async (context) => {
    // The search is cancelled at its first solution, which a longer one beats.
    const board = scramble({ rows: 10, cols: 10, seed: 1 });
    const [puzzle, page] = await open(context);
    await puzzle.run(async (element, board) => {
      element.board = board;
      while (!element.solution)
        await new Promise((resolve) => element.addEventListener('solution', resolve));
      element.shadowRoot.querySelector('[data-action=cancel]').click();
    }, board);
    const { moves } = await puzzle.get('solution');
    await (
      await page.evaluateHandle(() => document.querySelector('sliding-puzzle').shadowRoot)
    ).evaluate(act);
    await puzzle.press('searchLonger');
    for (const next of [() => page.reload(), () => {}]) {
      await puzzle.until(({ state }) => state.shorterPlan);
      assert.deepEqual((await puzzle.get('solution')).moves, moves);
      await next();
    }
    await puzzle.press('useShorter');
    assert.ok((await puzzle.get('solution')).length < moves.length);
  });
}

test('Cancel and "Search longer" hand each other the focus, and fit a phone beside an offer', async (context) => {
  const [puzzle, page] = await open(context, '#size=10x10&seed=1&step=3');
  await page.setViewport({ width: 320, height: 640 });
  const action = (name) => puzzle.inside(`[data-action=${name}]`);
  await page.waitForSelector(action('searchLonger'), { visible: true });
  await page.focus(action('searchLonger'));
  const lefts = [];
  for (const name of ['cancel', 'searchLonger']) {
    await page.keyboard.press('Enter');
    const offer = await page.waitForSelector(action('useShorter'), { visible: true });
    assert.ok(await page.$eval(action(name), (node) => node.matches(':focus')), name);
    const { x, width } = await (await page.$(action(name))).boundingBox();
    const row = await (await page.$(puzzle.inside('.detail'))).boundingBox();
    assert.ok(x + width <= row.x + row.width + 0.5, name);
    lefts.push((await offer.boundingBox()).x);
  }
  assert.equal(lefts[0], lefts[1]);
  assert.equal(await puzzle.text('.detail .note'), 'A shorter solution has been found.');
});

test('a large board keeps its solution while that is played, and a short list of nodes', async (context) => {
  const [puzzle, page] = await open(context, '#size=20x20&seed=1');
  await puzzle.until((element) => {
    if (!element.solution) return false;
    element.step = 3;
    return true;
  });
  const first = await puzzle.get('solution');
  await puzzle.until(({ shadowRoot }) => {
    shadowRoot.querySelector('[data-action=searchLonger]:not([hidden])')?.click();
    return shadowRoot.querySelector('[data-action=useShorter]:not([hidden])');
  });
  assert.deepEqual((await puzzle.get('solution')).moves, first.moves);
  await puzzle.set({ step: first.length });
  assert.deepEqual(await puzzle.get('position'), blankLast(20, 20));
  assert.ok((await page.$$(puzzle.inside('[role=option]'))).length < 80);
  assert.ok(await puzzle.shows('[aria-selected=true]'));
  await puzzle.press('useShorter');
  assert.ok((await puzzle.get('solution')).length < first.length);
  await puzzle.set({ size: '21x21' });
  assert.match(await puzzle.text('[part=error]'), /21x21 is too large.*20 a side/);
});

test('text files open, picked or dropped, as UTF-8 or UTF-16', async (context) => {
  const [puzzle, page] = await open(context);
  const pick = async (name, bytes) => {
    writeFileSync(join(folder, name), bytes);
    await (await page.$('#board-file')).uploadFile(join(folder, name));
  };
  const utf16 = (text) => Buffer.from(text, 'utf16le');
  for (const [minimum, bytes] of [
    [21, Buffer.from('\ufeff4,5,\r\n1,2,3\r\n')],
    [1, utf16('\ufeff1\t2\t3\r\n4\t\t5\r\n')],
    [31, utf16('\ufeff8 6 7\n2 5 4\n3 0 1').swap16()],
  ]) {
    await pick(`${minimum}.txt`, bytes);
    await puzzle.until(({ solution }, minimum) => solution?.length === minimum, minimum);
  }
  await pick('unmarked.txt', utf16('412503'));
  await page.waitForFunction(() => /unmarked.txt.*in UTF-8/.test(document.body.textContent));
  await pick('sheet.xlsx', Buffer.from([80, 75, 3, 4, 0, 0]));
  await page.waitForFunction(() => /sheet.xlsx.*not a text file/.test(document.body.textContent));
  await page.evaluate(() => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File(['1 2 3\n5 4 0'], 'board.txt'));
    document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true }));
  });
  await puzzle.untilText('.headline', /^-1/);
});

test('a picture stays in the browser; one that fails leaves numbers and a message', async (context) => {
  const [puzzle, page] = await open(context);
  const requests = [];
  page.on(
    'request',
    (request) =>
      /^(blob|data):/.test(request.url()) ||
      request.url().endsWith('icon.svg') ||
      requests.push(request.url()),
  );
  await page.screenshot({ path: join(folder, 'picture.png') });
  await (await page.$('#picture-file')).uploadFile(join(folder, 'picture.png'));
  await puzzle.until(({ shadowRoot }) => !!shadowRoot.querySelector('.picture'));
  assert.equal(await puzzle.shows('.tile span'), false);
  await puzzle.press('numbers');
  assert.equal(await puzzle.shows('.tile span'), true);
  await puzzle.press('numbers');
  await puzzle.set({ image: 'data:image/png,broken' });
  await puzzle.untilText('[part=error]', /picture could not be loaded/);
  assert.equal(await puzzle.shows('.tile span'), true);
  assert.deepEqual(requests, []);
});

test('both embed snippets work in another page', async (context) => {
  const [, page] = await open(context, '#board=2,8,3/1,6,4/7,0,5&goal=spiral');
  await page.click('#open-embed');
  const [tag, frame] = await page.$$eval('dialog textarea', (areas) =>
    areas.map(({ value }) => value),
  );
  const prepare = () => addEventListener('message', ({ data }) => Object.assign(window, { data }));
  await widget(await world.host(context, tag, { script: false })).untilText(
    '.headline',
    /^5 moves/,
  );
  const host = await world.host(context, frame, { script: false, prepare });
  await widget(await (await host.$('iframe')).contentFrame()).untilText('.headline', /^5 moves/);
  await host.waitForFunction(
    () => window.data?.type === 'slidewise:height' && window.data.height > 300,
  );
});

test('the essentials fit a laptop, and nothing overflows 320 px', async (context) => {
  const [puzzle, page] = await open(context, '#size=4x4&seed=1', { width: 1366, height: 625 });
  for (const part of ['[part=board]', '[part=status]', '.transport']) {
    assert.ok(
      await page.$eval(
        puzzle.inside(part),
        (node) => node.getBoundingClientRect().bottom <= innerHeight,
      ),
      part,
    );
  }
  await page.setViewport({ width: 320, height: 640 });
  for (const address of [
    'index.html#size=20x20',
    'index.html#view=search&algorithm=idastar',
    'index.html#mode=play&goal=123450',
    'learn.html',
  ]) {
    await page.goto(`${world.origin}/site/${address}`);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 320, address);
  }
});

test('tiles glide, unless motion is reduced', async (context) => {
  for (const [motion, glides] of [
    ['no-preference', true],
    ['reduce', false],
  ]) {
    const [puzzle] = await open(context, '', { media: { 'prefers-reduced-motion': motion } });
    await puzzle.centre(5);
    const animations = await puzzle.run(async (element) => {
      element.step = 1;
      await null;
      return element.shadowRoot.querySelector('[data-tile="5"]').getAnimations().length;
    });
    assert.equal(animations > 0, glides);
  }
});

test('a new goal keeps a seeded board, and the new answer is spoken', async (context) => {
  const [puzzle, page] = await open(context, '#size=2x3&seed=1');
  const board = await puzzle.get('board');
  await page.select('#goal', 'spiral');
  assert.deepEqual(await puzzle.get('board'), board);
  assert.match(await puzzle.text('[aria-live]'), /-1 no solution/);
});

test('a link and both snippets keep the rules of a game, and the place in its review', async (context) => {
  const game = { method: 'fringe', hints: '2', takebacks: 'off', controls: 'board' };
  const state = { board: '4 1 2/5 0 3', mode: 'play', moves: 'RD', review: 'game' };
  const [puzzle, page] = await open(context, `#${new URLSearchParams({ ...state, ...game })}`);
  assert.deepEqual(await puzzle.get('state'), { ...state, ...game });
  await page.click('#open-embed');
  const [tag, frame] = await page.$$eval('.snippet textarea', (boxes) =>
    boxes.map(({ value }) => value),
  );
  const host = await world.host(context, frame + tag, { script: false });
  for (const embedded of [widget(host), widget(await (await host.$('iframe')).contentFrame())]) {
    await embedded.until(({ position }) => position);
    assert.deepEqual(await embedded.get('state'), { ...state, ...game });
  }
});
