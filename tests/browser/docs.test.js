import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { useBrowser, widget } from '../support/browser.js';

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
