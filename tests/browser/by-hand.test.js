// The page "Solve it by hand", as its reader uses it.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import axe from 'axe-core';
import { parseBoard, solveSync } from '../../dist/index.js';
import { keys, PHONE, swipe, useBrowser, widget } from '../support/browser.js';
import { blankLast, keyOf, replay } from '../support/oracle.js';
import { textOnPaper } from '../support/paper.js';
import { shows, textOf } from '../support/solver-page.js';

const world = useBrowser();
const ARROWS = { up: 'ArrowUp', down: 'ArrowDown', left: 'ArrowLeft', right: 'ArrowRight' };

/** For each trick: how many tiles are home at its start, and at its end. */
const TRICKS = { 'one-tile': [1, 2], 'last-two': [2, 4], corner: [2, 4], 'last-rows': [8, 15] };

/** The page deals by chance, so chance gets a seed. It goes on counting after a reload. */
function seedChance() {
  let seed = Number(sessionStorage.loads ?? 0) + 1;
  sessionStorage.loads = seed;
  Math.random = () => {
    seed = (seed * 48271) % 2147483647;
    return seed / 2147483647;
  };
}

const open = (context, options) =>
  world.open(context, 'by-hand.html', { prepare: seedChance, ...options });
const puzzleIn = (page, id) => widget(page, `#${id} sliding-puzzle`);
const tilesHome = (board) => board.flat().findIndex((tile, cell) => tile !== cell + 1);
const isDone = (puzzle) => puzzle.run(({ classList }) => classList.contains('done'));

async function methodFor(puzzle) {
  const options = { ...(await puzzle.get('solveOptions')), method: 'rows' };
  return solveSync(await puzzle.get('position'), options);
}

test("the pictures and their words are the method's own moves", async (context) => {
  const page = await open(context);
  const lists = await page.$$eval('.steps', (lists) =>
    lists.map((list) => ({
      isCure: 'cure' in list.dataset,
      frames: [...list.children].map((item) => ({
        board: item.firstChild.getAttribute('board'),
        alike: item.firstChild.getAttribute('alike'),
        said: [...item.querySelectorAll('b')].map(({ textContent }) => textContent),
      })),
    })),
  );
  assert.equal(lists.map(({ isCure }) => isCure).join(), 'false,false,true,false,true');
  for (const { isCure, frames } of lists) {
    const [first, ...rest] = frames;
    const start = parseBoard(first.board);
    const alike = first.alike ? [first.alike.split(' ').map(Number)] : undefined;
    const { moves, stages } = solveSync(start, { method: 'rows', alike });
    const way = moves.map((_, index) => keyOf(replay(start, moves.slice(0, index + 1))));
    const assertSaid = (said, made) =>
      assert.deepEqual(
        said,
        made.map(({ tile, direction }, index) =>
          /\d/.test(said[index]) ? `${tile} ${direction}` : direction,
        ),
      );
    let reached = 0;
    for (const { board, said } of rest) {
      reached = way.indexOf(keyOf(parseBoard(board)), reached) + 1;
      assert.ok(reached, `the method does not come to ${board}`);
      assertSaid(said, moves.slice(reached - said.length, reached));
    }
    if (!isCure) continue;
    assert.deepEqual([stages[0].kind, stages[0].length], ['free', 6]);
    assertSaid(
      frames.flatMap(({ said }) => said),
      moves.slice(0, 6),
    );
  }
});

test('every board that is dealt is fresh, and poses its trick', async (context) => {
  const page = await open(context);
  const cure = await page.$$eval('#corner b', (all) =>
    all.map((b) => b.textContent.match(/\w+$/)[0]),
  );
  for (const [id, [before, after]] of Object.entries(TRICKS)) {
    const { alike } = await puzzleIn(page, id).get('solveOptions');
    const boards = await page.$eval(`#${id}`, (section) =>
      Array.from({ length: 20 }, () => {
        section.querySelector('button').click();
        return section.querySelector('sliding-puzzle').position;
      }),
    );
    assert.ok(new Set(boards.map(keyOf)).size > 15, id);
    for (const board of boards) {
      const { moves, stages } = solveSync(board, { method: 'rows', alike });
      const kinds = stages.map(({ kind }) => kind).join(' ');
      assert.ok(tilesHome(board) >= before && tilesHome(board) < after, `${board}`);
      assert.ok(tilesHome(replay(board, moves)) >= after);
      if (id === 'one-tile') assert.equal(kinds, 'place');
      else if (id === 'last-two') assert.equal(kinds, 'line-up line-up turn-in');
      else if (id === 'last-rows') assert.match(kinds, /^line-up line-up turn-in/);
      else {
        assert.deepEqual([board[0], stages[0].kind], [[1, 2, 4, 3], 'free']);
        const made = moves.slice(0, stages[0].length).map(({ direction }) => direction);
        assert.deepEqual(made.slice(-cure.length), cure);
      }
    }
  }
});

test('by keyboard alone, each exercise is done, says so, and gives another board', async (context) => {
  const page = await open(context);
  async function tabTo(selector) {
    const isThere = () => page.$eval(selector, (node) => node.matches(':focus'));
    for (let presses = 0; !(await isThere()); presses++) {
      assert.ok(presses < 12, `Tab does not reach ${selector}`);
      await keys(page, 'Tab');
    }
  }
  for (const id of Object.keys(TRICKS)) {
    const puzzle = puzzleIn(page, id);
    await tabTo(puzzle.inside('[part=board]'));
    const { board, moves } = await methodFor(puzzle);
    for (const [made, { direction }] of moves.entries()) {
      const left = `${moves.length - made} to go`;
      assert.deepEqual([await isDone(puzzle), await puzzle.text('.detail')], [false, left]);
      await keys(page, ARROWS[direction]);
    }
    assert.equal(await isDone(puzzle), true);
    assert.equal(await puzzle.text('.detail'), '✓ Done. That is the trick!');
    assert.match(await puzzle.text('[aria-live]'), /Done\./);
    await tabTo(`#${id} button`);
    await keys(page, 'Enter');
    assert.notDeepEqual(await puzzle.get('board'), board);
    assert.deepEqual([await isDone(puzzle), await puzzle.get('step')], [false, 0]);
  }
  await tabTo('#cols');
  await keys(page, 'ArrowDown', 'Enter');
  assert.equal((await puzzleIn(page, 'own-board').get('board'))[0].length, 5);
});

test('in the corner, the hint names the cure', async (context) => {
  const puzzle = puzzleIn(await open(context), 'corner');
  const { stages } = await methodFor(puzzle);
  await puzzle.press('hint');
  await puzzle.untilText('.frame', new RegExp(stages[0].reason));
});

test("the reader's board, typed or tapped in, is solved like a person", async (context) => {
  const page = await open(context, PHONE);
  const puzzle = puzzleIn(page, 'own-board');
  async function assertSolvedByHand(board) {
    await puzzle.until(({ solution }) => solution?.stages);
    const { moves, stages } = await puzzle.get('solution');
    assert.deepEqual(replay(board, moves), blankLast(board.length, board[0].length));
    await puzzle.untilText('.frame', new RegExp(stages[0].reason));
    const size = await page.$$eval('select', (menus) => menus.map(({ value }) => Number(value)));
    assert.deepEqual(size, [board.length, board[0].length]);
  }
  await page.click('a[href="#own-board"]');
  await puzzle.type('8 6 7/2 5 4/3 0 1');
  await assertSolvedByHand(parseBoard('8 6 7/2 5 4/3 0 1'));
  await page.select('#rows', '2');
  await page.click('#tap-in');
  await page.keyboard.type('45');
  await page.reload();
  await puzzle.run((element) => element.focus());
  await page.keyboard.type('0123');
  await assertSolvedByHand(parseBoard('4 5 0/1 2 3'));
});

test("a reload, or a visit to another page, loses no exercise and not the reader's place", async (context) => {
  const page = await open(context);
  const [done, begun, own] = ['one-tile', 'corner', 'own-board'].map((id) => puzzleIn(page, id));
  for (const [puzzle, count] of [[done], [begun, 3]]) {
    const { moves } = await methodFor(puzzle);
    for (const { tile } of moves.slice(0, count))
      await puzzle.run((element, tile) => element.slide(tile), tile);
  }
  await own.type('8 6 7/2 5 4/3 0 1');
  await own.until(({ solution }) => solution?.stages);
  for (const _ of [1, 2]) await own.press('forward');
  const shown = () =>
    page.$$eval('sliding-puzzle', (all) =>
      all.map(({ position, step, method, className }) => ({ position, step, method, className })),
    );
  const before = await shown();
  await page.reload();
  assert.deepEqual(await shown(), before);
  for (const file of ['learn.html', 'by-hand.html', 'practice.html', 'by-hand.html'])
    await Promise.all([page.waitForNavigation(), page.click(`nav a[href="${file}"]`)]);
  assert.deepEqual(await shown(), before);
  await begun.press('undo');
  assert.deepEqual(
    [await isDone(done), await begun.get('step'), await own.get('step')],
    [true, 2, 2],
  );
});

test('a thumb scrolls from every board', async (context) => {
  const page = await open(context, PHONE);
  for (const id of [...Object.keys(TRICKS), 'own-board']) {
    const puzzle = puzzleIn(page, id);
    const position = await puzzle.get('position');
    await page.$eval(puzzle.inside('[part=board]'), (node) =>
      node.scrollIntoView({ block: 'center' }),
    );
    const top = await page.evaluate(() => scrollY);
    // In the blank's column, the tile would slide.
    const [x, y] = await puzzle.centre(position[1][(position.flat().indexOf(0) + 1) % 4]);
    await swipe(page, [x, y], [x, y + 120]);
    assert.ok((await page.evaluate(() => scrollY)) < top - 50, id);
    assert.deepEqual(await puzzle.get('position'), position);
  }
});

test('each page links to it, and fits the narrowest phones', async (context) => {
  const page = await open(context, PHONE);
  for (const file of ['index.html', 'learn.html', 'practice.html', 'by-hand.html']) {
    await page.goto(`${world.origin}/site/${file}`);
    assert.equal(await textOf(page, 'nav [href="by-hand.html"]'), 'By hand');
    for (const width of [320, 360, 481]) {
      await page.setViewport({ ...PHONE, width });
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), width, file);
    }
  }
});

test("on paper it is a handout: the tricks, and the reader's board stage by stage", async (context) => {
  const page = await open(context);
  const { stages } = await methodFor(puzzleIn(page, 'own-board'));
  const printed = (await textOnPaper(page)).at(-1);
  for (const { reason } of stages) assert.ok(printed.includes(reason), reason);
  await page.emulateMediaType('print');
  for (const id of Object.keys(TRICKS)) {
    assert.equal(await shows(page, `#${id} sliding-puzzle-figure`), true);
    assert.equal(await shows(page, `#${id} .exercise`), false);
  }
  for (const control of ['nav', 'select']) assert.equal(await shows(page, control), false);
  const pdf = Buffer.from(await page.pdf({ format: 'A4' })).toString('latin1');
  assert.ok(pdf.match(/\/Type \/Page\b/g).length <= 3);
});

for (const scheme of ['light', 'dark']) {
  test(`axe finds nothing, with a hint on show and an exercise done, ${scheme}`, async (context) => {
    const media = { 'prefers-color-scheme': scheme, 'prefers-reduced-motion': 'reduce' };
    const page = await open(context, { media });
    await puzzleIn(page, 'one-tile').run(async (element) => {
      while (await element.hint()) element.slide((await element.hint()).tile);
    });
    await puzzleIn(page, 'corner').press('hint');
    await puzzleIn(page, 'own-board').press('forward');
    await page.evaluate(axe.source);
    const { violations, passes } = await page.evaluate(() => axe.run());
    assert.deepEqual(
      violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`),
      [],
    );
    assert.ok(passes.length > 10);
  });
}
