// "Where did I lose moves?" on index.html.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import axe from 'axe-core';
import { formatBoard, formatMoves, legalMoves, scramble, solveSync } from '../../dist/index.js';
import { seeded } from '../support/boards.js';
import { keys, PHONE, useBrowser, widget } from '../support/browser.js';
import { blankLast, distancesFrom, keyOf, replay } from '../support/oracle.js';
import { givePicture, shows } from '../support/solver-page.js';

const world = useBrowser();
const START = [
  [4, 1, 2],
  [5, 0, 3],
];

async function open(context, hash = '', options = {}) {
  const page = await world.open(context, `index.html${hash}`, options);
  const text = (id) => page.$eval(`#review-${id}`, (node) => node.textContent.replace(/\s+/g, ' '));
  const until = (id, pattern) =>
    page.waitForFunction(
      (id, source) => new RegExp(source).test(document.getElementById(`review-${id}`).textContent),
      { polling: 20, timeout: 60_000 },
      id,
      pattern.source,
    );
  const review = {
    text,
    until,
    fold: () =>
      page.$eval('#review', ({ hidden, open }) => (hidden ? 'gone' : open ? 'open' : 'shut')),
    marks: () => page.$$eval('#review-moves b', (nodes) => nodes.map((node) => node.textContent)),
    chosen: () => page.$eval('#review-moves :checked', ({ value }) => Number(value)),
    choose: (step) => page.click(`#review-moves [value="${step}"]`),
    splits: () =>
      page.$$eval('#review-splits tbody tr', (rows) =>
        rows.map(({ cells }) => [...cells].map(({ textContent }) => textContent)),
      ),
    lists: async () => [
      await shows(page, '#review-moves'),
      await widget(page).shows('[part~=moves]'),
    ],
  };
  return [review, widget(page), page];
}

const paste = (page, text) =>
  page.evaluate((text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', text);
    document.body.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
  }, text);

const hashOf = (board, moves) =>
  `#board=${formatBoard(board)}&moves=${formatMoves(moves, 'tile-directions')}`;

/** Whether the middle of its top and of its foot are on the screen, with nothing over them. */
const isUncovered = (page, selector) =>
  page.$eval(selector, (node) => {
    const { x, width, top, bottom } = node.getBoundingClientRect();
    return [top + 2, bottom - 2].every((y) =>
      node.contains(node.getRootNode().elementFromPoint(x + width / 2, y)),
    );
  });

/** A walk, with the board before each move and after the last. */
function wander(board, length) {
  const random = seeded(1);
  const [moves, boards] = [[], [board]];
  while (moves.length < length) {
    const choices = legalMoves(boards.at(-1));
    moves.push(choices[random(choices.length)]);
    boards.push(replay(boards.at(-1), moves.slice(-1)));
  }
  return { boards, hash: hashOf(board, moves) };
}

test('the list drives the board, the board moves the list, and the game stays', async (context) => {
  const [review, puzzle, page] = await open(context, '#mode=play');
  assert.equal(await review.fold(), 'gone');
  for (const tile of [5, 4, 4, 4, 1, 2]) await puzzle.click(tile);
  assert.equal(await review.fold(), 'shut');
  await puzzle.click(3);
  await review.until('summary', /^Solved in 7 moves.* is 5\. .* on 1 move\.$/);
  assert.deepEqual(await review.marks(), ['', '', '+2', '', '', '', '']);
  const [game, history] = [await puzzle.get('state'), await puzzle.get('history')];

  await review.choose(2);
  assert.equal(keyOf(await puzzle.get('position')), '0,1,2,4,5,3');
  assert.deepEqual(await review.lists(), [true, false]);
  await keys(page, 'ArrowLeft');
  assert.match(await review.text('verdict'), /^Move 1 was as good as any: 4 to go/);
  await keys(page, 'Home', 'ArrowLeft');
  assert.deepEqual(await puzzle.get('position'), START);
  await puzzle.press('forward');
  assert.equal(await review.chosen(), 1);
  await puzzle.set({ speed: 100 });
  await puzzle.press('play');
  await review.until('verdict', /^Move 7 solved/);
  await page.click('#review-next');
  assert.deepEqual([await puzzle.get('review'), await puzzle.get('step')], ['game', 3]);
  await keys(page, 'ArrowRight');
  assert.equal(await review.chosen(), 4);

  await page.click('#review summary');
  assert.deepEqual(await puzzle.get('state'), { ...game, speed: '100' });
  assert.deepEqual(await puzzle.get('history'), history);
  await page.click('#review summary');
  await page.click('[value=search]');
  assert.equal(await review.fold(), 'gone');
  await page.click('[value=play]');
  await puzzle.press('undo');
  assert.equal(await review.fold(), 'shut');
});

test('the better way starts before the move, survives a reload and a link, and can be left', async (context) => {
  const [review, puzzle, page] = await open(context, '#mode=play&moves=RDUDLLU');
  await review.until('summary', /^Solved in 7/);
  await review.choose(3);
  await page.reload();
  await review.until('verdict', /^Move 3 lost 2/);
  assert.equal(await review.text('way'), 'Better way');
  await page.click('#review-way');
  const { board, length } = await puzzle.get('solution');
  assert.deepEqual([keyOf(board), length], ['0,1,2,4,5,3', 3]);
  assert.deepEqual(await review.lists(), [false, true]);
  await keys(page, 'ArrowRight');
  await puzzle.press('undo');
  await page.waitForFunction(() => /step=1.*review=2/.test(location.hash));
  const [, linked] = await open(context, new URL(page.url()).hash);
  assert.equal(keyOf(await linked.get('position')), '1,0,2,4,5,3');

  await page.bringToFront();
  await page.reload();
  await review.until('way', /Back to move 3/);
  assert.equal(keyOf(await puzzle.get('position')), '1,0,2,4,5,3');
  await page.click('#review-way');
  assert.deepEqual([await review.chosen(), await puzzle.get('moves')], [3, 'RDUDL2U']);
});

test('a game in progress goes on beside its review, and after a look back', async (context) => {
  const [review, puzzle, page] = await open(context, '#mode=play&moves=RD');
  await page.click('#review summary');
  await keys(page, 'ArrowLeft');
  await review.until('summary', /^3 moves made, and 2 to go/);
  assert.deepEqual([await review.chosen(), await puzzle.get('review')], [3, null]);
  await review.choose(1);
  await page.click('#review summary');
  await keys(page, 'ArrowLeft');
  assert.deepEqual([await review.fold(), await puzzle.get('moves')], ['shut', 'RDL2']);
});

test('a pasted solve is headed as a game, and survives "From the start"', async (context) => {
  const [review, puzzle, page] = await open(context);
  await paste(page, '4 1 2/5 0 3\nRDUDLLU');
  await review.until('summary', /^Solved in 7/);
  assert.match(await puzzle.text('.detail'), /^Solved in 7 moves/);
  assert.deepEqual(await review.lists(), [true, false]);
  await puzzle.press('fromStart');
  assert.equal((await puzzle.get('solution')).length, 5);
  await page.click('#review-way');
  assert.deepEqual([await review.chosen(), await puzzle.get('moves')], [0, 'RDUDL2U']);
  await page.reload();
  await review.until('summary', /^Solved in 7/);
  assert.deepEqual([await review.chosen(), await puzzle.get('position')], [0, START]);
});

test('splits give each line its moves and its fewest, and lead to it', async (context) => {
  const board = scramble({ rows: 3, cols: 3, seed: 1 });
  const { moves } = solveSync(board, { method: 'rows' });
  const [review, puzzle, page] = await open(context, hashOf(board, moves));
  await review.until('summary', /^Solved in.*\.$/);
  let [from, home] = [0, []];
  for (const [index, [name, tiles]] of [
    ['Row 1', [1, 2, 3]],
    ['Column 1', [4, 7]],
    ['Last 2×2', [5, 6, 8]],
  ].entries()) {
    home = [...home, ...tiles];
    const isDone = (board) => home.every((tile) => board.flat()[tile - 1] === tile);
    const start = replay(board, moves.slice(0, from));
    let to = from;
    while (!isDone(replay(board, moves.slice(0, to)))) to++;
    const free = [0, 1, 2, 3, 4, 5, 6, 7, 8].filter((tile) => !home.includes(tile));
    const fewest = solveSync(start, { alike: free[1] ? [free] : [], algorithm: 'bfs' }).length;
    const lost = to - from > fewest ? `+${to - from - fewest}` : '';
    assert.deepEqual((await review.splits())[index], [name, `${to - from}`, `${fewest}`, lost]);
    await page.click(`#review-splits tbody tr:nth-child(${index + 1})`);
    assert.deepEqual(await puzzle.get('position'), start);
    await page.click('#review-way');
    assert.deepEqual((await puzzle.get('solution')).board, start);
    await page.click('#review-way');
    from = to;
  }
  assert.equal(await shows(page, '#review-method'), false);
  assert.equal(await shows(page, '#review-time'), false);
});

test('a perfect game whose split could be shorter says how both are true', async (context) => {
  const [review] = await open(context, '#board=1,5,2/4,0,3/6,7,8&moves=DRUULDRDLLURUL');
  await review.until('summary', /the minimum\. None lost ground/);
  await review.until('note', /finished sooner, but that does not shorten the whole/);
  assert.match((await review.splits())[0][3], /^\+\d/);
});

test('on a phone, a way from a split gives way to each shorter one that is found', async (context) => {
  const board = scramble({ rows: 5, cols: 5, seed: 1 });
  const { moves } = solveSync(board, { method: 'rows' });
  const [review, puzzle, page] = await open(context, '', { ...PHONE, width: 390, height: 720 });
  await paste(page, `${formatBoard(board)}\n${formatMoves(moves, 'tile-directions')}`);
  await review.until('summary', /^Solved in/);
  await page.click('#review-splits tbody tr:nth-child(2)');
  await page.click('#review-way');
  await puzzle.until(
    ({ state }) => state.lowerBound || state.shorterPlan || state.plan?.length < 90,
  );
  assert.equal((await puzzle.get('state')).shorterPlan, undefined);
});

test('a game is split by the method that it fits, until the reader chooses', async (context) => {
  const board = scramble({ rows: 4, cols: 4, seed: 2 });
  const [rows, fringe] = ['rows', 'fringe'].map((method) => solveSync(board, { method }).moves);
  const [review, , page] = await open(context, hashOf(board, rows));
  await review.until('splits', /Row 1.*Row 2.*Column 1/);
  await paste(page, `${formatBoard(board)}\n${formatMoves(fringe)}`);
  await review.until('splits', /Row 1.*Column 1.*Row 2/);
  await page.select('#review-method', 'rows');
  await page.reload();
  await review.until('splits', /Row 1.*Row 2.*Column 1/);
});

for (const [name, screen] of Object.entries({
  'a laptop': { width: 1280, height: 640 },
  'a phone': PHONE,
  'a small phone': { ...PHONE, width: 320, height: 568 },
  'a phone on its side': { ...PHONE, width: 740, height: 360 },
})) {
  test(`on ${name}, the board and the chosen move are in sight together`, async (context) => {
    const { hash } = wander(scramble({ rows: 3, cols: 3, seed: 1 }), 120);
    const [review, puzzle, page] = await open(context, `${hash}&mode=play`, screen);
    await page.click('#review summary');
    await review.until('summary', /Ground was lost/);
    for (const selector of ['#review-next', '#review-moves [value="60"]']) {
      await page.click(selector);
      assert.ok(await isUncovered(page, puzzle.inside('[part=board]')));
      assert.ok(await isUncovered(page, '#review-moves label:has(:checked)'));
    }
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), screen.width);
  });
}

test('the moves of a picture show its pieces, and numbers only where the board does', async (context) => {
  const [review, puzzle, page] = await open(context, '#moves=RDUDLLU');
  await givePicture(page, 'red');
  await page.waitForSelector('#review.picture');
  await review.choose(2);
  assert.ok(await puzzle.shows('.picture'));
  const face = () =>
    page.$eval('#review-moves .review-tile', (tile) => [
      getComputedStyle(tile, '::before').backgroundImage.slice(0, 15),
      tile.firstChild.checkVisibility(),
    ]);
  assert.deepEqual(await face(), ['url("data:image', false]);
  await puzzle.press('numbers');
  assert.deepEqual(await face(), ['url("data:image', true]);
});

for (const scheme of ['light', 'dark']) {
  test(`axe finds nothing in a timed review, ${scheme}`, async (context) => {
    const media = { 'prefers-color-scheme': scheme, 'prefers-reduced-motion': 'reduce' };
    const [review, puzzle, page] = await open(context, '#mode=play', { media });
    for (const tile of [5, 4, 4, 4, 1, 2, 3]) await puzzle.click(tile);
    await review.until('summary', /^Solved in 7.*\.$/);
    await review.choose(3);
    await page.evaluate(axe.source);
    const { violations } = await page.evaluate(() => axe.run());
    assert.deepEqual(
      violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
      [],
    );
  });
}

for (const mode of ['solve', 'play']) {
  test(`a pasted board with its moves is reviewed in ${mode} mode, on a phone`, async (context) => {
    const [review, puzzle, page] = await open(context, `#mode=${mode}`, PHONE);
    await paste(page, '1 3 7 4/5 2 0 8/9 6 11 12/13 10 14 15\nDRLRU3L');
    await review.until('summary', /^8 moves made, and 1 to go\. .* is 7\./);
    assert.deepEqual(await review.marks(), ['', '', '+2', '', '', '', '', '']);
    await page.tap('#review-moves [value="7"]');
    assert.deepEqual([await puzzle.get('review'), await puzzle.get('step')], ['game', 7]);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), PHONE.width);
  });
}

test('a paste whose letters are legal both ways asks, in play mode too', async (context) => {
  const [review, puzzle, page] = await open(context, '#mode=play', PHONE);
  await paste(page, '123/405/786\nRD');
  await puzzle.until(({ mode }) => mode === 'solve');
  await page.evaluate(() => new Promise(requestAnimationFrame));
  assert.ok(await puzzle.isInSight('.offers'));
  assert.equal(await page.$eval('#notice', ({ textContent }) => textContent), '');
  await page.tap(puzzle.inside('.offers button:last-child'));
  await review.until('summary', /^Solved in 2 moves, the minimum/);
});

test('a pasted game with a wrong move keeps its board and goal, names the move, and can be mended', async (context) => {
  const [review, puzzle, page] = await open(context, '#mode=play', PHONE);
  await paste(page, 'Start   Goal\n1 4 2   0 1 2\n3 0 5   3 4 5\n1. 4 down\n2. 1 rihgt');
  await puzzle.untilText('#error', /move 2, "rihgt" at line 5, column 6/i);
  await page.reload();
  await puzzle.untilText('#error', /move 2, "rihgt"/i);
  const { board, goal, mode } = await puzzle.get('state');
  assert.deepEqual([board, goal, mode], ['1 4 2/3 0 5', 'blank-first', undefined]);
  assert.equal(await puzzle.shows('.offers'), false);
  await page.focus(puzzle.inside('[part=input]'));
  await puzzle.run(({ shadowRoot }) => {
    const input = shadowRoot.querySelector('[part=input]');
    input.setSelectionRange(input.value.length - 3, input.value.length);
  });
  await page.keyboard.type('ght');
  await puzzle.until(({ state }) => state.moves === 'DR' && !state.text);
  await review.until('summary', /^Solved in 2 moves, the minimum/);
  await paste(page, '1 2 3/4 0 5');
  assert.deepEqual(await puzzle.get('state'), { board: '1 2 3/4 0 5' });
});

test('every mark of a long game agrees with the oracle, page by page', async (context) => {
  const { boards, hash } = wander(START, 700);
  const distances = distancesFrom(blankLast(2, 3));
  const left = boards.map((board) => distances.get(keyOf(board)));
  const [review, puzzle, page] = await open(context, `${hash}&review=game&step=500`);
  await review.until('summary', /Ground was lost/);
  const marks = await review.marks();
  await page.focus('#review-moves :checked');
  await keys(page, 'ArrowRight');
  assert.deepEqual(
    [...marks, ...(await review.marks())],
    left.slice(1).map((after, index) => (after > left[index] ? '+2' : '')),
  );
  await review.choose(650);
  assert.deepEqual(await puzzle.get('position'), boards[650]);
  await page.select('#review-page', '1');
  assert.deepEqual(await puzzle.get('position'), boards[1]);
});

test('pushes and labels are reviewed as the puzzle counts them', async (context) => {
  const hash = '#board=0,1,2/3,4,5&goal=1,2,0/3,4,5&labels=A,B,C,D,<b>&metric=multi-tile&moves=LL';
  const [review] = await open(context, hash);
  await review.until('summary', /^Solved in 2 pushes.* is 1\./);
  assert.deepEqual(await review.marks(), ['+1', '']);
  assert.match(await review.text('moves'), /1\.A left\+12\.B left/);
});

test('under pushes, splits are counted in slides, and lead to a push', async (context) => {
  const [review, puzzle, page] = await open(
    context,
    '#board=4,1,2/0,5,3&metric=multi-tile&moves=L2R2DL2U',
  );
  await review.until('summary', /^Solved in.*\.$/);
  assert.match(await review.text('splits'), /Slides.*counted in single slides/);
  assert.deepEqual(
    (await review.splits()).map(([, length]) => length),
    ['6', '2'],
  );
  // The first column is done in the middle of the fourth push.
  await page.click('#review-splits tbody tr:nth-child(2)');
  assert.equal(await puzzle.get('step'), 3);
});

test('what is not proven is not marked as a loss, and a stale review is stopped', async (context) => {
  const { hash } = wander(scramble({ rows: 7, cols: 7, seed: 1 }), 6);
  const [review, , page] = await open(context, `${hash}&review=game&step=2`);
  await review.until('summary', /at most \d+ to go\. The 6 moves in grey could not be judged/);
  assert.deepEqual(await review.marks(), Array(6).fill(''));
  assert.match(await review.text('verdict'), /^Move 2: at most \d+ to go\.$/);
  assert.equal(await review.text('way'), 'Solver’s way');

  await page.evaluate(() => {
    const { review } = Slidewise;
    Slidewise.review = (board, moves, options) => {
      window.signals = (window.signals ?? new Set()).add(options.signal);
      return review(board, moves, options);
    };
  });
  await page.click('#review-more');
  await paste(page, '4 1 2/5 0 3\nRDL2U');
  await review.until('summary', /^Solved in 5 moves, the minimum/);
  assert.deepEqual(await page.evaluate(() => [...signals].map(({ aborted }) => aborted)), [
    true,
    false,
  ]);
});

test('a hidden answer hides the review, and a board without one says so', async (context) => {
  const [review, puzzle, page] = await open(context, '#answer=hidden&moves=LR');
  assert.equal(await review.fold(), 'gone');
  await puzzle.press('reveal');
  await review.until('summary', /5 to go/);
  await puzzle.set({ answer: 'shown' });
  await paste(page, '1 2 3/5 4 0\nR2');
  await review.until('summary', /no solution/);
  assert.deepEqual(await review.marks(), ['', '']);
});

test('on paper, a review shows the board that its moves start from', async (context) => {
  const [review, , page] = await open(context, '#moves=RLRDLLU&mode=play');
  await review.until('verdict', /./);
  const start = () =>
    page.$eval('#review-start > *', (figure) => figure.checkVisibility() && figure.board);
  assert.equal(await start(), false);
  await page.emulateMediaType('print');
  assert.deepEqual(await start(), START);
  assert.ok(await shows(page, '#review-moves'));
});
