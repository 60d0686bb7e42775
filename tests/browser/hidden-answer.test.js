import assert from 'node:assert/strict';
import { test } from 'node:test';
import axe from 'axe-core';
import { keys, useBrowser, widget } from '../support/browser.js';
import { textOnPaper } from '../support/paper.js';

const world = useBrowser();
const hidden = (attributes) => `<sliding-puzzle answer="hidden" ${attributes}></sliding-puzzle>`;

/** Every node, shown or not, with its attributes, but for the board itself. */
const allOf = (puzzle) =>
  puzzle.run(({ shadowRoot }) => {
    const copy = shadowRoot.querySelector('.outer').cloneNode(true);
    const board = copy.querySelector('[part=board]');
    board.remove();
    return copy.outerHTML.replace(board.ariaLabel, '');
  });

test('in every mode, boards with different answers look, sound and print alike', async (context) => {
  for (const mode of ['solve', 'play', 'view']) {
    for (const controls of ['full', 'minimal', 'none']) {
      const page = await world.host(
        context,
        hidden(`mode="${mode}" controls="${controls}" autoplay step="2"`),
      );
      const puzzle = widget(page);
      await puzzle.listen('solution', 'step');
      await puzzle.run((element) => element.focus());
      const seen = new Set();
      for (const board of ['450123', '123405', '123540']) {
        await puzzle.set({ board });
        seen.add((await allOf(puzzle)) + (await textOnPaper(page)));
        assert.deepEqual(
          [await puzzle.get('solution'), await puzzle.get('position')],
          [null, await puzzle.get('board')],
        );
      }
      assert.equal(seen.size, 1, `${mode}, ${controls}`);
      assert.deepEqual(await puzzle.get('heard'), []);
      await puzzle.press('reveal');
      assert.equal(await puzzle.text('.headline'), '-1 no solution');
      assert.ok(!(await puzzle.shows('[data-action=reveal]')));
    }
  }
});

test('by keyboard, it is asked for and spoken, and a new board hides it again', async (context) => {
  const page = await world.host(context, hidden('board="412503"'));
  const puzzle = widget(page);
  await page.evaluate(axe.source);
  assert.deepEqual((await page.evaluate(() => axe.run())).violations, []);
  await keys(page, 'Tab', 'Tab', 'Tab', 'Enter');
  assert.match(await puzzle.text('[aria-live]'), /5 moves\. The proven minimum/);
  assert.ok(await puzzle.shows('[part=board]:focus'));
  assert.ok(
    (await puzzle.shows('[role=option]')) && (await puzzle.shows('[data-action=copyMoves]')),
  );

  const state = await puzzle.get('state');
  assert.deepEqual(state, { board: '4 1 2/5 0 3', revealed: 'true', answer: 'hidden' });
  await puzzle.drag(5, 1);
  assert.equal(await puzzle.text('[part=status]'), '? moves Try it first. Show the answer');
  assert.equal(await puzzle.text('[aria-live]'), 'Board: 4 5 2; 1 blank 3. ? moves. Try it first.');
  assert.ok(!(await puzzle.shows('[role=option], input, [data-action=copyMoves]')));
  await puzzle.set({ state });
  assert.equal(await puzzle.text('.headline'), '5 moves');
  await puzzle.set({ answer: 'shown' });
  await puzzle.set({ answer: 'hidden' });
  assert.equal(await puzzle.text('.headline'), '? moves');
});

test('a player is told nothing until the finish, and Undo does not hide it again', async (context) => {
  const page = await world.host(context, hidden('board="123045" mode="play"'));
  const puzzle = widget(page);
  await keys(page, 'Tab', 'ArrowDown', 'ArrowUp', 'ArrowLeft');
  assert.equal(await puzzle.text('[part=status]'), '3 moves made Try it first. Show the answer');
  assert.equal(await puzzle.text('[aria-live]'), '4 left. Try it first.');
  assert.ok(!(await puzzle.shows('[data-action=hint]')));
  await keys(page, 'ArrowLeft');
  assert.equal(await puzzle.text('.detail'), 'Solved in 4 moves. The minimum is 2.');
  await puzzle.press('undo');
  assert.equal(await puzzle.text('.detail'), '1 still needed');
});

test('autoplay waits for the reader, and play() asks for the answer', async (context) => {
  const page = await world.host(context, hidden('board="412503" autoplay speed="100"'));
  const puzzle = widget(page);
  await page.evaluate(() => new Promise((resolve) => setTimeout(resolve, 200)));
  assert.equal((await puzzle.get('state')).step, undefined);
  await puzzle.press('reveal');
  await puzzle.until(({ step }) => step === 5);
  await puzzle.set({ autoplay: false, board: '123405' });
  await puzzle.run((element) => element.play());
  await puzzle.until(({ step }) => step === 1);
});
