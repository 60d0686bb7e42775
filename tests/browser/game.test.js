// The element's members for games, as a game's author uses them.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { solveSync } from '../../dist/index.js';
import { keys, useBrowser, widget } from '../support/browser.js';
import { blankLast, minimumOf, replay, rowsOf } from '../support/oracle.js';
import { textOnPaper } from '../support/paper.js';

const world = useBrowser();
const GOAL = blankLast(2, 3);
const EASY = 'board="4 1 2/5 0 3"';
const WIN = [
  { tile: 5, direction: 'right' },
  { tile: 4, direction: 'down' },
  { tile: 1, direction: 'left' },
  { tile: 2, direction: 'left' },
  { tile: 3, direction: 'up' },
];
const RED = `data:image/svg+xml,${encodeURIComponent('<svg xmlns="http://www.w3.org/2000/svg" width="30" height="20"><path d="M0 0h30v20H0z" fill="red"/></svg>')}`;

async function open(context, attributes, options) {
  const html = `<sliding-puzzle mode="play" ${attributes}></sliding-puzzle>`;
  const page = await world.host(context, html, options);
  const puzzle = widget(page);
  const call = (name, ...values) =>
    puzzle.run((element, name, values) => element[name](...values), name, values);
  const play = async (moves) => {
    for (const { tile } of moves) await call('slide', tile);
  };
  return { page, puzzle, call, play };
}

async function undoByKey(page) {
  await page.keyboard.down('Control');
  await keys(page, 'z');
  await page.keyboard.up('Control');
}

test('controls="board" never shows, says or prints the count', async (context) => {
  const { page, puzzle, call } = await open(context, 'controls="board" board="4 5 0/1 2 3"');
  // From 21 moves away down to 17, no count can be taken for a tile or for the moves made.
  const assertSilent = async () => {
    const told = [
      // biome-ignore lint/performance/useDomNodeTextContent: only what is shown counts
      await puzzle.run(({ shadowRoot }) => shadowRoot.querySelector('.frame').innerText),
      await puzzle.text('[aria-live]'),
      JSON.stringify(await page.accessibility.snapshot(), ['name', 'description', 'children']),
      ...(await textOnPaper(page)),
    ];
    for (const text of told) assert.doesNotMatch(text, /\d\d|needed|minimum/);
    assert.equal(await puzzle.shows('button, [part=status], [part=goal]'), false);
  };
  await call('focus');
  await assertSilent();
  for (const _ of [1, 2, 3, 4]) {
    const { tile, direction } = await call('hint');
    assert.equal(await puzzle.text('.hint'), `${tile}`);
    await assertSilent();
    await puzzle.click(tile);
    assert.match(await puzzle.text('[aria-live]'), new RegExp(`^${tile} ${direction}`));
    await assertSilent();
  }
  await undoByKey(page);
  await assertSilent();
});

test('slide() and restart() do what a click and the button do', async (context) => {
  const { puzzle, call } = await open(context, 'board="4 1 2/0 5 3"');
  for (const tile of [1, 0]) await call('slide', tile);
  await assert.rejects(call('slide', 99), /99 is not on this board/);
  assert.equal(await puzzle.get('step'), 0);
  const outcomes = [];
  for (const [slide, restart] of [
    [() => puzzle.click(3), () => puzzle.press('restart')],
    [() => call('slide', 3), () => call('restart')],
  ]) {
    await slide();
    const played = await puzzle.get('state');
    await restart();
    const restarted = await puzzle.get('state');
    await call('undo');
    outcomes.push([played, restarted, await puzzle.get('state')].map(({ moves }) => moves));
    await restart();
  }
  assert.deepEqual(outcomes, Array(2).fill(['L2', undefined, 'L2']));
});

test('hint() promises a best move, even before the search has one, and the event tells it', async (context) => {
  const { puzzle, call } = await open(context, EASY);
  const board = rowsOf([5, 1, 7, 3, 9, 2, 11, 4, 13, 6, 15, 8, 0, 10, 14, 12], 4);
  await puzzle.listen('hint');
  const move = await puzzle.run(
    (element, board) => Object.assign(element, { board }).hint(),
    board,
  );
  const goal = blankLast(4, 4);
  assert.equal(minimumOf(replay(board, [move]), goal), minimumOf(board, goal) - 1);
  assert.deepEqual(await puzzle.get('position'), board);
  await call('slide', move.tile);
  await puzzle.press('hint');
  await puzzle.until(({ heard }) => heard.length === 2);
  const [first, [, second]] = await puzzle.get('heard');
  assert.deepEqual(first, ['hint', { move, taken: 1 }]);
  assert.deepEqual([`${second.move.tile}`, second.taken], [await puzzle.text('.hint'), 2]);
});

test('hint() promises null, at no cost, where there is no move to give', async (context) => {
  const { puzzle, call } = await open(context, 'hints="1"');
  await puzzle.listen('hint');
  for (const board of ['1 2 3/4 5 0', '1 2 3/5 4 0']) {
    await puzzle.set({ board });
    assert.equal(await call('hint'), null);
    assert.equal((await puzzle.get('state')).hintsTaken, undefined);
  }
  await puzzle.set({ board: '4 1 2/5 0 3', hints: 0 });
  assert.equal(await call('hint'), null);
  assert.deepEqual(await puzzle.get('heard'), []);
});

test('hints are rationed through Undo, Restart and a restored state, and anew for each board', async (context) => {
  const { page, puzzle, call, play } = await open(context, `${EASY} hints="2"`);
  const taken = async () => (await puzzle.get('state')).hintsTaken;
  const assertSpent = async () => {
    assert.equal(await call('hint'), null);
    await puzzle.press('hint');
    assert.deepEqual([await taken(), await puzzle.shows('.hint')], ['2', false]);
  };
  // The hint that is on show is not paid for twice.
  assert.deepEqual([await call('hint'), await call('hint'), await taken()], [WIN[0], WIN[0], '1']);
  await play(WIN.slice(0, 1));
  await puzzle.press('hint');
  await play(WIN.slice(1, 3));
  await assertSpent();
  for (const action of ['undo', 'restart', 'undo']) {
    await puzzle.press(action);
    await assertSpent();
  }
  const state = await puzzle.get('state');
  await page.reload();
  await puzzle.set({ state });
  await assertSpent();

  await puzzle.press('shuffle');
  assert.equal(await taken(), undefined);
  assert.notEqual(await call('hint'), null);
  await puzzle.press('undo');
  await assertSpent();
});

test('with takebacks="off" only the host can take a move back', async (context) => {
  const { page, puzzle, call } = await open(context, `${EASY} takebacks="off"`);
  const buttons = '[data-action=undo], [data-action=redo], [data-action=restart]';
  for (const { tile } of WIN.slice(0, 3)) await puzzle.click(tile);
  await undoByKey(page);
  assert.deepEqual([await puzzle.get('step'), await puzzle.shows(buttons)], [3, false]);
  await call('undo');
  assert.equal(await puzzle.get('step'), 2);
  await puzzle.set({ takebacks: null });
  await undoByKey(page);
  assert.deepEqual([await puzzle.get('step'), await puzzle.shows(buttons)], [1, true]);
  await puzzle.set({ takebacks: 'off' });
  await call('restart');
  assert.equal(await puzzle.get('step'), 0);
});

test('solved follows the winning statechange, has the moves, and never comes from a state', async (context) => {
  const { page, puzzle, play } = await open(context, EASY);
  await play(WIN.slice(0, -1));
  const nearlyWon = await puzzle.get('state');
  await puzzle.listen('statechange', 'solved');
  await puzzle.click(3);
  const [[type, { state }], ...rest] = await puzzle.get('heard');
  assert.deepEqual([type, state.moves], ['statechange', 'RDL2U']);
  assert.deepEqual(rest, [['solved', { moves: 5, minimum: 5, played: WIN }]]);

  await page.reload();
  await puzzle.listen('solved');
  for (const each of [state, nearlyWon, state]) await puzzle.set({ state: each });
  assert.deepEqual([await puzzle.get('position'), await puzzle.get('heard')], [GOAL, []]);
  await puzzle.set({ state: nearlyWon });
  await play(WIN.slice(-1));
  assert.deepEqual(await puzzle.get('heard'), rest);
});

test('a page can style one tile, and all of them', async (context) => {
  const { page, puzzle, play } = await open(context, EASY);
  await page.addStyleTag({
    content: '::part(tile) { opacity: 0.5 } ::part(tile-3) { opacity: 1 }',
  });
  await play(WIN.slice(0, 2));
  const opacities = await puzzle.run(({ shadowRoot }) =>
    [...shadowRoot.querySelectorAll('.tile')].map((tile) => getComputedStyle(tile).opacity),
  );
  assert.deepEqual(opacities, ['0.5', '0.5', '1', '0.5', '0.5']);
});

/** How much of the picture's area is not red on the screen, short of its rounded corners. */
async function shareUncovered(page, puzzle) {
  await puzzle.centre(1);
  const field = await page.$(puzzle.inside('.field'));
  return page.evaluate(
    async (png) => {
      const shot = await createImageBitmap(await (await fetch(`data:;base64,${png}`)).blob());
      const [width, height] = [shot.width - 30, shot.height - 30];
      const pen = new OffscreenCanvas(width, height).getContext('2d');
      pen.drawImage(shot, -15, -15);
      const { data } = pen.getImageData(0, 0, width, height);
      return data.filter((green, index) => index % 4 === 1 && green > 16).length / (width * height);
    },
    await field.screenshot({ encoding: 'base64' }),
  );
}

test('a won picture closes its gaps and fills its hole, until a move is taken back', async (context) => {
  const { page, puzzle, call, play } = await open(
    context,
    `${EASY} controls="board" image="${RED}"`,
  );
  await page.waitForSelector(puzzle.inside('.picture'));
  await play(WIN);
  assert.equal(await shareUncovered(page, puzzle), 0);
  const state = await puzzle.get('state');
  await call('undo');
  assert.ok((await shareUncovered(page, puzzle)) > 1 / 6);
  await puzzle.set({ state });
  assert.equal(await shareUncovered(page, puzzle), 0);
});

for (const method of ['rows', 'fringe']) {
  test(`a player who follows the hints of '${method}', with slips, finishes a 5x5`, async (context) => {
    const { puzzle } = await open(context, `size="5x5" seed="slips" method="${method}"`);
    const dice = fc.sample(fc.noBias(fc.nat(47)), { seed: 1, numRuns: 1000 });
    const { played, slips } = await puzzle.run(async (element, dice) => {
      const game = { slips: 0 };
      element.addEventListener('solved', ({ detail }) => Object.assign(game, detail));
      for (const die of dice) {
        const { tile } = await element.hint();
        const others = Slidewise.legalMoves(element.position).filter((move) => move.tile !== tile);
        const slips = die < 4;
        element.slide(slips ? others[die % others.length].tile : tile);
        game.slips += slips;
        if (game.played) break;
      }
      return game;
    }, dice);
    assert.ok(played, `not finished in ${dice.length} moves`);
    assert.ok(slips > 10);
    const board = await puzzle.get('board');
    assert.deepEqual(replay(board, played), blankLast(5, 5));
    const unslipped = dice.findIndex((die) => die < 4);
    assert.ok(unslipped > 10);
    const { moves } = solveSync(board, { method });
    assert.deepEqual(played.slice(0, unslipped), moves.slice(0, unslipped));
  });
}
