// The screenshot reader's arithmetic. Whole pictures are read in tests/browser/screenshot.test.js.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { seeded, tilesUpTo } from '../support/boards.js';
import { distancesFrom, rowsOf } from '../support/oracle.js';
import { importReader } from '../support/screenshot-code.js';

const reader = await importReader(
  'puzzle',
  'read/arrange',
  'read/likeness',
  'read/parity',
  'read/pixels',
);

const permutations = (items) =>
  items.length
    ? items.flatMap((item, at) =>
        permutations(items.toSpliced(at, 1)).map((rest) => [item, ...rest]),
      )
    : [[]];
const ORDERS = permutations(tilesUpTo(6));

test('every order of 2x3 and 3x2 is called reachable just when slides reach it', () => {
  for (const cols of [2, 3]) {
    for (const empty of tilesUpTo(6)) {
      const tileFrom = (cell) => (cell === empty ? 0 : cell + 1);
      const reached = distancesFrom(rowsOf(tilesUpTo(6).map(tileFrom), cols));
      for (const order of ORDERS)
        assert.equal(reader.isReachable(order, cols, empty), reached.has(`${order.map(tileFrom)}`));
    }
  }
});

test('the search finds the cheapest of all layouts', () => {
  const random = seeded(12);
  const table = () => Float32Array.from({ length: 36 }, () => random(100));
  for (const cols of [2, 3, 2, 3]) {
    const costs = { rows: 6 / cols, cols, beside: table(), below: table(), placed: table() };
    const total = (order) =>
      order.reduce(
        (sum, tile, home) =>
          sum +
          costs.placed[home * 6 + tile] +
          ((home + 1) % cols ? costs.beside[tile * 6 + order[home + 1]] : 0) +
          (home + cols < 6 ? costs.below[tile * 6 + order[home + cols]] : 0),
        0,
      );
    const least = (orders) => Math.min(...orders.map(total));
    assert.equal(least(reader.layoutsFor(costs)), least(ORDERS));
  }
});

test('a picture that wraps around a blank in its right place is offered unwrapped', () => {
  for (const wrapped of [
    [1, 2, 0, 4, 5, 3, 7, 6, 8],
    [3, 4, 5, 6, 7, 2, 0, 1, 8],
  ]) {
    const layouts = reader.rolledAroundBlank(wrapped, { rows: 3, cols: 3 }, 8).map(String);
    assert.ok(layouts.includes(`${wrapped}`) && layouts.includes(`${tilesUpTo(9)}`));
  }
});

test('tiles are numbered as they lie in the finished picture, around its blank', () => {
  assert.deepEqual(reader.puzzleOf([5, 3, 1, 0, 4, 2], 3, 1, [[2, 3]]), {
    board: rowsOf([3, 0, 5, 2, 4, 1], 3),
    goal: rowsOf([1, 2, 0, 3, 4, 5], 3),
    alike: [[5, 2]],
  });
});

test('among tiles tapped in order, the two most alike are the likeliest mix-up', () => {
  const differences = new Float32Array(36).fill(9);
  for (const [one, other, difference] of [
    [1, 4, 2],
    [0, 5, 1],
  ])
    differences[one * 6 + other] = differences[other * 6 + one] = difference;
  const proposal = { empty: 5, costs: { cols: 3 }, differences };
  assert.deepEqual(reader.likeliestMixUp([1, 0, 2, 3, 4, 5], proposal, true), [0, 4]);
});

test('noise leaves two tiles alike, and a small mark or another shade does not', () => {
  const random = seeded(2);
  const tile = (shadeAt) => ({
    width: 40,
    height: 40,
    data: Uint8ClampedArray.from({ length: 6400 }, (_, at) => shadeAt(at >> 2) + random(5)),
  });
  const shades = [
    () => 200,
    (at) => ([410, 411].includes(at) ? 90 : 200),
    () => 200,
    () => 196,
    () => 200,
  ];
  assert.deepEqual(reader.lookAlikes(shades.map(tile), 4), [[0, 2]]);
});

test('a projection meets its corners, and has its middle where the diagonals cross', () => {
  const corners = [
    [20, 0],
    [40, 0],
    [60, 80],
    [0, 80],
  ];
  const project = reader.projection(corners);
  const points = [
    [0, 0],
    [1, 0],
    [1, 1],
    [0, 1],
    [0.5, 0.5],
  ].map((point) => project(...point).map((value) => Math.abs(Math.round(value))));
  assert.deepEqual(points, [...corners, [30, 20]]);
  assert.deepEqual(
    [corners, corners.toReversed(), corners.with(1, [25, 60])].map(reader.isConvex),
    [true, false, false],
  );
});
