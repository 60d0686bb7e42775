// `order` and `ties` against searches as a course writes them, which move the blank.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { scramble, solve, solveSync, traceSearch } from '../../dist/index.js';
import { refusal } from '../support/errors.js';
import { assertSolves, blankLast } from '../support/oracle.js';
import { bestFirst, breadthFirst, deepening, manhattan, successors } from '../support/textbook.js';

const TILE_LETTERS = { U: 'D', D: 'U', L: 'R', R: 'L' };
const forTiles = (blankOrder) => [...blankOrder].map((letter) => TILE_LETTERS[letter]).join('');
const keyOf = (board) => board.flat().join('');
const dealt = (count, moves) =>
  Array.from({ length: count }, (_, seed) => scramble({ rows: 3, cols: 3, seed, moves }));

const permutations = (letters) =>
  letters.length < 2
    ? [letters]
    : [...letters].flatMap((first) =>
        permutations(letters.replace(first, '')).map((rest) => first + rest),
      );
const ORDERS = permutations('UDLR');

const COURSE = [
  [{ algorithm: 'bfs' }, 11, breadthFirst],
  [{ algorithm: 'iddfs' }, 7, (start, order) => deepening(start, order, () => 0)],
  [{ algorithm: 'idastar' }, 16, (start, order) => deepening(start, order, manhattan)],
  ...['astar', 'greedy'].flatMap((algorithm) =>
    ['oldest', 'newest'].map((ties) => [
      { algorithm, ties },
      18,
      (start, order) => bestFirst(start, order, ties, algorithm === 'greedy'),
    ]),
  ),
];

for (const [options, moves, search] of COURSE) {
  test(`${Object.values(options).join(', ')}: a textbook's very counts on 200 boards, in every order`, () => {
    for (const [index, board] of dealt(200, moves).entries()) {
      const blankOrder = ORDERS[index % ORDERS.length];
      const ordered = { ...options, order: forTiles(blankOrder) };
      const expanded = search(keyOf(board), blankOrder);
      const solution = solveSync(board, ordered);
      assert.equal(solution.stats.expanded, expanded.length, `${keyOf(board)} ${blankOrder}`);
      assertSolves(solution, board, blankLast(3, 3));
      if (index >= ORDERS.length) continue;
      const steps = [...traceSearch(board, ordered)];
      assert.deepEqual(
        steps.map((step) => keyOf(step.board)),
        expanded,
      );
      for (const [at, { board, neighbours, next }] of steps.slice(0, -1).entries()) {
        assert.deepEqual(
          neighbours.map((neighbour) => keyOf(neighbour.board)),
          successors(keyOf(board), blankOrder),
        );
        if (next.length) assert.deepEqual(next[0].board, steps[at + 1].board);
      }
    }
  });
}

test('both reach a worker and a heuristic function, in either case of letters', async () => {
  const [board] = dealt(1, 20);
  const options = { algorithm: 'astar', order: 'durl', ties: 'oldest' };
  const { length } = bestFirst(keyOf(board), 'UDLR', 'oldest');
  assert.notEqual(solveSync(board, { algorithm: 'astar' }).stats.expanded, length);
  assert.equal((await solve(board, options)).stats.expanded, length);
  const heuristic = (rows) => manhattan(keyOf(rows));
  assert.equal(solveSync(board, { ...options, heuristic }).stats.expanded, length);
});

test('no order changes a minimum, with two sides, pushes or alike tiles', () => {
  const [board] = dealt(1, 14);
  for (const rules of [{}, { metric: 'multi-tile' }, { alike: [[1, 2]] }]) {
    const algorithm = Object.keys(rules).length ? 'bfs' : 'bidirectional';
    const solutions = ORDERS.map((order) => solveSync(board, { ...rules, algorithm, order }));
    const { length } = solveSync(board, rules);
    assert.ok(solutions.every((solution) => solution.optimal && solution.length === length));
    assert.ok(new Set(solutions.map(({ stats }) => stats.expanded)).size > 1);
  }
});

test('a bad order or ties is refused, and so is either where it would be ignored', () => {
  for (const [options, message] of [
    ...['UDL', 'UDLL', 'UDLRU', 'NSWE', '', [...'UDLR']].map((order) => [
      { algorithm: 'bfs', order },
      'order must be the letters U, D, L and R, each once',
    ]),
    [{ algorithm: 'astar', ties: 'fifo' }, 'ties must be one of newest, oldest'],
    [{ order: 'DURL' }, 'order does not go with algorithm auto'],
    [{ algorithm: 'dfs', ties: 'oldest' }, 'only with astar, greedy'],
  ]) {
    assert.throws(() => solveSync('412503', options), refusal('INVALID_OPTION', message));
  }
});
