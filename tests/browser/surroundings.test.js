// The page's theme switch, and a host that scales the element.
import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { findBrowser, useBrowser, widget } from '../support/browser.js';

const CARDS = { light: 'rgb(255, 255, 255)', dark: 'rgb(28, 31, 38)' };

const cardsOf = (page) =>
  page.evaluate(() =>
    [...document.querySelectorAll('sliding-puzzle, sliding-puzzle-search')].map(
      ({ shadowRoot }) => getComputedStyle(shadowRoot.querySelector('.frame')).backgroundColor,
    ),
  );

for (const name of ['chromium', 'firefox', 'webkit']) {
  const skip =
    name !== 'chromium' && !process.env.CI && !findBrowser(name) && `${name} is not installed`;
  describe(name, { skip }, () => {
    const world = useBrowser(name);

    test('the theme follows each kind of switch, unless the element has its own', async (context) => {
      const page = await world.host(
        context,
        `<style>html { color-scheme: light } .night, [data-night], main:has(:checked) { color-scheme: only dark }</style>
         <input type="checkbox"><sliding-puzzle></sliding-puzzle><sliding-puzzle-search></sliding-puzzle-search>
         <sliding-puzzle theme="light"></sliding-puzzle><sliding-puzzle theme="dark"></sliding-puzzle>`,
      );
      for (const flip of [
        () => document.documentElement.classList.toggle('night'),
        () => document.body.toggleAttribute('data-night'),
        () => document.querySelector('input').click(),
        () => {
          const sheet = document.head.querySelector('style');
          if (sheet) return sheet.remove();
          document.head.insertAdjacentHTML(
            'beforeend',
            '<style>body { color-scheme: dark }</style>',
          );
        },
      ]) {
        for (const card of [CARDS.dark, CARDS.light]) {
          await page.evaluate(flip);
          assert.deepEqual(await cardsOf(page), [card, card, CARDS.light, CARDS.dark], `${flip}`);
        }
      }
    });

    for (const scaling of [
      'transform: scale(0.6)',
      'transform: scale(1.4, 0.8)',
      'zoom: 1.4',
      'zoom: 0.6',
    ]) {
      test(`a dragged tile stays under the pointer with ${scaling}`, async (context) => {
        const page = await world.host(
          context,
          `<div style="width: 700px; transform-origin: 0 0; ${scaling}"><sliding-puzzle board="412503"></sliding-puzzle></div>`,
        );
        const puzzle = widget(page);
        // WebKit measures a zoomed element as if it were not zoomed.
        const unseenZoom = await puzzle.run((element) =>
          element.currentCSSZoom ? 1 : Number(getComputedStyle(element.parentNode).zoom),
        );
        const centre = async (tile) => (await puzzle.centre(tile)).map((at) => at * unseenZoom);
        const drag = async (tile, onto, part) => {
          const [from, to] = [await centre(tile), await centre(onto)];
          const pointer = from.map((start, axis) => start + (to[axis] - start) * part);
          await page.mouse.move(...from);
          await page.mouse.down();
          await page.mouse.move(...pointer, { steps: 3 });
          const [x, y] = await centre(tile);
          assert.ok(Math.hypot(x - pointer[0], y - pointer[1]) < 2, `${[x, y]} is not ${pointer}`);
          await page.mouse.up();
          return (await puzzle.get('position')).join('/');
        };
        assert.equal(await drag(4, 3, 1), '3,1,2/5,0,4');
        await puzzle.set({ board: '412503', mode: 'play' });
        assert.equal(await drag(5, 0, 0.7), '4,1,2/0,5,3');
        assert.equal(await drag(4, 0, 0.7), '0,1,2/4,5,3');
      });
    }

    if (name !== 'chromium') return;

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
  });
}
