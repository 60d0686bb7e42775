// A group of alike tiles that holds the blank, against a breadth-first search of the test's own.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import {
  explain,
  isSolvable,
  isSolved,
  review,
  scramble,
  shortestSolutions,
  slidingPuzzle,
  solveSync,
} from '../../dist/index.js';
import { anyBoard, seeded, tilesUpTo, walk } from '../support/boards.js';
import { blankLast } from '../support/oracle.js';
import { checkBoard, everyBoard, testEveryVariant } from '../support/sweeps.js';
import {
  anyGroups,
  assertReaches,
  between,
  lettersOf,
  onlyTiles,
  replayPushes,
  spreadFrom,
} from '../support/variants.js';

const METRICS = ['single-tile', 'multi-tile'];
const TOP_ROW = onlyTiles(16, [1, 2, 3, 4]);

testEveryVariant(everyBoard(2, 3), [onlyTiles(6, [1, 2, 3]), [[0, 4]], [[5, 0]]], 7);

test('the top row needs no more than its own moves', () => {
  const solution = solveSync('13 5 0 11/15 2 10 4/14 1 12 7/6 8 9 3', { alike: TOP_ROW });
  assertReaches(solution, solution.board, blankLast(4, 4), { alike: TOP_ROW });
  assert.deepEqual([solution.length, solution.optimal, solution.alike], [27, true, TOP_ROW]);
  const finished = '1 2 3 4/0 15 10 5/14 13 12 7/6 8 9 11';
  assert.equal(slidingPuzzle(finished, { alike: TOP_ROW }), 0);
  assert.ok(isSolved(finished, { alike: TOP_ROW }));
});

test('a blank that is alone in its group stays bound to its cell', () => {
  const solution = solveSync('1 2 3/0 4 5', { alike: [[0]] });
  assert.deepEqual([solution.length, solution.alike], [2, undefined]);
});

test('with one free tile, parity bites only if their cells are an odd way apart', () => {
  const board = '2 1 3/4 5 0';
  assert.equal(solveSync(board, { alike: [[0, 4]] }).goal.join('/'), '1,2,3/0,5,4');
  assert.equal(isSolvable(board, { alike: [[0, 5]] }), false);
  assert.deepEqual(explain(board, { alike: [[0, 5]] }), explain(board));
  assert.match(explain(board, { alike: [[0, 4]] }).reason, /every board can be solved/);
  assert.match(explain('1 2 3/0 4 5', { alike: [[0, 5]] }).reason, /even, as in the goal/);
});

test('in a long line the blank passes free tiles to reach an end that suits the rest', () => {
  const board = [[0, 12, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 1]];
  const options = { alike: [[0, 1, 12]] };
  assert.equal(slidingPuzzle(board, options), 11);
  assert.equal(slidingPuzzle([[0, 2, 12, 3, 4, 5, 6, 7, 8, 9, 10, 11, 1]], options), -1);
});

test('single lines and small shapes, to any goal, by auto and by bfs', () => {
  const random = seeded(1);
  for (const [rows, cols] of [
    [1, 2],
    [1, 5],
    [6, 1],
    [1, 12],
    [2, 2],
    [3, 2],
    [3, 3],
  ]) {
    const cells = rows * cols;
    const goal = anyBoard(rows, cols, random);
    for (const count of cells === 9 ? [4, 6] : [1, cells >> 1, cells - 1]) {
      const [free] = anyGroups(cells, 1, count, random);
      for (const metric of METRICS) {
        const options = { metric, alike: [[...free, 0]] };
        const distances = spreadFrom(goal, options);
        for (let round = 0; round < 8; round++) {
          const board = round % 2 ? anyBoard(rows, cols, random) : walk(goal, round, random);
          for (const algorithm of ['auto', 'bfs']) {
            checkBoard(board, goal, { ...options, algorithm }, distances, true);
          }
        }
      }
    }
  }
});

test('walks on larger boards agree with the oracle, with few free tiles or many', () => {
  const random = seeded(2);
  for (const [rows, cols] of [
    [3, 4],
    [2, 7],
    [4, 4],
    [5, 5],
  ]) {
    const cells = rows * cols;
    const goal = anyBoard(rows, cols, random);
    for (const count of [1, 3, cells - 6]) {
      const [[first, second, ...free]] = anyGroups(cells, 1, count + 2, random);
      for (const metric of METRICS) {
        const options = { metric, alike: [[0, ...free], ...(count > 1 ? [[first, second]] : [])] };
        const board = walk(goal, metric === 'multi-tile' ? 11 : 16, random);
        const solution = solveSync(board, { ...options, goal, timeLimit: Infinity });
        assertReaches(solution, board, goal, options);
        assert.equal(solution.lowerBound, between(board, goal, options, 16).distance);
        assert.ok(solution.optimal);
      }
    }
  }
});

test("one tile's bound is true from every start, and its minimum is proven", () => {
  const random = seeded(6);
  const goal = blankLast(7, 6);
  for (const metric of METRICS) {
    const options = { metric, alike: onlyTiles(42, [metric === 'multi-tile' ? 9 : 6]) };
    const distances = spreadFrom(goal, options);
    for (let round = 0; round < 150; round++) {
      const board = anyBoard(7, 6, random);
      const { distance } = distances.get(lettersOf(board, options.alike));
      const { lowerBound } = solveSync(board, { ...options, timeLimit: 0 });
      assert.ok(lowerBound <= distance && lowerBound >= distance - 2, `${board}`);
      if (round < 20) checkBoard(board, goal, options, distances, true);
    }
  }
});

test('each line of a game is proven in few expansions, with the earlier lines kept', () => {
  for (const [side, seed, lines] of [
    [
      4,
      3,
      [
        [1, 2, 3, 4],
        [5, 6, 7, 8],
        [9, 13],
        [10, 14],
      ],
    ],
    [5, 2, [[1, 2, 3, 4, 5]]],
  ]) {
    let board = scramble({ rows: side, cols: side, seed });
    for (const index of lines.keys()) {
      const alike = onlyTiles(side * side, lines.slice(0, index + 1).flat());
      const solution = solveSync(board, { alike, timeLimit: Infinity });
      assertReaches(solution, board, blankLast(side, side), { alike });
      assert.ok(solution.optimal && solution.stats.expanded < 200_000);
      board = solution.goal;
    }
  }
});

test('the first answer on any shape reaches the goal, whichever tiles matter', () => {
  const random = seeded(3);
  for (let round = 0; round < 150; round++) {
    const [rows, cols] = [2 + random(7), 2 + random(7)];
    const goal = anyBoard(rows, cols, random);
    const [free] = anyGroups(rows * cols, 1, 2 + random(rows * cols - 3), random);
    const options = { alike: [[0, ...free]], metric: METRICS[round % 2] };
    const board = anyBoard(rows, cols, random);
    assertReaches(solveSync(board, { ...options, goal, timeLimit: 0 }), board, goal, options);
  }
});

test('on large boards the first answer spends its moves on the tiles that matter', () => {
  for (const side of [5, 10, 20, 64]) {
    const cells = side * side;
    const board = scramble({ rows: side, cols: side, seed: side });
    const topRow = tilesUpTo(side + 1).slice(1);
    for (const tiles of [topRow, [1], [2, 2 * side - 1, (cells + side) >> 1, cells - 2]]) {
      const alike = onlyTiles(cells, tiles);
      const solution = solveSync(board, { alike, timeLimit: 0 });
      assertReaches(solution, board, blankLast(side, side), { alike });
      assert.ok(tiles.includes(solution.moves.at(-1).tile));
      // A tile takes five moves a step at most, once the blank has come to it.
      let most = 0;
      for (const tile of tiles) {
        const [cell, home] = [board.flat().indexOf(tile), tile - 1];
        const down = Math.floor(cell / side) - Math.floor(home / side);
        most += 5 * (Math.abs(down) + Math.abs((cell % side) - (home % side))) + 2 * side;
      }
      assert.ok(solution.length <= most, `${solution.length} moves for ${tiles}`);
    }
  }
});

test('a saved solution stays proven along its way, and what it claims beside it is true', () => {
  const random = seeded(4);
  const goal = blankLast(3, 4);
  const alike = onlyTiles(12, [1, 2, 7]);
  for (const metric of METRICS) {
    const options = { alike, metric };
    const distances = spreadFrom(goal, options);
    const reuse = JSON.parse(JSON.stringify(solveSync(anyBoard(3, 4, random), options)));
    for (let played = 0; played < reuse.length; played++) {
      const later = replayPushes(reuse.board, reuse.moves.slice(0, played));
      const rest = solveSync(later, { ...options, reuse });
      assert.deepEqual([rest.lowerBound, rest.stats.algorithm], [reuse.length - played, 'reuse']);
      const astray = walk(later, 1 + random(3), random);
      const solution = solveSync(astray, { ...options, reuse, memoryLimit: 0 });
      assertReaches(solution, astray, goal, options);
      assert.ok(solution.lowerBound <= distances.get(lettersOf(astray, alike)).distance);
    }
  }
});

test('shortestSolutions and review let the blank end anywhere', async () => {
  const options = { alike: onlyTiles(9, [1, 2, 3]) };
  const distances = spreadFrom(blankLast(3, 3), options);
  const random = seeded(5);
  for (let round = 0; round < 5; round++) {
    const board = anyBoard(3, 3, random);
    const { distance, ways } = distances.get(lettersOf(board, options.alike));
    const all = [...shortestSolutions(board, options)];
    assert.equal(all.length, ways);
    const { solved, minimum } = await review(board, all[0], options);
    assert.deepEqual([solved, minimum], [true, distance]);
  }
});
