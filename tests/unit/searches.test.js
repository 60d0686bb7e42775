// The named algorithms, and watching them.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { scramble, solveSync, traceSearch } from '../../dist/index.js';
import { SLOW_BOARD } from '../support/boards.js';
import { refusal } from '../support/errors.js';
import { HEURISTIC_NAMES } from '../support/heuristics.js';
import { distancesFrom, keyOf, neighboursOf, replay } from '../support/oracle.js';

test('an estimate carried along the search equals a fresh one', () => {
  for (const heuristic of HEURISTIC_NAMES) {
    const options = { algorithm: 'astar', heuristic, goal: 'spiral' };
    for (const step of traceSearch(
      scramble({ rows: 3, cols: 4, goal: 'spiral', seed: 1 }),
      options,
    )) {
      const [fresh] = traceSearch(step.board, options);
      assert.equal(step.estimate, fresh.estimate);
      if (step.id === 1000) break;
    }
  }
});

for (const algorithm of ['bfs', 'astar']) {
  test(`a trace of ${algorithm} keeps true books`, () => {
    const start = [
      [4, 5, 0],
      [1, 2, 3],
    ];
    const distances = distancesFrom(start);
    const steps = [...traceSearch(start, { algorithm })];
    const seen = new Set([keyOf(start)]);
    for (const [id, step] of steps.entries()) {
      assert.equal(step.id, id);
      assert.equal(step.depth, distances.get(keyOf(step.board)));
      assert.equal(step.isGoal, id === steps.length - 1);
      assert.equal(step.bound, null);
      if (id === 0) assert.equal(step.parent, null);
      else
        assert.ok(
          steps[step.parent].neighbours.some(({ board }) => keyOf(board) === keyOf(step.board)),
        );
      if (step.isGoal) break;
      assert.deepEqual(
        step.neighbours.map(({ board }) => keyOf(board)).sort(),
        neighboursOf(step.board).map(keyOf).sort(),
      );
      for (const neighbour of step.neighbours) {
        assert.deepEqual(replay(step.board, [neighbour.move]), neighbour.board);
        assert.equal(neighbour.seen, seen.has(keyOf(neighbour.board)));
        seen.add(keyOf(neighbour.board));
      }
      assert.equal(step.visited, seen.size);
      assert.equal(step.frontier, seen.size - id - 1);
    }
    assert.equal(steps.at(-1).depth, 21);
    assert.equal(solveSync(start, { algorithm }).stats.expanded, steps.length);
  });
}

test('IDA* raises its bound until it is the minimum', () => {
  const steps = [...traceSearch('4 5 0/1 2 3', { algorithm: 'idastar' })];
  assert.deepEqual([...new Set(steps.map(({ bound }) => bound))].at(-1), 21);
  assert.ok(steps.every(({ depth, estimate, bound }) => depth + estimate <= bound));
  assert.equal(solveSync('4 5 0/1 2 3', { algorithm: 'idastar' }).stats.expanded, steps.length);
});

test('on an unsolvable board a trace uses up the other half', () => {
  const steps = [...traceSearch('1 2 3/5 4 0')];
  assert.equal(steps.length, 360);
  assert.ok(steps.every(({ isGoal }) => !isGoal));
  assert.equal(steps.at(-1).frontier, 0);
});

test('traces are lazy, and several may be open at once', () => {
  const [a, b] = [traceSearch(SLOW_BOARD), traceSearch(SLOW_BOARD)];
  for (let step = 0; step < 50; step++) {
    const first = a.next().value;
    solveSync('8 6 7/2 5 4/3 0 1');
    assert.deepEqual(b.next().value, first);
  }
  a.return();
  assert.ok(a.next().done);
  assert.equal(b.next().value.id, 50);
});

test('waiting does not count toward the time limit of a trace', async () => {
  const trace = traceSearch('4 1 2/5 0 3', { timeLimit: 300 });
  trace.next();
  await new Promise((resolve) => setTimeout(resolve, 350));
  assert.ok([...trace].at(-1).isGoal);
});

test('a named algorithm stops at its limits', () => {
  for (const algorithm of ['bfs', 'astar', 'idastar']) {
    assert.throws(
      () => solveSync(SLOW_BOARD, { algorithm, timeLimit: 10 }),
      refusal('LIMIT_REACHED', 'timeLimit'),
    );
    assert.throws(
      () => solveSync(SLOW_BOARD, { algorithm, memoryLimit: 100 }),
      refusal('LIMIT_REACHED', 'memoryLimit'),
    );
    assert.throws(
      () => [...traceSearch(SLOW_BOARD, { algorithm, timeLimit: 5 })],
      refusal('LIMIT_REACHED'),
    );
  }
  assert.throws(
    () => traceSearch('412503', { algorithm: 'auto' }),
    refusal('INVALID_OPTION', 'bfs'),
  );
});
