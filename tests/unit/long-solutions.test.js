// Work on a long solution grows with its slides, and not with the size of the board as well.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { applyMoves, review, scramble, shortestSolutions, solveSync } from '../../dist/index.js';
import { solutionSvg } from '../../dist/svg.js';
import { countCoreCalls } from '../support/counting.js';
import { refusal } from '../support/errors.js';
import { blankLast, rowsOf } from '../support/oracle.js';

const metric = 'multi-tile';
const GOAL = blankLast(64, 64);
const BOARD = scramble({ rows: 64, cols: 64, seed: 1 });
const PUSHES = solveSync(BOARD, { metric, timeLimit: 0 });
const SLIDES = PUSHES.moves.reduce((sum, { count }) => sum + count, 0);

test('equal pushes of a solution are one frozen object', () => {
  const different = new Set(PUSHES.moves);
  assert.ok(different.size < PUSHES.length / 4, `${different.size} of ${PUSHES.length}`);
  assert.ok([...different].every(Object.isFrozen));
});

test('a push is checked by looking at its own cells, or as far each way', (context) => {
  const calls = countCoreCalls(context);
  assert.deepEqual(applyMoves(BOARD, PUSHES.moves, { metric }), GOAL);
  assert.ok(calls.sw_source <= SLIDES, `${calls.sw_source} cells`);
  calls.sw_source = 0;
  const tiles = PUSHES.moves.map(({ tile }) => tile);
  assert.deepEqual(applyMoves(BOARD, tiles, { metric }), GOAL);
  assert.ok(calls.sw_source <= 4 * SLIDES, `${calls.sw_source} cells`);
});

test('a review does not search the board for the blank at each move', async (context) => {
  let searches = 0;
  const { indexOf } = Uint16Array.prototype;
  Uint16Array.prototype.indexOf = function (tile) {
    searches++;
    return indexOf.call(this, tile);
  };
  context.after(() => delete Uint16Array.prototype.indexOf);
  const { solved, steps } = await review(BOARD, PUSHES.moves, { metric, timeLimit: 0 });
  assert.deepEqual([solved, steps.length], [true, PUSHES.length]);
  assert.ok(searches < 20, `${searches} searches`);
});

test('a solution too long to draw is refused before its moves are read', () => {
  for (const layout of ['strip', 'animation']) {
    let reads = 0;
    const get = (moves, key) => {
      reads++;
      return moves[key];
    };
    const solution = { ...PUSHES, moves: new Proxy(PUSHES.moves, { get }) };
    assert.throws(() => solutionSvg(solution, { layout }), refusal('TOO_LARGE', layout));
    assert.ok(reads < 20, `${reads} reads`);
  }
});

/** The blank has wound through every row, so each tile is one slide from home. */
function wound(side) {
  const cells = Array.from({ length: side * side }, (_, step) => {
    const [row, along] = [Math.floor(step / side), step % side];
    return (side - 1 - row) * side + (row % 2 ? along : side - 1 - along);
  });
  const tiles = [];
  for (const [step, cell] of cells.entries()) tiles[cell] = (cells[step + 1] ?? -1) + 1;
  return rowsOf(tiles, side);
}

test('the one shortest solution of 4,095 moves takes one proof', (context) => {
  const board = wound(64);
  const calls = countCoreCalls(context);
  const all = [...shortestSolutions(board, { timeLimit: Infinity })];
  assert.deepEqual([all.length, all[0].length, calls.sw_begin], [1, 4095, 1]);
  assert.deepEqual(applyMoves(board, all[0]), GOAL);
});

test('a review of those 4,095 moves searches only their ends', async (context) => {
  const board = wound(64);
  const { moves } = solveSync(board, { timeLimit: Infinity });
  const calls = countCoreCalls(context);
  const { minimum, steps } = await review(board, moves);
  assert.deepEqual([minimum, calls.sw_begin], [4095, 2]);
  assert.ok(steps.every(({ lost }) => lost === 0));
});
