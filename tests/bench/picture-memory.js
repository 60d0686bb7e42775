// `node tests/bench/picture-memory.js [BROWSERS]`: what a large file costs under "Use a picture".
// Memory is the resident size of all the browser's processes, sampled from Linux's /proc.
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { serve } from '../../web/tools/server.js';
import { launch } from '../support/browser.js';
import { ROOT } from '../support/process.js';

const BROWSERS = process.argv[2]?.split(',') ?? ['chromium', 'firefox', 'webkit'];
const FILES = {
  '48-megapixels.jpg': [8000, 6000, 'image/jpeg'],
  '200-megapixels.jpg': [16320, 12240, 'image/jpeg'],
  '48-megapixels.png': [8000, 6000, 'image/png'],
};

/** Zero for a process that has ended. */
function statusOf(id, field) {
  try {
    return Number(readFileSync(`/proc/${id}/status`, 'utf8').match(`${field}:\\s+(\\d+)`)[1]);
  } catch {
    return 0;
  }
}

function descendants() {
  const all = readdirSync('/proc').map(Number).filter(Boolean);
  const parents = all.map((id) => statusOf(id, 'PPid'));
  const found = [process.pid];
  for (const parent of found) found.push(...all.filter((_, at) => parents[at] === parent));
  return found.slice(1);
}

async function withPage(name, use) {
  const browser = await launch(name);
  try {
    return await use(await browser.newPage());
  } finally {
    await browser.close();
  }
}

/** Runs in the page. The grain gives the file about the weight of a photograph. */
async function draw(width, height, type) {
  const tile = new OffscreenCanvas(500, 500).getContext('2d');
  const grain = tile.createImageData(500, 500);
  const depth = type === 'image/png' ? 2 : 24;
  grain.data.set(grain.data.map((_, at) => (at % 4 === 3 ? 255 : 120 + Math.random() * depth)));
  tile.putImageData(grain, 0, 0);
  tile.font = '90px sans-serif';
  tile.fillText('12 38', 50, 200);
  const pen = new OffscreenCanvas(width, height).getContext('2d');
  pen.fillStyle = pen.createPattern(tile.canvas, 'repeat');
  pen.fillRect(0, 0, width, height);
  const file = await pen.canvas.convertToBlob({ type, quality: 0.85 });
  const reader = new FileReader();
  await new Promise((onload) => Object.assign(reader, { onload }).readAsDataURL(file));
  return reader.result.split(',')[1];
}

/** Runs in the page, and waits for the browser to settle. */
async function prepare(name) {
  const file = await (await fetch(`/${name}`)).blob();
  const data = new DataTransfer();
  data.items.add(new File([file], name, { type: file.type }));
  document.getElementById('picture-file').files = data.files;
  await new Promise((resolve) => setTimeout(resolve, 3000));
}

/** Runs in the page. */
async function usePicture() {
  const puzzle = document.querySelector('sliding-puzzle');
  const start = performance.now();
  let [last, stall] = [start, 0];
  document.getElementById('picture-file').dispatchEvent(new Event('change'));
  while (!puzzle.shadowRoot.querySelector('.picture')) {
    const notice = document.getElementById('notice').textContent;
    if (notice.includes('could not')) throw new Error(notice);
    await new Promise((resolve) => setTimeout(resolve, 4));
    stall = Math.max(stall, performance.now() - last);
    last = performance.now();
  }
  return {
    'stall ms': Math.round(stall),
    'total ms': Math.round(last - start),
    'copy KB': Math.round(puzzle.image.length / 1024),
    type: /\/(\w+)/.exec(puzzle.image)[1],
  };
}

async function measure(page, name) {
  await page.goto(`${origin}/site/index.html`);
  await page.evaluate(prepare, name);
  const ids = descendants();
  const megabytes = () => ids.reduce((sum, id) => sum + statusOf(id, 'VmRSS'), 0) / 1024;
  const samples = [megabytes()];
  const timer = setInterval(() => samples.push(megabytes()), 10);
  const result = await page.evaluate(usePicture).finally(() => clearInterval(timer));
  return { 'added MB': Math.round(Math.max(...samples) - samples[0]), ...result };
}

const folder = mkdtempSync(join(tmpdir(), 'slidewise-'));
const { server, origin } = await serve(folder, 0);
try {
  cpSync(join(ROOT, 'dist'), folder, { recursive: true });
  await withPage(undefined, async (page) => {
    for (const [name, picture] of Object.entries(FILES))
      writeFileSync(join(folder, name), await page.evaluate(draw, ...picture), 'base64');
  });
  const table = {};
  // A new browser for each file, since memory that one file has freed would hide the next one's.
  for (const browser of BROWSERS)
    for (const name of Object.keys(FILES))
      table[`${browser} ${name}`] = await withPage(browser, (page) => measure(page, name));
  console.table(table);
} finally {
  server.close();
  rmSync(folder, { recursive: true });
}
