import assert from 'node:assert/strict';
import { test } from 'node:test';
import { solveSync, traceSearch } from '../../dist/index.js';
import { keys, useBrowser, widget } from '../support/browser.js';

const world = useBrowser();

async function open(context, attributes) {
  const page = await world.host(
    context,
    `<sliding-puzzle-search ${attributes}></sliding-puzzle-search>`,
  );
  const search = widget(page, 'sliding-puzzle-search');
  await search.untilText('.counter', /of [1-9]/);
  const marks = (kind) =>
    page.$eval(
      search.inside(`path.${kind}`),
      (path) => path.getAttribute('d').split('M').length - 1,
    );
  return { page, search, marks };
}

test('each step shows what the core traced', async (context) => {
  const { search, marks } = await open(context, 'board="4 1 2/5 0 3"');
  const steps = [...traceSearch('412503')];
  assert.equal(await marks('unmet'), 360);
  for (const [action, id] of [
    ['forward', 0],
    ['forward', 1],
    ['forward', 2],
    ['back', 1],
  ]) {
    await search.press(action);
    const { board, neighbours, frontier, visited } = steps[id];
    assert.equal(await search.text('[part=board] .mini'), board.flat().filter(Boolean).join(''));
    assert.deepEqual(
      (await search.text('.neighbours')).match(/new|seen/g),
      neighbours.map(({ seen }) => (seen ? 'seen' : 'new')),
    );
    assert.equal(await search.text('[data-count=visited]'), `${visited}`);
    assert.deepEqual([await marks('frontier'), await marks('expanded')], [frontier, id + 1]);
  }
  await search.set({ speed: 100 });
  await search.press('play');
  await search.untilText('[part=status]', /the minimum is 5/);
  assert.deepEqual([await search.get('step'), await marks('trail')], [steps.length, 5]);
});

test('an unsolvable board uses up its 360 and ends at -1', async (context) => {
  const { search, marks } = await open(context, 'board="1 2 3/5 4 0" autoplay speed="1000"');
  await search.untilText('[part=status]', /360 boards.*-1/);
  assert.deepEqual(
    [await marks('expanded'), await marks('frontier'), await marks('goal'), await marks('trail')],
    [360, 0, 0, 0],
  );
});

test('pointing at a node shows its board, by mouse or by keys', async (context) => {
  const { page, search } = await open(context, 'board="4 5 0/1 2 3"');
  const { x, y, width, height } = await (
    await page.$(search.inside('[part=diagram] svg'))
  ).boundingBox();
  await page.mouse.move(x + width, y + height / 2);
  assert.equal(await search.text('.tip'), '12345Depth 21');
  await page.mouse.move(0, 0);
  await page.focus(search.inside('[part=diagram]'));
  await keys(page, 'ArrowRight');
  assert.equal(await search.text('.tip'), '45123Depth 0');
  await keys(page, 'ArrowRight', 'ArrowDown');
  assert.match(await search.text('[aria-live]'), /^Depth 1\. Board: 4/);
});

test('a larger board grows a tree up to the cap, and the table holds true counts', async (context) => {
  const board = '724/506/831';
  const { page, search, marks } = await open(context, `board="${board}" step="99999"`);
  assert.match(await search.text('[part=status]'), /after 2000 expansions/);
  assert.equal(await marks('expanded'), 2000);
  await page.select(search.inside('[name=algorithm]'), 'astar');
  await search.press('forward');
  assert.match(await search.text('[part=status]'), /depth 0 \+ estimate 14 = 14/);
  await search.untilText('tr:last-child td', /\d/);
  for (const [row, options] of [
    [1, { algorithm: 'bfs' }],
    [3, { algorithm: 'astar' }],
    [7, { algorithm: 'idastar', heuristic: 'linear-conflict' }],
  ]) {
    assert.equal(
      (await search.text(`tr:nth-child(${row}) td`)).replace(/\D/g, ''),
      `${solveSync(board, options).stats.expanded}`,
    );
  }
});

test('the tutorial: its program is right, its chart is whole, and every figure starts', async (context) => {
  const page = await world.open(context, 'learn.html');
  const program = (
    await page.$$eval('pre', (blocks) => blocks.map(({ textContent }) => textContent))
  ).join('\n');
  assert.deepEqual(
    ['412503', '123540', '450123'].map(new Function(`${program}; return minimum;`)()),
    [5, -1, 21],
  );
  assert.equal(
    await page.$$eval('.chart li', (bars) =>
      bars.reduce((sum, bar) => sum + Number(bar.textContent), 0),
    ),
    360,
  );
  for (const figure of await page.$$('sliding-puzzle, sliding-puzzle-search')) {
    await figure.scrollIntoView();
    await page.waitForFunction(
      ({ shadowRoot }) => /of [1-9]|5 still needed/.test(shadowRoot.textContent),
      {},
      figure,
    );
  }
});
