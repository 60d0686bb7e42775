// The splits of `review`, against a breadth-first search of the test's own.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { legalMoves, review, scramble, solveSync } from '../../dist/index.js';
import { anyBoard, seeded, walk } from '../support/boards.js';
import { blankLast, neighboursOf, replay } from '../support/oracle.js';
import { linesOf, METHODS } from '../support/stages.js';
import { onlyTiles } from '../support/variants.js';

const method = 'rows';

/** With `alike`, which frees no tile that comes before one that matters. */
function expectedSplits(board, moves, { goal, method, alike = [] }) {
  const kindOf = (tile) => alike.find((group) => group.includes(tile))?.[0] ?? tile;
  const kinds = goal.flat().map(kindOf);
  const splits = [];
  const due = [];
  let [now, index] = [board, 0];
  for (const line of linesOf(goal, method)) {
    const cells = line.filter((cell) => kinds[cell]).sort((a, b) => a - b);
    if (!cells.length) continue;
    due.push(...cells);
    const isHome = (rows, tiles = rows.flat()) =>
      due.every((cell) => kindOf(tiles[cell]) === kinds[cell]);
    const [from, start] = [now, index];
    while (!isHome(now) && index < moves.length) now = replay(now, [moves[index++]]);
    if (!isHome(now)) break;
    // Tiles that have no place so far are all the same to this search.
    const matters = (tile) => due.some((cell) => kinds[cell] === kindOf(tile));
    const plain = from.map((row) => row.map((tile) => tile && (matters(tile) ? kindOf(tile) : -1)));
    const met = new Map([[`${plain}`, [plain, 0]]]);
    for (const [rows, minimum] of met.values()) {
      if (isHome(rows)) {
        splits.push({
          tiles: cells.map((cell) => goal.flat()[cell]),
          start,
          length: index - start,
          minimum,
        });
        break;
      }
      for (const next of neighboursOf(rows)) {
        if (!met.has(`${next}`)) met.set(`${next}`, [next, minimum + 1]);
      }
    }
  }
  return splits;
}

/** The method's moves, with a slip now and then. */
function gameOn(board, options, random) {
  const moves = [];
  for (let now = board; ; now = replay(now, moves.slice(-1))) {
    const [next] = solveSync(now, options).moves;
    if (!next) return moves;
    const legal = legalMoves(now);
    moves.push(random(8) ? next : legal[random(legal.length)]);
  }
}

async function checkSplits(board, moves, options) {
  const { splits } = await review(board, moves, { ...options, timeLimit: Infinity });
  assert.deepEqual(splits, expectedSplits(board, moves, options), `${board.join('/')}`);
  return splits;
}

test('each split ends with its line, and has the fewest moves to that', async () => {
  const random = seeded(1);
  for (const [rows, cols, slides] of [
    [1, 5, 3],
    [2, 2, 5],
    [2, 3, 40],
    [3, 2, 40],
    [2, 4, 40],
    [3, 3, 40],
    [3, 4, 12],
    [4, 4, 10],
  ]) {
    for (const method of METHODS) {
      const goal = method === 'rows' ? blankLast(rows, cols) : anyBoard(rows, cols, random);
      const board = walk(goal, slides, random);
      const moves =
        rows * cols > 9
          ? solveSync(board, { goal }).moves
          : gameOn(board, { goal, method }, random);
      const splits = await checkSplits(board, moves, { goal, method });
      assert.equal(splits.length, linesOf(goal, method).length);
    }
  }
});

test('with alike tiles any of a kind will do, also where some belong in later lines', async () => {
  const random = seeded(2);
  const goal = blankLast(3, 3);
  for (const alike of [
    [[1, 2, 3]],
    [[1, 8]],
    [
      [1, 3, 5, 7],
      [2, 4, 6, 8],
    ],
    onlyTiles(9, [1, 2, 3]),
  ]) {
    for (let count = 0; count < 4; count++) {
      const board = anyBoard(3, 3, random);
      const options = { goal, method, alike };
      await checkSplits(board, gameOn(board, options, random), options);
    }
  }
});

test('an unfinished or unsolvable game has the splits that it finished', async () => {
  const goal = blankLast(3, 3);
  const board = scramble({ rows: 3, cols: 3, seed: 1 });
  const { moves } = solveSync(board, { method });
  assert.deepEqual(await checkSplits(board, [], { goal, method }), []);
  assert.equal((await checkSplits(board, moves.slice(0, -1), { goal, method })).length, 2);
  const swapped = (tile) => ({ 5: 6, 6: 5 })[tile] ?? tile;
  const stuck = board.map((row) => row.map(swapped));
  const tried = moves.map((move) => ({ ...move, tile: swapped(move.tile) }));
  assert.equal((await checkSplits(stuck, tried, { goal, method })).length, 2);
});

test('lines that are in place have splits of no moves, and only a method gives splits', async () => {
  const { splits, ...rest } = await review('1 2 3/4 5 6/7 0 8', '8', { method });
  assert.deepEqual(splits, [
    { tiles: [1, 2, 3], start: 0, length: 0, minimum: 0 },
    { tiles: [4, 7], start: 0, length: 0, minimum: 0 },
    { tiles: [5, 6, 8], start: 0, length: 1, minimum: 1 },
  ]);
  assert.deepEqual(await review('1 2 3/4 5 6/7 0 8', '8'), rest);
});

test('a minimum that there was no time to prove is null, and a signal stops the search', async () => {
  const board = scramble({ rows: 7, cols: 7, seed: 1 });
  const { moves } = solveSync(board, { method });
  const { splits } = await review(board, moves, { method, timeLimit: 20 });
  assert.equal(splits.length, 11);
  assert.equal(splits[0].minimum, null);
  const signal = AbortSignal.timeout(50);
  await assert.rejects(review(board, moves, { method, signal, timeLimit: Infinity }), {
    name: 'TimeoutError',
  });
});
