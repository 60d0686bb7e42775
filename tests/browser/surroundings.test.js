// The page's colour scheme, from wherever it comes.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { useBrowser, widget } from '../support/browser.js';
import { CARDS, cardsOf, testSurroundings } from './everywhere/surroundings.js';

const world = useBrowser();

testSurroundings(world);

test("the page's CSS comes first, then its meta tag, then the system", async (context) => {
  for (const system of ['light', 'dark']) {
    const media = { 'prefers-color-scheme': system };
    const page = await world.host(context, '<sliding-puzzle></sliding-puzzle>', { media });
    assert.deepEqual(await cardsOf(page), [CARDS[system]]);
    await page.evaluate(() =>
      document.head.insertAdjacentHTML('beforeend', '<meta name="color-scheme">'),
    );
    for (const [css, meta, scheme] of [
      ['', 'dark', 'dark'],
      ['', 'only light', 'light'],
      ['', 'dark light', system],
      ['light', 'dark', 'light'],
      ['dark', 'light', 'dark'],
      ['light dark', 'light', system],
      ['normal', 'normal', system],
    ]) {
      await page.evaluate(
        (css, meta) => {
          document.documentElement.style.colorScheme = css;
          document.querySelector('[name=color-scheme]').content = meta;
        },
        css,
        meta,
      );
      assert.deepEqual(await cardsOf(page), [CARDS[scheme]], `${css}; ${meta}; ${system}`);
    }
  }
});

test('a scheme that comes by a media query or a late sheet is followed', async (context) => {
  const page = await world.host(
    context,
    `<style>html { color-scheme: light } @media (prefers-color-scheme: dark) { html { color-scheme: dark } }</style>
         <sliding-puzzle></sliding-puzzle>`,
    { media: { 'prefers-color-scheme': 'light' } },
  );
  const turns = (scheme) =>
    widget(page).until(
      ({ shadowRoot }, card) =>
        getComputedStyle(shadowRoot.querySelector('.frame')).backgroundColor === card,
      CARDS[scheme],
    );
  await turns('light');
  await page.emulateMediaFeatures([{ name: 'prefers-color-scheme', value: 'dark' }]);
  await turns('dark');
  await page.evaluate(() =>
    document.body.insertAdjacentHTML(
      'beforeend',
      '<link rel="stylesheet" href="data:text/css,body{color-scheme:light}">',
    ),
  );
  await turns('light');
});
