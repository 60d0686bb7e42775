// The screenshot's dialog, worked as a visitor would. It uses only what all three browsers' drivers have.
import { drawNumbered } from './numbered-scenes.js';

export const action = (name) => `#screenshot [data-action=${name}]`;
export const tile = (place) => `.shot-tiles button:nth-child(${place + 1})`;

export const settled = (page) =>
  page.waitForFunction(() => !document.querySelector('#screenshot[open] progress'), {
    polling: 20,
  });

export async function press(page, ...names) {
  for (const name of names) {
    await page.click(action(name));
    await settled(page);
  }
}

export const isOpen = (page) => page.$eval('#screenshot', ({ open }) => open);

export async function pasteNumbered(page, board, look = {}) {
  await page.evaluate(new Function(`window.drawNumbered = ${drawNumbered}`));
  await page.evaluate(
    async (board, look) => {
      const pen = new OffscreenCanvas(800, 700).getContext('2d');
      drawNumbered(pen, board, look);
      const clipboardData = new DataTransfer();
      clipboardData.items.add(
        new File([await pen.canvas.convertToBlob()], 'game', { type: 'image/png' }),
      );
      // Firefox empties the clipboard that an event is made with.
      dispatchEvent(Object.assign(new Event('paste'), { clipboardData }));
    },
    board,
    look,
  );
  await settled(page);
}
