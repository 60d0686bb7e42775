// The snippets of "Embed this", pasted as they are into a page with no script.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { scramble } from '../../dist/index.js';
import { assertFits, copiedBy, useBrowser, widget } from '../support/browser.js';

const world = useBrowser();
const EITHER = ':is(sliding-puzzle, sliding-puzzle-search)';
const isReady = (element) => element.solution ?? /of [1-9]/.test(element.shadowRoot.textContent);

async function snippetsOf(context, hash) {
  const page = await world.open(context, `index.html#${hash}`);
  await page.click('#open-embed');
  return [
    await copiedBy(page, '[data-copies=embed-tag]'),
    await copiedBy(page, '[data-copies=embed-frame]'),
  ];
}

for (const hash of [
  '',
  'board=1,2,3/5,4,0',
  'size=4x4&seed=1&mode=play',
  'size=3x3&seed=1&step=4',
  'size=4x4&seed=1&method=rows',
  'moves=RDLLU&review=1',
  'size=10x10&seed=1',
  'size=10x4&seed=1',
  'size=6x2&seed=1&mode=play',
  'size=12x3&seed=1&mode=play',
  'size=2x8&seed=1',
  'view=search&step=3',
  'view=search&size=3x3&seed=1&algorithm=idastar&heuristic=linear-conflict&step=9',
]) {
  test(`#${hash} fits a column of 320, 390, 600 and 800 px`, async (context) => {
    const [tag, frame] = await snippetsOf(context, hash);
    for (const width of [320, 390, 600, 800]) {
      const page = await world.host(context, frame + tag, { script: false, width, height: 2200 });
      const framed = widget(await (await page.$('iframe')).contentFrame(), EITHER);
      await framed.until(isReady);
      await assertFits(framed);
      await widget(page, EITHER).until(isReady);
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), width);
      assert.deepEqual(await framed.get('board'), await widget(page, EITHER).get('board'));
      await page.goto('about:blank');
    }
  });
}

test('a list with room for one row shows the present move, and that it goes on', async (context) => {
  const puzzle = widget(
    await world.open(context, 'embed.html#board=867/254/301', { width: 320, height: 560 }),
  );
  await puzzle.until(({ solution }) => solution);
  assert.ok(await puzzle.shows('.goes-on'));
  for (const step of [0, 1, 4, 31]) {
    await puzzle.set({ step });
    assert.ok(await puzzle.isInSight(`[aria-posinset="${step || 1}"]`), `${step}`);
  }
  assert.equal(await puzzle.shows('.goes-on'), false);
});

test('a dark host shows no white round the frame', async (context) => {
  const [, frame] = await snippetsOf(context, '');
  for (const scheme of ['normal', 'dark']) {
    const style = `<style>html { color-scheme: ${scheme}; background: #000 } h1 { display: none }</style>`;
    const media = { 'prefers-color-scheme': 'dark' };
    const page = await world.host(context, style + frame, { script: false, media });
    await widget(await (await page.$('iframe')).contentFrame()).until(isReady);
    const { x, y, width, height } = await (await page.$('iframe')).boundingBox();
    const brightest = await page.evaluate(
      async (shot, points) => {
        const picture = await createImageBitmap(
          await (await fetch(`data:image/png;base64,${shot}`)).blob(),
        );
        const canvas = new OffscreenCanvas(picture.width, picture.height).getContext('2d');
        canvas.drawImage(picture, 0, 0);
        return Math.max(...points.map((point) => canvas.getImageData(...point, 1, 1).data[0]));
      },
      await page.screenshot({ encoding: 'base64' }),
      [
        [x, y],
        [x + width / 2, y + height - 4],
        [x + width - 1, y + height - 1],
      ],
    );
    assert.ok(brightest < 80, `${scheme}: ${brightest}`);
  }
});

test('a search takes a size and a seed', async (context) => {
  const page = await world.open(context, 'embed.html#view=search&size=3x3&seed=a');
  assert.deepEqual(
    await widget(page, EITHER).get('board'),
    scramble({ rows: 3, cols: 3, seed: 'a' }),
  );
});
