import assert from 'node:assert/strict';
import { test } from 'node:test';
import { traceSearch } from '../../dist/index.js';
import { HEURISTIC_NAMES } from '../support/heuristics.js';
import { blankLast, distancesFrom, rowsOf } from '../support/oracle.js';
import { everyBoard, testEveryBoard, testEveryVariant } from '../support/sweeps.js';
import { onlyTiles } from '../support/variants.js';

const BOARDS = everyBoard(3, 3);
const STRIPES = [
  [1, 2, 3],
  [4, 5, 6],
  [7, 8],
];
// The top row only; scattered free tiles beside twins; and one free tile, where parity bites.
const FREE_BLANKS = [
  onlyTiles(9, [1, 2, 3]),
  [
    [0, 2, 7],
    [1, 8],
  ],
  [[0, 8]],
];

testEveryBoard(BOARDS, 362_880);
testEveryVariant(BOARDS, [STRIPES, [[2, 7]], ...FREE_BLANKS], 97);

test('no heuristic overestimates on any 3x3 board, and each is at least the one before', () => {
  for (const [key, distance] of distancesFrom(blankLast(3, 3))) {
    const board = rowsOf(key.split(',').map(Number), 3);
    let weaker = 0;
    for (const heuristic of HEURISTIC_NAMES) {
      const [{ estimate }] = traceSearch(board, { algorithm: 'idastar', heuristic });
      if (estimate > distance || estimate < weaker)
        assert.fail(`${heuristic} is ${estimate} on ${key}`);
      weaker = estimate;
    }
  }
});
