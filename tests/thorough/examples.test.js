// No example leaves anything behind for the next.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { useBrowser } from '../support/browser.js';
import { openSolver } from '../support/solver-page.js';

const world = useBrowser();

/** Gives the page a function that picks each example, or for null undoes, and tells what it shows. */
function installWalk() {
  window.walk = async (steps) => {
    const puzzle = document.querySelector('sliding-puzzle');
    const menu = document.getElementById('examples');
    const seen = [];
    for (const [name, isRandom] of steps) {
      if (name) Object.assign(menu, { value: name }).dispatchEvent(new Event('change'));
      else puzzle.shadowRoot.querySelector('[data-action=undo]').click();
      const { board, goal, labels, solveOptions, image, shadowRoot } = puzzle;
      const isSmall = board.flat().length <= 9;
      while (isSmall && !puzzle.solution)
        await new Promise((resolve) =>
          puzzle.addEventListener('solution', resolve, { once: true }),
        );
      const { waitingGoal, temporary, moves, step, text } = puzzle.state;
      seen.push({
        board: isRandom ? [board.length, board[0].length] : board,
        ...{ goal, labels, solveOptions, image, waitingGoal, temporary, moves, step, text },
        rules: document.getElementById('rules-in-force').textContent,
        answer: isSmall && shadowRoot.querySelector('[part=status]').textContent,
      });
    }
    return seen;
  };
}

test('every ordered pair of examples equals the second opened fresh, across a reload and Undo too', async (context) => {
  const { page } = await openSolver(world, context, '', { prepare: installWalk });
  const names = await page.$$eval('#examples option', (all) =>
    all.slice(1).map(({ value }) => value),
  );
  assert.equal(names.length, 15);
  const fresh = {};
  const walk = (steps) =>
    page.evaluate(
      (steps) => walk(steps),
      steps.map(([name, wanted]) => [name, /random/.test(wanted)]),
    );
  const pick = (name) => [name, name];
  const undoTo = (name) => [null, name];
  for (const name of names) {
    await page.goto('about:blank');
    await page.goto(`${world.origin}/site/index.html`);
    [fresh[name]] = await walk([pick(name)]);
  }
  assert.match(fresh['Counted in pushes'].answer, /^18 pushes/);
  assert.match(fresh['Twins: three of a kind'].answer, /^24 moves/);

  const check = async (steps) => {
    for (const [index, seen] of (await walk(steps)).entries())
      assert.deepEqual(seen, fresh[steps[index][1]], `${steps.slice(0, index + 1).slice(-2)}`);
  };
  for (const first of names) {
    const others = names.filter((name) => name !== first);
    const order = [first, ...others.flatMap((second) => [second, first])];
    await check([first, ...order].map(pick));
    await page.reload();
    await check(others.flatMap((second) => [pick(second), undoTo(first)]));
    await check(order.toReversed().slice(1).map(undoTo));
  }
});
