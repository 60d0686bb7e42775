// Only what a host can see is used here: attributes, properties, events, parts and styles.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { useBrowser, widget } from '../support/browser.js';
import { recording } from './pin.js';

const world = useBrowser();
const pin = recording('elements');
const read = (file) => readFileSync(new URL(`../../${file}`, import.meta.url), 'utf8');

const SHARED = ['board', 'goal', 'step', 'autoplay', 'speed', 'theme'];
const PROPERTIES = {
  'sliding-puzzle': [...SHARED, 'mode', 'controls', 'numbers', 'image', 'position'],
  'sliding-puzzle-search': [...SHARED, 'algorithm', 'heuristic'],
};

/** Waits for the answer or the recording, since a step needs it. */
async function propertiesOf(page, selector) {
  const shown = widget(page, selector);
  await shown.until(
    (element) => element.solution ?? /of [1-9]/.test(element.shadowRoot.textContent),
  );
  const tag = await shown.get('localName');
  const values = await shown.run(
    (element, names) => names.map((name) => `${name}=${JSON.stringify(element[name])}`),
    PROPERTIES[tag],
  );
  return [tag, ...values].join(' ').replaceAll('"', '');
}

for (const tag of Object.keys(PROPERTIES)) {
  test(`<${tag}>: attributes, members, defaults, parts and strings`, async (context) => {
    const page = await world.host(context, `<${tag}></${tag}>`);
    const element = widget(page, tag);
    pin.same(`${tag} defaults`, await propertiesOf(page, tag));
    const attributes = await element.run(({ constructor: kind }) => kind.observedAttributes);
    pin.holds(`${tag} attributes`, attributes);
    const members = [...attributes, 'solution', 'position', 'play', 'pause', 'shuffle', 'undo'];
    pin.holds(
      `${tag} members`,
      await element.run((element, names) => names.filter((name) => name in element), members),
    );
    const parts = await page.$$eval(element.inside('[part]'), (nodes) =>
      nodes.flatMap(({ part }) => [...part]),
    );
    pin.holds(`${tag} parts`, parts);
    // A key with each of its placeholders, since translations use both.
    const strings = Object.entries(await element.get('strings'));
    pin.holds(
      'strings',
      strings.flatMap(([key, text]) => [
        key,
        ...(text.match(/{\w+}/g) ?? []).map((name) => key + name),
      ]),
    );
    pin.holds('window.Slidewise', await page.evaluate(() => Object.keys(Slidewise)));
  });
}

test('each custom property changes what is drawn', async (context) => {
  const page = await world.host(
    context,
    '<sliding-puzzle board="1 2 3/4 0 5" speed="0"></sliding-puzzle><sliding-puzzle-search></sliding-puzzle-search>',
    { media: { 'prefers-reduced-motion': 'reduce' } },
  );
  await propertiesOf(page, 'sliding-puzzle-search');
  const working = await page.evaluate(
    (names) => {
      const looks = () =>
        [...document.querySelectorAll('main > :not(h1)')]
          .flatMap(({ shadowRoot }) => [...shadowRoot.querySelectorAll('*')])
          .map((node) => getComputedStyle(node))
          .map((style) => [
            style.color,
            style.backgroundColor,
            style.borderColor,
            style.stroke,
            style.fontFamily,
            style.borderRadius,
            style.width,
          ])
          .join();
      const plain = looks();
      return names.filter((name) => {
        document.body.style.setProperty(
          name,
          /font/.test(name) ? 'serif' : /radius|size/.test(name) ? '99px' : '#010203',
        );
        const changed = looks() !== plain;
        document.body.style.removeProperty(name);
        return changed;
      });
    },
    [...new Set(read('dist/element.js').match(/--puzzle-[a-z-]+/g))],
  );
  pin.holds('custom properties', working);
});

/** Each step is properties to set, a method to call, or a key to press on the board. */
async function eventsOf(context, tag, steps) {
  const page = await world.host(context, `<${tag}></${tag}>`);
  const element = widget(page, tag);
  await propertiesOf(page, tag);
  await page.evaluate(
    () => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))),
  );
  await element.listen('boardchange', 'solution', 'step', 'solved', 'puzzleerror');
  for (const step of steps) {
    if (typeof step === 'object') await element.set(step);
    else if (step.startsWith('Arrow'))
      await (await page.$(element.inside('[part=board]'))).press(step);
    else await element.run((element, method) => element[method](), step);
  }
  const heard = await element.run(({ heard }) =>
    heard.map(([type, { board, solution, step, move, position, moves, minimum, error }]) =>
      JSON.stringify({
        type,
        board,
        length: solution?.length,
        step,
        move,
        position,
        moves,
        minimum,
        code: error?.code,
      }),
    ),
  );
  return [...heard, await propertiesOf(page, tag)].map((text) => text.replaceAll('"', ''));
}

test('events, in order', async (context) => {
  for (const [name, tag, ...steps] of [
    ['watching', 'sliding-puzzle', { step: 2 }, { step: 99 }, { step: 0 }],
    [
      'new boards',
      'sliding-puzzle',
      { board: '123/405' },
      { board: [1, 2, 3, 4, 0, 5] },
      { board: '123/540' },
      { goal: 'spiral' },
      'undo',
    ],
    [
      'a board with its goal and step',
      'sliding-puzzle',
      { goal: '1 2/3 0', board: [0, 1, 3, 2], step: 1 },
    ],
    [
      'deals',
      'sliding-puzzle',
      { size: '2x4', seed: 'a' },
      { seed: 'b' },
      { goal: 'spiral' },
      { board: '123/405' },
      { size: '2x2' },
    ],
    ['a goal alone', 'sliding-puzzle', { goal: '0 1/2 3', seed: 1 }],
    [
      'playing',
      'sliding-puzzle',
      { board: '123/045', mode: 'play' },
      'ArrowDown',
      'undo',
      'ArrowLeft',
      { step: 0 },
      'ArrowLeft',
      'ArrowLeft',
      'ArrowDown',
    ],
    [
      'bad values',
      'sliding-puzzle',
      { board: '112503' },
      { mode: 'edit' },
      { speed: 0 },
      { step: -1 },
      { strings: { no: 'such' } },
      { board: null, size: '21x21' },
      { size: null },
    ],
    [
      'searching',
      'sliding-puzzle-search',
      { step: 3 },
      { step: 999 },
      { algorithm: 'astar', step: 2 },
      { board: '112503' },
    ],
  ]) {
    pin.same(`events: ${name}`, await eventsOf(context, tag, steps));
  }
});

for (const file of ['index.html', 'embed.html']) {
  test(`links of every key open in ${file}`, async (context) => {
    const page = await world.open(context, 'about:blank');
    const links = recording('links');
    for (const link of [
      '',
      'board=8,6,7/2,5,4/3,0,1',
      'board=4%201%202%2F5+0+3&step=2',
      'board=[[1,2],[0,3]]&unknown=1',
      'board=1,0,2,3/&mode=view',
      'board=2,8,3/1,6,4/7,0,5&goal=spiral&mode=play',
      'board=1,0,2/3,4,5&goal=blank-first&theme=dark',
      'board=4,1,2/5,0,3&goal=4,1,2/0,5,3&theme=light',
      'board=1,2,3/5,4,0',
      'size=3x3&seed=2026-12-25',
      'size=2%C3%974&seed=%C3%A9&goal=spiral&step=3',
      'seed=1',
      'goal=0,1/2,3&seed=1',
      'size=5x5&seed=1&mode=play&step=4',
      'autoplay&speed=0.001',
      'autoplay=false&numbers&controls=minimal',
      'controls=none&numbers=false&speed=30',
      'image=icon.svg&strings={}',
      'view=search',
      'view=search&board=7,2,4/5,0,6/8,3,1&goal=blank-first&algorithm=astar&heuristic=misplaced&step=7',
      'view=search&algorithm=idastar&heuristic=linear-conflict&autoplay&speed=0.001&theme=dark',
    ]) {
      await page.goto('about:blank');
      await page.goto(`${world.origin}/site/${file}#${link}`);
      links.same(
        `#${link}`,
        await propertiesOf(page, ':is(sliding-puzzle, sliding-puzzle-search):not([hidden])'),
      );
    }
  });
}

test('the frame tells its parent the height that it needs', async (context) => {
  const prepare = () => addEventListener('message', ({ data }) => Object.assign(window, { data }));
  const frame = `<iframe sandbox="allow-scripts" width="320" height="150" src="${world.origin}/site/embed.html"></iframe>`;
  const page = await world.host(context, frame, { script: false, prepare });
  await page.waitForFunction(() => window.data?.height > 300);
  assert.equal(await page.evaluate(() => window.data.type), 'slidewise:height');
});
