import assert from 'node:assert/strict';
import { test } from 'node:test';
import { solveSync, traceSearch } from '../../dist/index.js';
import { keys, PHONE, swipe, useBrowser, widget } from '../support/browser.js';
import { manhattan } from '../support/heuristics.js';

const world = useBrowser();

const TAG = 'sliding-puzzle-search';
const digitsOf = (board) => board.flat().filter(Boolean).join('');

async function open(context, attributes, options) {
  const page = await world.host(context, `<${TAG} ${attributes}></${TAG}>`, options);
  const search = widget(page, TAG);
  await search.untilText('.counter', /of [1-9]/);
  /** As dots or as boards. */
  const marks = (kind) =>
    search.run(
      ({ shadowRoot }, kind) =>
        shadowRoot.querySelector(`path.${kind}`).getAttribute('d').split('M').length -
        1 +
        shadowRoot.querySelectorAll(`.nodes > .${kind}`).length,
      kind,
    );
  const texts = (selector) =>
    page.$$eval(search.inside(selector), (nodes) => nodes.map(({ textContent }) => textContent));
  return { page, search, marks, texts };
}

for (const algorithm of ['bfs', 'dfs', 'iddfs', 'bidirectional', 'greedy', 'astar', 'idastar']) {
  test(`${algorithm}: each step shows what the core traced`, async (context) => {
    const board = '1 2 0/3 4 5';
    const { search, marks, texts } = await open(
      context,
      `board="${board}" algorithm="${algorithm}" controls="minimal"`,
    );
    const steps = [...traceSearch(board, { algorithm })];
    await search.listen('step');
    const ids = [0, 1, 2, 5, 12, steps.length >> 1, steps.length - 1, 1];
    for (const [index, id] of ids.entries()) {
      if (index < 3) await search.press('forward');
      else await search.set({ step: id + 1 });
      const { board, neighbours, frontier, next, depth, isGoal } = steps[id];
      assert.deepEqual((await search.get('heard')).at(-1)[1].expansion, { ...steps[id] });
      assert.equal(await search.text('[part=board] .mini'), digitsOf(board));
      assert.deepEqual(
        (await search.text('.neighbours')).match(/new|seen|cut|shorter/g) ?? [],
        neighbours.map(({ outcome }) => outcome),
      );
      assert.deepEqual(
        await texts('.waiting-list li:not(.vacant) .mini'),
        next.map(({ board }) => digitsOf(board)),
      );
      assert.deepEqual(
        [await marks('frontier'), await texts(':is([data-count=frontier], [data-count=depth])')],
        [frontier, [`${depth}`, `${frontier}`]],
      );
      const [line, ...others] = await texts('[part=code] [aria-current]');
      assert.deepEqual([/the goal|touch/.test(line), others], [isGoal, []]);
    }
  });
}

for (const [board, algorithm, minimum] of [
  ['7 2 4/5 0 6/8 3 1', 'idastar', 20],
  ['5 8 3/6 7 4/1 0 2', 'astar', 23],
]) {
  test(`${algorithm} draws the goal of ${board} at depth ${minimum}`, async (context) => {
    const { page, search, marks } = await open(
      context,
      `board="${board}" algorithm="${algorithm}" step="9999"`,
    );
    assert.match(await search.text('[part=status]'), new RegExp(`the minimum is ${minimum}`));
    assert.equal(await marks('goal'), 1);
    const { x, y, width, height } = await (await page.$(search.inside('path.goal'))).boundingBox();
    await page.mouse.move(x + width / 2, y + height / 2);
    assert.equal(await search.text('.tip'), `12345678Depth ${minimum}`);
  });
}

test('a small tree is boards, and a priority queue shows its sums', async (context) => {
  const { search, texts } = await open(
    context,
    'board="724/506/831" algorithm="astar" weight="2" step="1"',
  );
  assert.equal((await texts('.nodes .mini')).length, 5);
  assert.equal((await texts('.waiting-list figcaption'))[0], '1 + 2×13\n=\u00a027');
  await search.set({ step: 999 });
  assert.deepEqual(await texts('.nodes .mini'), []);
  assert.match(await search.text('[part=status]'), /proves nothing/);
});

test('an unsolvable board uses up its 360 and ends at -1, but for IDA*, which says why not', async (context) => {
  const { search, marks, texts } = await open(context, 'board="1 2 3/5 4 0" autoplay speed="1000"');
  await search.untilText('[part=status]', /360 boards.*-1/);
  assert.deepEqual(
    [await marks('expanded'), await marks('frontier'), await marks('goal'), await marks('trail')],
    [360, 0, 0, 0],
  );
  assert.ok(!(await search.shows('.endless')));
  await search.set({ algorithm: 'idastar', autoplay: false });
  await search.untilText('.endless', /IDA\* never reaches -1/);
  assert.deepEqual((await texts('th + td')).slice(1, 4), [
    'no solution',
    'never ends',
    'no solution',
  ]);
});

test('pointing at a node shows its board, by mouse or by keys, and Escape closes it', async (context) => {
  const { page, search } = await open(context, 'board="4 5 0/1 2 3" step="50"');
  const { x, y, width, height } = await (await page.$(search.inside('.plot'))).boundingBox();
  await page.mouse.move(x + width, y + height / 2);
  assert.equal(await search.text('.tip'), '12345Depth 21');
  await keys(page, 'Escape');
  assert.ok(!(await search.shows('.tip')));
  await page.mouse.move(0, 0);
  await page.focus(search.inside('[part=diagram]'));
  await keys(page, 'ArrowRight');
  assert.equal(await search.text('.tip'), '45123Depth 0');
  await keys(page, 'ArrowRight', 'ArrowDown');
  assert.match(await search.text('[aria-live]'), /^Depth 1\. Board: 4/);
  await keys(page, 'Escape');
  assert.ok(!(await search.shows('.tip')));
});

test('on a phone a tap opens the pop-up, and a scroll leaves none', async (context) => {
  const { page, search } = await open(context, 'board="4 5 0/1 2 3" step="50"', PHONE);
  const middle = async () => {
    const { x, y, width, height } = await (await page.$(search.inside('.plot'))).boundingBox();
    return [x + width / 2, y + height / 2];
  };
  await page.touchscreen.tap(...(await middle()));
  assert.ok(await search.shows('.tip'));
  for (const from of [[180, 600], null]) {
    const [x, y] = from ?? (await middle());
    await swipe(page, [x, y], [x, y - 40]);
    assert.ok(!(await search.shows('.tip')));
  }
  assert.ok(await page.evaluate(() => scrollY > 0));
});

for (const size of ['4x4', '10x10', '20x20', '2x12']) {
  test(`the numbers of ${size} are legible on a phone`, async (context) => {
    const { page, search } = await open(
      context,
      `size="${size}" seed="1" step="5" controls="minimal"`,
      PHONE,
    );
    const sizes = await page.$$eval(search.inside('.mini span'), (tiles) =>
      tiles
        .filter((tile) => tile.checkVisibility())
        .map((tile) => Number.parseFloat(getComputedStyle(tile).fontSize)),
    );
    assert.ok(sizes.length > 20 && Math.min(...sizes) >= 8, `${Math.min(...sizes)} px`);
  });
}

test('a larger board grows a tree up to the cap, and the table holds true counts', async (context) => {
  const board = '724/506/831';
  const { page, search, marks, texts } = await open(context, `board="${board}" step="99999"`, {
    width: 320,
  });
  assert.match(await search.text('[part=status]'), /after 2,000 expansions/);
  assert.match(await search.text('.foot .help'), /up to 2,000 expansions/);
  assert.equal(await marks('expanded'), 2000);
  await page.select(search.inside('[name=algorithm]'), 'astar');
  await page.select(search.inside('[name=heuristic]'), 'linear-conflict');
  await page.select(search.inside('[name=weight]'), '3');
  await search.untilText('tr:nth-child(13) td', /\d/);
  for (const [row, options, proves] of [
    [1, { algorithm: 'bfs' }, true],
    [2, { algorithm: 'dfs' }, false],
    [4, { algorithm: 'bidirectional' }, true],
    [12, { algorithm: 'idastar', heuristic: 'linear-conflict' }, true],
    [13, { algorithm: 'astar', heuristic: 'linear-conflict', weight: 3 }, false],
  ]) {
    const { stats, length } = solveSync(board, options);
    const [name, ...cells] = await texts(`tbody tr:nth-child(${row}) > *`);
    assert.deepEqual(
      cells.map((text) => Number(text.replace(/\D/g, ''))),
      [stats.expanded, stats.stored, length],
    );
    assert.equal(name.endsWith('†'), !proves);
  }
  const spilling = await page.$$eval(search.inside(':is(th, td)'), (cells) =>
    cells
      .filter((cell) => cell.scrollWidth > cell.clientWidth)
      .map(({ textContent }) => textContent),
  );
  assert.deepEqual(spilling, []);
});

test('the comparison is capped by boards, however slow the device', async (context) => {
  // The clock runs a hundred times too fast, and there is no worker with another.
  const prepare = () => {
    const now = performance.now.bind(performance);
    performance.now = () => now() * 100;
    window.Worker = undefined;
  };
  const { search, texts } = await open(
    context,
    'board="1 2 3 4 5/6 7 8 9 10/0 11 12 13 14/16 17 18 19 15" algorithm="astar"',
    { prepare },
  );
  await search.untilText('tr:nth-child(12) td', /\d/);
  const [bfs, dfs] = await texts('th + td');
  assert.deepEqual(
    [Number(bfs.replace(',', '')), dfs],
    [solveSync(await search.get('board'), { algorithm: 'bfs' }).stats.expanded, 'over 20,000'],
  );
  assert.match(await search.text('[part=comparison] .note'), /stops after 20,000/);
});

test('a heuristic function is traced, proves nothing, stays on offer, and may fail aloud', async (context) => {
  const { page, search } = await open(
    context,
    'board="450123" algorithm="astar" heuristic="misplaced"',
  );
  await search.listen('puzzleerror');
  await search.run((element) => {
    element.heuristic = (board) => board[0][0] / 4;
    element.step = 1;
  });
  await search.untilText('[part=status]', /estimate 1 = 1/);
  assert.deepEqual(await search.get('state'), {
    board: '4 5 0/1 2 3',
    algorithm: 'astar',
    step: '1',
  });
  await page.select(search.inside('[name=heuristic]'), 'manhattan');
  await search.press('forward');
  await search.untilText(
    '[part=status]',
    new RegExp(
      `estimate ${manhattan(
        [
          [4, 5, 0],
          [1, 2, 3],
        ],
        [
          [1, 2, 3],
          [4, 5, 0],
        ],
      )} `,
    ),
  );
  await page.select(search.inside('[name=heuristic]'), 'own');
  await search.set({ step: 999 });
  await search.untilText('[part=status]', /proves nothing/);
  await search.run((element) => {
    element.heuristic = () => {
      throw new Error('<b>mine</b>');
    };
  });
  await search.untilText('[part=error]', /failed: <b>mine<\/b>/);
  await search.set({ heuristic: null });
  await search.untilText('[part=error]', /^$/);
  assert.equal((await search.get('heard')).length, 1);
});

test('on the page a board is typed into the search, a mistake costs nothing, and Undo goes back', async (context) => {
  const page = await world.open(context, 'index.html#view=search&step=5');
  const search = widget(page, TAG);
  await search.until(({ step }) => step === 5);
  await search.type('1 0 2/4 5 5');
  await search.untilText('#mistake', /twice/);
  await page.reload();
  await search.until(({ step, state }) => step === 5 && state.text === '1 0 2/4 5 5');
  await search.type('1 2 3/4 5 6/0 7 8');
  await search.untilText('.counter', /0 of [1-9]/);
  assert.deepEqual((await widget(page).get('state')).board, '1 2 3/4 5 6/0 7 8');
  await page.click('#undo');
  await search.until(({ step, state }) => step === 5 && state.board === '4 1 2/5 0 3');

  const shown = await search.get('position');
  await page.click('#open-rules');
  await page.select('#goal', 'own');
  await page.click('#goal-from-board');
  assert.deepEqual(await search.get('goal'), shown);
  assert.notDeepEqual(shown, await search.get('board'));
});

test('before it has been recorded, a search claims no estimate, and printing shows what there is', async (context) => {
  const page = await world.host(
    context,
    `<div style="height: 3000px"></div><${TAG} board="123540" algorithm="idastar"></${TAG}>`,
  );
  const search = widget(page, TAG);
  await search.untilText('[part=status]', /Searching/);
  assert.deepEqual(
    [await search.text('.counts'), await search.text('.waiting-list figcaption')],
    ['Depth0Frontier1', 'depth 0'],
  );
  const printed = await search.run(({ shadowRoot }) => {
    // As if the page's other elements had used up the time.
    const event = new Event('beforeprint');
    Object.defineProperty(event, 'timeStamp', { value: -1e6 });
    dispatchEvent(event);
    return shadowRoot.querySelector('[part=status]').textContent;
  });
  assert.match(printed, /The view ends here, after \d+ expansions/);
});

test('long translations wrap under their boards', async (context) => {
  const strings = JSON.stringify({
    up: 'nach oben',
    seen: 'schon einmal gesehen',
    expanding: 'Wird expandiert',
  });
  const { page, search } = await open(
    context,
    `board="450123" algorithm="astar" weight="1.5" step="7" strings='${strings}'`,
    { width: 760 },
  );
  const spills = await page.$$eval(search.inside('figcaption'), (nodes) =>
    nodes.map((node) => node.scrollWidth - node.clientWidth),
  );
  assert.deepEqual([...new Set(spills)], [0]);
});

test('printing, far below the screen, gives the finished search and its table', async (context) => {
  const page = await world.host(
    context,
    `<div style="height: 3000px"></div><${TAG} board="450123" algorithm="astar"></${TAG}>`,
  );
  const search = widget(page, TAG);
  await search.run((element) =>
    addEventListener('beforeprint', () =>
      Object.assign(element, { printed: element.shadowRoot.textContent }),
    ),
  );
  await page.pdf();
  assert.match(await search.get('printed'), /the minimum is 21.*BFS36036021/s);
  assert.deepEqual(await search.get('state'), { board: '4 5 0/1 2 3', algorithm: 'astar' });
  assert.match(await search.text('[part=status]'), /only the start board/);
});

test('a short search shows no empty places, and names no cap', async (context) => {
  const { search } = await open(context, 'board="412503" step="2"');
  assert.equal(await search.text('.foot .help'), 'The search tree by depth.');
  const places = await search.run(({ shadowRoot }) =>
    [...shadowRoot.querySelectorAll('.waiting-list .mini')].map((board) =>
      board.checkVisibility({ visibilityProperty: true }),
    ),
  );
  const frontiers = [...traceSearch('412503')].map(({ frontier }) => frontier);
  assert.deepEqual(
    [places.filter(Boolean).length, places.length],
    [frontiers[1], Math.max(...frontiers)],
  );
});

test('a part that the host hides gives up its room', async (context) => {
  const { page, search } = await open(context, 'board="412503" step="2"');
  const widthOf = async (inner) => (await (await page.$(search.inside(inner))).boundingBox()).width;
  assert.ok((await widthOf('[part=status]')) < (await widthOf('[part=drawing]')));
  await page.addStyleTag({ content: '::part(drawing), ::part(code) { display: none }' });
  for (const inner of ['[part=expansion]', '[part=counts]', '.waiting-list'])
    assert.equal(await widthOf(inner), await widthOf('.body'), inner);
});

test('where the two sides meet, it says that the frontier is dropped', async (context) => {
  const steps = [...traceSearch('450123', { algorithm: 'bidirectional' })];
  const { id } = steps.findLast(({ neighbours }) => neighbours.length > 1);
  const { search, marks } = await open(
    context,
    `board="450123" algorithm="bidirectional" step="${id + 1}"`,
  );
  assert.match(await search.text('[part=status]'), /21 moves. The rest of the frontier is dropped/);
  assert.match(await search.text('.legend'), /Left behind/);
  assert.ok((await marks('left')) > 0);
});

test("every count is grouped as the page's language does it", async (context) => {
  const { search, texts } = await open(
    context,
    'lang="de" board="724/506/831" algorithm="dfs" step="1900"',
  );
  await search.untilText('tr:nth-child(12) td', /\d/);
  const shown = await texts(':is(.counter, [part=status], dd, .axis *, .note, td)');
  assert.deepEqual(
    shown.filter((text) => /\d{4}|\d,\d/.test(text)),
    [],
  );
  assert.equal((await texts('th + td'))[0], '47.876');
  assert.match(await search.text('[data-count=visited]'), /^\d\.\d{3}$/);
});

/** What searches off the screen print, and then show. A reading of the clock takes `tick` ms. */
async function printedBy(context, boards, { tick, waited = 0 }) {
  const tags = boards.map((board) => `<${TAG} board="${board}"></${TAG}>`).join('');
  const page = await world.host(context, `<div style="height: 3000px"></div>${tags}`);
  return page.$$eval(
    TAG,
    (searches, tick, waited) => {
      const read = () =>
        searches.map(({ shadowRoot }) => ({
          status: shadowRoot.querySelector('[part=status]').textContent,
          cells: [...shadowRoot.querySelectorAll('th + td')].map((cell) => cell.textContent),
        }));
      const event = new Event('beforeprint');
      let time = event.timeStamp + waited;
      performance.now = () => (time += tick);
      dispatchEvent(event);
      const printed = read();
      dispatchEvent(new Event('afterprint'));
      return [...printed, ...read()];
    },
    tick,
    waited,
  );
}

const LATE = { tick: 2, waited: 1e6 };

test('with no time left, a 2x3 search still prints its end, and the first table is full', async (context) => {
  const [first, second] = await printedBy(context, ['724/506/831', '450123'], LATE);
  assert.equal(first.cells.filter((text) => /^[\d,]+$/.test(text)).length, 12);
  assert.deepEqual([first.cells[0], second.cells[0]], ['47,876', 'over 100']);
  assert.match(second.status, /the minimum is 21/);
});

for (const [name, clock] of [
  ['time runs out', { tick: 20 }],
  ['no time is left', LATE],
]) {
  test(`where ${name}, each printed row tells how far its search came`, async (context) => {
    const board = '5 1 7 3/9 2 11 4/13 6 15 8/0 10 14 12';
    const [{ cells }, afterwards] = await printedBy(context, [board], clock);
    assert.equal(cells.filter((text) => /^(over )?[\d,]+$/.test(text)).length, 12);
    const reached = Number(/^over (.*)/.exec(cells[0])[1].replace(',', ''));
    assert.ok(reached < solveSync(board, { algorithm: 'bfs' }).stats.expanded);
    assert.equal(cells[6], `${solveSync(board, { algorithm: 'astar' }).stats.expanded}`);
    assert.deepEqual([...new Set(afterwards.cells)], ['not counted yet']);
  });
}

test('order and ties change the steps and the table, and ties waits for a search that has some', async (context) => {
  const board = '1 3 6/5 0 2/4 7 8';
  const { search, texts } = await open(
    context,
    `board="${board}" order="rldu" ties="oldest" step="1"`,
  );
  const moves = async () =>
    (await texts('.neighbours figcaption')).map((text) => text.split('\n')[0]);
  async function assertCounts(order, ties) {
    await search.untilText('tr:nth-child(12) td', /\d/);
    const cells = await texts('th + td');
    for (const [row, options] of [
      [0, { algorithm: 'bfs' }],
      [4, { algorithm: 'greedy', ties }],
      [5, { algorithm: 'astar', heuristic: 'misplaced', ties }],
      [9, { algorithm: 'idastar', heuristic: 'misplaced' }],
    ]) {
      const { expanded } = solveSync(board, { ...options, order }).stats;
      assert.equal(cells[row], expanded.toLocaleString('en'));
    }
    return cells;
  }
  assert.deepEqual(await search.get('state'), { board, order: 'RLDU', ties: 'oldest', step: '1' });
  assert.deepEqual(await moves(), ['5 right', '2 left', '3 down', '7 up']);
  assert.match(await search.text('.conventions'), /a tile right, left, down, up, in that order.$/);
  const oldest = await assertCounts('RLDU', 'oldest');

  await search.set({ ties: null, notation: 'blank-directions' });
  assert.equal(await search.get('step'), 1);
  assert.deepEqual(await moves(), ['blank left', 'blank right', 'blank up', 'blank down']);
  assert.match(await search.text('.conventions'), /the blank left, right, up, down/);
  assert.notDeepEqual(await assertCounts('RLDU', 'newest'), oldest);

  const options = { algorithm: 'astar', heuristic: 'misplaced', order: 'DURL', ties: 'oldest' };
  await search.set({ ...options, step: 9999 });
  await search.untilText('[part=status]', /the minimum/);
  assert.equal(await search.get('step'), solveSync(board, options).stats.expanded);
  assert.match(await search.text('.conventions'), /the oldest board goes first/);

  await search.set({ order: 'UUDD' });
  assert.match(await search.text('[part=error]'), /order.*each once.*UUDD/);
  assert.equal(await search.get('order'), 'DURL');
});

test('the solver page keeps order, ties and notation from a link', async (context) => {
  const kept = { algorithm: 'astar', order: 'DURL', ties: 'oldest', notation: 'blank-directions' };
  const page = await world.open(context, `index.html#view=search&${new URLSearchParams(kept)}`);
  const search = widget(page, TAG);
  await search.type('1 2 3/4 5 6/0 7 8');
  await page.click('[value=solve]');
  await page.click('[value=search]');
  await page.reload();
  await search.untilText('.counter', /of [1-9]/);
  assert.deepEqual(await search.get('state'), { board: '1 2 3/4 5 6/0 7 8', ...kept });
  await page.click('#open-embed');
  assert.match(
    await page.$eval('dialog[open]', (dialog) =>
      [...dialog.querySelectorAll('textarea')].map(({ value }) => value).join(),
    ),
    /order="DURL" ties="oldest".*order=DURL&(amp;)?ties=oldest/s,
  );
});
