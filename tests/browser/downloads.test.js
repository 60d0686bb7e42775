import assert from 'node:assert/strict';
import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
import { setTimeout } from 'node:timers/promises';
import axe from 'axe-core';
import { solveSync } from '../../dist/index.js';
import { boardSvg, solutionSvg } from '../../dist/svg.js';
import { keys, PHONE, useBrowser, widget } from '../support/browser.js';
import { replay } from '../support/oracle.js';
import { pushed } from '../support/trays.js';

const world = useBrowser();

async function open(context, fragment, options) {
  const page = await world.open(context, `index.html#${fragment}`, options);
  const downloadPath = mkdtempSync(join(tmpdir(), 'slidewise-'));
  context.after(() => rmSync(downloadPath, { recursive: true }));
  const session = await page.createCDPSession();
  await session.send('Browser.setDownloadBehavior', { behavior: 'allow', downloadPath });
  const told = (pattern) =>
    page.waitForFunction(
      (source) => new RegExp(source).test(document.getElementById('download-notice').textContent),
      { polling: 20, timeout: 120_000 },
      pattern.source,
    );
  const choose = (kind) => page.click(`[data-download=${kind}]`);
  async function saved(name) {
    const file = join(downloadPath, name);
    await told(new RegExp(`${name} is ready`));
    while (!existsSync(file) || !readFileSync(file).length) await setTimeout(20);
    return readFileSync(file);
  }
  async function svg(kind) {
    await choose(kind);
    return `${await saved(`slidewise-${kind}.svg`)}`;
  }
  return { page, told, choose, saved, svg };
}

test('the SVG files show the board as it stands, and the solution on the page', async (context) => {
  const { page, svg } = await open(context, 'board=7,2,4/5,0,6/8,3,1&goal=blank-first&step=2');
  await widget(page).until(({ step }) => step === 2);
  const solution = await widget(page).get('solution');
  await page.click('#open-downloads');
  const position = replay(solution.board, solution.moves.slice(0, 2));
  assert.equal(await svg('board'), boardSvg(position, { goal: 'blank-first' }));
  assert.equal(await svg('strip'), solutionSvg(solution));
  await page.select('#download-colours', 'dark');
  assert.equal(
    await svg('animation'),
    solutionSvg(solution, { layout: 'animation', theme: 'dark' }),
  );
});

for (const [fragment, board, alike] of [
  ['mode=play&moves=R&alike=0,3,4,5', '4 1 2/0 5 3', [[0, 3, 4, 5]]],
  ['view=search&step=2&alike=0,3,4,5', '4 0 2/5 1 3'],
]) {
  test(`with ${fragment}, by keyboard, the solution starts from the board on show`, async (context) => {
    const { page, saved } = await open(context, `board=4,1,2/5,0,3&${fragment}`);
    await page.focus('#open-downloads');
    // Beside a game, the choice between the two is one more stop.
    await keys(page, 'Enter', 'Tab', ...(alike ? ['Tab'] : []), 'Enter');
    assert.equal(`${await saved('slidewise-strip.svg')}`, solutionSvg(solveSync(board, { alike })));
    await keys(page, 'Escape');
    assert.equal(await page.evaluate(() => document.activeElement.id), 'open-downloads');
  });
}

const captionsOf = (svg) =>
  [...svg.matchAll(/>([^<>]*(?:move|up|down|left|right)[^<>]*)<\/text>/g)].map(([, text]) => text);

test('a game is saved as it was played, whichever of its moves is on show', async (context) => {
  const { page, svg, choose, saved } = await open(context, 'moves=RDUDLLU&review=game&step=2');
  await page.click('#open-downloads');
  assert.match(await page.$eval('[data-download=gif]', (node) => node.textContent), /^Your game/);
  const played = ['5 right', '4 down', '4 up', '4 down', '1 left', '2 left', '3 up'];
  assert.deepEqual(captionsOf(await svg('strip')), ['7 moves', ...played]);
  assert.match(await svg('animation'), /Board: 4 1 2; 5 blank 3\. 7 moves</);
  await choose('gif');
  assert.match(`${await saved('slidewise-animation.gif')}`, /^GIF89a/);
});

test('the better way is saved while it is on show, with the game on offer', async (context) => {
  const { page, svg } = await open(context, 'mode=play&moves=RDUD&review=2&step=1');
  await page.click('#open-downloads');
  assert.equal(await svg('strip'), solutionSvg(solveSync('0 1 2/4 5 3')));
  await page.click('#download-subjects label:last-child');
  assert.match(await svg('animation'), /Board: 4 1 2; 5 blank 3\. 4 moves</);
});

for (const mode of ['solve', 'play']) {
  test(`with a method, its solution is saved in ${mode} mode`, async (context) => {
    const { page, svg } = await open(context, `board=867/254/301&method=rows&mode=${mode}`);
    await page.click('#open-downloads');
    assert.equal(await svg('strip'), solutionSvg(solveSync('867/254/301', { method: 'rows' })));
  });
}

for (const metric of ['single-tile', 'multi-tile'])
  test(`the GIF decodes, and rests on each board of a ${metric} solution`, async (context) => {
    const { page, choose, saved } = await open(context, `board=4,1,2/5,0,3&metric=${metric}`);
    const { board, moves } = await widget(page).get('solution');
    await page.click('#open-downloads');
    await choose('gif');
    const frames = await page.evaluate(
      async (bytes) => {
        const decoder = new ImageDecoder({ data: new Uint8Array(bytes), type: 'image/gif' });
        await Promise.all([decoder.tracks.ready, decoder.completed]);
        const frames = [];
        for (
          let frameIndex = 0;
          frameIndex < decoder.tracks.selectedTrack.frameCount;
          frameIndex++
        ) {
          const { image } = await decoder.decode({ frameIndex });
          const context = new OffscreenCanvas(126, 86).getContext('2d');
          context.drawImage(image, 0, 0, 126, 86);
          const cells = [0, 1, 2, 3, 4, 5].map((cell) => {
            const [red, green, blue] = context.getImageData(
              10 + (cell % 3) * 40,
              cell < 3 ? 10 : 50,
              1,
              1,
            ).data;
            return red > 200 ? 'blank' : green > blue ? 'home' : 'away';
          });
          const { data } = context.getImageData(0, 0, 126, 86);
          const tiled = data.filter((red, index) => index % 4 === 0 && red < 128).length;
          frames.push({ cells, tiled, rests: image.duration > 100_000 });
          image.close();
        }
        return frames;
      },
      [...(await saved('slidewise-animation.gif'))],
    );
    const boards = [...moves.keys(), moves.length].map((count) =>
      pushed(board, moves.slice(0, count)),
    );
    assert.deepEqual(
      frames.filter(({ rests }) => rests).map(({ cells }) => cells),
      boards.map((rows) =>
        rows.flat().map((tile, cell) => (!tile ? 'blank' : tile === cell + 1 ? 'home' : 'away')),
      ),
    );
    const areas = frames.map(({ tiled }) => tiled);
    assert.ok(Math.min(...areas) > 0.95 * Math.max(...areas), 'no tile slides over another');
    assert.ok(frames.length > 3 * moves.length, 'the tiles glide');
  });

test('the page answers while a GIF is made, and closing the dialog stops it', async (context) => {
  const { page, choose } = await open(context, 'size=6x6&seed=1');
  await page.click('#open-downloads');
  await choose('gif');
  const progress = await page.$('#download-progress');
  await page.waitForFunction(({ value }) => value > 0, { polling: 20 }, progress);
  await keys(page, 'Escape');
  await page.waitForFunction(({ hidden }) => hidden, { polling: 20 }, progress);
  assert.ok(await progress.evaluate(({ value, max }) => value < max));
  assert.equal(await page.$eval('#download-notice', ({ textContent }) => textContent), '');
});

for (const [fragment, kind, cause] of [
  ['board=2,1/3,0', 'strip', /has no solution/],
  ['board=1,2/3,0', 'gif', /already solved/],
  ['board=1,1', 'board', /no board/],
  ['size=12x12&seed=1', 'strip', /too many for a strip/],
  ['size=12x12&seed=1', 'gif', /too many for a GIF/],
]) {
  test(`with ${fragment}, the ${kind} is refused with its cause`, async (context) => {
    const { page, choose, told } = await open(context, fragment);
    await page.click('#open-downloads');
    await choose(kind);
    await told(/^Nothing was saved/);
    assert.match(await page.$eval('#download-notice', ({ textContent }) => textContent), cause);
  });
}

for (const scheme of ['light', 'dark']) {
  test(`the dialog fits a phone's width, and axe finds nothing, ${scheme}`, async (context) => {
    const { page } = await open(context, '', {
      ...PHONE,
      media: { 'prefers-color-scheme': scheme },
    });
    await page.click('#open-downloads');
    assert.equal(await page.$eval('#download-colours', ({ value }) => value), scheme);
    assert.equal(await page.$eval('#downloads', (node) => node.scrollWidth - node.clientWidth), 0);
    await page.evaluate(axe.source);
    const { violations } = await page.evaluate(() => axe.run());
    assert.deepEqual(
      violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
      [],
    );
  });
}
