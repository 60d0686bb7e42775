// The page's theme switch, and a host that scales the element.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { widget } from '../../support/browser.js';

export const CARDS = { light: 'rgb(255, 255, 255)', dark: 'rgb(28, 31, 38)' };

export const cardsOf = (page) =>
  page.evaluate(() =>
    [...document.querySelectorAll('sliding-puzzle, sliding-puzzle-search')].map(
      ({ shadowRoot }) => getComputedStyle(shadowRoot.querySelector('.frame')).backgroundColor,
    ),
  );

export function testSurroundings(world) {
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
        document.head.insertAdjacentHTML('beforeend', '<style>body { color-scheme: dark }</style>');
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
}
