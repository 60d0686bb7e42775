// `review` and `shortestSolutions`, against a breadth-first search of the test's own.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { legalMoves, review, scramble, shortestSolutions, solveSync } from '../../dist/index.js';
import { anyBoard, permutations, SLOW_BOARD, seeded, tilesUpTo, walk } from '../support/boards.js';
import { refusal } from '../support/errors.js';
import { blankLast, rowsOf } from '../support/oracle.js';
import { between, lettersOf, replayPushes, spreadFrom } from '../support/variants.js';

const metric = 'multi-tile';
const alike = [
  [1, 4],
  [2, 3],
];
const VARIANTS = [{}, { metric }, { alike }, { metric, alike }];

function checkSolutions(board, goal, options, expected) {
  const all = [...shortestSolutions(board, { ...options, goal })];
  assert.equal(all.length, expected?.ways ?? 0, `${board}`);
  assert.equal(new Set(all.map((moves) => JSON.stringify(moves))).size, all.length);
  for (const moves of all) {
    assert.equal(moves.length, expected.distance);
    assert.equal(
      lettersOf(replayPushes(board, moves), options.alike),
      lettersOf(goal, options.alike),
    );
  }
}

function wander(board, length, options, random) {
  const moves = [];
  for (let now = board; moves.length < length; now = replayPushes(now, moves.slice(-1))) {
    const legal = legalMoves(now, { metric: options.metric });
    moves.push(legal[random(legal.length)]);
  }
  return moves;
}

for (const options of VARIANTS) {
  const name = JSON.stringify(options);

  test(`the shortest solutions of every 2x3 board, and of 3x3 boards, with ${name}`, () => {
    const small = spreadFrom(blankLast(2, 3), options);
    for (const tiles of permutations(tilesUpTo(6))) {
      const board = rowsOf(tiles, 3);
      checkSolutions(board, blankLast(2, 3), options, small.get(lettersOf(board, options.alike)));
    }
    const random = seeded(1);
    const spread = spreadFrom(blankLast(3, 3), options);
    const boards = process.env.EVERY_BOARD
      ? Array.from(permutations(tilesUpTo(9)), (tiles) => rowsOf(tiles, 3))
      : Array.from({ length: 400 }, () => anyBoard(3, 3, random));
    for (const board of boards) {
      checkSolutions(board, blankLast(3, 3), options, spread.get(lettersOf(board, options.alike)));
    }
  });

  test(`the shortest solutions of larger boards with ${name}`, () => {
    const random = seeded(2);
    for (const [rows, cols] of [
      [3, 4],
      [4, 4],
      [2, 7],
      [5, 5],
    ]) {
      const goal = anyBoard(rows, cols, random);
      const board = walk(goal, rows === 5 ? 12 : 20, random);
      const given = { ...options, timeLimit: 60_000 };
      checkSolutions(board, goal, given, between(board, goal, options, 20));
    }
  });

  test(`a review has the oracle's figures with ${name}`, async () => {
    const random = seeded(3);
    for (const [rows, cols] of [
      [2, 3],
      [3, 3],
      [4, 4],
    ]) {
      const goal = blankLast(rows, cols);
      const board = walk(goal, 9, random);
      const astray = wander(board, 6, options, random);
      const moves = [...astray, ...solveSync(replayPushes(board, astray), options).moves];
      const needed = tilesUpTo(moves.length + 1).map(
        (played) =>
          between(replayPushes(board, moves.slice(0, played)), goal, options, 30).distance,
      );
      const steps = moves.map((move, index) => {
        const left = needed[index + 1];
        return { move, left, optimal: true, lost: left + 1 - needed[index] };
      });
      const expected = { solved: true, length: moves.length, minimum: needed[0], steps };
      assert.deepEqual(await review(board, moves, options), expected);
    }
  });
}

test('a review reads notation, and takes an unfinished game, none, and an unsolvable one', async () => {
  const board = '1 3 7 4/5 2 0 8/9 6 11 12/13 10 14 15';
  const whole = await review(board, 'DRU3L2', { notation: 'tile-directions' });
  assert.deepEqual([whole.solved, whole.length, whole.minimum], [true, 7, 7]);
  const part = await review('4 1 2/5 0 3', [1, 1, 5]);
  assert.deepEqual(
    part.steps.map(({ left, lost }) => [left, lost]),
    [
      [6, 2],
      [5, 0],
      [4, 0],
    ],
  );
  assert.equal(part.solved, false);
  assert.deepEqual(await review('4 1 2/5 0 3', ''), {
    solved: false,
    length: 0,
    minimum: 5,
    steps: [],
  });
  const stuck = await review('1 2 3/5 4 0', [4, 5]);
  assert.deepEqual(
    [stuck.minimum, stuck.solved, stuck.steps[1].left, stuck.steps[1].lost],
    [-1, false, -1, 0],
  );
  await assert.rejects(review('4 1 2/5 0 3', [2]), refusal('ILLEGAL_MOVE', 'move 1'));
});

test('a review claims nothing that it has not proven', async () => {
  const board = scramble({ rows: 7, cols: 7, seed: 1 });
  const { moves } = solveSync(board, { timeLimit: 0 });
  const { solved, minimum, steps } = await review(board, moves, { timeLimit: 300 });
  assert.deepEqual([solved, minimum], [true, null]);
  assert.deepEqual([steps[0].optimal, steps[0].lost], [false, null]);
  assert.deepEqual(steps.at(-1), { move: moves.at(-1), left: 0, optimal: true, lost: 0 });
  for (const [index, { left }] of steps.entries()) assert.ok(left < moves.length - index);
});

test('a review uses a proven solution of its start, on its path and after a slip', async () => {
  const board = scramble({ rows: 4, cols: 4, seed: 5, moves: 44 });
  const reuse = solveSync(board);
  // With no memory, nothing else can prove a board so far from the goal.
  const options = { reuse, memoryLimit: 0, timeLimit: Infinity };
  const followed = reuse.moves.slice(0, 5).map(({ tile }) => tile);
  const { tile } = legalMoves(replayPushes(board, reuse.moves.slice(0, 2))).find(
    (move) => !followed.slice(1, 3).includes(move.tile),
  );
  const { minimum, steps } = await review(board, followed.toSpliced(2, 0, tile, tile), options);
  assert.equal(minimum, 44);
  assert.deepEqual(
    steps.toSpliced(2, 1).map(({ left, optimal }) => optimal && left),
    [43, 42, 42, 41, 40, 39],
  );
  const stray = wander(board, 12, {}, seeded(4));
  assert.equal((await review(board, stray, { ...options, timeLimit: 0 })).minimum, 44);
});

test('a review can be stopped', async () => {
  const stopper = new AbortController();
  const onProgress = () => stopper.abort(new Error('enough'));
  await assert.rejects(review(SLOW_BOARD, [12], { signal: stopper.signal, onProgress }), /enough/);
});

test('shortest solutions come lazily, and never as a guess', () => {
  const hard = scramble({ rows: 7, cols: 7, seed: 1 });
  const solutions = shortestSolutions(hard, { timeLimit: 20 });
  assert.throws(() => solutions.next(), refusal('LIMIT_REACHED', 'timeLimit'));
  assert.throws(() => shortestSolutions('1 2/2 0'), refusal('INVALID_BOARD'));
});
