// The lesson's programs are run as the page shows them.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { loadPyodide } from 'pyodide';
import { parseBoard, traceSearch } from '../../dist/index.js';
import { keys, PHONE, useBrowser, widget } from '../support/browser.js';
import { blankLast, distancesFrom, keyOf } from '../support/oracle.js';

const world = useBrowser();

const GOAL = blankLast(2, 3);
const permutationsOf = (tiles) =>
  tiles.length
    ? tiles.flatMap((tile) =>
        permutationsOf(tiles.filter((other) => other !== tile)).map((rest) => [tile, ...rest]),
      )
    : [[]];
const BOARDS = permutationsOf(GOAL.flat()).map((tiles) => [tiles.slice(0, 3), tiles.slice(3)]);
const TRACED = ['412503', '123540', '450123', '123450'].map((text) => parseBoard(text));

const shownPrograms = (page) =>
  page.$$eval('pre', (all) =>
    all.filter((pre) => pre.checkVisibility()).map((pre) => pre.textContent),
  );

/** Each gives the two functions of a source. Its search tells `take` of each board that it expands. */
const LANGUAGES = {
  async javascript(source, take) {
    const told = source.replace(/if \(key ===/, 'take(key); $&');
    return new Function('take', `${told}; return [slidingPuzzle, heuristic];`)(take);
  },
  async python(source, take) {
    const python = await loadPyodide();
    python.globals.set('take', take);
    python.runPython(source.replace(/( +)if key ==/, '$1take(key)\n$&'));
    return ['sliding_puzzle', 'heuristic'].map((name) => {
      const called = python.globals.get(name);
      return (...boards) => called(...boards.map((board) => python.toPy(board)));
    });
  },
};

for (const [language, load] of Object.entries(LANGUAGES)) {
  test(`in ${language}, the program takes the trace's steps, and the heuristic is its widget's`, async (context) => {
    const page = await world.open(context, `learn.html#language=${language}`);
    const taken = [];
    const source = (await shownPrograms(page)).join('\n\n');
    const [search, heuristic] = await load(source, (key) => taken.push(key));
    for (const board of TRACED) {
      search(board);
      assert.deepEqual(
        taken.splice(0),
        [...traceSearch(board)].map((step) => step.board.flat().join('')),
      );
    }
    const distances = distancesFrom(GOAL);
    assert.deepEqual(
      BOARDS.map((board) => search(board)),
      BOARDS.map((board) => distances.get(keyOf(board)) ?? -1),
    );
    assert.deepEqual(
      BOARDS.map((board) => heuristic(board, GOAL)),
      await widget(page, '#own-search').run(
        ({ heuristic }, boards, goal) => boards.map((board) => heuristic(board, goal)),
        BOARDS,
        GOAL,
      ),
    );
  });
}

test('one switch serves every program, the links and a reload, without storage', async (context) => {
  const prepare = () => {
    for (const name of ['localStorage', 'sessionStorage'])
      Object.defineProperty(window, name, {
        get() {
          throw new Error('no storage');
        },
      });
  };
  const page = await world.open(context, 'learn.html#language=cobol', { ...PHONE, prepare });
  const shown = async () => [
    (await shownPrograms(page)).map((text) => /^(def|function) /m.exec(text)[1]),
    await page.$$eval('input:checked', (all) => all.map(({ value }) => value)),
    await page.$$eval('a[href^=practice]', (all) => all.map(({ hash }) => hash)),
  ];
  const twice = (...values) => values.map((value) => [value, value]);
  assert.deepEqual(await shown(), twice('function', 'javascript', ''));

  // As in Safari, which does not anchor the scroll.
  await page.addStyleTag({ content: '* { overflow-anchor: none }' });
  const lower = await page.$('#own-heuristic [value=python]');
  await lower.scrollIntoView();
  const { y } = await lower.boundingBox();
  await lower.tap();
  assert.deepEqual(await shown(), twice('def', 'python', '#language=python'));
  assert.ok(Math.abs((await lower.boundingBox()).y - y) <= 1);
  await page.reload();
  assert.deepEqual(await shown(), twice('def', 'python', '#language=python'));
  await page.emulateMediaType('print');
  assert.deepEqual((await shown())[0], ['def', 'def']);
  assert.equal(await page.$eval('.tabs', (tabs) => tabs.checkVisibility()), false);
});

test('the first searches bring in their parts one at a time', async (context) => {
  const page = await world.open(context, 'learn.html');
  const parts = ['drawing', 'expansion', 'frontier', 'counts', 'code'];
  const shown = await page.$$eval(
    'sliding-puzzle-search',
    (searches, parts) =>
      searches
        .slice(0, 4)
        .map(({ shadowRoot }) =>
          parts.filter((part) => shadowRoot.querySelector(`[part=${part}]`).checkVisibility()),
        ),
    parts,
  );
  assert.deepEqual(shown, [['drawing'], ['expansion'], ['expansion', 'frontier'], parts]);
});

test('the board at distance 21 plays from its start each time that it is opened', async (context) => {
  const page = await world.open(context, 'learn.html');
  const puzzle = widget(page, '#hardest sliding-puzzle');
  await puzzle.set({ speed: 20 });
  for (const _ of [1, 2]) {
    assert.equal(await puzzle.get('step'), 0);
    await page.click('#hardest summary');
    await puzzle.until(({ step }) => step === 21);
    await page.click('#hardest summary');
    await puzzle.until(({ step }) => step === 0);
  }
});

test('the chart is whole, the faulty heuristic is caught, and every figure starts', async (context) => {
  const page = await world.open(context, 'learn.html');
  const text = await page.$eval('main', ({ textContent }) => textContent);
  assert.match(text, /LeetCode 773.*it says 2, where the minimum is 1/s);
  assert.equal(
    await page.$$eval('.chart li', (bars) =>
      bars.reduce((sum, bar) => sum + Number(bar.textContent), 0),
    ),
    360,
  );
  for (const figure of await page.$$(
    'main > sliding-puzzle:not([answer]), sliding-puzzle-search',
  )) {
    await figure.scrollIntoView();
    await page.waitForFunction(
      ({ shadowRoot }) => /of [1-9]/.test(shadowRoot.textContent),
      {},
      figure,
    );
  }
});

for (const address of ['learn.html', 'embed.html#board=4,1,2/5,0,3&mode=play']) {
  test(`a game in ${address} lasts through a reload, with its Undo`, async (context) => {
    const page = await world.open(context, address);
    const puzzle = widget(page);
    await puzzle.run((element) => element.focus());
    await keys(page, 'ArrowRight', 'ArrowDown');
    await page.reload();
    assert.deepEqual(await puzzle.get('position'), parseBoard('012453'));
    await puzzle.press('undo');
    assert.deepEqual(await puzzle.get('position'), parseBoard('412053'));
  });
}

test('an embedded link with a mistake still says so after a touch and a reload', async (context) => {
  const page = await world.open(context, 'embed.html#board=4,1,2/5,0,3&goal=nope&mode=play');
  await page.mouse.click(30, 30);
  await page.reload();
  await widget(page).untilText('[part=error]', /goal must be/);
});

test('on a phone, the queue shows every board that it holds', async (context) => {
  const page = await world.open(context, 'learn.html', PHONE);
  const search = widget(page, '#queueing');
  await search.run((element) => {
    element.scrollIntoView();
    element.step = 27;
  });
  await search.untilText('.workings .note', /holds 10\b/);
  const shown = await search.run(
    ({ shadowRoot }) =>
      [...shadowRoot.querySelectorAll('.waiting-list li:not(.vacant)')].filter((item) =>
        item.checkVisibility(),
      ).length,
  );
  assert.equal(shown, 10);
});
