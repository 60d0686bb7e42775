// The practice page of 796422a: format version 1 of its drafts, and its fragment. Controls are found
// by role and name, as a reader finds them.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { recording } from '../pin.js';
import { world } from './host.js';

const pin = recording('drafts');

const CODE = {
  minimum: 'const slidingPuzzle = (board) => -1;\n// "né" \\ 😀',
  heuristic: 'const heuristic = (board, goal) => 0;',
};

const editorOf = (page) => page.waitForSelector('::-p-aria([role="textbox"])');
// biome-ignore lint/performance/useDomNodeTextContent: only what is shown, with its line breaks
const shownText = (node) => node.innerText.trimEnd();
const codeIn = async (page) => (await editorOf(page)).evaluate(shownText);
const press = (page, name) => page.click(`::-p-aria(${name}[role="button"])`);

async function load(page, fragment) {
  // A change of the fragment alone would load nothing.
  await page.goto(`${world.origin}/site/icon.svg`);
  await page.goto(`${world.origin}/site/practice.html#${fragment}`);
}

/** Both exercises are written, and then the second is reset, so that only Undo has its code. */
async function written(page) {
  for (const [exercise, code] of Object.entries(CODE)) {
    await load(page, `exercise=${exercise}`);
    await (await editorOf(page)).focus();
    await page.keyboard.down('Control');
    await page.keyboard.press('a');
    await page.keyboard.up('Control');
    await page.keyboard.sendCharacter(code);
  }
  await press(page, 'Reset');
  return page.evaluate(() => ({ ...localStorage }));
}

const isDark = (page) =>
  page.$eval('h1', (heading) => getComputedStyle(heading).color.match(/\d+/)[0] > 128);

test('stored drafts open with their history, in the exercise and theme of the fragment', async (context) => {
  const page = await world.open(context, 'icon.svg');
  const stored = pin.recorded('localStorage', process.env.RECORD && (await written(page)));
  await page.evaluate((stored) => {
    localStorage.clear();
    Object.assign(localStorage, stored);
  }, stored);

  await load(page, 'exercise=minimum&theme=dark');
  assert.equal(await codeIn(page), CODE.minimum);
  assert.equal(await isDark(page), true);

  await page.emulateMediaFeatures([{ name: 'prefers-color-scheme', value: 'dark' }]);
  await load(page, 'exercise=heuristic&theme=light');
  pin.same('after Reset', await codeIn(page));
  assert.equal(await isDark(page), false);
  await press(page, 'Undo');
  assert.equal(await codeIn(page), CODE.heuristic);
});

test('in a frame, it shows only the exercise that is named, and tells its height', async (context) => {
  const prepare = () => addEventListener('message', ({ data }) => Object.assign(window, { data }));
  const address = `${world.origin}/site/practice.html#exercise=minimum`;
  const markup = `<iframe sandbox="allow-scripts allow-same-origin" height="150" src="${address}"></iframe>`;
  const page = await world.host(context, markup, { script: false, prepare });
  await page.waitForFunction(() => window.data?.height > 300);
  assert.equal(await page.evaluate(() => window.data.type), 'slidewise:height');
  const frame = await (await page.$('iframe')).contentFrame();
  const text = await frame.$eval('body', shownText);
  assert.match(text, /slidingPuzzle/);
  assert.doesNotMatch(text, /heuristic/i);
});
