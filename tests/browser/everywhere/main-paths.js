// The main paths, in each browser and under each restriction.
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { assertFits, keys, widget } from '../../support/browser.js';
import { blankLast, minimumOf } from '../../support/oracle.js';
import { ROOT } from '../../support/process.js';
import { pasteNumbered } from '../../support/screenshot-dialog.js';
import { giveFlag, givePicture, keptFlag } from '../../support/solver-page.js';

const BOARD = [
  [5, 1, 7, 3],
  [9, 2, 11, 4],
  [13, 6, 15, 8],
  [0, 10, 14, 12],
];
const MINIMUM = minimumOf(BOARD, blankLast(4, 4));
const ANSWER = new RegExp(`^${MINIMUM} moves$`);
const TEXT = BOARD.join('/');

/** The length, and whether a web worker spoke. `type` makes the page that kind of Electron process. */
function solveWatched(page, type = '') {
  const script = async (board, type) => {
    let messages = 0;
    window.Worker = class extends Worker {
      listening = this.addEventListener('message', () => messages++);
    };
    function refuse() {
      throw new Error('This instance of Node does not support creating Workers');
    }
    if (type) window.process = { type, getBuiltinModule: () => ({ Worker: refuse }) };
    return [(await Slidewise.solve(board)).length, messages > 0];
  };
  return page.evaluate(script, BOARD, type);
}

export function testMainPaths(world) {
  const policyOf = (script) =>
    `default-src 'none'; worker-src 'none'; script-src ${world.origin} ${script}`;

  test('drag, type, play to the end, play by keys, and watch the search', async (context) => {
    const page = await world.open(context, 'index.html#speed=30');
    const puzzle = widget(page);
    await puzzle.drag(3, 0);
    assert.equal(await puzzle.text('.headline'), '6 moves');
    await puzzle.type(TEXT);
    await puzzle.untilText('.headline', ANSWER);
    await puzzle.press('play');
    await puzzle.until(({ position }) => Slidewise.isSolved(position));
    await puzzle.type('123405');
    await page.click('[value=play]');
    await puzzle.click(1);
    await keys(page, 'ArrowLeft');
    assert.match(await puzzle.text('.detail'), /Perfect/);
    await page.click('[value=search]');
    const search = widget(page, 'sliding-puzzle-search');
    await search.press('play');
    await search.untilText('[part=status]', /the minimum is 1/);
  });

  test('from a pasted numbered screenshot to its last move', async (context) => {
    const page = await world.open(context, 'index.html');
    const puzzle = widget(page);
    await pasteNumbered(page, BOARD);
    await puzzle.untilText('.headline', ANSWER);
    assert.deepEqual(await puzzle.get('board'), BOARD);
    for (let move = 0; move < MINIMUM; move++) await puzzle.press('forward');
    assert.deepEqual(await puzzle.get('position'), blankLast(4, 4));
  });

  test('a game lasts through other views, mistakes, Undo and a reload', async (context) => {
    const page = await world.open(context, 'index.html#board=8,6,7/2,5,4/3,0,1&mode=play');
    const puzzle = widget(page);
    await keys(page, 'ArrowDown');
    await puzzle.press('hint');
    await keys(page, 'ArrowLeft');
    await page.click('[value=solve]');
    await puzzle.untilText('.headline', /^29 moves/);
    await puzzle.press('forward');
    await puzzle.type('1 2 3/4 4 0');
    assert.match(await puzzle.text('[part=error]'), /4 appears twice/);
    await puzzle.press('shuffle');
    await puzzle.press('undo');
    const [state, position] = [await puzzle.get('state'), await puzzle.get('position')];
    assert.deepEqual([state.moves, state.step], ['DL', '1']);
    await page.reload();
    assert.deepEqual([await puzzle.get('state'), await puzzle.get('position')], [state, position]);
    await page.click('[value=play]');
    await keys(page, 'ArrowDown');
    assert.equal(await puzzle.text('.headline'), '3 moves made');
  });

  test('a file that is cut short does not replace a good picture, which a reload keeps', async (context) => {
    const page = await world.open(context, 'index.html');
    const puzzle = widget(page);
    await givePicture(page, 'red');
    await puzzle.until(({ image }) => image);
    const image = await puzzle.get('image');
    for (const [name, type] of Object.entries({ blue: 'image/jpeg', green: 'image/png' })) {
      await givePicture(page, name, 0.6, type);
      await puzzle.until(
        (element, image, name) =>
          element.image !== image || document.body.textContent.includes(`${name} could not`),
        image,
        name,
      );
    }
    await page.reload();
    assert.ok((await puzzle.get('image')) === image);
  });

  for (const [name, picture, expected] of [
    ['an opaque PNG is a JPEG', { type: 'image/png' }, ['image/jpeg', 1000, 501, 'red blue']],
    [
      'a transparent PNG is a PNG',
      { type: 'image/png', ground: 'transparent' },
      ['image/png', 1000, 501, 'red clear'],
    ],
    ['a small picture is no larger', { size: [64, 32] }, ['image/jpeg', 64, 32, 'red blue']],
    ['a photograph is turned by EXIF', { isTurned: true }, ['image/jpeg', 501, 1000, 'blue red']],
    [
      'a JPEG with the wrong extension is the same',
      { isTurned: true, label: 'image/png' },
      ['image/jpeg', 501, 1000, 'blue red'],
    ],
    ['a drawing is enlarged', { type: 'image/svg+xml' }, ['image/jpeg', 1000, 500, 'red blue']],
  ]) {
    test(`the kept copy of ${name}`, async (context) => {
      const page = await world.open(context, 'index.html');
      await giveFlag(page, picture);
      await widget(page).until(({ image }) => image);
      assert.deepEqual(await keptFlag(page), expected);
    });
  }

  test('a picture is taken under file:// too', async (context) => {
    const page = await world.open(context, pathToFileURL(join(ROOT, 'dist/site/index.html')).href);
    await giveFlag(page, { isTurned: true });
    await widget(page).until(({ image }) => image);
    assert.deepEqual(await keptFlag(page), ['image/jpeg', 501, 1000, 'blue red']);
  });

  test('arrow keys walk a menu, and Enter chooses', async (context) => {
    const page = await world.open(context, 'index.html');
    const puzzle = widget(page);
    await puzzle.run(() => document.getElementById('examples').focus());
    await keys(page, 'ArrowDown', 'ArrowDown');
    assert.equal(await puzzle.get('canUndo'), false);
    await keys(page, 'Enter');
    await puzzle.untilText('.headline', /^21 moves/);
  });

  test('tapping in by keys', async (context) => {
    const page = await world.open(context, 'index.html#size=4x4');
    const puzzle = widget(page);
    await puzzle.press('tapIn');
    await page.keyboard.type(`${BOARD.flat().slice(0, -1).join(' ')} `);
    await puzzle.untilText('.headline', ANSWER);
    assert.deepEqual(await puzzle.get('board'), BOARD);
  });

  test('from file://, through a worker', async (context) => {
    const page = await world.open(
      context,
      new URL('../../../dist/site/index.html', import.meta.url).href,
    );
    assert.deepEqual(await solveWatched(page), [MINIMUM, true]);
  });

  test('where a page also has Node.js, as in Electron, the worker is a web worker', async (context) => {
    const page = await world.host(context, '');
    assert.deepEqual(await solveWatched(page, 'renderer'), [MINIMUM, true]);
  });

  test('in an iframe that only allows scripts', async (context) => {
    const listener = '<script>onmessage = ({ data }) => { window.data = data }</script>';
    const frame = `<iframe sandbox="allow-scripts" width="320" height="560" src="${world.origin}/site/embed.html#board=${TEXT}"></iframe>`;
    const page = await world.host(context, listener + frame, { script: false });
    await page.waitForFunction(() => window.data?.height > 300);
    const puzzle = widget(page.frames()[1]);
    await puzzle.untilText('.headline', ANSWER);
    await assertFits(puzzle);
  });

  test('under a policy with no inline styles and no workers', async (context) => {
    const page = await world.host(context, `<sliding-puzzle board="${TEXT}"></sliding-puzzle>`, {
      policy: policyOf("'wasm-unsafe-eval'"),
    });
    const puzzle = widget(page);
    await puzzle.untilText('.headline', ANSWER);
    assert.ok(
      (await puzzle.centre(3))[0] > (await puzzle.centre(5))[0] + 100,
      'the tiles are laid out',
    );
  });

  test('under Trusted Types, with no policy for the worker', async (context) => {
    const page = await world.host(context, `<sliding-puzzle board="${TEXT}"></sliding-puzzle>`, {
      policy: "require-trusted-types-for 'script'; trusted-types 'none'",
    });
    await widget(page).untilText('.headline', ANSWER);
  });

  test('a policy without WebAssembly is named', async (context) => {
    const page = await world.host(
      context,
      '<sliding-puzzle></sliding-puzzle><sliding-puzzle-search></sliding-puzzle-search>',
      { policy: policyOf('') },
    );
    for (const tag of ['sliding-puzzle', 'sliding-puzzle-search']) {
      assert.match(await widget(page, tag).text('[part=error]'), /wasm-unsafe-eval/);
    }
  });
}
