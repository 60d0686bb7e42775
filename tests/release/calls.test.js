// The functions and options that 796422a added. Where a board has several shortest solutions, none
// is promised, so moves are pinned only where there is one.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import * as api from '../../dist/index.js';
import * as small from '../../dist/small.js';
import { SLOW_BOARD } from '../support/boards.js';
import { assertReaches } from '../support/variants.js';
import { digest, recording } from './pin.js';

const pin = recording('calls');
const BOARD = '4 1 2/5 0 3';
const PUSHES = { metric: 'multi-tile' };
const TOP_ROW = { alike: [[4, 5, 6, 7, 8]] };
const LETTERS = { notation: 'tile-directions' };

/** Statistics and sentences may change. */
function lasting(result) {
  if (result?.constructor !== Object) return result;
  const { stats, reason, ...rest } = result;
  return rest;
}

async function pinCalls(prefix, functions, calls) {
  for (const [name, ...values] of calls) {
    const result = await (async () => functions[name](...values))().then(lasting, (error) => {
      assert.ok(error instanceof api.PuzzleError, error.stack);
      return { throws: error.code };
    });
    const written = JSON.stringify(values).slice(1, -1).replaceAll('"', "'");
    pin.fits(`${prefix}${name}(${written})`, result);
  }
}

test('pushes and alike tiles', () =>
  pinCalls('', api, [
    ['slidingPuzzle', '7 0 4/5 6 2/3 8 1', PUSHES],
    ['slidingPuzzle', BOARD, { ...PUSHES, algorithm: 'bfs', goal: '4 5 0/1 2 3' }],
    ['slidingPuzzle', BOARD, { ...PUSHES, algorithm: 'bfs' }],
    ['slidingPuzzle', BOARD, { metric: 'single-tile' }],
    ['solveSync', '1 2 3/0 4 5', PUSHES],
    ['solve', '1 2 3/5 4 0', PUSHES],
    ['legalMoves', '0 1 2/3 4 5/6 7 8', PUSHES],
    ['depthCounts', 2, 3, 'blank-last', PUSHES],
    ['slidingPuzzle', '1 2 3/8 7 6/5 0 4', TOP_ROW],
    ['slidingPuzzle', '8 6 7/2 5 4/3 0 1', { ...TOP_ROW, ...PUSHES }],
    ['slidingPuzzle', '2 1 3/4 5 0', { alike: [[4, 5]] }],
    ['solve', '1 2 3/5 0 4', { alike: [[4, 5]] }],
    ['isSolvable', '2 1 3/4 5 0', { alike: [[4, 5]] }],
    ['isSolved', '1 2 3/5 4 0', { alike: [[4, 5]] }],
    ['solve', BOARD, { metric: 'pushes' }],
    ['solve', BOARD, { alike: [[4, 9]] }],
  ]));

test('explain takes alike tiles', () => {
  assert.equal(api.explain('2 1 3/4 5 0', { alike: [[4, 5]] }).solvable, true);
});

test('moves and games, read and written', () => {
  const slides = api.parseMoves('1 2 3/4 5 0', 'RRDL', LETTERS);
  const pushes = api.parseMoves('1 2 3/4 5 0', 'R2DLL', { ...LETTERS, ...PUSHES });
  for (const [name, moves] of Object.entries({ slides, pushes })) {
    for (const notation of ['words', 'tiles', 'tile-directions', 'blank-directions']) {
      for (const compact of notation.endsWith('directions') ? [false, true] : [false]) {
        const text = api.formatMoves(moves, notation, { compact });
        pin.same(`${name} as ${compact ? 'compact ' : ''}${notation}`, text);
        const options = { notation, ...(moves === pushes && PUSHES) };
        assert.deepEqual(api.parseMoves('1 2 3/4 5 0', text, options), moves);
      }
    }
  }
  return pinCalls('', api, [
    ...['5 right, 4 down', '5 4', '[5, 4]', [5, 4]].map((moves) => ['parseMoves', BOARD, moves]),
    ...['RDL2U', '→ ↓ ←2 ↑', 'right -> down', "['Right', 'Down']", ['Right', 'Down']].map(
      (moves) => ['parseMoves', BOARD, moves, LETTERS],
    ),
    ['parseMoves', [4, 1, 2, 5, 0, 3], 'U', { notation: 'blank-directions', cols: 2 }],
    ['parseMoves', '1 2 3/0 4 5', [{ tile: 5, direction: 'left', count: 2 }]],
    ['applyMoves', '1 2 3/0 4 5', [5, 3], PUSHES],
    ['parseMoves', BOARD, 'RD'],
    ['parseMoves', BOARD, 'RR', LETTERS],
    ['parseGame', BOARD],
    ['parseGame', '1 3 7 4/5 2 0 8/9 6 11 12/13 10 14 15\nDRU3L2'],
    ['parseGame', `${BOARD}\nRL`],
    ['parseGame', `${BOARD}\nRL`, { notation: 'blank-directions' }],
    ['parseGame', `${BOARD}\nRDL2U`, PUSHES],
    ['parseGame', `${BOARD}\n5 4`],
    ...['moves', 'solution', 'path'].map((label) => ['parseGame', `${label}: 5 4\n${BOARD}`]),
    ['parseGame', '4 1 2 5 0 3\nmoves: 3 left', { cols: 3 }],
    ['parseGame', `${BOARD}\nRRR`],
    ['parseBoard', `${BOARD}\nRDL2U`],
  ]);
});

test('every documented form of a board', () => {
  for (const text of [
    ...['4 1 2; 5 0 3', '4 1 2\n5 0 3', '4 1 2 5 0 3', '4,1,2,5,0,3', '4-1-2-5-0-3', '412503'],
    ...['412/503', '412 503', 'D A B/E _ C', 'DAB/E_C', 'd a b/e x c', '{3,0,1,4,-1,2}'],
    ...['[[4,1,2],[5,0,3]]', 'int b[2][3] = {{4,1,2},{5,0,3}};', '4 1 2/5 6 3'],
    ...['array([[4., 1., 2.], [5., 0., 3.]])', '# a comment\n04 01 02\n05 00 03'],
    ...['Start:\n4 1 2\n5 0 3', '4,1,2\n5,,3', '"4";"1";"2"\n"5";"0";"3"', 'A,B,C\n4,1,2\n5,0,3'],
    ...['[4][1][2]\n[5][ ][3]', '4 & 1 & 2 \\\\ 5 & 0 & 3'],
    ...'x _ - . * ? # b -1 □ null None nil NaN blank'.split(' ').map((one) => `4 1 2/5 ${one} 3`),
  ]) {
    assert.equal(api.formatBoard(api.parseBoard(text)), BOARD, text);
  }
});

test('review', () =>
  pinCalls('', api, [
    ['review', BOARD, '1 1 5'],
    ['review', BOARD, 'LURRD', { notation: 'blank-directions', timeLimit: 60_000 }],
    ['review', '1 2 3/0 4 5', 'LL', { ...LETTERS, ...PUSHES }],
    ['review', '1 2 3/5 0 4', [4], { alike: [[4, 5]] }],
    ['review', '1 0 2/3 4 5', [1], { goal: 'blank-first' }],
    ['review', '1 2 3/5 4 0', [4]],
    ['review', BOARD, [4]],
  ]));

test('shortestSolutions, in any order', () => {
  for (const [board, options = {}] of [
    ['8 6 7/2 5 4/3 0 1'],
    ['1 2 3/4 5 0'],
    ['4 5 0/1 2 3', PUSHES],
    ['2 1 3/4 5 0', { alike: [[4, 5]] }],
    ['283164705', { cols: 3, goal: 'spiral', timeLimit: 60_000, memoryLimit: 2 ** 26 }],
  ]) {
    const all = [...api.shortestSolutions(board, options)].map((moves) => api.formatMoves(moves));
    pin.same(
      `shortestSolutions ${board} ${Object.keys(options)}`.trim(),
      `${all.length}, ${digest(all.sort())}`,
    );
  }
});

test('scrambleAsync', async () => {
  await pinCalls('', api, [
    ['scrambleAsync', { rows: 4, cols: 4, seed: '2027-01-01 medium', moves: 30 }],
    ['scrambleAsync', { rows: 3, cols: 3, seed: 42, goal: 'spiral', timeLimit: 60_000 }],
    ['scrambleAsync', { rows: 2, cols: 3, moves: 22 }],
  ]);
  const signal = AbortSignal.abort(new Error('stopped'));
  await assert.rejects(api.scrambleAsync({ rows: 3, cols: 3, signal }), signal.reason);
});

test('workers, weight and expansionLimit', () =>
  pinCalls('', api, [
    ['solve', BOARD, { workers: 2 }],
    ['solve', BOARD, { workers: 'auto' }],
    ['solve', BOARD, { algorithm: 'bfs', expansionLimit: 28 }],
    ['solve', SLOW_BOARD, { algorithm: 'bfs', expansionLimit: 100 }],
    ['solve', BOARD, { expansionLimit: 100 }],
    ['solve', BOARD, { algorithm: 'bfs', weight: 2 }],
    ['solve', BOARD, { algorithm: 'astar', weight: 0.5 }],
  ]));

test('slidewise/small', () => {
  const rows = (text) => api.parseBoard(text);
  return pinCalls('small.', small, [
    ['slidingPuzzle', rows('8 6 7/2 5 4/3 0 1')],
    ['slidingPuzzle', rows('1 2 3/5 4 0')],
    ['slidingPuzzle', rows('2 8 3/1 6 4/7 0 5'), { goal: 'spiral' }],
    ['slidingPuzzle', rows(BOARD), { goal: rows('4 1 2/0 5 3') }],
    ['slidingPuzzle', [[1, null, 2]]],
    ['solveSync', rows(BOARD)],
    ['isSolvable', rows(BOARD), { goal: 'blank-first' }],
    ['slidingPuzzle', api.goalBoard(3, 4)],
    ['slidingPuzzle', [[1, 1, 0]]],
  ]);
});

test('a Solution in pushes or with alike tiles, saved as JSON, is reused whole', () => {
  const solutions = recording('solutions');
  const alike = [
    [1, 2],
    [6, 7, 8],
  ];
  for (const [side, rules] of [
    [3, { ...PUSHES, alike }],
    [4, PUSHES],
    [4, { alike }],
    [5, { ...PUSHES, alike }],
  ]) {
    const board = api.scramble({ rows: side, cols: side, seed: 1 });
    const text = process.env.RECORD && JSON.stringify(api.solveSync(board, rules));
    const saved = JSON.parse(solutions.recorded(`${side}x${side} ${Object.keys(rules)}`, text));
    // With no time to search, only the saved solution can give its length and its bound.
    const solution = api.solveSync(board, { ...rules, reuse: saved, timeLimit: 0 });
    assertReaches(solution, board, api.goalBoard(side, side), rules);
    assert.ok(solution.length <= saved.length && solution.lowerBound >= saved.lowerBound);
  }
});
