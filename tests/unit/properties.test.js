import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import {
  applyMoves,
  formatBoard,
  formatMoves,
  PuzzleError,
  parseBoard,
  slidingPuzzle,
  solveSync,
} from '../../dist/index.js';
import { tilesUpTo } from '../support/boards.js';
import { assertSolves, rowsOf } from '../support/oracle.js';

const check = (numRuns, ...parts) => fc.assert(fc.property(...parts), { seed: 1879, numRuns });

function boardsOf(rows, cols) {
  const tiles = tilesUpTo(rows * cols);
  return fc
    .shuffledSubarray(tiles, { minLength: tiles.length })
    .map((order) => rowsOf(order, cols));
}

const sizes = (side, cells) =>
  fc
    .tuple(fc.integer({ min: 1, max: side }), fc.integer({ min: 1, max: side }))
    .filter(([rows, cols]) => rows * cols > 1 && rows * cols <= cells);
const pairs = (side, cells) =>
  sizes(side, cells).chain((size) => fc.tuple(boardsOf(...size), boardsOf(...size)));

test('any text gives a valid board or a PuzzleError', () => {
  const piece = fc.constantFrom(
    ...'0123450123  \n\n\t,;|/[](){}#:=-_.x"\'&%*ab',
    '//',
    'null',
    '10',
    '\r\n',
    '2x3',
  );
  const damaged = fc.tuple(pairs(4, 16), fc.nat(), piece).map(([[board], at, extra]) => {
    const text = at % 2 ? JSON.stringify(board) : formatBoard(board).replaceAll('/', '\n');
    return text.slice(0, at % text.length) + extra + text.slice((at % text.length) + (at % 3));
  });
  check(
    20_000,
    fc.oneof(
      fc.string({ unit: 'binary' }),
      fc.string({ unit: piece, maxLength: 24, size: 'max' }),
      damaged,
    ),
    (text) => {
      let board;
      try {
        board = parseBoard(text);
      } catch (error) {
        assert.ok(error instanceof PuzzleError && error.message.length < 200, error.stack);
        return;
      }
      assert.ok(board.every((row) => row.length === board[0].length));
      assert.ok(
        board
          .flat()
          .sort((a, b) => a - b)
          .every((tile, at) => tile === at),
      );
    },
  );
});

test('any value gives an answer or a PuzzleError', () => {
  check(
    2000,
    fc.anything({ withTypedArray: true, withSparseArray: true, withBigInt: true }),
    fc.boolean(),
    (value, asOptions) => {
      try {
        assert.ok(
          Number.isInteger(asOptions ? slidingPuzzle('412503', value) : slidingPuzzle(value)),
        );
      } catch (error) {
        assert.ok(error instanceof PuzzleError, error.stack);
      }
    },
  );
});

test('boards round-trip', () => {
  check(1500, pairs(14, 60), ([board]) => {
    assert.deepEqual(parseBoard(formatBoard(board)), board);
    assert.deepEqual(parseBoard(formatBoard(board).replaceAll(' ', ',')), board);
    assert.deepEqual(parseBoard(JSON.stringify(board)), board);
    assert.deepEqual(parseBoard(board.flat().join(' '), { cols: board[0].length }), board);
  });
});

test('a solution replays, in every notation', () => {
  check(200, pairs(6, 36), ([board, goal]) => {
    const solution = solveSync(board, { goal, timeLimit: 0 });
    fc.pre(solution.solvable);
    assertSolves(solution, board, goal);
    for (const notation of ['words', 'tiles', 'tile-directions', 'blank-directions']) {
      assert.deepEqual(
        applyMoves(board, formatMoves(solution.moves, notation), { notation }),
        goal,
      );
    }
  });
});

test('the distance from A to B equals that from B to A', () => {
  check(300, pairs(4, 12), ([a, b]) => {
    assert.equal(slidingPuzzle(a, { goal: b }), slidingPuzzle(b, { goal: a }));
  });
});
