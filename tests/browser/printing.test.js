import assert from 'node:assert/strict';
import { test } from 'node:test';
import { parseBoard } from '../../dist/index.js';
import { SLOW_BOARD } from '../support/boards.js';
import { keys, useBrowser, widget } from '../support/browser.js';
import { blankLast, minimumOf, replay } from '../support/oracle.js';
import { printedBy, textOnPaper } from '../support/paper.js';

const world = useBrowser();
const TALL = '<div style="height: 3000px"></div>';
const BOARD = '5 1 7 3/9 2 11 4/13 6 15 8/0 10 14 12';
const puzzles = (...each) =>
  each.map((attributes) => `<sliding-puzzle ${attributes}></sliding-puzzle>`).join('');

test('elements that were never on the screen print their answers and moves', async (context) => {
  const page = await world.host(
    context,
    TALL +
      puzzles(
        `board="${BOARD}" step="3"`,
        `board="${BOARD}" mode="play" moves="L"`,
        'board="123540"',
        'board="102345" goal="blank-first" controls="none"',
        'size="20x20" seed="1"',
      ),
  );
  const minimum = minimumOf(parseBoard(BOARD), blankLast(4, 4));
  const [solved, played, stuck, bare, large] = await textOnPaper(page);
  const [, count, list] = /^(\d+) moves The proven minimum\. (.*)$/.exec(solved);
  const moves = [...list.matchAll(/(\d+) (\w+)/g)].map(([, tile, direction]) => ({
    tile: Number(tile),
    direction,
  }));
  assert.deepEqual([Number(count), moves.length], [minimum, minimum]);
  assert.deepEqual(replay(parseBoard(BOARD), moves), blankLast(4, 4));
  const [shown] = await printedBy(page, (root) => root.querySelector('[part=board]').ariaLabel);
  assert.match(shown, /^Board: 5 1 7 3; 9 2 11 4; 13 6 15 8; blank/);

  const left = minimumOf(parseBoard(BOARD.replace('0 10', '10 0')), blankLast(4, 4));
  assert.match(played, new RegExp(`^1 move made ${left} still needed Goal .* 10 left$`));
  assert.match(stuck, /^-1 no solution .* 1 pair of tiles is out of order.* even\.$/);
  assert.equal(bare, '1 move The proven minimum. Goal: Blank first 1 2 3 4 5');
  assert.match(
    large,
    /^([\d,]+) moves; the minimum is at least [\d,]+ A shorter solution may exist\. (\d+ [a-z]+ ){200}These are the first 200 of \1 moves\.$/,
  );
});

test('a board that is half tapped in is printed as it stands', async (context) => {
  const page = await world.host(context, puzzles(''));
  await widget(page).set({ state: { board: '412503', entry: '5 3 _ _ _ _' } });
  const tiles = await printedBy(page, (root) =>
    [...root.querySelectorAll('.tile')]
      .filter((tile) => tile.checkVisibility())
      .map((tile) => tile.textContent),
  );
  assert.deepEqual([tiles, await textOnPaper(page)], [[['3', '5']], ['']]);
});

test('on a page of hard boards the time is shared, and each answer is honest', async (context) => {
  // A clock that only moves when it is read, so the device's speed plays no part.
  const prepare = () => {
    const now = performance.now.bind(performance);
    let began;
    window.spent = 0;
    addEventListener('beforeprint', ({ timeStamp }) => {
      began = timeStamp;
    });
    performance.now = () => {
      if (!began) return now();
      window.spent += 10;
      return began + window.spent;
    };
  };
  const page = await world.host(
    context,
    TALL + puzzles(...Array(30).fill(`board="${SLOW_BOARD}"`)),
    { prepare },
  );
  const texts = await textOnPaper(page);
  assert.equal(texts.length, 30);
  const spent = await page.evaluate(() => window.spent);
  assert.ok(spent > 3000 && spent < 9000, `${spent} ms, with each reading of the clock counted`);
  for (const text of texts)
    assert.match(text, /^\d+ moves; the minimum is at least \d+ A shorter solution may exist\. \d/);
});

test('ink is dark and tiles are outlined, in any theme, with nothing to press', async (context) => {
  const page = await world.host(
    context,
    `<style>html { color-scheme: dark; --puzzle-text: #eee; --puzzle-accent: #ff0 }</style>
     ${puzzles('', 'theme="dark" mode="play"', 'board="123540"', 'fit style="height: 200px"')}`,
  );
  for (const looks of await printedBy(page, (root) => {
    const shown = [...root.querySelectorAll('.frame *')].filter((node) => node.checkVisibility());
    const styles = (nodes) => nodes.map((node) => getComputedStyle(node));
    const lightness = (colour) =>
      colour
        .match(/\d+/g)
        .slice(0, 3)
        .reduce((sum, part) => sum + part / 765, 0);
    const tiles = styles(shown.filter((node) => node.matches('.tile')));
    return {
      controls: shown.filter((node) => node.matches('button, input, select, textarea')).length,
      paleInk: styles(shown).filter(({ color }) => lightness(color) > 0.5).length,
      tiles: tiles.map((style) => `${style.backgroundColor} ${style.borderTopWidth}`),
      spills: root.querySelector('.frame').scrollHeight > root.host.offsetHeight,
    };
  })) {
    assert.deepEqual(looks, {
      controls: 0,
      paleInk: 0,
      tiles: Array(5).fill('rgb(255, 255, 255) 1px'),
      spills: false,
    });
  }
});

test('a real printing leaves the reader where they were, and tells the host nothing', async (context) => {
  const page = await world.host(
    context,
    `${puzzles('size="6x6" seed="1"')}${TALL}${puzzles(`id="far" board="${BOARD}"`)}`,
  );
  const puzzle = widget(page);
  await puzzle.until(({ state }) => state.lowerBound);
  await puzzle.set({ step: 2 });
  await puzzle.type('1 2 3/4');
  await keys(page, 'ArrowLeft');
  await puzzle.set({ step: 2 });
  const place = () =>
    puzzle.run(async ({ shadowRoot, state, canUndo, canRedo }) => {
      for (let frames = 0; frames < 3; frames++) await new Promise(requestAnimationFrame);
      const { id, selectionStart, value } = shadowRoot.activeElement;
      const { scrollTop } = shadowRoot.querySelector('[part=moves]');
      return [
        state,
        canUndo,
        canRedo,
        id,
        selectionStart,
        value,
        scrollTop,
        shadowRoot.innerHTML,
        far.state,
      ];
    });
  await puzzle.run(({ shadowRoot }) => {
    shadowRoot.querySelector('[part=moves]').scrollTop = 300;
    addEventListener('beforeprint', () => {
      window.onPaper = far.shadowRoot.querySelector('.printout .headline').textContent;
    });
  });
  const before = await place();
  await puzzle.listen('statechange', 'solution', 'step');
  await page.pdf();
  assert.equal(
    await page.evaluate(() => onPaper),
    `${minimumOf(parseBoard(BOARD), blankLast(4, 4))} moves`,
  );
  assert.deepEqual(await place(), before);
  assert.deepEqual(await puzzle.get('heard'), []);
});
