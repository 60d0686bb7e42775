import assert from 'node:assert/strict';
import { test } from 'node:test';
import { parseMoves } from '../../dist/index.js';
import { keys, PHONE, swipe, useBrowser, widget } from '../support/browser.js';
import { blankLast, keyOf } from '../support/oracle.js';

const world = useBrowser();

async function open(context, attributes, options) {
  const page = await world.host(
    context,
    `<sliding-puzzle ${attributes}></sliding-puzzle>`,
    options,
  );
  return [widget(page), page];
}

test('legal slides by click, drag, swipe and arrow key; others do nothing', async (context) => {
  const [puzzle, page] = await open(context, 'mode="play" board="4 1 2/5 0 3"', { hasTouch: true });
  const expect = async (key, step) =>
    assert.deepEqual([keyOf(await puzzle.get('position')), await puzzle.get('step')], [key, step]);
  await puzzle.listen('solved');
  await puzzle.click(4);
  await keys(page, 'ArrowUp');
  await expect('4,1,2,5,0,3', 0);
  await keys(page, 'ArrowLeft');
  assert.equal(await puzzle.text('[part=status]'), '1 move made 6 still needed');
  await puzzle.click(5);
  await expect('4,1,2,0,5,3', 3);
  await puzzle.drag(4, 0);
  await swipe(page, await puzzle.centre(2), await puzzle.centre(1));
  await expect('1,2,0,4,5,3', 6);
  await keys(page, 'ArrowUp', 'ArrowDown');
  await expect('1,2,3,4,5,0', 7);
  assert.equal(await puzzle.text('.detail'), 'Solved in 7 moves. The minimum is 5.');
  const played = parseMoves('4 1 2/5 0 3', '3 3 5 4 1 2 3');
  assert.deepEqual(await puzzle.get('heard'), [['solved', { moves: 7, minimum: 5, played }]]);
  await puzzle.press('undo');
  await expect('1,2,0,4,5,3', 6);
  await puzzle.press('restart');
  await expect('4,1,2,5,0,3', 0);
});

for (const size of ['3x3', '4x4', '5x5']) {
  test(`following hints finishes a ${size}, despite slips`, async (context) => {
    const [puzzle] = await open(context, `mode="play" size="${size}" seed="1"`);
    await puzzle.until(({ solution }) => solution);
    const position = await puzzle.run(async (element) => {
      const root = element.shadowRoot;
      const press = (name) =>
        root.querySelector('[part=board]').dispatchEvent(
          new KeyboardEvent('keydown', {
            key: `Arrow${name[0].toUpperCase()}${name.slice(1)}`,
            bubbles: true,
          }),
        );
      for (let turn = 0; turn < 3000 && !Slidewise.isSolved(element.position); turn++) {
        root.querySelector('[data-action=hint]').click();
        await element.hint();
        const [, tile, direction] = /Try (\d+) (\w+)/.exec(root.querySelector('.help').textContent);
        if (root.querySelector('.hint').dataset.tile !== tile)
          throw new Error('the wrong tile is marked');
        press(
          turn % 11 === 5
            ? { up: 'down', down: 'up', left: 'right', right: 'left' }[direction]
            : direction,
        );
        await new Promise((resolve) => setTimeout(resolve));
      }
      return element.position;
    });
    assert.deepEqual(position, blankLast(position.length, position.length));
    assert.match(
      await puzzle.text('.detail'),
      size === '5x5' ? /minimum is at least \d+/ : /minimum is \d+\./,
    );
  });
}

test('view mode plays by itself and takes no edits; controls choose what shows', async (context) => {
  const [puzzle] = await open(context, 'mode="view" board="867/254/301" autoplay speed="100"');
  await puzzle.until(({ step }) => step === 31);
  await puzzle.drag(1, 2);
  assert.deepEqual(await puzzle.get('position'), blankLast(3, 3));
  for (const [controls, expected] of Object.entries({
    full: [true, true, true],
    minimal: [true, false, false],
    none: [false, false, false],
  })) {
    await puzzle.set({ mode: 'solve', controls });
    assert.deepEqual(
      [
        await puzzle.shows('[part=controls]'),
        await puzzle.shows('[part=moves]'),
        await puzzle.shows('[part=input]'),
      ],
      expected,
    );
  }
});

test('strings, custom properties, parts and theme', async (context) => {
  const style =
    '<style>sliding-puzzle { --puzzle-tile: rgb(1, 2, 3) } ::part(status) { opacity: 0.5 }</style>';
  const page = await world.host(context, `${style}<sliding-puzzle theme="dark"></sliding-puzzle>`);
  const puzzle = widget(page);
  const styleOf = (inner, name) =>
    page.$eval(puzzle.inside(inner), (node, name) => getComputedStyle(node)[name], name);
  await puzzle.set({
    strings: { proven: '<b>Nur</b> {count} {unit}', movesUnit: 'Züge', right: 'rechts' },
  });
  assert.equal(await puzzle.text('.headline'), '<b>Nur</b> 5 Züge');
  assert.equal(await puzzle.text('[role=option]'), '5 rechts');
  assert.equal(await styleOf('[data-tile="4"]', 'backgroundColor'), 'rgb(1, 2, 3)');
  assert.equal(await styleOf('[part=status]', 'opacity'), '0.5');
  assert.equal(await styleOf('.frame', 'colorScheme'), 'dark');
  assert.equal(await styleOf('.frame', 'backgroundColor'), 'rgb(28, 31, 38)');
  await puzzle.set({ theme: 'light' });
  assert.equal(await styleOf('.frame', 'backgroundColor'), 'rgb(255, 255, 255)');
});

test('properties read back at once, and an equal board changes nothing', async (context) => {
  const [puzzle] = await open(context, '');
  await puzzle.listen('boardchange');
  const read = await puzzle.run((element) => {
    Object.assign(element, { goal: '1 2/3 0', board: [0, 1, 3, 2], step: 1 });
    const first = [element.board, element.solution.length, element.step];
    element.board = '0 1/3 2';
    return [...first, element.step];
  });
  assert.deepEqual(read, [
    [
      [0, 1],
      [3, 2],
    ],
    2,
    1,
    1,
  ]);
  assert.deepEqual(await puzzle.get('heard'), [
    [
      'boardchange',
      {
        board: [
          [0, 1],
          [3, 2],
        ],
      },
    ],
  ]);
});

test('a host that hands each change back does not disturb typing', async (context) => {
  const [puzzle] = await open(context, '');
  await puzzle.run((element) =>
    element.addEventListener('boardchange', ({ detail }) => Object.assign(element, detail)),
  );
  await puzzle.type('1,2,3,0,4,5');
  assert.deepEqual(await puzzle.get('board'), [
    [1, 2, 3],
    [0, 4, 5],
  ]);
});

test('a finger scrolls from a tile that cannot slide that way, and slides one that can', async (context) => {
  const game = '<sliding-puzzle board="4 1 2/5 0 3" mode="play"></sliding-puzzle>';
  const page = await world.host(context, `${game}<div style="height: 2000px"></div>`, PHONE);
  const puzzle = widget(page);
  await puzzle.until(({ solution }) => solution);
  for (const tile of [4, 3]) {
    const [x, y] = await puzzle.centre(tile);
    await swipe(page, [x, y], [x, y - 60]);
    assert.deepEqual(
      [await page.evaluate(() => scrollY > 0), await puzzle.get('moves')],
      [true, ''],
    );
    await page.evaluate(() => scrollTo(0, 0));
  }
  await swipe(page, await puzzle.centre(5), await puzzle.centre(0));
  await swipe(page, await puzzle.centre(4), await puzzle.centre(0));
  assert.equal(await puzzle.get('moves'), 'RD');
});
