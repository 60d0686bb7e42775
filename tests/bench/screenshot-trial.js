// Gives the solver page one real screenshot, as a person would, and tells what came of it.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { ROOT } from '../support/process.js';
import { settled } from '../support/screenshot-dialog.js';

const action = (name) => `#screenshot[open] [data-action=${name}]`;

/** Gives the picture's width, the time to the first answer, and the page's longest stall. */
async function paste(page, path) {
  const width = await page.evaluate(
    async (bytes, type) => {
      const file = new File([await (await fetch(`data:;base64,${bytes}`)).blob()], 'game', {
        type,
      });
      const { width } = await createImageBitmap(file);
      const clipboardData = new DataTransfer();
      clipboardData.items.add(file);
      window.clock = { start: performance.now(), last: performance.now(), stall: 0 };
      const timer = setInterval(() => {
        const now = performance.now();
        Object.assign(clock, { last: now, stall: Math.max(clock.stall, now - clock.last) });
        clock.isDone = !document.querySelector('#screenshot[open] progress');
        if (clock.isDone) clearInterval(timer);
      }, 4);
      dispatchEvent(new ClipboardEvent('paste', { clipboardData }));
      return width;
    },
    readFileSync(path, 'base64'),
    /png$/i.test(path) ? 'image/png' : 'image/jpeg',
  );
  await page.waitForFunction(() => clock.isDone, { polling: 20 });
  const { start, last, stall } = await page.evaluate(() => clock);
  return { width, ms: last - start, stall };
}

/** Agrees with whatever is proposed. Tells whether the page warned against that. */
async function agree(page) {
  let hasWarned = false;
  while (await page.$('#screenshot[open]')) {
    const anyway = await page.$(action('anyway'));
    hasWarned ||= !!anyway;
    await (anyway ?? (await page.$(action('next')))).evaluate((button) => button.click());
    await settled(page);
  }
  return hasWarned;
}

/** Whether each tile on the page is bound for its true cell, or for that of a twin. */
async function isRight(page, { board, blankHome, labels }) {
  const [shown, goal, cols] = await page.$eval('sliding-puzzle', ({ board, goal }) => {
    const tiles = board.flat().toSorted((one, other) => one - other);
    const named = { 'blank-first': tiles, 'blank-last': [...tiles.slice(1), 0] };
    return [board.flat(), named[goal] ?? goal.flat(), board[0].length];
  });
  const truth = board.flat();
  const homes = truth.filter(Boolean).sort((one, other) => one - other);
  if (blankHome !== null) homes.splice(blankHome, 0, 0);
  const name = (tile) => labels?.[tile - 1] ?? tile;
  return (
    cols === board[0].length &&
    shown.length === truth.length &&
    shown.every((tile, cell) => name(homes[goal.indexOf(tile)]) === name(truth[cell]))
  );
}

/** In several rounds, since a corner stops where it would dent the frame. */
async function dragCorners(page, corners, width) {
  const rectOf = (selector) =>
    page.$eval(selector, (node) => node.getBoundingClientRect().toJSON());
  await page.$eval(action('zoom'), (button) => /out/.test(button.textContent) && button.click());
  const sheet = await rectOf('.shot-sheet');
  const scale = sheet.width / width;
  for (let round = 0, hasMoved = true; hasMoved && round < 8; round++) {
    hasMoved = false;
    for (const [corner, [x, y]] of corners.entries()) {
      const handle = await rectOf(`.shot-corner:nth-of-type(${corner + 1})`);
      const from = [handle.x + handle.width / 2, handle.y + handle.height / 2];
      const to = [sheet.x + x * scale, sheet.y + y * scale];
      if (Math.hypot(to[0] - from[0], to[1] - from[1]) < 0.5) continue;
      hasMoved = true;
      await page.mouse.move(...from);
      await page.mouse.down();
      await page.mouse.move(...to, { steps: round ? 8 : 1 });
      await page.mouse.up();
    }
  }
}

async function backTo(page, selector) {
  await page.click('#shot-correct');
  await settled(page);
  while (!(await page.$(selector))) {
    await page.click(action('back'));
    await settled(page);
  }
}

export async function tryCase(browser, folder, game) {
  const page = await browser.newPage();
  try {
    await page.setViewport({ width: 1280, height: 800 });
    await page.goto(pathToFileURL(join(ROOT, 'dist/site/index.html')).href);
    const { width, ms, stall } = await paste(page, join(folder, game.file));
    const hasAsked = !!(await page.$('#screenshot[open]'));
    const hasWarned = await agree(page);
    const untouched = await isRight(page, game);

    await paste(page, join(folder, game.file));
    if (await page.$('#screenshot[open]')) await page.keyboard.press('Escape');
    await backTo(page, '.shot-photo');
    await dragCorners(page, game.corners, width);
    await agree(page);
    const withCorners = await isRight(page, game);

    let withFinished = null;
    if (game.finished) {
      await page.click('#shot-correct');
      await settled(page);
      const isAsked = await page.$$eval('#screenshot button', (buttons) => {
        const match = buttons.find(({ textContent }) => textContent === 'Match a picture');
        match?.click();
        return !!match;
      });
      if (isAsked) await paste(page, join(folder, game.finished));
      await agree(page);
      withFinished = await isRight(page, game);
    }
    return { untouched, hasAsked, hasWarned, withCorners, withFinished, ms, stall };
  } finally {
    await page.close();
  }
}
