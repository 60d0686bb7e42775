// notation="blank-directions": every move on show is the blank's.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { solveSync } from '../../dist/index.js';
import { solutionSvg } from '../../dist/svg.js';
import { copiedBy, keys, useBrowser, widget } from '../support/browser.js';
import { openSolver, rulesOnShow, textIn, unfold } from '../support/solver-page.js';

const world = useBrowser();

const BLANKS = 'notation="blank-directions"';
const BOARD = 'board="4 1 2/5 0 3"';
const WAY = ['blank left', 'blank up', 'blank right', 'blank right', 'blank down'];

const textsOf = (element, selector) =>
  element.run(
    ({ shadowRoot }, selector) =>
      [...shadowRoot.querySelectorAll(selector)].map(({ textContent }) => textContent),
    selector,
  );

/** Read off two boards, with no move to go by. */
function wayOfBlank(before, after) {
  const [from, to] = [before, after].map((board) => board.flat().indexOf(0));
  if (Math.abs(to - from) === 1) return to < from ? 'left' : 'right';
  return to < from ? 'up' : 'down';
}

test('the list, the speech, the printout and the copy name the blank, and plan the tiles', async (context) => {
  const page = await world.host(context, `<sliding-puzzle ${BOARD} ${BLANKS}></sliding-puzzle>`);
  const puzzle = widget(page);
  await puzzle.untilText('[role=option]', /blank/);
  assert.deepEqual(await textsOf(puzzle, '[role=option]'), WAY);
  assert.equal(await puzzle.get('plan'), 'RDL2U');
  await puzzle.press('forward');
  assert.equal(await puzzle.text('[aria-live]'), 'blank left. 1 of 5');
  assert.equal(await copiedBy(page, puzzle.inside('[data-action=copyMoves]')), 'LURRD');
  assert.equal(await copiedBy(page, puzzle.inside('[data-action=asCompact]')), 'LUR2D');
  await page.evaluate(() => dispatchEvent(new Event('beforeprint')));
  assert.deepEqual(await textsOf(puzzle, '.printout li'), WAY);
  await puzzle.set({ metric: 'multi-tile' });
  assert.equal((await textsOf(puzzle, '[role=option]'))[2], 'blank right ×2');
  assert.equal(await puzzle.text('[data-action=likePerson]'), 'Like a person: not in pushes');
  await puzzle.set({ notation: null });
  assert.equal(await puzzle.text('[role=option]'), '5 right');
});

test('in a game, the arrow key that a hint names makes its move', async (context) => {
  const tag = `<sliding-puzzle ${BOARD} ${BLANKS} mode="play"></sliding-puzzle>`;
  const page = await world.host(context, tag);
  const puzzle = widget(page);
  assert.match(await puzzle.text('#help'), /move the blank with the arrow keys/);
  await puzzle.press('hint');
  assert.equal(await puzzle.text('#help'), 'Try blank left.');
  await keys(page, 'ArrowLeft', 'ArrowUp', 'ArrowRight', 'ArrowRight', 'ArrowDown');
  assert.match(await puzzle.text('[part=status]'), /Perfect/);
});

test("a method's sentences and moves go the way that the blank is seen to go", async (context) => {
  const tag = `<sliding-puzzle board="7 8 3/5 2 4/6 1 0" method="rows" ${BLANKS}></sliding-puzzle>`;
  const puzzle = widget(await world.host(context, tag));
  const seen = await puzzle.run(async (element) => {
    const seen = [];
    for (const { kind, start, length } of element.solution.stages) {
      const boards = [];
      for (let step = start + length; step >= start; step--) {
        element.step = step;
        boards.unshift(element.position);
      }
      await null;
      const item = element.shadowRoot.querySelector('li[aria-current]');
      const moves = [...item.querySelectorAll('[data-step]')].map((node) => node.textContent);
      seen.push({ kind, boards, moves, sentence: item.firstChild.textContent });
    }
    return seen;
  });
  for (const { kind, boards, moves, sentence } of seen) {
    const ways = boards.slice(1).map((board, at) => wayOfBlank(boards[at], board));
    assert.deepEqual(
      moves,
      ways.map((way) => `blank ${way}`),
    );
    assert.doesNotMatch(sentence, /slide/);
    if (kind === 'turn-in') assert.ok(sentence.endsWith(`blank ${ways.slice(-2).join(' and ')}.`));
    if (kind === 'free')
      assert.match(sentence, new RegExp(`go round and move the blank ${ways.at(-1)}`));
  }
  for (const wanted of ['turn-in', 'free']) assert.ok(seen.some(({ kind }) => kind === wanted));
});

test('the arrows of a figure and of a strip agree with their captions', async (context) => {
  const tag = `<sliding-puzzle-figure ${BOARD} show="solution" ${BLANKS}></sliding-puzzle-figure>`;
  const figure = widget(await world.host(context, tag), 'sliding-puzzle-figure');
  const anglesIn = (markup) => [...markup.matchAll(/rotate\((\d+)\)/g)].map(([, angle]) => +angle);
  const angles = [180, 270, 0, 0, 90];
  const markup = await figure.run(({ shadowRoot }) => shadowRoot.innerHTML);
  assert.deepEqual(await textsOf(figure, 'small'), WAY);
  assert.deepEqual(anglesIn(markup), angles);
  assert.ok(markup.includes(`Moves: ${WAY.join(', ')}`));

  const strip = solutionSvg(solveSync('4 1 2/5 0 3'), { notation: 'blank-directions' });
  assert.deepEqual(strip.match(/blank (left|up|right|down)/g), WAY);
  // Each board's own arrow follows the one that leads to it.
  assert.deepEqual(
    anglesIn(strip).filter((_, index) => index % 2),
    angles,
  );
});

test('the solver page keeps the notation of a link, says so, and can take it off', async (context) => {
  const hash = '#board=4,1,2/5,0,3&moves=RDL2U&notation=blank-directions';
  const { page, puzzle, search } = await openSolver(world, context, hash);
  const reviewed = () =>
    page.$$eval('#review-moves label > span', (nodes) => nodes.map((node) => node.textContent));
  await page.click('[value=search]');
  await page.reload();
  assert.equal(await search.get('notation'), 'blank-directions');
  assert.match(await copiedBy(page, '#copy-link'), /notation=blank-directions/);
  await page.click('[value=solve]');
  assert.deepEqual(await reviewed(), WAY);
  await page.click('#open-embed');
  assert.ok((await textIn(page, '#embed-tag')).includes(BLANKS));
  await keys(page, 'Escape');
  await puzzle.run((element) => [element.shuffle(), element.undo()]);
  assert.deepEqual(await rulesOnShow(page), ['Moves of the blank']);

  await page.click('[data-rule=notation]');
  assert.equal((await reviewed())[0], '5 right');
  assert.equal(await search.get('notation'), 'tile-directions');
  assert.deepEqual(await rulesOnShow(page), []);
  await unfold(page, 'rules');
  await page.click('[value=blank-directions]');
  assert.deepEqual(await reviewed(), WAY);
});

test("counts are grouped by the page's language", async (context) => {
  const tag = '<sliding-puzzle size="20x20" seed="1" method="rows"></sliding-puzzle>';
  const page = await world.host(context, tag);
  const puzzle = widget(page);
  const length = await puzzle.run(({ solution }) => `${solution.length}`);
  assert.equal(await puzzle.text('strong'), length.replace(/\d{3}$/, ',$&'));
  await page.evaluate(() => document.documentElement.setAttribute('lang', 'de'));
  assert.equal(await puzzle.text('.counter'), `0 of ${length.replace(/\d{3}$/, '.$&')}`);
});
