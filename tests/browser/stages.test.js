// "Like a person" in <sliding-puzzle>, and its look back on a game.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { solveSync } from '../../dist/index.js';
import { keys, useBrowser, widget } from '../support/browser.js';
import { blankLast, minimumOf } from '../support/oracle.js';
import { textOnPaper } from '../support/paper.js';
import { RUSSIAN } from '../support/russian.js';
import { pushed } from '../support/trays.js';

const world = useBrowser();

const BOARD = [
  [8, 6, 7],
  [2, 5, 4],
  [3, 0, 1],
];
const TEXT = '8 6 7/2 5 4/3 0 1';
const GOAL = blankLast(3, 3);
const { moves, stages } = solveSync(BOARD, { method: 'rows' });

const next = (step) => `Next: ${moves[step].tile} ${moves[step].direction}.`;

async function open(context, attributes) {
  const page = await world.host(context, `<sliding-puzzle ${attributes}></sliding-puzzle>`);
  return [widget(page), page];
}

const tilesMarked = (puzzle, mark) =>
  puzzle.run(
    ({ shadowRoot }, mark) =>
      [...shadowRoot.querySelectorAll(mark)].map(({ dataset }) => Number(dataset.tile)),
    mark,
  );

test('the switch shows the stages, and each is said, marked and stepped through', async (context) => {
  const [puzzle, page] = await open(context, `board="${TEXT}"`);
  await puzzle.press('likePerson');
  await puzzle.untilText('.detail', new RegExp(`^The minimum is ${minimumOf(BOARD, GOAL)}\\.`));
  assert.equal(await puzzle.text('.headline'), `${moves.length} moves, like a person`);
  const home = [];
  for (const { kind, tiles, start, length, reason } of stages) {
    assert.equal(await puzzle.get('step'), start);
    assert.deepEqual(
      [await puzzle.text('.help'), await puzzle.text('[aria-current] p')],
      [`${reason} ${next(start)}`, reason],
    );
    const shaded = await tilesMarked(puzzle, '.settled');
    assert.ok(home.every((tile) => shaded.includes(tile)));
    assert.ok(moves.slice(start).every(({ tile }) => !shaded.includes(tile)));
    if (kind !== 'rotate') {
      assert.deepEqual(await tilesMarked(puzzle, '.in-hand'), [tiles[0]]);
      const [row, col] = await puzzle.run(({ shadowRoot }) =>
        ['--row', '--col'].map((name) =>
          shadowRoot.querySelector('.target').style.getPropertyValue(name),
        ),
      );
      assert.equal(pushed(BOARD, moves.slice(0, start + length))[row][col], tiles[0]);
    }
    if (kind === 'place' || kind === 'turn-in') home.push(...tiles);
    await puzzle.press('nextStage');
  }
  assert.deepEqual(await puzzle.get('position'), GOAL);

  await page.focus(puzzle.inside('.stages ol'));
  await keys(page, 'Home', 'ArrowDown', 'ArrowDown', 'ArrowRight', 'ArrowUp', 'ArrowLeft');
  assert.equal(await puzzle.get('step'), stages[2].start - 1);
  const [paper] = await textOnPaper(page);
  for (const { reason } of stages) assert.ok(paper.replace(/\s+/g, ' ').includes(reason), reason);
  await puzzle.press('fewestMoves');
  assert.deepEqual(
    [await puzzle.get('method'), await puzzle.shows('.stages, .target')],
    [null, false],
  );
});

test('the sentences speak of labels, of marks on a picture, and in the language', async (context) => {
  const [puzzle, page] = await open(
    context,
    `board="${TEXT}" method="rows" labels="A B C D E F G H"`,
  );
  assert.equal(
    await puzzle.text('.help'),
    `${stages[0].reason} ${next(0)}`.replace(/(?<=Bring |Next: )1/g, 'A'),
  );
  await puzzle.set({ image: `${world.origin}/site/icon.svg` });
  await puzzle.untilText('.help', /the ringed tile/);
  assert.match(await puzzle.text('.stages ol'), /the dotted tile/);

  await page.evaluate((strings) => Slidewise.addStrings('ru', strings), RUSSIAN);
  await puzzle.set({ lang: 'ru', labels: null });
  await puzzle.untilText('.help', /с кольцом/);
  for (const part of ['.stages', '.switch', '[part=status]'])
    assert.doesNotMatch(await puzzle.text(part), /[a-z]/i);
});

test('a sentence tells only what is left to do, and why a twin gives way', async (context) => {
  const [puzzle] = await open(context, 'method="rows" board="1 2 0/4 5 3/7 8 6"');
  assert.equal(await puzzle.text('.help'), 'Bring 3 home to row 1, column 3. Next: 3 up.');
  assert.deepEqual(await tilesMarked(puzzle, '.in-hand'), [3]);
  await puzzle.set({ labels: [...'RATEYOURMINDPAL'], board: 'RATE/YOUR/MIND/PLA' });
  assert.match(await puzzle.text('.help'), /^Two alike tiles must change places.* Bring A home/);
});

test('a 5x5 is printed whole, from the first sheet on', async (context) => {
  const page = await world.open(context, 'index.html#size=5x5&seed=3&method=rows');
  const { stages } = await widget(page).get('solution');
  const sheets = (await textOnPaper(page)).map((sheet) => sheet.replace(/\s+/g, ' '));
  assert.ok(sheets[0].includes(stages[0].reason));
  assert.ok(sheets.at(-1).includes(stages.at(-1).reason));
});

test('a hint says the aim before the move', async (context) => {
  const [puzzle] = await open(context, `board="${TEXT}" mode="play"`);
  await puzzle.press('likePerson');
  await puzzle.press('hint');
  assert.deepEqual(
    [await puzzle.text('.help'), await tilesMarked(puzzle, '.hint')],
    [stages[0].reason, []],
  );
  await puzzle.press('hint');
  const { tile, direction } = moves[0];
  assert.equal(await puzzle.text('.help'), `${stages[0].reason} Try ${tile} ${direction}.`);
  assert.deepEqual(await tilesMarked(puzzle, '.hint'), [tile]);
  await puzzle.click(tile);
  await puzzle.untilText(
    '.detail',
    new RegExp(`^${moves.length - 1} to go, like a person. The fewest is 30.`),
  );
});

test('a pasted solve is headed as a game, plays, and has a better way beside it', async (context) => {
  const [puzzle, page] = await open(context, 'speed="100"');
  await puzzle.type('4 1 2/5 0 3\n3 3 5 4 1 2 3');
  assert.equal(
    await puzzle.text('[part=status]'),
    '7 moves made Solved in 7 moves. The minimum is 5.',
  );
  await puzzle.listen('step');
  await puzzle.press('play');
  await puzzle.until(({ heard, step }) => heard.length > 1 && step === 7);
  await keys(page, ...Array(6).fill('ArrowLeft'));
  await puzzle.press('branch');
  assert.equal(
    await puzzle.text('[part=status]'),
    '6 moves After your 1 move. The proven minimum.',
  );
  await puzzle.press('fromStart');
  assert.equal(await puzzle.text('.headline'), '5 moves');
  await puzzle.press('branch');
  assert.deepEqual([await puzzle.get('review'), await puzzle.get('moves')], ['game', 'LR2DL2U']);
});
