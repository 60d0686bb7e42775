import assert from 'node:assert/strict';
import { test } from 'node:test';
import axe from 'axe-core';
import { scramble, solveSync } from '../../dist/index.js';
import { boardSvg, solutionSvg } from '../../dist/svg.js';
import { PHONE, useBrowser, widget } from '../support/browser.js';
import { blankLast, keyOf, minimumOf, neighboursOf, rowsOf } from '../support/oracle.js';

const world = useBrowser();

const TAG = 'sliding-puzzle-figure';
const SMALL = '4 1 2/5 0 3';
const LARGE = [
  [5, 1, 7, 3],
  [9, 2, 11, 4],
  [13, 6, 15, 8],
  [0, 10, 14, 12],
];
const tag = (attributes) => `<${TAG} ${attributes}></${TAG}>`;
const text = (board) => board.map((row) => row.join(' ')).join('/');

async function open(context, body, options) {
  const page = await world.host(context, body, options);
  const figure = widget(page, TAG);
  return {
    ...figure,
    page,
    name: () => figure.run(({ shadowRoot }) => shadowRoot.firstChild.ariaLabel),
    /** Each board, read from where its cells are on the screen. */
    async boards() {
      const trays = await figure.run(({ shadowRoot }) =>
        [...shadowRoot.querySelectorAll('[part=board] svg > g')].map((tray) =>
          [...tray.querySelectorAll('g')].map((cell) => {
            const { e: x, f: y } = cell.getScreenCTM();
            return { x, y, tile: Number(cell.textContent) };
          }),
        ),
      );
      return trays.map((cells) =>
        rowsOf(
          cells.sort((a, b) => a.y - b.y || a.x - b.x).map(({ tile }) => tile),
          new Set(cells.map(({ x }) => x)).size,
        ),
      );
    },
    fillOfTile: () =>
      figure.run(({ shadowRoot }) => getComputedStyle(shadowRoot.querySelector('g g rect')).fill),
  };
}

function assertShortestPath(boards, start) {
  const goal = blankLast(start.length, start[0].length);
  assert.deepEqual([boards[0], boards.at(-1)], [start, goal]);
  assert.equal(boards.length - 1, minimumOf(start, goal));
  for (const [index, board] of boards.slice(1).entries())
    assert.ok(neighboursOf(boards[index]).map(keyOf).includes(keyOf(board)));
}

test('a board sits in a line of prose, has a name and takes no focus', async (context) => {
  const figure = await open(
    context,
    `<p><b>Take</b> ${tag(`board="${SMALL}" highlight="1 2"`)} <a href="#end">first</a></p>`,
  );
  assert.deepEqual(await figure.boards(), [
    [
      [4, 1, 2],
      [5, 0, 3],
    ],
  ]);
  assert.equal(await figure.name(), 'Board: 4 1 2; 5 blank 3. Marked: 1, 2');
  const boxes = () =>
    figure.page.$$eval('p > *', (nodes) =>
      nodes.map((node) => node.getBoundingClientRect().toJSON()),
    );
  const [before, own, after] = await boxes();
  assert.equal(own.height, 56);
  assert.ok(before.top === after.top && before.right < own.left && own.right < after.left);
  await figure.run(({ style }) => style.setProperty('--puzzle-figure-size', '90px'));
  assert.equal((await boxes())[1].height, 90);
  await figure.page.keyboard.press('Tab');
  assert.equal(await figure.page.evaluate(() => document.activeElement.textContent), 'first');
});

test('neighbours and solutions are those of the oracle, and wrap on a phone', async (context) => {
  const figure = await open(context, tag(`board="${text(LARGE)}" show="solution"`), PHONE);
  await figure.untilText('[part=status]', /moves, the minimum/);
  assertShortestPath(await figure.boards(), LARGE);
  const board = [
    [7, 2, 4],
    [5, 0, 6],
    [8, 3, 1],
  ];
  await figure.set({ board });
  assertShortestPath(await figure.boards(), board);
  await figure.set({ show: 'neighbours' });
  const [start, ...others] = await figure.boards();
  assert.deepEqual(
    [start, others.map(keyOf).sort()],
    [board, neighboursOf(board).map(keyOf).sort()],
  );
  assert.match(await figure.name(), /One move away: 3 up, 2 down, 6 left, 5 right$/);
  for (const values of [{}, { show: 'solution' }, { board: blankLast(1, 20) }]) {
    await figure.set(values);
    assert.equal(
      await figure.page.evaluate(() => document.documentElement.scrollWidth),
      PHONE.width,
    );
  }
});

test('a board with no strip to show says why', async (context) => {
  const figure = await open(context, tag('board="2 1/3 0" show="solution"'));
  assert.equal(await figure.text('[part=status]'), 'No slides can reach the goal.');
  await figure.set({ goal: '2 1/3 0' });
  assert.equal(await figure.text('[part=status]'), 'The board is already solved.');
  const board = scramble({ rows: 20, cols: 20, seed: 1 });
  const atOnce = await figure.run(async (element, board) => {
    await Object.assign(element, { board, goal: null });
    return element.shadowRoot.querySelector('[part=status]').textContent;
  }, board);
  assert.equal(atOnce, 'Searching…');
  await figure.untilText('[part=status]', /^\d+,\d{3} moves; the minimum is at least \d,\d{3}$/);
  assert.deepEqual(await figure.boards(), [board, blankLast(20, 20)]);
});

test('a search survives a move in the page', async (context) => {
  const figure = await open(context, tag('show="solution"'));
  await figure.run(async (element, board) => {
    await Object.assign(element, { board });
    document.body.append(element);
  }, LARGE);
  await figure.untilText('[part=status]', /moves, the minimum/);
  assertShortestPath(await figure.boards(), LARGE);
});

test('bad input shows its cause and fires puzzleerror, until it is put right', async (context) => {
  const figure = await open(context, tag(`board="${SMALL}"`));
  await figure.run((element) => {
    element.codes = [];
    document.addEventListener('puzzleerror', ({ detail }) => element.codes.push(detail.error.code));
  });
  const good = { board: SMALL, goal: null, labels: null, highlight: null, show: null, theme: null };
  for (const [values, code, cause] of [
    [{ board: '1 1/2 0' }, 'INVALID_BOARD', /tile 1 appears twice/],
    [{ board: blankLast(21, 2) }, 'TOO_LARGE', /21x2/],
    [{ goal: '1 2/3 0' }, 'INVALID_OPTION', /goal is 2x2/],
    [{ labels: 'a b' }, 'INVALID_OPTION', /labels/],
    [{ highlight: [9] }, 'INVALID_OPTION', /highlight/],
    [{ show: 'all' }, 'INVALID_OPTION', /show/],
    [{ theme: 'blue' }, 'INVALID_OPTION', /theme/],
  ]) {
    await figure.set(values);
    assert.match(await figure.text('[part=error]'), cause);
    assert.deepEqual(await figure.run(({ codes }) => codes.splice(0)), [code]);
    await figure.set(good);
    assert.equal(await figure.name(), 'Board: 4 1 2; 5 blank 3');
  }
});

test('properties that were set before the script loaded count', async (context) => {
  const figure = await open(context, tag(''), { script: false });
  await figure.set({ board: [[1, 0]], labels: ['A'], show: 'neighbours' });
  await figure.page.addScriptTag({ url: `${world.origin}/slidewise.js` });
  assert.equal(await figure.name(), 'Board: A blank. One move away: A right');
  assert.deepEqual(await figure.get('board'), [[1, 0]]);
});

test('labels stay text and fit their tiles, under a strict policy', async (context) => {
  const policy = `default-src 'none'; script-src ${world.origin} 'wasm-unsafe-eval'; require-trusted-types-for 'script'`;
  const prepare = () =>
    addEventListener('securitypolicyviolation', (event) =>
      reportError(new Error(event.violatedDirective)),
    );
  const figure = await open(context, tag(''), { policy, prepare });
  const labels = ['<b>&"', 'WWWW', 'Wednesday', 'ЩЩЩ', '漢字', '🙂', '888', 'MOON'];
  await figure.set({ board: blankLast(3, 3), labels });
  const drawn = await figure.run(({ shadowRoot }) =>
    [...shadowRoot.querySelectorAll('text')].map((label) => [
      label.textContent,
      label.getBBox().width <= label.previousSibling.getBBox().width,
    ]),
  );
  assert.deepEqual(
    drawn,
    labels.map((label) => [label, true]),
  );
  assert.equal(await figure.fillOfTile(), 'rgb(12, 122, 102)');
});

test("it follows the page's language, scheme and colours", async (context) => {
  const figure = await open(context, tag(`board="${SMALL}" show="solution"`));
  await figure.page.evaluate(() => {
    Slidewise.addStrings('ru', {
      right: 'вправо',
      errorTooSmall: 'мало клеток',
      figureMinimum: { one: '{count} ход', few: '{count} хода', other: '{count} ходов' },
    });
    document.documentElement.lang = 'ru';
  });
  await figure.untilText('[part=status]', /^5 ходов$/);
  assert.equal(await figure.text('small'), '5 вправо');
  assert.equal(await figure.fillOfTile(), 'rgb(47, 85, 212)');
  await figure.page.$eval('html', ({ style }) => style.setProperty('color-scheme', 'dark'));
  assert.equal(await figure.fillOfTile(), 'rgb(66, 101, 222)');
  await figure.set({ theme: 'light' });
  assert.equal(await figure.fillOfTile(), 'rgb(47, 85, 212)');
  await figure.page.$eval('html', ({ style }) => style.setProperty('--puzzle-tile', 'red'));
  assert.equal(await figure.fillOfTile(), 'rgb(255, 0, 0)');
  await figure.set({ board: [[0]] });
  assert.equal(await figure.text('[part=error]'), 'мало клеток');
});

test('printing does not wait for a search', async (context) => {
  const figure = await open(context, `<div style="height:300vh"></div>${tag('show="solution"')}`);
  const printed = await figure.run((element, board) => {
    element.board = board;
    dispatchEvent(new Event('beforeprint'));
    return element.shadowRoot.querySelector('[part=status]').textContent;
  }, LARGE);
  assert.match(printed, /^\d+ moves/);
});

for (const scheme of ['light', 'dark']) {
  test(`axe finds nothing on figures and inlined files, ${scheme}`, async (context) => {
    const figures = ['board', 'solution', 'neighbours', 'wrong'].map((show) =>
      tag(`board="${SMALL}" show="${show}"`),
    );
    const files = boardSvg(SMALL) + solutionSvg(solveSync(SMALL), { layout: 'animation' });
    const { page } = await open(
      context,
      `<style>:root{color-scheme:${scheme};background:Canvas}</style>${figures.join('')}${files}`,
    );
    await page.evaluate(axe.source);
    const { violations, passes } = await page.evaluate(() => axe.run());
    assert.deepEqual(
      violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
      [],
    );
    assert.ok(passes.some(({ id }) => id === 'role-img-alt'));
  });
}

test('in an <img>, the animation passes through every board to the goal', async (context) => {
  const solution = solveSync('1 2 3/0 4 5');
  const address = (svg) => `data:image/svg+xml,${encodeURIComponent(svg)}`;
  const source = address(solutionSvg(solution, { layout: 'animation' }));
  const page = await world.host(context, `<img alt="" width="378" src="${source}">`);
  const image = await page.$('img');
  // A point of each cell that no label covers: pale for the blank, and else blue or green.
  const cellsIn = async (png) => {
    const bitmap = await createImageBitmap(
      await (await fetch(`data:image/png;base64,${png}`)).blob(),
    );
    const context = new OffscreenCanvas(bitmap.width, bitmap.height).getContext('2d');
    context.drawImage(bitmap, 0, 0);
    const names = { 226: '_', 47: 'b', 12: 'g' };
    const redAt = (cell) =>
      context.getImageData(30 + (cell % 3) * 120, cell < 3 ? 30 : 150, 1, 1).data[0];
    return [0, 1, 2, 3, 4, 5].map((cell) => names[redAt(cell)] ?? '?').join('');
  };
  // It loops, so a board that a slow machine misses comes round again.
  const unseen = new Set(['ggg_bb', 'gggg_b', 'ggggg_']);
  for (let shots = 0; unseen.size && shots < 1000; shots++)
    unseen.delete(await page.evaluate(cellsIn, await image.screenshot({ encoding: 'base64' })));
  assert.deepEqual([...unseen], []);
});

test('inlined files disturb neither each other nor the page, and heed reduced motion', async (context) => {
  const media = { 'prefers-color-scheme': 'dark', 'prefers-reduced-motion': 'reduce' };
  const page = await world.host(context, '<svg><g><g><rect fill="#2f55d4"/></g></g></svg>', {
    media,
  });
  const [fills, displays] = await page.evaluate((board) => {
    const { boardSvg, solutionSvg, solveSync } = Slidewise;
    const files = ['auto', 'light', 'dark'].map((theme) =>
      boardSvg(board, { theme, title: '<&\0' }),
    );
    for (const file of [...files, solutionSvg(solveSync(board), { layout: 'animation' })])
      document.body.append(new DOMParser().parseFromString(file, 'image/svg+xml').documentElement);
    const pictures = [...document.querySelectorAll('svg')];
    return [
      pictures.slice(0, 4).map((svg) => getComputedStyle(svg.querySelector('g g rect')).fill),
      [...pictures[4].querySelectorAll(':scope > g')].map((group) => [
        !!group.querySelector('animateTransform'),
        getComputedStyle(group).display,
      ]),
    ];
  }, SMALL);
  const [light, dark] = ['rgb(47, 85, 212)', 'rgb(66, 101, 222)'];
  assert.deepEqual(fills, [light, dark, light, dark]);
  assert.deepEqual(displays, [
    [false, 'inline'],
    [true, 'none'],
  ]);
});
