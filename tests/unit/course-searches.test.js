// Every search of a course, against the oracle: its answers, its claims and its books.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { scramble, slidingPuzzle, solve, solveSync, traceSearch } from '../../dist/index.js';
import { boardsOf, checkAll, GOAL, SOLVABLE } from '../support/course.js';
import { refusal } from '../support/errors.js';
import { HEURISTIC_FUNCTIONS, manhattan } from '../support/heuristics.js';
import {
  blankLast,
  distancesFrom,
  keyOf,
  neighboursOf,
  replay,
  rowsOf,
} from '../support/oracle.js';

const UNSOLVABLE = boardsOf(rowsOf([1, 2, 3, 5, 4, 0], 3));

for (const algorithm of ['iddfs', 'bidirectional']) {
  test(`${algorithm} proves every 2x3 board, and boards of other shapes and goals`, () => {
    assert.deepEqual(checkAll({ algorithm }), { longer: 0, unproven: 0 });
    for (const goal of [[[0, 1]], [[1, 0, 2, 3]], blankLast(2, 2), rowsOf([5, 3, 0, 1, 2, 4], 2)])
      assert.deepEqual(checkAll({ algorithm }, boardsOf(goal), goal), { longer: 0, unproven: 0 });
  });
}

for (const options of [
  { algorithm: 'dfs' },
  { algorithm: 'greedy' },
  { algorithm: 'astar', weight: 3 },
]) {
  test(`${Object.values(options).join(' ')} solves every 2x3 board, and claims no more than it knows`, () => {
    const { longer, unproven } = checkAll(options);
    assert.ok(longer > 0 && unproven >= longer && unproven < SOLVABLE.length);
  });
}

test('a weight bounds how much longer a solution can be', () => {
  for (const weight of [1, 1.5, 2]) {
    for (const [board, minimum] of SOLVABLE)
      assert.ok(solveSync(board, { algorithm: 'astar', weight }).length <= weight * minimum);
  }
});

test('every search answers -1 on every unsolvable 2x3 board', () => {
  for (const algorithm of ['dfs', 'iddfs', 'greedy', 'bidirectional']) {
    for (const [board] of UNSOLVABLE) assert.equal(slidingPuzzle(board, { algorithm }), -1);
  }
  const counts = ['dfs', 'greedy', 'bidirectional'].map(
    (algorithm) => [...traceSearch('123540', { algorithm })].length,
  );
  assert.deepEqual(counts, [360, 360, 720]);
});

test('a function that is a named heuristic gives the same trace', () => {
  for (const algorithm of ['astar', 'idastar', 'greedy']) {
    const [own, named] = [manhattan, 'manhattan'].map((heuristic) => [
      ...traceSearch('2 8 3/1 6 4/0 7 5', { algorithm, heuristic, goal: '1 3 0/8 2 4/7 6 5' }),
    ]);
    assert.deepEqual(own, named);
  }
});

const ORDERS = {
  bfs: (waiting) => waiting,
  dfs: (waiting) => waiting.toReversed(),
  greedy: (waiting) => waiting.toReversed().sort((a, b) => a.estimate - b.estimate),
  astar: (waiting, weight = 1) =>
    waiting
      .toReversed()
      .sort((a, b) => a.depth + weight * a.estimate - (b.depth + weight * b.estimate)),
};

for (const options of [
  { algorithm: 'bfs' },
  { algorithm: 'dfs' },
  { algorithm: 'greedy' },
  { algorithm: 'astar' },
  { algorithm: 'astar', weight: 2.5 },
  { algorithm: 'astar', heuristic: HEURISTIC_FUNCTIONS.inconsistent.heuristic },
]) {
  test(`the frontier of ${Object.keys(options)
    .map((key) => options[key].name ?? options[key])
    .join(' ')} is that of a plain list`, () => {
    const { algorithm, weight, heuristic = manhattan } = options;
    const guess = (board) => (/bfs|dfs/.test(algorithm) ? 0 : heuristic(board, GOAL));
    const outcomes = new Set();
    for (const start of [
      [4, 5, 0, 1, 2, 3],
      [1, 2, 3, 5, 4, 0],
    ].map((tiles) => rowsOf(tiles, 3))) {
      let waiting = [{ board: start, depth: 0, estimate: guess(start) }];
      const depths = new Map([[keyOf(start), 0]]);
      const without = (board) => waiting.filter((other) => keyOf(other.board) !== keyOf(board));
      for (const step of traceSearch(start, options)) {
        const { board, depth, estimate } = step;
        assert.deepEqual({ board, depth, estimate }, ORDERS[algorithm](waiting, weight)[0]);
        waiting = without(board);
        for (const neighbour of step.neighbours) {
          const known = depths.get(keyOf(neighbour.board));
          const isShorter = algorithm === 'astar' && depth + 1 < known;
          const outcome = known === undefined ? 'new' : isShorter ? 'shorter' : 'seen';
          const estimate = guess(neighbour.board);
          assert.deepEqual(
            [neighbour.outcome, neighbour.seen, neighbour.estimate],
            [outcome, outcome !== 'new', estimate],
          );
          outcomes.add(outcome);
          if (outcome === 'seen') continue;
          depths.set(keyOf(neighbour.board), depth + 1);
          waiting = [
            ...without(neighbour.board),
            { board: neighbour.board, depth: depth + 1, estimate },
          ];
        }
        assert.deepEqual(step.next, ORDERS[algorithm](waiting, weight).slice(0, 12));
        assert.deepEqual([step.frontier, step.visited], [waiting.length, depths.size]);
      }
    }
    assert.equal(outcomes.has('shorter'), algorithm === 'astar');
  });
}

for (const algorithm of ['idastar', 'iddfs']) {
  test(`${algorithm} cuts what is past its bound, and takes the rest from a stack`, () => {
    const steps = [...traceSearch('1 2 0/3 4 5', { algorithm })];
    let [stack, cut] = [[], []];
    for (const { id, board, depth, estimate, bound, neighbours, next, frontier } of steps) {
      if (depth > 0) assert.deepEqual({ board, depth, estimate }, stack.shift());
      else if (id > 0) assert.deepEqual([bound, stack], [Math.min(...cut.splice(0)), []]);
      const sumOf = (neighbour) => depth + 1 + neighbour.estimate;
      for (const neighbour of neighbours) {
        assert.equal(
          neighbour.estimate,
          algorithm === 'iddfs' ? 0 : manhattan(neighbour.board, GOAL),
        );
        if (!neighbour.seen)
          assert.equal(neighbour.outcome, sumOf(neighbour) > bound ? 'cut' : 'new');
        if (neighbour.outcome === 'cut') cut.push(sumOf(neighbour));
      }
      const fresh = neighbours.filter(({ outcome }) => outcome === 'new');
      stack = [
        ...fresh.map(({ board, estimate }) => ({ board, depth: depth + 1, estimate })),
        ...stack,
      ];
      assert.deepEqual([next, frontier], [stack.slice(0, 12), stack.length]);
    }
    assert.ok(steps.at(-1).isGoal && steps[0].bound < steps.at(-1).bound);
  });
}

test('a bidirectional trace grows from both ends, and leads by parents from the start to the goal', () => {
  const toGoal = distancesFrom(GOAL);
  for (const [start, minimum] of SOLVABLE) {
    const steps = [...traceSearch(start, { algorithm: 'bidirectional' })];
    const fromEnds = [distancesFrom(start), toGoal];
    for (const { board, depth, fromGoal, parent, neighbours } of steps) {
      assert.equal(depth, fromEnds[Number(fromGoal)].get(keyOf(board)));
      for (const { move, board: other } of neighbours)
        assert.deepEqual(replay(board, [move]), other);
      if (parent === null) continue;
      assert.equal(steps[parent].depth, depth - 1);
      assert.ok(neighboursOf(steps[parent].board).map(keyOf).includes(keyOf(board)));
    }
    const { board, depth, isGoal } = steps.at(-1);
    assert.deepEqual([board, depth, isGoal], [GOAL, minimum, true]);
  }
});

test('stats give the work and the memory of the trace', () => {
  const board = scramble({ rows: 3, cols: 3, seed: 1, moves: 12 });
  for (const algorithm of ['bfs', 'iddfs', 'bidirectional', 'greedy', 'astar', 'idastar']) {
    const steps = [...traceSearch(board, { algorithm })];
    const held = steps.map(
      ({ visited, frontier, bound }) => visited + (bound === null ? 0 : frontier),
    );
    const { expanded, stored } = solveSync(board, { algorithm }).stats;
    assert.deepEqual([expanded, stored], [steps.length, Math.max(...held)]);
    assert.equal(
      solveSync(board, { algorithm, expansionLimit: expanded }).stats.expanded,
      expanded,
    );
    assert.throws(
      () => solveSync(board, { algorithm, expansionLimit: expanded - 1 }),
      refusal('LIMIT_REACHED', `expansionLimit is ${expanded - 1}`),
    );
  }
});

test('slidingPuzzle gives no number that a search has not proven', () => {
  assert.equal(slidingPuzzle('123405', { algorithm: 'greedy' }), 1);
  assert.throws(
    () => slidingPuzzle('450123', { algorithm: 'greedy' }),
    refusal('LIMIT_REACHED', 'proves no minimum'),
  );
});

test('a combination that is not offered names both options', () => {
  for (const [options, text] of [
    [{ weight: 2 }, 'weight does not go with algorithm auto'],
    [{ weight: 2, algorithm: 'idastar' }, 'weight does not go with algorithm idastar'],
    [{ heuristic: manhattan }, 'heuristic function does not go with algorithm auto'],
    [
      { heuristic: manhattan, algorithm: 'dfs' },
      'heuristic function does not go with algorithm dfs',
    ],
    [{ expansionLimit: 5 }, 'expansionLimit does not go with algorithm auto'],
    ...[0.5, Infinity, Number.NaN, '2'].map((weight) => [
      { weight, algorithm: 'astar' },
      'weight must be',
    ]),
  ]) {
    assert.throws(() => solveSync('412503', options), refusal('INVALID_OPTION', text));
  }
  assert.throws(
    () => traceSearch('412503', { weight: 2 }),
    refusal('INVALID_OPTION', 'algorithm bfs'),
  );
});

test('what a heuristic throws ends the call, and a bad value is refused with its board', async () => {
  const error = new RangeError('mine');
  const options = {
    algorithm: 'astar',
    heuristic: (board) => (board[0][0] === 0 ? assert.fail(error) : 0),
  };
  assert.throws(() => solveSync('412503', options), error);
  assert.throws(() => [...traceSearch('412503', options)], error);
  await assert.rejects(solve('412503', options), error);
  for (const value of [-1, Number.NaN, Infinity, '3', undefined, Promise.resolve(1)]) {
    assert.throws(
      () => solveSync('412503', { algorithm: 'greedy', heuristic: () => value }),
      refusal('INVALID_OPTION', 'for 4 1 2/5 0 3'),
    );
  }
  assert.equal(slidingPuzzle('412503', { algorithm: 'astar' }), 5);
});

test('a heuristic may change its arguments, call the package, or cancel its own call', async () => {
  const heuristic = (board, goal) => {
    const minimum = slidingPuzzle(board, { goal, algorithm: 'astar' });
    board.reverse();
    goal.length = 0;
    return minimum;
  };
  const { length, stats } = solveSync('450123', { algorithm: 'astar', heuristic });
  assert.deepEqual([length, stats.expanded], [21, 22]);

  const controller = new AbortController();
  let calls = 0;
  const cancels = () => (++calls === 10 ? (controller.abort('enough') ?? 0) : 0);
  const call = solve('450123', {
    algorithm: 'astar',
    heuristic: cancels,
    signal: controller.signal,
  });
  await assert.rejects(call, (reason) => reason === 'enough');
  assert.equal(calls, 10);
});

test('under solve a heuristic runs in slices, and the time limit holds', async () => {
  let turns = 0;
  const timer = setInterval(() => turns++, 1);
  const seen = new Set();
  const heuristic = () => seen.add(turns) && 0;
  const options = { algorithm: 'idastar', heuristic, timeLimit: 400 };
  await assert.rejects(solve('8 6 7/2 5 4/3 0 1', options), refusal('LIMIT_REACHED', 'timeLimit'));
  clearInterval(timer);
  assert.ok(seen.size > 1);
});
