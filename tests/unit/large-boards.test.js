import assert from 'node:assert/strict';
import { test } from 'node:test';
import { goalBoard, isSolvable, scramble, solveSync } from '../../dist/index.js';
import { anyBoard, seeded, walk } from '../support/boards.js';
import {
  assertSolves,
  blankLast,
  keyOf,
  minimumOf,
  neighboursOf,
  replay,
  rowsOf,
} from '../support/oracle.js';

function solvableBoard(goal, random) {
  const [rows, cols] = [goal.length, goal[0].length];
  if (rows === 1 || cols === 1) {
    return rowsOf(
      goal
        .flat()
        .filter(Boolean)
        .toSpliced(random(rows * cols), 0, 0),
      cols,
    );
  }
  for (;;) {
    const board = anyBoard(rows, cols, random);
    if (isSolvable(board, { goal })) return board;
  }
}

test('thousands of boards of all shapes and goals replay, at any limit', () => {
  const random = seeded(1);
  for (let count = 0; count < 3000; count++) {
    const sides = [1 + random(count % 3 ? 9 : 3), 2 + random(count % 10 ? 10 : 63)];
    const [rows, cols] = count % 2 ? sides : sides.reverse();
    const goal = anyBoard(rows, cols, random);
    const board = solvableBoard(goal, random);
    const limits = [
      { timeLimit: 0 },
      { timeLimit: 4 },
      { memoryLimit: 0 },
      { memoryLimit: 60_000, timeLimit: 3 },
    ];
    assertSolves(solveSync(board, { goal, ...limits[random(4)] }), board, goal);
  }
});

test('64x64 is solved', () => {
  const goal = goalBoard(64, 64, 'spiral');
  const board = solvableBoard(goal, seeded(2));
  assertSolves(solveSync(board, { goal, timeLimit: 0 }), board, goal);
});

test('the bounds enclose the true minimum', () => {
  const random = seeded(3);
  let unproven = 0;
  for (let count = 0; count < 200; count++) {
    const goal = anyBoard(2 + random(6), 3 + random(5), random);
    const board = walk(goal, 10 + random(22), random);
    const minimum = minimumOf(board, goal);
    for (const limits of [{ memoryLimit: 0 }, { timeLimit: 0 }, { timeLimit: Infinity }]) {
      const solution = solveSync(board, { goal, ...limits });
      assertSolves(solution, board, goal);
      assert.ok(solution.lowerBound <= minimum && minimum <= solution.length);
      assert.ok(solution.optimal || limits.timeLimit !== Infinity);
      unproven += !solution.optimal;
    }
  }
  assert.ok(unproven > 50, 'too few unproven answers to test anything');
});

test('a wider beam finds a shorter solution', () => {
  // Memory, and not the clock, ends the beam here.
  const board = scramble({ rows: 7, cols: 7, seed: 1 });
  const plain = solveSync(board, { memoryLimit: 0 });
  const improved = solveSync(board, { memoryLimit: 200_000, timeLimit: 1500 });
  assertSolves(improved, board, blankLast(7, 7));
  assert.ok(improved.length < 0.6 * plain.length, `${improved.length} against ${plain.length}`);
});

// Memory ends the beam in these too; the clock only stops the search for a proof.
const BRIEFLY = { memoryLimit: 1e6, timeLimit: 600 };

test('a board dealt by random slides gets about as few moves as its deal', () => {
  const random = seeded(6);
  let sum = 0;
  for (const side of [8, 10, 20, 64]) {
    const goal = side === 10 ? anyBoard(side, side, random) : blankLast(side, side);
    const board = walk(goal, 100, random);
    const solution = solveSync(board, { goal, ...BRIEFLY });
    assertSolves(solution, board, goal);
    sum += solution.length;
  }
  assert.ok(sum <= 440, `${sum} moves`);
});

test('a few tiles far from home are fetched without disturbing the rest', () => {
  const random = seeded(7);
  for (let count = 0; count < 150; count++) {
    const [rows, cols] = count ? [4 + random(12), 7 + random(12)] : [64, 64];
    const goal = anyBoard(rows, cols, random);
    const tiles = walk(goal, count % 4, random).flat();
    const cells = [...tiles.keys()].filter((cell) => tiles[cell]);
    for (let swap = 0; swap < 2; swap++) {
      const [a, b] = [0, 1].map(() => cells.splice(random(cells.length), 1)[0]);
      [tiles[a], tiles[b]] = [tiles[b], tiles[a]];
    }
    const board = rowsOf(tiles, cols);
    const solution = solveSync(board, { goal, ...(count ? { timeLimit: 8 } : BRIEFLY) });
    assertSolves(solution, board, goal);
    if (!count) assert.ok(solution.length < 15 * solution.lowerBound, `${solution.length} moves`);
  }
});

test('progress carries valid solutions that only get shorter', () => {
  const board = scramble({ rows: 10, cols: 10, seed: 1 });
  const reports = [];
  const solution = solveSync(board, {
    timeLimit: 700,
    onProgress: (progress) => reports.push(progress),
  });
  assert.ok(reports.length > 0);
  let length = Infinity;
  for (const { best, lowerBound, phase } of reports.filter(({ best }) => best)) {
    assertSolves(best, board, blankLast(10, 10));
    assert.ok(best.length <= length && lowerBound <= solution.lowerBound);
    assert.match(phase, /^(searching|building|improving)$/);
    length = best.length;
  }
  assert.ok(solution.length <= length && length < Infinity);
});

test('reuse: along a proven path the answer stays proven, with no search', () => {
  let solution = solveSync(scramble({ rows: 4, cols: 4, seed: 5, moves: 40 }));
  for (let left = 39; left >= 0; left--) {
    solution = solveSync(replay(solution.board, solution.moves.slice(0, 1)), { reuse: solution });
    assert.deepEqual([solution.length, solution.optimal, solution.stats.expanded], [left, true, 0]);
  }
});

test('reuse: a player who follows hints finishes, despite slips', () => {
  const random = seeded(4);
  for (const [rows, cols] of [
    [2, 3],
    [3, 3],
    [4, 4],
    [2, 9],
    [5, 5],
    [7, 6],
  ]) {
    const goal = anyBoard(rows, cols, random);
    let board = solvableBoard(goal, random);
    let solution = solveSync(board, { goal, timeLimit: 20 });
    while (keyOf(board) !== keyOf(goal)) {
      const slips = random(12) === 0 ? 1 + random(4) : 0;
      const allowed = solution.length + (slips || -1);
      if (!slips) board = replay(board, solution.moves.slice(0, 1));
      for (let slip = 0; slip < slips; slip++) {
        const ways = neighboursOf(board);
        board = ways[random(ways.length)];
      }
      const reuse = JSON.parse(JSON.stringify(solution));
      solution = solveSync(board, { goal, reuse, timeLimit: 0 });
      assertSolves(solution, board, goal);
      assert.ok(solution.length <= allowed);
    }
  }
});

test('reuse: after stray moves, a hint with no other option is the minimum again', () => {
  const random = seeded(6);
  for (const [side, options] of [[3], [3, { metric: 'multi-tile' }], [4]]) {
    let board = walk(blankLast(side, side), 30, random);
    let hint = solveSync(board, options);
    for (let round = 0; round < 10; round++) {
      board = walk(board, 3, random);
      hint = solveSync(board, { ...options, reuse: hint });
      assert.deepEqual([hint.length, hint.optimal], [solveSync(board, options).length, true]);
    }
  }
});

test('reuse: a plan that does not fit is ignored', () => {
  const board = walk(blankLast(5, 5), 20, seeded(5));
  const plan = solveSync(board);
  for (const reuse of [
    solveSync('412503'),
    solveSync('123540'),
    solveSync(board, { goal: 'blank-first', timeLimit: 0 }),
    { ...plan, moves: plan.moves.slice(1) },
    { ...plan, moves: plan.moves.toReversed(), lowerBound: 2 ** 40 },
  ]) {
    const solution = solveSync(board, { reuse });
    assertSolves(solution, board, blankLast(5, 5));
    assert.equal(solution.lowerBound, plan.length);
  }
});
