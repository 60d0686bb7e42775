// From a screenshot of a picture to the moves. The scenes are drawn here, and the answers held to the oracle.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import axe from 'axe-core';
import { seeded } from '../support/boards.js';
import { keys, PHONE, swipe, useBrowser, widget } from '../support/browser.js';
import { blankLast, distancesFrom, minimumOf, replay, rowsOf } from '../support/oracle.js';
import { action, isOpen, press, settled, tile } from '../support/screenshot-dialog.js';
import { dealt, installDrawing } from '../support/screenshots.js';

const world = useBrowser();
const GAME = dealt(3, 3, 8, seeded(3), 14);

const open = (context, options) =>
  world.open(context, 'index.html', { prepare: installDrawing, ...options });
const textOf = (page, selector) => page.$eval(selector, ({ textContent }) => textContent);
const until = (page, selector, pattern) =>
  page.waitForFunction(
    (selector, source) => new RegExp(source).test(document.querySelector(selector)?.textContent),
    { polling: 20 },
    selector,
    pattern.source,
  );

/** Pastes or drops a game, or with no board its finished picture. Gives the board's corners. */
async function give(page, way, scene, game, arrive = toCorners) {
  const corners = await page.evaluate(
    async (way, scene, game) => {
      const picture = drawScene(scene, game.goal);
      const { file, corners } = game.board
        ? await drawGame(picture, game)
        : { file: await picture.convertToBlob() };
      const data = new DataTransfer();
      data.items.add(new File([file], 'game', { type: file.type }));
      document.activeElement.dispatchEvent(
        way === 'paste'
          ? new ClipboardEvent(way, { clipboardData: data, bubbles: true })
          : new DragEvent(way, { dataTransfer: data, bubbles: true }),
      );
      return corners;
    },
    way,
    scene,
    game,
  );
  await (way === 'paste' ? arrive(page) : page.waitForSelector('#notice button'));
  return corners;
}

/** A sure reading opens at its last step. */
async function toCorners(page) {
  await settled(page);
  while (!(await page.$('.shot-photo'))) await press(page, 'back');
}

async function next(page, times = 1) {
  for (let time = 0; time < times; time++) {
    await page.click(action('next'));
    await page.waitForSelector(`${action('next')}[aria-disabled=false]`);
  }
}

/** Where the guess is weak, this is the main button. */
async function askForFinished(page) {
  await ((await page.$(action('finished'))) ?? (await page.$(action('next')))).click();
}

const centre = (page, selector) =>
  page.$eval(selector, (node) => {
    const { x, y, width, height } = node.getBoundingClientRect();
    return [x + width / 2, y + height / 2];
  });

/** The finished picture on show, as the numbers that its tiles have in the game. */
const orderOf = (page, { board }) =>
  page.$$eval(
    '.shot-tiles button',
    (buttons, board) =>
      buttons.map(({ ariaLabel }) => {
        const [, row, col] = /from row (\d+), column (\d+)/.exec(ariaLabel) ?? [];
        return row ? board[row - 1][col - 1] : 0;
      }),
    board,
  );

async function finish(page) {
  await ((await page.$(action('anyway'))) ?? (await page.$(action('next')))).click();
  const puzzle = widget(page);
  await puzzle.until(
    ({ shadowRoot, solution }) => solution && shadowRoot.querySelector('.picture'),
  );
  return puzzle;
}

test('on a phone, from a pasted screenshot to the last move', async (context) => {
  const page = await open(context, PHONE);
  const requests = [];
  page.on(
    'request',
    (request) => /^(blob|data):|icon.svg$/.test(request.url()) || requests.push(request.url()),
  );
  await give(page, 'paste', 'landscape', { ...GAME, bevel: 0.03 });
  for (const title of [/empty cell/, /how it should end/]) {
    await page.tap(action('next'));
    await until(page, '#screenshot h2', title);
    await page.waitForSelector('.shot-tiles');
    const spill = await page.$eval('#screenshot', (node) => [
      node.scrollHeight - node.clientHeight,
      node.scrollWidth - node.clientWidth,
    ]);
    assert.deepEqual(spill, [0, 0]);
  }
  await swipe(page, await centre(page, tile(0)), await centre(page, tile(4)), 500);
  assert.deepEqual(await orderOf(page, GAME), [5, 2, 3, 4, 1, 6, 7, 8, 0]);
  for (const place of [4, 0]) await page.tap(tile(place));
  const puzzle = await finish(page);
  assert.deepEqual(await puzzle.get('board'), GAME.board);
  const { moves } = await puzzle.get('solution');
  assert.equal(moves.length, minimumOf(GAME.board, GAME.goal));
  assert.ok(await puzzle.isInSight('[part=board]'));
  assert.match(await puzzle.text('.help'), /^The marked tile moves first/);
  assert.equal(
    await page.$eval(puzzle.inside('.hint'), ({ dataset }) => +dataset.tile),
    moves[0].tile,
  );
  for (const [step, move] of moves.entries()) {
    await page.touchscreen.tap(...(await puzzle.centre(move.tile)));
    await puzzle.until((element, step) => element.step === step + 1, step);
    assert.deepEqual(await puzzle.get('position'), replay(GAME.board, moves.slice(0, step + 1)));
  }
  assert.deepEqual(await puzzle.get('position'), GAME.goal);
  const difference = await puzzle.run(async ({ image }) => {
    const shown = await createImageBitmap(await (await fetch(image)).blob());
    const [ours, theirs] = [shown, drawScene('landscape')].map((picture) => {
      const pen = new OffscreenCanvas(9, 9).getContext('2d');
      pen.imageSmoothingQuality = 'high';
      pen.drawImage(picture, 0, 0, 9, 9);
      return pen.getImageData(0, 0, 9, 5).data;
    });
    return ours.reduce((sum, value, at) => sum + Math.abs(value - theirs[at]), 0) / ours.length;
  });
  assert.ok(difference < 8, `the tiles differ from the scene by ${difference}`);
  assert.deepEqual(requests, []);
});

test('a slanted photograph: corners by mouse and keys, and a blank that belongs first', async (context) => {
  const page = await open(context);
  const game = { ...dealt(4, 4, 0, seeded(4), 30), camera: { turn: 0.08, lean: 0.25 }, scale: 1 };
  const corners = await give(page, 'paste', 'landscape', game);
  if (/out/.test(await textOf(page, action('zoom')))) await page.click(action('zoom'));
  const box = await (await page.$('.shot-photo')).boundingBox();
  for (const [corner, point] of corners.entries()) {
    const [x, y] = point.map((value) => (value * box.width) / 1080);
    await page.mouse.move(...(await centre(page, `.shot-corner:nth-of-type(${corner + 1})`)));
    await page.mouse.down();
    await page.mouse.move(box.x + x, box.y + y, { steps: 3 });
    await page.mouse.up();
    const [atX, atY] = await centre(page, `.shot-corner:nth-of-type(${corner + 1})`);
    assert.ok(Math.hypot(atX - box.x - x, atY - box.y - y) < 2);
  }
  const [before] = await centre(page, '.shot-corner:focus');
  await keys(page, 'ArrowRight');
  assert.ok((await centre(page, '.shot-corner:focus'))[0] > before);
  for (const side of ['Rows', 'Columns'])
    await page.select(`#screenshot [aria-label=${side}]`, '4');
  await next(page, 2);
  await askForFinished(page);
  await give(page, 'paste', 'landscape', {});
  await next(page);
  const puzzle = await finish(page);
  assert.deepEqual(
    [await puzzle.get('board'), await puzzle.get('goal')],
    [game.board, 'blank-first'],
  );
});

for (const [rows, cols] of [
  [2, 3],
  [7, 6],
]) {
  test(`${rows}x${cols}: another size and empty cell can be chosen, and taken back`, async (context) => {
    const page = await open(context);
    const game = dealt(rows, cols, rows * cols - 1, seeded(5), 9);
    await give(page, 'paste', 'landscape', game);
    await page.select('#screenshot [aria-label=Rows]', `${rows}`);
    await page.select('#screenshot [aria-label=Columns]', `${cols}`);
    await next(page);
    const isEmpty = (cell) => page.$eval(tile(cell), ({ ariaPressed }) => ariaPressed === 'true');
    const [empty, other] = [0, 1].map((number) => game.board.flat().indexOf(number));
    await page.click(tile(other));
    assert.deepEqual([await isEmpty(empty), await isEmpty(other)], [false, true]);
    await page.click(action('undo'));
    assert.deepEqual([await isEmpty(empty), await isEmpty(other)], [true, false]);
    await next(page);
    assert.deepEqual(await orderOf(page, game), game.goal.flat());
  });
}

test('tiles are tapped in order, and a mix-up is pointed at', async (context) => {
  const page = await open(context);
  await give(page, 'paste', 'letters', { ...GAME, rounding: 0.08 });
  await next(page, 2);
  assert.equal(await page.$('.shot-alike'), null);
  await page.click(action('tap'));
  for (const number of [1, 3, 3, 2, 3, 4, 5, 8, 7, 6])
    await page.click(tile(GAME.board.flat().indexOf(number)));
  assert.deepEqual(await orderOf(page, GAME), [1, 2, 3, 4, 5, 8, 7, 6, 0]);
  assert.match(await textOf(page, '.shot-verdict'), /No slides lead/);
  assert.equal((await page.$$('.suspect')).length, 2);
  await page.focus(tile(5));
  await keys(page, 'Enter', 'Escape', 'Enter', 'ArrowDown', 'ArrowLeft', 'Space');
  assert.equal(await page.$('.suspect'), null);
  assert.deepEqual(await (await finish(page)).get('board'), GAME.board);
});

test('a swap is found again; Undo, Back, closing and a reload lose nothing', async (context) => {
  const page = await open(context);
  await give(page, 'paste', 'landscape', GAME);
  await next(page, 2);
  const [right, wrong] = [GAME.goal.flat(), [1, 7, 3, 4, 5, 6, 2, 8, 0]];
  for (const place of [1, 6]) await page.click(tile(place));
  await page.click(action('next'));
  assert.deepEqual(await orderOf(page, GAME), right);
  await page.click(action('undo'));
  for (let step = 0; step < 2; step++) await page.click(action('back'));
  await next(page, 2);
  await keys(page, 'Escape');
  await page.click('#open-screenshot');
  await press(page, 'last');
  assert.deepEqual(await orderOf(page, GAME), wrong);
  await page.reload();
  await page.waitForSelector('.shot-tiles', { visible: true });
  assert.deepEqual(await orderOf(page, GAME), wrong);
  await page.click(action('again'));
  await page.waitForSelector(`${action('next')}[aria-disabled=false]`);
  const puzzle = await finish(page);
  const image = await puzzle.get('image');
  await puzzle.press('undo');
  assert.deepEqual([(await puzzle.get('board')).length, await puzzle.get('image')], [2, null]);
  await puzzle.press('redo');
  await page.reload();
  assert.deepEqual([await puzzle.get('board'), await puzzle.get('image')], [GAME.board, image]);
  assert.equal(await page.$('#screenshot[open]'), null);
});

test('tapping in order knows the blank where its step was skipped', async (context) => {
  const page = await open(context);
  await give(page, 'paste', 'landscape', GAME, settled);
  await press(page, 'tap');
  for (const number of [1, 2, 3, 4, 5, 6, 7, 8])
    await page.click(tile(GAME.board.flat().indexOf(number)));
  assert.deepEqual(await orderOf(page, GAME), GAME.goal.flat());
});

test('a weak guess is marked, and its main button asks for the finished picture', async (context) => {
  const page = await open(context);
  await give(page, 'paste', 'letters', GAME);
  await next(page, 2);
  assert.ok((await page.$$('.suspect')).length > 1);
  await page.click(action('next'));
  assert.ok(await isOpen(page));
  assert.equal((await widget(page).get('board')).length, 2);
});

test('a picture with no empty cell parks a tile, and its result shows how it ends', async (context) => {
  const page = await open(context);
  const board = [1, 2, 3, 4, 8, 5, 7, 6, 0].map((tile) => tile || 9);
  const goal = [1, 2, 3, 4, 5, 6, 7, 8, 9];
  await give(page, 'paste', 'landscape', { board: rowsOf(board, 3), goal: rowsOf(goal, 3) });
  await press(page, 'next', 'slot');
  await page.click(tile(4));
  assert.equal(await page.$eval(action('next'), ({ ariaDisabled }) => ariaDisabled), 'true');
  await page.click(tile(8));
  await press(page, 'next');
  const puzzle = await finish(page);
  assert.deepEqual((await puzzle.get('board')).flat(), board.with(8, 0));
  assert.match(await textOf(page, '#shot-result-text'), /^First slide the tile in row 3, column 3/);
  assert.equal(await page.$eval('#shot-cut-out', ({ src }) => src), await puzzle.get('image'));
});

test('a finished picture that is not the tiles’ is doubted', async (context) => {
  const page = await open(context);
  await give(page, 'paste', 'landscape', GAME);
  await next(page, 2);
  for (const [scene, verdict] of [
    ['flag', /match that picture poorly/],
    ['landscape', /Slides can lead/],
  ]) {
    // After a poor match, a pasted picture takes the place of that one.
    if (scene === 'flag') await askForFinished(page);
    const before = await page.$eval('#screenshot', (node) => node.querySelector('img')?.src);
    await give(page, 'paste', scene, {});
    await page.waitForFunction(
      (before) => ![before, undefined].includes(document.querySelector('#screenshot img')?.src),
      { polling: 20 },
      before,
    );
    await next(page);
    assert.match(await textOf(page, '.shot-verdict'), verdict);
  }
});

test('look-alike tiles may take each other’s places', async (context) => {
  const page = await open(context);
  const game = {
    goal: blankLast(3, 3),
    board: [
      [2, 1, 3],
      [7, 4, 6],
      [5, 0, 8],
    ],
  };
  await give(page, 'paste', 'flag', game);
  await next(page, 2);
  await askForFinished(page);
  await give(page, 'paste', 'flag', {});
  await next(page);
  assert.match(await textOf(page, '.shot-alike'), /^8 tiles may trade/);
  const puzzle = await finish(page);
  const stripes = (tiles) => `${tiles.map((tile) => Math.ceil(tile / 3))}`;
  const wanted = stripes(game.goal.flat());
  const [, minimum] = [...distancesFrom(game.board)].find(
    ([key]) => stripes(key.split(',')) === wanted,
  );
  assert.equal((await puzzle.get('solution')).length, minimum);

  const faces = async () => [await puzzle.get('image'), await puzzle.get('alike')];
  const own = await faces();
  assert.deepEqual([own[1].flat().length, await puzzle.get('labels')], [8, null]);
  for (const [leave, headline] of [
    [() => puzzle.type('2 1 3/4 5 6/7 8 0'), /^-1/],
    [() => page.select('#examples', '3×3, the hardest'), /^31 moves/],
  ]) {
    await leave();
    await puzzle.untilText('.headline', headline);
    assert.deepEqual(await faces(), [null, null]);
    await puzzle.press('undo');
    assert.deepEqual(await faces(), own);
  }
});

test('a dropped or pasted picture can be taken the other way', async (context) => {
  const page = await open(context);
  await give(page, 'drop', 'landscape', GAME);
  assert.match(await widget(page).get('image'), /^data:image/);
  await page.click('#notice button');
  await toCorners(page);
  assert.equal(await widget(page).get('image'), null);
  await page.click(action('as-picture'));
  await widget(page).until(({ image }) => image);
  assert.equal(await page.$('#screenshot[open]'), null);
});

test('the keyboard reaches the offer to take a picture the other way', async (context) => {
  const page = await open(context);
  await give(page, 'drop', 'landscape', GAME);
  const isOnOffer = () => document.activeElement.matches('#notice button');
  for (let presses = 0; !(await page.evaluate(isOnOffer)); presses++) {
    assert.ok(presses < 60, 'Tab never reaches it');
    await page.keyboard.press('Tab');
  }
  await page.keyboard.press('Enter');
  await page.waitForSelector('#screenshot[open]');
  assert.equal(await widget(page).get('image'), null);
});

test('a file that is no picture, or too large, is refused and loses nothing', async (context) => {
  const page = await open(context);
  await give(page, 'paste', 'landscape', GAME);
  for (const [size, reason] of [
    [10, /^bad.png could not be opened: it is not a picture/],
    [100 * 2 ** 20 + 1, /larger than 100 MB/],
  ]) {
    await page.evaluate((size) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([new Uint8Array(size)], 'bad.png', { type: 'image/png' }));
      dispatchEvent(new DragEvent('drop', { dataTransfer }));
    }, size);
    await until(page, '#screenshot .error', reason);
  }
  await next(page, 2);
  assert.deepEqual(await orderOf(page, GAME), GAME.goal.flat());
});

for (const scheme of ['light', 'dark']) {
  test(`axe finds nothing at any step, ${scheme}`, async (context) => {
    const page = await open(context, { media: { 'prefers-color-scheme': scheme } });
    await page.evaluate(axe.source);
    for (const step of [
      () => page.click('#open-screenshot'),
      () => give(page, 'paste', 'landscape', GAME),
      () => next(page),
      () => next(page),
      () => page.click(tile(0)).then(() => page.click(tile(1))),
    ]) {
      await step();
      const { violations } = await page.evaluate(() => axe.run('#screenshot'));
      assert.deepEqual(
        violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
        [],
      );
    }
  });
}
