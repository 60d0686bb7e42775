// The clock of Play on index.html. The page's time is the test's to move, so nothing here waits for it.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { useBrowser } from '../support/browser.js';
import { openSolver, shows, textOf } from '../support/solver-page.js';

const world = useBrowser();

function prepare() {
  window.time = 0;
  performance.now = () => time;
}

async function open(context, hash) {
  const { page, puzzle } = await openSolver(world, context, hash, { prepare });
  const pass = (seconds) =>
    page.evaluate((seconds) => {
      time += 1000 * seconds;
    }, seconds);
  const face = () => textOf(page, '#clock-face');
  /** Two seconds before each move. */
  async function play(...tiles) {
    for (const tile of tiles) {
      await pass(2);
      await puzzle.click(tile);
    }
  }
  return { page, puzzle, pass, face, play };
}

test('it runs from the first move to the goal, through Undo and a reload, and times the splits', async (context) => {
  const { page, puzzle, pass, face, play } = await open(context, '#mode=play');
  await play(5, 4, 1);
  assert.equal(await face(), '0:04');
  await pass(1);
  await puzzle.press('undo');
  assert.equal(await face(), '0:05');
  await pass(1.5);
  await page.reload();
  assert.equal(await face(), '0:06');
  await puzzle.press('redo');
  await play(2, 3);
  await pass(60);
  await puzzle.press('restart');
  assert.equal(await face(), '0:00');
  await puzzle.press('undo');
  assert.equal(await face(), '0:10.5');
  await page.waitForSelector('#review-splits td');
  const times = await page.$$eval('#review-splits td:last-child', (cells) =>
    cells.map(({ textContent }) => textContent),
  );
  assert.deepEqual(times, ['0:04.0', '0:06.5']);
});

test('it rests while the page is hidden, another view is on show, or the player looks back', async (context) => {
  const { page, puzzle, pass, face, play } = await open(context, '#mode=play');
  const hide = (value) =>
    page.evaluate((value) => {
      Object.defineProperty(document, 'hidden', { value, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    }, value);
  await play(5);
  for (const [leave, comeBack] of [
    [() => hide(true), () => hide(false)],
    [() => page.click('[value=solve]'), () => page.click('[value=play]')],
    [() => page.click('[value=search]'), () => page.click('[value=play]')],
    [() => puzzle.set({ review: 'game' }), () => puzzle.set({ review: null })],
  ]) {
    await pass(1);
    await leave();
    await pass(100);
    await comeBack();
  }
  assert.equal(await face(), '0:04');
});

test('a tick stores nothing and is not announced', async (context) => {
  const { page, pass, play } = await open(context, '#mode=play');
  await play(5);
  await page.waitForFunction(() => location.hash.includes('moves=R'));
  const stored = () => page.evaluate(() => JSON.stringify(sessionStorage));
  const before = await stored();
  await pass(61);
  await page.waitForSelector('#clock-face::-p-text(1:01)');
  assert.equal(await stored(), before);
  const isLive = (face) => !!face.closest('[aria-live], [role=status], [role=alert]');
  assert.equal(await page.$eval('[role=timer]', isLive), false);
});

test('Solve has none, and one that is hidden stays so and goes on counting', async (context) => {
  const { page, face, play } = await open(context, '');
  assert.equal(await shows(page, '#clock'), false);
  await page.click('[value=play]');
  await page.click('#clock-toggle');
  await play(5, 4);
  await page.reload();
  assert.equal(await shows(page, '#clock-face'), false);
  await page.click('#clock-toggle');
  assert.equal(await face(), '0:02');
});

test('a linked game is not timed, and a page that an earlier version stored opens', async (context) => {
  const { page, puzzle, face, play } = await open(context, '#mode=play&moves=RD');
  await play(1);
  assert.equal(await face(), 'Not timed');
  await page.evaluateOnNewDocument(() => {
    const key = `slidewise:page:${history.state.id}`;
    const { page, isAsOpened } = JSON.parse(sessionStorage[key]);
    const { clock, isClockHidden, ...older } = page;
    older.review = { game: '[]', isDue: false, isOpen: true, move: 1 };
    sessionStorage[key] = JSON.stringify({ page: older, isAsOpened });
  });
  await page.reload();
  await page.waitForSelector('#review-summary::-p-text(3 moves made)');
  await puzzle.press('restart');
  await play(5, 4);
  assert.equal(await face(), '0:02');
});
