// Labels, alike tiles, pushes and pasted games, as a reader meets them.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import axe from 'axe-core';
import { parseBoard } from '../../dist/index.js';
import { copiedBy, keys, PHONE, useBrowser, widget } from '../support/browser.js';
import { blankLast } from '../support/oracle.js';
import { textOnPaper } from '../support/paper.js';
import { fewestTo, lookOf, pushed } from '../support/trays.js';

const world = useBrowser();
const GAME = '1 3 7 4/5 2 0 8/9 6 11 12/13 10 14 15';

async function open(context, attributes, options, tag = 'sliding-puzzle') {
  const page = await world.host(context, `<${tag} ${attributes}></${tag}>`, options);
  return [widget(page, tag), page];
}

const spoken = (puzzle) =>
  puzzle.run(({ shadowRoot }) => shadowRoot.querySelector('[part=board]').ariaLabel);
const count = (page, puzzle, inner) => page.$$eval(puzzle.inside(inner), ({ length }) => length);

async function assertAccessible(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => axe.run());
  assert.deepEqual(
    violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
    [],
  );
}

test('a tray of letters is typed, taken as labels, and solved with its twins exchanged', async (context) => {
  const [puzzle, page] = await open(context, '', PHONE);
  await puzzle.type('RATE / YOUR / MIND / PAL');
  assert.equal(await puzzle.get('labels'), null);
  await assertAccessible(page);
  await puzzle.press('useLabels');
  await assertAccessible(page);
  await puzzle.press('isFinished');
  assert.equal(await spoken(puzzle), 'Board: R A T E; Y O U R; M I N D; P A L blank');
  await puzzle.type('rate your mind pla');
  assert.equal(await count(page, puzzle, '.tile.home'), 13);
  await puzzle.until(({ solution }) => solution?.length > 0);
  const [{ board, moves }, labels] = [await puzzle.get('solution'), await puzzle.get('labels')];
  assert.equal(lookOf(pushed(board, moves), labels), 'R A T E/Y O U R/M I N D/P A L _');
  assert.deepEqual(await puzzle.get('solveOptions'), {
    goal: 'blank-last',
    metric: 'single-tile',
    alike: [
      [1, 8],
      [2, 14],
    ],
  });
  assert.match(await puzzle.text('[role=option]'), /^[AD] (right|down)$/);
  await puzzle.listen('solved');
  await puzzle.set({ step: moves.length });
  assert.equal(await count(page, puzzle, '.tile.home'), 15);
  assert.equal((await puzzle.get('heard'))[0][1].moves, moves.length);
  await puzzle.press('removeLabels');
  assert.equal(await puzzle.text('[data-tile="1"]'), '1');
  await puzzle.press('undo');
  assert.equal(await puzzle.text('[data-tile="1"]'), 'R');
});

test('scrambled letters ask for the finished puzzle, and a slip asks for nothing', async (context) => {
  const [puzzle, page] = await open(context, '', PHONE);
  await puzzle.type('4 1 2/4 0 3');
  assert.equal(await puzzle.shows('.offers'), false);
  await puzzle.type('CAT/_OG');
  await puzzle.press('useLabels');
  await page.keyboard.type('CAT/OX\n');
  assert.equal(await puzzle.text('[part=error]'), '"G" is not one of the labels');
  assert.ok(await puzzle.isInSight('[part=error]'));
  await keys(page, 'Backspace', 'G', 'Enter');
  assert.equal(await spoken(puzzle), 'Board: C A T; blank O G');
  assert.deepEqual(
    [await puzzle.text('.headline'), await puzzle.shows('.finished')],
    ['2 moves', false],
  );
  await puzzle.type('DOG/_AT');
  await puzzle.press('removeLabels');
  await puzzle.press('useLabels');
  await page.keyboard.type('DOG/AT\n');
  assert.equal(await spoken(puzzle), 'Board: D O G; blank A T');
});

test("the blank's group is dimmed, told and printed, in the puzzle and in the figure", async (context) => {
  const attributes = 'board="2 1 5/4 0 3" alike="1 2; 0 4 5"';
  const told = 'Board: 2 1 5; 4 blank 3. May end anywhere: blank, 4, 5. May trade places: 1, 2';
  const fewest = fewestTo(blankLast(2, 3), parseBoard('2 1 5/4 0 3'), undefined, undefined, [
    [1, 2],
    [0, 4, 5],
  ]);
  const [puzzle, page] = await open(context, attributes);
  const tilesThatAre = (name) =>
    page.$$eval(puzzle.inside(`.body .tile.${name}`), (nodes) =>
      nodes.map((node) => node.textContent).join(' '),
    );
  assert.equal(await puzzle.text('.headline'), `${fewest} moves`);
  assert.deepEqual([await tilesThatAre('free'), await tilesThatAre('home')], ['4 5', '1 2']);
  assert.equal(await spoken(puzzle), told);
  assert.equal(await count(page, puzzle, '.goal .free'), 3);
  await assertAccessible(page);
  assert.match((await textOnPaper(page))[0], /Dimmed tiles and the blank may end anywhere/);

  await puzzle.run((element) => element.setAttribute('alike', '0 9'));
  assert.match(await puzzle.text('[part=error]'), /^alike names 9/);
  assert.deepEqual(await puzzle.get('alike'), [
    [0, 4, 5],
    [1, 2],
  ]);
  await puzzle.set({ alike: [[3, 0]] });
  assert.deepEqual([await tilesThatAre('free'), await tilesThatAre('home')], ['3', '4']);

  const [figure] = await open(
    context,
    `${attributes} show="solution"`,
    {},
    'sliding-puzzle-figure',
  );
  assert.equal(await figure.text('[part=status]'), `${fewest} moves, the minimum`);
  assert.ok(
    (await figure.run(({ shadowRoot }) => shadowRoot.firstChild.ariaLabel)).startsWith(told),
  );
});

test('a board and a goal with twins, in the puzzle and in the figure', async (context) => {
  const attributes = 'labels="1 1 1 2 2 2 3 3" board="111/222/330" goal="332/221/110"';
  const [puzzle] = await open(context, attributes);
  await puzzle.untilText('[part=status]', /^24 moves\s+The proven minimum/);
  const [figure, page] = await open(
    context,
    `${attributes} show="solution"`,
    {},
    'sliding-puzzle-figure',
  );
  assert.equal(await figure.text('[part=status]'), '24 moves, the minimum');
  const [start, goal] = ['123/456/780', '784/561/230'].map((text) => parseBoard(text));
  assert.deepEqual(await figure.get('board'), start);
  const fewest = fewestTo(goal, start, [...'11122233'], 'multi-tile');
  await figure.set({ metric: 'multi-tile' });
  assert.equal(await figure.text('[part=status]'), `${fewest} pushes, the minimum`);
  assert.equal(await count(page, figure, '[part=board]'), fewest + 1);
  await figure.set({ show: 'neighbours' });
  assert.match(
    await figure.run(({ shadowRoot }) => shadowRoot.firstChild.ariaLabel),
    /away: 2 down, 1 down ×2, 3 right, 3 right ×2$/,
  );
});

test('labels stay text, fit their tiles, and leave a picture alone', async (context) => {
  const labels = ['<img/src=x>', 'WWWWWWWWWWWW', '日本語のラベル', '$&{tile}', '👩‍🚀'];
  const [puzzle, page] = await open(context, 'board="4 1 2/5 0 3"', PHONE);
  await puzzle.set({ labels });
  const tiles = await page.$$eval(puzzle.inside('.tile'), (tiles) =>
    tiles.map(({ firstChild, textContent, offsetWidth }) => [
      textContent,
      firstChild.offsetWidth <= offsetWidth,
    ]),
  );
  assert.deepEqual(
    tiles,
    labels.map((label) => [label, true]),
  );
  assert.equal(await count(page, puzzle, 'img'), 0);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), PHONE.width);
  assert.match((await textOnPaper(page))[0], /👩‍🚀 right \$&\{tile\} down/);
  await puzzle.set({
    image: `${world.origin}/site/icon.svg`,
    labels: 'a b c d d',
    board: '1 2 3/5 4 0',
  });
  await puzzle.until(({ shadowRoot }) => shadowRoot.querySelector('.picture'));
  assert.ok(!(await puzzle.shows('.tile span')));
  assert.equal(await puzzle.text('.detail'), 'The board is already solved.');
});

test('a lettered board is tapped in by its keys', async (context) => {
  const [puzzle, page] = await open(context, 'labels="A A B B C"');
  await puzzle.press('tapIn');
  assert.equal(await puzzle.text('.keys'), 'AABBCblank');
  await page.keyboard.type('b3aaa0c');
  assert.equal(await spoken(puzzle), 'Board: B A A; blank C B');
});

test('a push is one move, by click, by key and by hint, and the metric can change in mid-game', async (context) => {
  const [puzzle, page] = await open(context, 'board="7 0 4/5 6 2/3 8 1" metric="multi-tile"');
  await puzzle.untilText('[part=status]', /^18 pushes\s+The proven minimum/);
  assert.match((await textOnPaper(page))[0], /^18 pushes .* ×2/);
  const { board, moves } = await puzzle.get('solution');
  for (const step of [18, 7, 8]) {
    await puzzle.set({ step });
    assert.deepEqual(await puzzle.get('position'), pushed(board, moves.slice(0, step)));
  }
  await puzzle.set({ mode: 'play' });
  await puzzle.click(8);
  await keys(page, 'ArrowLeft', 'ArrowRight', 'ArrowRight');
  const told = async () => [await puzzle.get('moves'), await puzzle.text('.headline')];
  assert.deepEqual(await told(), ['U2LR2', '3 pushes made']);
  await puzzle.set({ metric: 'single-tile' });
  assert.deepEqual(await told(), ['U2LR2', '5 moves made']);
  await puzzle.set({ metric: 'multi-tile', controls: 'minimal' });
  await puzzle.press('undo');
  assert.deepEqual(await told(), ['U2LR', '3 pushes made']);
  const left = fewestTo(blankLast(3, 3), await puzzle.get('position'), null, 'multi-tile');
  for (let needed = left; needed; needed--) {
    await puzzle.untilText('.detail', new RegExp(`^${needed} still needed`));
    await puzzle.press('hint');
    await puzzle.click(await page.$eval(puzzle.inside('.hint'), ({ dataset }) => +dataset.tile));
  }
  assert.equal(await puzzle.text('.detail'), `Solved in ${left + 3} pushes. The minimum is 18.`);
});

test('a board with its moves is played, and the reader is asked whose moves they are', async (context) => {
  const [puzzle, page] = await open(context, '');
  await puzzle.type(`${GAME}\nDRU3L2`);
  assert.deepEqual(await puzzle.get('position'), blankLast(4, 4));
  await puzzle.type(`${GAME}\nDR`);
  assert.match(await puzzle.text('[part=error]'), /legal both ways/);
  await puzzle.listen('statechange');
  await keys(page, 'Tab', 'Tab', 'Enter');
  assert.equal((await puzzle.get('heard'))[0][1].state.moves, 'UL');
  await puzzle.set({ mode: 'play' });
  await assert.rejects(puzzle.run((element, board) => element.edit({ board }), `${GAME}\nLU`));
  await puzzle.press('asTileDirections');
  assert.deepEqual([await puzzle.get('moves'), await puzzle.text('[part=error]')], ['LU', '']);
});

test('Copy moves copies at once, offers each notation, and keeps the choice', async (context) => {
  const [puzzle, page] = await open(context, 'board="4 1 2/5 0 3"', PHONE);
  const copied = (action) => copiedBy(page, puzzle.inside(`[data-action=${action}]`));
  let last = '5 right, 4 down, 1 left, 2 left, 3 up';
  for (const [action, text] of Object.entries({
    asTiles: '5 4 1 2 3',
    asTileDirections: 'RDLLU',
    asBlankDirections: 'LURRD',
    asCompact: 'RDL2U',
    asWords: last,
  })) {
    assert.equal(await copied('copyMoves'), last);
    assert.equal(await copied(action), text);
    assert.ok(!(await puzzle.shows('.notations')));
    last = text;
  }
  await puzzle.set({ labels: 'A B C D E', metric: 'multi-tile' });
  assert.equal(await copied('copyMoves'), 'E right, D down, B left ×2, C up');
  await assertAccessible(page);
  await keys(page, 'Tab', 'Escape');
  assert.ok(!(await puzzle.shows('.notations')));
  await keys(page, 'Enter');
  assert.ok(await puzzle.shows('.notations'));
  await page.click('h1');
  assert.ok(!(await puzzle.shows('.notations')));
});

test('moves in labels are read back in every notation that is copied', async (context) => {
  const [start, finished] = ['RATE/YOUR/_MID/PANL', 'R A T E/Y O U R/M I N D/P A L _'];
  const [puzzle, page] = await open(context, `labels="${[...'RATEYOURMINDPAL'].join(' ')}"`);
  const copied = (action) => copiedBy(page, puzzle.inside(`[data-action=${action}]`));
  const paste = (board) => puzzle.run((element, board) => element.edit({ board }), board);
  for (const [metric, words, tiles] of [
    ['single-tile', 'M left, I left, N up, L left', 'M I N L'],
    ['multi-tile', 'I left ×2, N up, L left', 'I ×2 N L'],
  ]) {
    await puzzle.set({ metric });
    for (const [action, moves] of Object.entries({ asWords: words, asTiles: tiles })) {
      await paste(start);
      await paste(`${start}\n${moves.toLowerCase()}`);
      assert.equal(lookOf(await puzzle.get('position'), await puzzle.get('labels')), finished);
      await puzzle.untilText('.detail', /^Solved in /);
      await copied('copyMoves');
      assert.equal(await copied(action), moves);
    }
  }
});

test('moves in labels are refused where they could be read two ways', async (context) => {
  const [puzzle] = await open(context, 'labels="A A L U R"');
  for (const [text, outcome] of [
    ['A_A/LUR\nA', /move 1, "A", fits two tiles/],
    ['A_L/AUR\nL', /could be labels or directions/],
    ['A_L/AUR\nL left, A up', /move 2, "A up", cannot be made/],
    ['A_A/LUR\nA left', 'L'],
    ['A_L/AUR\nL left', 'L'],
    ['AAL/_UR\nL L', 'L2'],
    ['AAL/_RU\nR U', /could be labels or directions/],
    ['A_L/AUR\nU', 'U'],
    ['AAL/_UR\nleft, left', 'L2'],
  ]) {
    const given = puzzle.run((element, board) => element.edit({ board }), text);
    if (outcome instanceof RegExp) await assert.rejects(given, outcome);
    else assert.equal(await given.then(() => puzzle.get('moves')), outcome);
  }
});
