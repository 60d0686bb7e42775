// What 796422a documents of slidewise/svg. The drawing itself may change.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { goalBoard, scramble, solveSync } from '../../dist/index.js';
import { boardSvg, solutionSvg } from '../../dist/svg.js';

const BOARD = '4 1 2/5 0 3';
const SOLUTION = solveSync(BOARD);
const DRAWINGS = {
  board: (options) => boardSvg(BOARD, options),
  strip: (options) => solutionSvg(SOLUTION, options),
  animation: (options) => solutionSvg(SOLUTION, { layout: 'animation', ...options }),
};

const textsOf = (svg) => svg.match(/(?<=<text\b[^>]*>)[^<]+/g);
/** Each board has one tile 1. */
const boardsIn = (svg) => textsOf(svg).filter((text) => text === '1').length;

for (const [name, draw] of Object.entries(DRAWINGS)) {
  test(`the options of the ${name}`, () => {
    const plain = draw();
    assert.match(plain, /^<svg [^>]*xmlns="http:\/\/www.w3.org\/2000\/svg".*<\/svg>\s*$/s);
    assert.doesNotMatch(plain, /<script|href="[^#]/);
    assert.equal(draw({ theme: 'light', goal: 'blank-last' }), plain);
    assert.match(draw({ theme: 'auto' }), /prefers-color-scheme/);

    // A new name alone is no new picture.
    const look = (options) => draw({ title: 'Mine', ...options });
    for (const options of [{ theme: 'dark' }, { highlight: [5] }, { highlight: '0' }])
      assert.notEqual(look(options), look(), JSON.stringify(options));
    assert.notEqual(look({ goal: BOARD }), look());
    assert.equal(draw({ highlight: '4, 5' }), draw({ highlight: [4, 5] }));
    assert.match(look(), /<title[^>]*>Mine</);
    assert.ok(!textsOf(look()).includes('Mine'));

    const labelled = draw({ labels: 'A B C D E' });
    assert.equal(draw({ labels: [...'ABCDE'] }), labelled);
    assert.ok([...'ABCDE'].every((label) => textsOf(labelled).includes(label)));
  });
}

test('a board in labels', () => {
  const labels = 'S L I D E';
  assert.equal(boardSvg('DSL/E_I', { labels }), boardSvg(BOARD, { labels }));
});

test('a strip has a board for each move or push, and the start', () => {
  assert.equal(solutionSvg(SOLUTION, { layout: 'strip' }), DRAWINGS.strip());
  const solutions = [
    SOLUTION,
    solveSync(BOARD, { metric: 'multi-tile' }),
    solveSync('1 2 3/4 5 0'),
    solveSync('1 2 3/5 4 0'),
  ];
  assert.deepEqual(
    solutions.map((solution) => boardsIn(solutionSvg(solution))),
    [6, 5, 1, 1],
  );
});

test("a solution's goal is its own", () => {
  const solution = solveSync('1 0 2/3 4 5', { goal: 'blank-first' });
  assert.equal(solutionSvg(solution), solutionSvg(solution, { goal: 'blank-first' }));
});

test('an animation loops without a script, and respects reduced motion', () => {
  assert.match(DRAWINGS.animation(), /indefinite|infinite/);
  assert.match(DRAWINGS.animation(), /prefers-reduced-motion/);
});

test('errors', () => {
  const long = solveSync(scramble({ rows: 10, cols: 10, seed: 1 }), { timeLimit: 0 });
  assert.throws(() => solutionSvg(long), { code: 'TOO_LARGE' });
  assert.throws(() => boardSvg('4 1 2/4 0 3'), { code: 'INVALID_BOARD' });
  assert.throws(() => boardSvg(goalBoard(2, 2), { theme: 'red' }), { code: 'INVALID_OPTION' });
});
