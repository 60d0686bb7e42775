// index.html, worked as a visitor would.
import { widget } from './browser.js';

export const shows = (page, selector) => page.$eval(selector, (node) => node.checkVisibility());
export const textIn = (page, selector) => page.$eval(selector, ({ value }) => value);
export const textOf = (page, selector) => page.$eval(selector, ({ textContent }) => textContent);

export const rulesOnShow = (page) =>
  page.$$eval('[data-rule]', (nodes) =>
    nodes.filter((node) => node.checkVisibility()).map(({ textContent }) => textContent),
  );

export async function unfold(page, panel) {
  if (!(await shows(page, `#${panel}`))) await page.click(`#open-${panel}`);
}

export async function chooseGoal(page, goal) {
  await unfold(page, 'rules');
  await page.select('#goal', goal);
}

export async function openSolver(world, context, hash = '', options = {}) {
  const page = await world.open(context, `index.html${hash}`, options);
  return { page, puzzle: widget(page), search: widget(page, 'sliding-puzzle-search') };
}

/** Chooses a picture of one colour, or as much of its file as `share` says. */
export const givePicture = (page, colour, share = 1, type = 'image/jpeg') =>
  page.evaluate(
    async (colour, share, type) => {
      const pen = new OffscreenCanvas(600, 400).getContext('2d');
      pen.fillStyle = colour;
      pen.fillRect(0, 0, 600, 400);
      const whole = await pen.canvas.convertToBlob({ type });
      const data = new DataTransfer();
      const part = whole.slice(0, Math.floor(whole.size * share));
      data.items.add(new File([part], colour, { type }));
      const input = Object.assign(document.getElementById('picture-file'), { files: data.files });
      input.dispatchEvent(new Event('change'));
    },
    colour,
    share,
    type,
  );
