// `method`: its stages against a checker of the test's own, and hints that ask it afresh.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import {
  goalBoard,
  isSolvable,
  isSolved,
  legalMoves,
  review,
  scramble,
  slidingPuzzle,
  solve,
  solveSync,
} from '../../dist/index.js';
import { anyBoard, seeded, walk } from '../support/boards.js';
import { refusal } from '../support/errors.js';
import { assertSolves, blankLast, distancesFrom, keyOf, replay } from '../support/oracle.js';
import { checkAfresh, checkStages, fewestFor, linesOf, METHODS } from '../support/stages.js';
import { everyBoard } from '../support/sweeps.js';
import { anyGroups, lettersOf, onlyTiles, spreadFrom } from '../support/variants.js';

const method = 'rows';
const told = ({ stages }) => stages.map(({ kind, tiles }) => `${kind} ${tiles}`);

function solvableBoard(goal, alike, random) {
  if (goal.length === 1 || goal[0].length === 1) return walk(goal, random(20), random);
  for (;;) {
    const board = anyBoard(goal.length, goal[0].length, random);
    if (isSolvable(board, { goal, alike })) return board;
  }
}

test('a pair that is stuck is freed, lined up and turned in, with a reason for each stage', () => {
  const { stages, stats } = solveSync('1 3 2/4 5 0/8 7 6', { method });
  assert.deepEqual(
    stages.slice(0, 4).map(({ length, reason }) => [length, reason]),
    [
      [
        7,
        'Free 3 from the corner: slide it down, let 2 step back home, then go round and slide 3 down again.',
      ],
      [3, 'Park 2 at row 1, column 3, one place past its home.'],
      [5, 'Bring 3 just below 2, which stays parked.'],
      [3, 'Bring the blank to the home of 2, then slide 2 left and 3 up.'],
    ],
  );
  assert.equal(stats.algorithm, 'construction');
});

test('what is in place or lined up costs nothing', () => {
  assert.deepEqual(told(solveSync('1 2 3/4 5 6/7 0 8', { method })), ['rotate 5,6,8']);
  assert.deepEqual(told(solveSync('1 0 2/4 5 3/7 8 6', { method })), [
    'turn-in 2,3',
    'rotate 5,6,8',
  ]);
});

test('every 2x3 and 3x2 board, with the blank at home in each cell', () => {
  for (const [rows, cols] of [
    [2, 3],
    [3, 2],
  ]) {
    const boards = everyBoard(rows, cols);
    for (let home = 0; home < 6; home++) {
      const goal = boards.find((board) => board.flat()[home] === 0);
      const distances = distancesFrom(goal);
      for (const board of boards) {
        const options = { goal, method: METHODS[home % 2] };
        const minimum = distances.get(keyOf(board)) ?? -1;
        const solution = minimum < 0 ? solveSync(board, options) : checkStages(board, options);
        assert.equal(solution.lowerBound, minimum);
        if (minimum <= 0) assert.deepEqual([solution.stages, solution.length], [[], minimum]);
        checkAfresh(solution, options, 1);
      }
    }
  }
});

test('every 2x3 board with alike tiles', () => {
  const groupings = [
    [[1, 4]],
    [[1, 2]],
    [[4, 5]],
    [[1, 4, 5]],
    [
      [1, 2],
      [4, 5],
    ],
    [[0, 1]],
    [[0, 2]],
    [[0, 4, 5]],
    [
      [0, 1, 3],
      [2, 4],
    ],
    [[0, 1, 2, 3, 4]],
  ];
  for (const alike of groupings) {
    const distances = spreadFrom(blankLast(2, 3), { alike });
    for (const board of everyBoard(2, 3)) {
      const options = { method, alike };
      const minimum = distances.get(lettersOf(board, alike))?.distance ?? -1;
      const solution = minimum < 0 ? solveSync(board, options) : checkStages(board, options);
      assert.equal(solution.lowerBound, minimum);
      checkAfresh(solution, options, 1);
    }
  }
});

test('seeded boards to 10x10, of odd shapes and with any goal', () => {
  const random = seeded(1);
  const sizes = '1x2 2x1 1x7 6x1 2x2 2x7 9x2 3x4 4x3 4x4 3x8 5x5 7x4 6x6 10x10'.split(' ');
  for (const [rows, cols] of sizes.map((size) => size.split('x').map(Number))) {
    const named = ['blank-last', 'blank-first', 'spiral'].map((name) =>
      goalBoard(rows, cols, name),
    );
    const goals = [...named, anyBoard(rows, cols, random), anyBoard(rows, cols, random)];
    for (const [at, goal] of goals.slice(rows * cols > 36 ? 3 : 0).entries()) {
      for (const method of rows * cols > 16 ? [METHODS[at % 2]] : METHODS) {
        const solution = checkStages(solvableBoard(goal, undefined, random), { goal, method });
        checkAfresh(solution, { goal, method }, rows * cols > 25 ? 40 : Infinity);
        if (rows === 1 || cols === 1) assert.ok(solution.optimal);
      }
    }
  }
});

test('seeded boards with twins and free tiles', () => {
  const random = seeded(2);
  for (let count = 0; count < 250; count++) {
    const [rows, cols] = [1 + random(4), 3 + random(3)];
    const cells = rows * cols;
    const goal = random(2) ? blankLast(rows, cols) : anyBoard(rows, cols, random);
    const size = 2 + random(Math.min(cells - 2, random(2) ? 2 : cells));
    const alike = anyGroups(cells, 1 + random(Math.floor((cells - 1) / size)), size, random);
    if (random(2)) alike[0][0] = 0;
    const options = { goal, alike, method: METHODS[random(2)] };
    const solution = checkStages(solvableBoard(goal, alike, random), options);
    checkAfresh(solution, options, 60);
    if (cells <= 8) assert.ok(solution.lowerBound <= slidingPuzzle(solution.board, options));
  }
});

test('three twins at the end of a line do not free each other for ever', () => {
  const options = { method, alike: [[1, 2, 5]] };
  const random = seeded(3);
  for (let count = 0; count < 400; count++) {
    checkAfresh(checkStages(anyBoard(3, 2, random), options), options, 1);
  }
});

test('of alike tiles, one in place stays, and else the nearest is fetched', () => {
  const random = seeded(4);
  const alike = blankLast(4, 4).map((row) => row.filter(Boolean));
  for (let count = 0; count < 40; count++) {
    const board = anyBoard(4, 4, random);
    const [first] = checkStages(board, { method, alike }).stages;
    const due = board[0].findIndex((tile) => !alike[0].includes(tile));
    if (due < 0 || due > 1) continue;
    const open = alike[0].filter((tile) => !board[0].slice(0, due).includes(tile));
    assert.equal(first.length, fewestFor(board, open, due, due ? [0] : []));
  }
});

test('no stage is spent on free tiles that can be left alone', () => {
  const random = seeded(5);
  const wishes = [[1], [6], [15], [1, 2], [1, 2, 3, 4], [1, 2, 3, 4, 5, 6, 7, 8], [1, 5, 9, 13]];
  for (const wanted of wishes) {
    for (let count = 0; count < 20; count++) {
      const options = { method: METHODS[count % 2], alike: onlyTiles(16, wanted) };
      const { stages } = checkStages(anyBoard(4, 4, random), options);
      assert.ok(stages.every(({ tiles }) => tiles.every((tile) => wanted.includes(tile))));
      if (wanted.length === 1) assert.ok(stages.length <= 1);
    }
  }
});

test('with the blank last, lines go from the top and from the left', () => {
  const orderOf = (rows, cols, method) =>
    linesOf(blankLast(rows, cols), method).map((line) => `${line.map((cell) => cell + 1)}`);
  assert.deepEqual(orderOf(4, 4, 'rows'), ['1,2,3,4', '5,6,7,8', '9,13', '10,14', '11,12,15']);
  assert.deepEqual(orderOf(4, 4, 'fringe'), ['1,2,3,4', '5,9,13', '6,7,8', '10,14', '11,12,15']);
  const first = (rows, cols) => told(solveSync(scramble({ rows, cols, seed: 1 }), { method }));
  assert.deepEqual(first(3, 6).slice(0, 3), ['place 1', 'place 2', 'place 3']);
});

test('a player who follows only the first move of each answer, with slips, finishes a 5x5', () => {
  const random = seeded(6);
  for (const alike of [undefined, anyGroups(25, 4, 3, random)]) {
    for (const method of METHODS) {
      let board = scramble({ rows: 5, cols: 5, seed: random(1000) });
      let moves = 0;
      for (; !isSolved(board, { alike }); moves++) {
        assert.ok(moves < 3000);
        const legal = legalMoves(board);
        const move = random(15)
          ? solveSync(board, { method, alike }).moves[0]
          : legal[random(legal.length)];
        board = replay(board, [move]);
      }
    }
  }
});

test('the longest and the largest boards are solved, at any limit', async () => {
  for (const [rows, cols] of [
    [2, 64],
    [64, 2],
    [64, 64],
  ]) {
    const board = scramble({ rows, cols, seed: 1 });
    const solution = await solve(board, { method: 'fringe', timeLimit: 0, memoryLimit: 0 });
    assertSolves(solution, board, blankLast(rows, cols));
    const { start, length } = solution.stages.at(-1);
    assert.equal(start + length, solution.length);
  }
});

test('solve gives what solveSync gives, in a worker too, and heeds its signal', async () => {
  for (const side of [4, 12]) {
    const board = scramble({ rows: side, cols: side, seed: 2 });
    const [here, there] = [
      solveSync(board, { method }),
      await solve(board, { method, workers: 2 }),
    ];
    assert.deepEqual({ ...there, stats: null }, { ...here, stats: null });
  }
  const controller = new AbortController();
  const pending = solve(scramble({ rows: 40, cols: 40 }), { method, signal: controller.signal });
  controller.abort();
  await assert.rejects(pending, { name: 'AbortError' });
});

test('reuse and a method do not disturb each other, and slidingPuzzle gives the minimum', () => {
  const board = scramble({ rows: 4, cols: 4, seed: 3, moves: 24 });
  const [shortest, taught] = [solveSync(board), solveSync(board, { method })];
  assert.ok(taught.length > 24 && !taught.optimal && !('stages' in shortest));
  assert.deepEqual(solveSync(board, { method, reuse: shortest }).moves, taught.moves);
  const carried = solveSync(board, { reuse: taught });
  assert.deepEqual([carried.length, carried.optimal, carried.stages], [24, true, undefined]);
  assert.equal(slidingPuzzle(board, { method }), 24);
});

test('a method is refused where it cannot apply', async () => {
  for (const [options, ...mentions] of [
    [{ method: 'columns' }, 'rows, fringe'],
    [{ method, algorithm: 'bfs' }, 'method', 'bfs'],
    [{ method, metric: 'multi-tile' }, 'method', 'multi-tile'],
  ]) {
    const isRefusal = refusal('INVALID_OPTION', ...mentions);
    assert.throws(() => solveSync('1 2/0 3', options), isRefusal);
    assert.throws(() => slidingPuzzle('1 2/0 3', options), isRefusal);
    await assert.rejects(review('1 2/0 3', '3', options), isRefusal);
  }
});
