import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { test } from 'node:test';
import * as api from '../../dist/index.js';
import { SLOW_BOARD } from '../support/boards.js';
import { assertSolves } from '../support/oracle.js';
import { digest, recording } from './pin.js';

const read = (file) => readFileSync(new URL(`../../${file}`, import.meta.url), 'utf8');
const pin = recording('api');

test('entries, exported names and types', () => {
  pin.holds('entries', Object.keys(JSON.parse(read('package.json')).exports));
  pin.holds('import', Object.keys(api));
  pin.holds('require', Object.keys(createRequire(import.meta.url)('../../dist/index.cjs')));
  for (const entry of ['api', 'element']) {
    const text = ['index', 'types'].map((file) => read(`dist/types/esm/${entry}/${file}.d.ts`));
    const names = text.join('').match(/(?<=(export (type( {)?|interface)|{ type) )\w+/g);
    pin.holds(`${entry} types`, names);
  }
});

test('seeded scrambles', () => {
  const scrambles = recording('scrambles');
  const check = (size, options) => {
    const [rows, cols] = size.split('x').map(Number);
    const board = api.formatBoard(api.scramble({ rows, cols, timeLimit: Infinity, ...options }));
    scrambles.same(
      [size, ...Object.entries(options).flat()].join(' '),
      rows * cols > 36 ? digest(board) : board,
    );
  };
  const sizes =
    '1x2 1x6 5x1 2x2 2x3 3x2 2x4 3x3 2x5 3x4 4x3 2x8 4x4 2x9 3x6 4x5 5x5 6x6 7x7 3x20 10x10 20x20 64x64';
  for (const size of sizes.split(' ')) {
    for (const seed of [0, 1, -7, 'a', '2026-12-25', 'é😀']) check(size, { seed });
    for (const goal of ['blank-first', 'spiral']) check(size, { seed: 1, goal });
  }
  check('2x3', { seed: 1, goal: '4 5 0/1 2 3' });
  for (const [size, distances] of Object.entries({
    '1x6': [1, 5],
    '2x2': [0, 3, 6],
    '2x3': [1, 5, 14, 21],
    '3x2': [9, 21],
    '2x4': [10, 36],
    '3x3': [2, 12, 25, 31],
    '2x5': [20, 55],
    '3x4': [5, 20, 35, 44],
    '2x6': [15, 50],
    '4x4': [1, 10, 30, 45, 55],
    '2x9': [12, 36],
    '4x5': [20, 40],
    '5x5': [10, 30, 50],
    '7x7': [25, 60],
    '10x10': [40, 100],
    '20x20': [50, 200],
  })) {
    for (const moves of distances) for (const seed of [1, 2]) check(size, { seed, moves });
    check(size, { seed: 'a', moves: distances[0], goal: 'spiral' });
  }
});

test("the named searches' traces and solutions", () => {
  const traces = recording('traces');
  const FIELDS = [
    'id',
    'parent',
    'board',
    'depth',
    'estimate',
    'bound',
    'isGoal',
    'frontier',
    'visited',
  ];
  const methods = ['astar', 'idastar'].flatMap((algorithm) =>
    ['misplaced', 'manhattan', 'linear-conflict'].map((heuristic) => ({ algorithm, heuristic })),
  );
  for (const [board, goal] of [
    ['4 1 2/5 0 3', 'blank-last'],
    ['4 5 0/1 2 3', 'blank-last'],
    ['1 2 3/5 4 0', 'blank-last'],
    ['0 1 2 3/', 'blank-last'],
    ['3 1/0 5/4 2', 'blank-first'],
    ['2 8 3/1 6 4/7 0 5', 'spiral'],
    ['7 2 4/5 0 6/8 3 1', 'blank-last'],
    ['7 2 4/5 0 6/8 3 1', 'blank-first'],
    ['5 1 7 3/9 2 11 4/13 6 15 8/0 10 14 12', 'blank-last'],
    ['1 2 3 4 5/6 7 8 9 10/11 17 12 14 15/16 0 13 19 20/21 22 18 23 24', 'blank-last'],
  ]) {
    for (const method of [{ algorithm: 'bfs' }, ...methods]) {
      const options = { ...method, goal, timeLimit: Infinity };
      const steps = [];
      let found = false;
      for (const step of api.traceSearch(board, options)) {
        const neighbours = step.neighbours.map(({ move, board, seen }) => [
          move.tile,
          move.direction,
          board,
          seen,
        ]);
        found = step.isGoal;
        if (steps.push([FIELDS.map((field) => step[field]), neighbours]) === 1500) break;
      }
      const solution = found ? api.solveSync(board, options) : null;
      const ending = solution
        ? `${api.formatMoves(solution.moves, 'tile-directions')} after ${solution.stats.expanded}`
        : 'no goal';
      traces.same(
        [board, goal, ...Object.values(method)].join(', '),
        `${steps.length} steps, ${digest(steps)}, ${ending}`,
      );
    }
  }
});

test('functions, their options, and error codes', async () => {
  const BOARD = '4 1 2/5 0 3';
  const MOVES = api.solveSync(BOARD).moves;
  const limits = { timeLimit: 60_000, memoryLimit: 2 ** 26 };
  for (const [name, ...values] of [
    [
      'slidingPuzzle',
      [
        [4, 1, 2],
        [5, null, 3],
      ],
    ],
    ['slidingPuzzle', '1 2 3/5 4 0'],
    ['slidingPuzzle', [1, 2, 3, 4, 0, 5], { cols: 2, goal: 'spiral', ...limits }],
    ['slidingPuzzle', BOARD, { algorithm: 'idastar', heuristic: 'misplaced' }],
    ['isSolvable', '1 2 3/5 4 0', { goal: 'spiral' }],
    ['isSolved', '012345', { goal: 'blank-first' }],
    ['explain', '1 2 3/5 4 0'],
    ['legalMoves', [1, 0, 2, 3, 4, 5], { cols: 2 }],
    ['goalBoard', 3, 4, 'spiral'],
    ['parseBoard', '2 3\n4 1 2\n5 _ 3'],
    ['formatBoard', [1, 2, 3, 0], { cols: 4 }],
    ['applyMoves', BOARD, '5 right, 4 down'],
    ['applyMoves', BOARD, [5, 4]],
    ['applyMoves', BOARD, 'RDL2', { notation: 'tile-directions' }],
    ['applyMoves', BOARD, 'LU', { notation: 'blank-directions' }],
    ...['words', 'tiles', 'tile-directions', 'blank-directions'].map((notation) => [
      'formatMoves',
      MOVES,
      notation,
    ]),
    ['depthCounts', 2, 3, 'blank-first'],
    ['parseBoard', '4 1 2/4 0 3'],
    ['parseBoard', null],
    ['parseBoard', [1, 2, 3, 4, 5, 6, 7, 0]],
    ['solve', BOARD, { depth: 3 }],
    ['solve', BOARD, { goal: '1 2/3 0' }],
    ['scramble', { rows: 2, cols: 3, moves: 22 }],
    ['applyMoves', BOARD, 'RD'],
    ['applyMoves', BOARD, '4 down'],
    ['goalBoard', 65, 2],
    ['depthCounts', 4, 4],
    ['solveSync', SLOW_BOARD, { algorithm: 'bfs', memoryLimit: 2 ** 20 }],
    ['slidingPuzzle', SLOW_BOARD, { timeLimit: 0 }],
  ]) {
    const result = await (async () => ({ ...api })[name](...values))().catch((error) => {
      assert.ok(error instanceof api.PuzzleError, error.stack);
      return { throws: error.code };
    });
    pin.same(`${name}(${JSON.stringify(values).slice(1, -1).replaceAll('"', "'")})`, result);
  }
  pin.holds('error codes', read('dist/types/esm/api/errors.d.ts').match(/(?<=')[A-Z_]+(?=')/g));
  const solution = await api.solve(BOARD, {
    signal: new AbortController().signal,
    onProgress() {},
  });
  pin.holds('Solution', Object.keys(solution));
  pin.holds('Solution.stats', Object.keys(solution.stats));
});

test('a Solution saved as JSON is reused whole', () => {
  for (const [side, goal] of [
    [3, 'spiral'],
    [4, 'blank-last'],
    [5, 'blank-first'],
  ]) {
    const board = api.scramble({ rows: side, cols: side, goal, seed: 1 });
    const text = process.env.RECORD && JSON.stringify(api.solveSync(board, { goal }));
    const saved = JSON.parse(pin.recorded(`saved ${side}x${side}`, text));
    const solution = api.solveSync(board, { goal, reuse: saved });
    assertSolves(solution, board, saved.goal);
    assert.ok(solution.length <= saved.length && solution.lowerBound >= saved.lowerBound);
  }
});
