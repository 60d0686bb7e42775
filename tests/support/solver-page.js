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

/** Chooses a picture whose top left quarter is red. EXIF may turn it a quarter to the right. */
export const giveFlag = (page, options) =>
  page.evaluate(
    async ({
      type = 'image/jpeg',
      label = type,
      size = [3203, 1605],
      ground = 'blue',
      isTurned,
    }) => {
      const [width, height] = size;
      const pen = new OffscreenCanvas(width, height).getContext('2d');
      pen.fillStyle = ground;
      pen.fillRect(0, 0, width, height);
      pen.fillStyle = 'red';
      pen.fillRect(0, 0, width / 2, height / 2);
      const drawing = `<svg xmlns="http://www.w3.org/2000/svg" width="20" height="10"><path d="M0 0h20v10H0" fill="${ground}"/><path d="M0 0h10v5H0" fill="red"/></svg>`;
      const whole = type === 'image/svg+xml' ? drawing : await pen.canvas.convertToBlob({ type });
      // A segment with one field: orientation (0x112) is 6.
      const exif =
        '\xff\xe1\0\x22Exif\0\0MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0';
      const segment = Uint8Array.from(isTurned ? exif : '', (byte) => byte.charCodeAt(0));
      // In one piece, as from a disk: Firefox tells the format by the first piece alone.
      const bytes = await new Blob([whole.slice(0, 2), segment, whole.slice(2)]).arrayBuffer();
      const data = new DataTransfer();
      data.items.add(new File([bytes], 'flag', { type: label }));
      const input = Object.assign(document.getElementById('picture-file'), { files: data.files });
      input.dispatchEvent(new Event('change'));
    },
    options,
  );

/** The type, width and height of the puzzle's picture, and the colours of its top corners. */
export const keptFlag = (page) =>
  widget(page).run(async ({ image }) => {
    const file = await (await fetch(image)).blob();
    const bitmap = await createImageBitmap(file);
    const pen = new OffscreenCanvas(bitmap.width, bitmap.height).getContext('2d');
    pen.drawImage(bitmap, 0, 0);
    const colours = [0, bitmap.width - 1].map((x) => {
      const [red, , blue, alpha] = pen.getImageData(x, 0, 1, 1).data;
      if (!alpha) return 'clear';
      return red > blue ? 'red' : 'blue';
    });
    return [file.type, bitmap.width, bitmap.height, colours.join(' ')];
  });
