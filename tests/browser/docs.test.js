import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { solve } from '../../dist/index.js';
import { keys, useBrowser, widget } from '../support/browser.js';
import { blankLast } from '../support/oracle.js';
import { textOf } from '../support/solver-page.js';

const world = useBrowser();

function examplesOf(page) {
  const text = readFileSync(new URL(`../../${page}`, import.meta.url), 'utf8');
  return [...text.matchAll(/```html\n(.*?)```/gs)].map(([, html]) =>
    html.replaceAll('src="', `src="${world.origin}/site/`),
  );
}

test("the README's example shows an answer and a search", async (context) => {
  const page = await world.host(context, examplesOf('README.md')[0], { script: false });
  assert.equal(await widget(page).text('.headline'), '5 moves');
  await widget(page, 'sliding-puzzle-search').untilText('.counter', /of [1-9]/);
});

test('the embedding examples work', async (context) => {
  const [tags, frame] = examplesOf('docs/embedding.md');
  await widget(await world.host(context, tags, { script: false })).untilText(
    '.detail',
    /\d+ still needed/,
  );
  const page = await world.host(context, frame, { script: false });
  await page.waitForFunction(() => !['0', '560'].includes(document.querySelector('iframe').height));
  const translated = await world.host(context, examplesOf('docs/strings.md')[0]);
  assert.equal(await widget(translated, '[lang=de]').text('.headline'), '5 Züge');
  assert.equal(await widget(translated, '[lang=ru-RU]').text('.headline'), '21 ход');
});

test('the daily game is played to the win, through reloads, and is new the next day', async (context) => {
  const [game] = examplesOf('docs/games.md');
  const prepare = () => {
    const now = `2027-01-0${sessionStorage.day ?? 1}T12:00Z`;
    window.Date = class extends Date {
      constructor() {
        super(now);
      }
    };
  };
  const html = game.replace('picture.jpg', `${world.origin}/site/icon.svg`);
  const page = await world.host(context, html, { script: false, prepare });
  const puzzle = widget(page);
  const shown = () => Promise.all(['#count', '#hint', '#result'].map((id) => textOf(page, id)));
  const canHint = () => page.$eval('#hint', ({ disabled }) => !disabled);
  async function followHint() {
    await page.click('#hint');
    const marked = await page.waitForSelector(puzzle.inside('.hint'));
    assert.match(await puzzle.text('[aria-live]'), /^Try \d/);
    await puzzle.click(await marked.evaluate(({ dataset }) => dataset.tile));
  }
  async function finish() {
    const { moves } = await solve(await puzzle.get('position'));
    await puzzle.run((element) => element.focus());
    for (const { direction: way } of moves)
      await keys(page, `Arrow${way[0].toUpperCase()}${way.slice(1)}`);
  }
  async function openOn(day) {
    await page.evaluate((day) => sessionStorage.setItem('day', day), day);
    await page.reload();
    return puzzle.get('board');
  }

  await page.waitForSelector(puzzle.inside('.picture'));
  assert.deepEqual(await shown(), ['Moves: 0', 'Hint (3 left)', '']);
  const board = await puzzle.get('board');
  const { length } = await solve(board);
  // Another player, on the same day.
  await page.evaluate(() => localStorage.clear());
  assert.deepEqual(await openOn(1), board);

  for (const _ of [1, 2]) await followHint();
  await page.keyboard.down('Control');
  await keys(page, 'z');
  await page.keyboard.up('Control');
  const position = await puzzle.get('position');
  await page.reload();
  assert.deepEqual(await puzzle.get('position'), position);
  assert.deepEqual(await shown(), ['Moves: 2', 'Hint (1 left)', '']);
  assert.equal(await canHint(), true);
  await followHint();
  assert.equal(await canHint(), false);

  await finish();
  const won = [`Moves: ${length}`, 'Hint (0 left)', `Solved in ${length} moves. Days won: 1.`];
  assert.deepEqual(await shown(), won);
  await page.reload();
  await puzzle.click(8);
  assert.deepEqual([await shown(), await puzzle.get('position')], [won, blankLast(3, 3)]);

  assert.notDeepEqual(await openOn(2), board);
  assert.deepEqual(await shown(), ['Moves: 0', 'Hint (3 left)', '']);
  await finish();
  assert.match(await textOf(page, '#result'), /Days won: 2\.$/);
  assert.equal(await canHint(), false);
});

test('custom-elements.json lists the attributes that each tag takes', async (context) => {
  const manifest = readFileSync(new URL('../../dist/custom-elements.json', import.meta.url));
  const [{ declarations }] = JSON.parse(manifest).modules;
  assert.equal(declarations.length, 3);
  const page = await world.host(context, '');
  for (const { tagName, attributes } of declarations) {
    const taken = await page.evaluate((tag) => customElements.get(tag).observedAttributes, tagName);
    assert.deepEqual(attributes.map(({ name }) => name).sort(), taken.sort());
    for (const { name, description } of attributes) assert.ok(description, name);
  }
});
