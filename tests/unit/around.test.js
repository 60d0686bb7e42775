// The functions around solving.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import {
  applyMoves,
  explain,
  formatBoard,
  formatMoves,
  goalBoard,
  isSolved,
  legalMoves,
  parseBoard,
  parseMoves,
  solveSync,
} from '../../dist/index.js';
import { anyBoard, seeded, shapes } from '../support/boards.js';
import { refusal } from '../support/errors.js';
import { distancesFrom, keyOf, neighboursOf, replay } from '../support/oracle.js';

test('named goals', () => {
  assert.equal(formatBoard(goalBoard(2, 3)), '1 2 3/4 5 0');
  assert.equal(formatBoard(goalBoard(2, 3, 'blank-first')), '0 1 2/3 4 5');
  assert.equal(formatBoard(goalBoard(3, 3, 'spiral')), '1 2 3/8 0 4/7 6 5');
  assert.equal(formatBoard(goalBoard(4, 3, 'spiral')), '1 2 3/10 11 4/9 0 5/8 7 6');
  assert.equal(formatBoard(goalBoard(3, 1, 'spiral')), '1/2/0');
  assert.equal(formatBoard(goalBoard(1, 3, 'spiral')), '1 2 0/');
  assert.ok(isSolved('123/804/765', { goal: 'spiral' }) && !isSolved('123/804/765'));
});

test('a flat goal takes the width of its board', () => {
  assert.ok(
    isSolved(
      [
        [1, 2],
        [3, 4],
        [0, 5],
      ],
      { goal: [1, 2, 3, 4, 0, 5] },
    ),
  );
  assert.ok(isSolved('1 2/3 4/0 5', { goal: '123405' }));
});

test('array forms', () => {
  const rows = [
    [4, 1, 2],
    [5, 0, 3],
  ];
  for (const form of [
    [4, 1, 2, 5, null, 3],
    Float64Array.from(rows.flat()),
    rows.map((row) => Int8Array.from(row)),
  ]) {
    assert.deepEqual(parseBoard(form), rows);
  }
  assert.deepEqual(
    parseBoard(rows.flat(), { cols: 1 }),
    rows.flat().map((tile) => [tile]),
  );
  assert.throws(() => parseBoard([1, 2, 3, 4, 5, 6, 7, 0]), refusal('AMBIGUOUS_BOARD', '8'));
});

test('legal moves never wrap around a row', () => {
  const random = seeded(1);
  for (const [rows, cols] of shapes(2, 16)) {
    const board = anyBoard(rows, cols, random);
    const reached = legalMoves(board).map((move) => keyOf(replay(board, [move])));
    assert.deepEqual(reached.sort(), neighboursOf(board).map(keyOf).sort());
  }
});

test('explain agrees with the oracle, and its fix mends', () => {
  const random = seeded(2);
  for (const [rows, cols] of shapes(2, 6)) {
    for (let count = 0; count < 30; count++) {
      const [board, goal] = [anyBoard(rows, cols, random), anyBoard(rows, cols, random)];
      const reachable = distancesFrom(board);
      const { solvable, inversions, fix, solvableFor, reason } = explain(board, { goal });
      const order = board
        .flat()
        .filter(Boolean)
        .map((tile) => goal.flat().indexOf(tile));
      const swap = (a, b) =>
        board.map((row) => row.map((tile) => (tile === a ? b : tile === b ? a : tile)));
      const mends = (a, b) => distancesFrom(goal).has(keyOf(swap(a, b)));
      assert.equal(solvable, reachable.has(keyOf(goal)));
      assert.equal(
        inversions,
        order.flatMap((home, at) => order.slice(at).filter((later) => later < home)).length,
      );
      assert.deepEqual(
        solvableFor,
        ['blank-last', 'blank-first', 'spiral'].filter((name) =>
          reachable.has(keyOf(goalBoard(rows, cols, name))),
        ),
      );
      assert.match(reason, /^[\dA-Z].*\.$/);
      const tiles = board.flat().filter(Boolean);
      assert.equal(fix !== null, !solvable && tiles.some((a) => tiles.some((b) => mends(a, b))));
      if (fix) assert.ok(mends(...fix));
    }
  }
  assert.deepEqual(explain('1 2 3/5 4 0').fix, [4, 5]);
});

test('notations', () => {
  const moves = solveSync('4 1 2/5 0 3').moves.slice(0, 2);
  assert.equal(formatMoves(moves), '5 right, 4 down');
  assert.equal(formatMoves(moves, 'tiles'), '5 4');
  assert.equal(formatMoves(moves, 'tile-directions'), 'RD');
  assert.equal(formatMoves(moves, 'blank-directions'), 'LU');
  assert.deepEqual(applyMoves('412503', [5, 4]), [
    [0, 1, 2],
    [4, 5, 3],
  ]);
  assert.deepEqual(applyMoves('123450', 'r2 D', { notation: 'tile-directions' }), [
    [0, 2, 3],
    [1, 4, 5],
  ]);
  assert.deepEqual(applyMoves('123450', ''), goalBoard(2, 3));
});

test('compact letters, and moves read back from every notation', () => {
  const board = '8 6 7/2 5 4/3 0 1';
  const { moves } = solveSync(board);
  for (const notation of ['words', 'tiles', 'tile-directions', 'blank-directions']) {
    for (const compact of [false, true])
      assert.deepEqual(
        parseMoves(board, formatMoves(moves, notation, { compact }), { notation }),
        moves,
      );
  }
  const long = parseMoves(goalBoard(2, 13), `${'R'.repeat(12)}DLL`, {
    notation: 'tile-directions',
  });
  assert.equal(formatMoves(long, 'tile-directions', { compact: true }), 'R12DL2');
  assert.equal(formatMoves(long, 'blank-directions', { compact: true }), 'L12UR2');
  assert.throws(
    () => formatMoves(long, 'tiles', { compact: 1 }),
    refusal('INVALID_OPTION', 'compact'),
  );
  assert.throws(() => parseMoves(board, [3, 8]), refusal('ILLEGAL_MOVE', 'move 2'));
});

test('the first bad move is named', () => {
  const letters = { notation: 'tile-directions' };
  for (const [moves, options, ...mentions] of [
    ['5 right, 5 right', undefined, 'move 2', 'tile 5'],
    [[5, 2], undefined, 'move 2', 'tile 2'],
    [[0], undefined, 'no tile 0'],
    [[5, null], undefined, 'move 2', 'null'],
    ['5 sideways', undefined, 'sideways'],
    ['R99999999999', letters, 'move 2', 'right'],
    ['RX', letters, 'move 2', 'X'],
    [7, undefined, 'array'],
  ]) {
    assert.throws(() => applyMoves('412503', moves, options), refusal('ILLEGAL_MOVE', ...mentions));
  }
  assert.throws(() => applyMoves('412503', 'RD'), refusal('INVALID_OPTION', 'notation'));
  assert.throws(
    () => formatMoves([{ tile: 1, direction: 'north' }]),
    refusal('ILLEGAL_MOVE', 'move 1'),
  );
});
