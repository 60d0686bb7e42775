// The named searches, the fields of a trace, and the heuristics that 796422a added.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import * as api from '../../dist/index.js';
import { digest, recording } from './pin.js';

const pin = recording('searches');

/** Counts the blank too, so it overestimates. */
function differing(board, goal) {
  const homes = goal.flat();
  return board.flat().filter((tile, cell) => tile !== homes[cell]).length;
}

const FIELDS = 'id parent board depth isGoal estimate bound frontier visited fromGoal'.split(' ');

const fieldsOf = (step) => [
  FIELDS.map((field) => step[field]),
  step.neighbours.map(({ move, board, seen, estimate, outcome }) => [
    [move.tile, move.direction],
    [board, seen, estimate, outcome],
  ]),
  step.next.map(({ board, depth, estimate }) => [board, depth, estimate]),
];

test('traces, solutions and counts', () => {
  for (const [board, goal] of [
    ['4 1 2/5 0 3', 'blank-last'],
    ['4 5 0/1 2 3', 'blank-last'],
    ['1 2 3/5 4 0', 'blank-last'],
    ['2 8 3/1 6 4/7 0 5', 'spiral'],
    ['7 2 4/5 0 6/8 3 1', 'blank-first'],
    ['5 1 7 3/9 2 11 4/13 6 15 8/0 10 14 12', 'blank-last'],
  ]) {
    for (const method of [
      ...['bfs', 'dfs', 'iddfs', 'bidirectional', 'greedy', 'astar', 'idastar'].map(
        (algorithm) => ({ algorithm }),
      ),
      { algorithm: 'greedy', heuristic: 'misplaced' },
      { algorithm: 'astar', heuristic: 'linear-conflict', weight: 2.5 },
      { algorithm: 'astar', heuristic: differing },
      { algorithm: 'idastar', heuristic: differing },
    ]) {
      const options = { ...method, goal, timeLimit: Infinity };
      const steps = [];
      let found = false;
      for (const step of api.traceSearch(board, options)) {
        found = step.isGoal;
        if (steps.push(fieldsOf(step)) === 400) break;
      }
      let ending = 'no goal';
      if (found) {
        const { length, lowerBound, optimal, moves, stats } = api.solveSync(board, options);
        ending = [
          `${length} moves ${digest(api.formatMoves(moves))}`,
          `${optimal ? 'proven' : 'at least'} ${lowerBound}`,
          `${stats.algorithm} expanded ${stats.expanded} and stored ${stats.stored}`,
        ].join(', ');
      }
      const name = [board, goal, ...Object.values(method).map((one) => one.name ?? one)];
      pin.same(name.join(', '), `${steps.length} steps, ${digest(steps)}, ${ending}`);
    }
  }
});

test('a trace ends at its expansionLimit', () => {
  const trace = api.traceSearch('4 5 0/1 2 3', { expansionLimit: 5 });
  assert.throws(() => [...trace], { code: 'LIMIT_REACHED' });
});

test("what a caller's heuristic throws ends the call", async () => {
  const error = new Error('mine');
  const heuristic = () => assert.fail(error);
  await assert.rejects(api.solve('4 1 2/5 0 3', { algorithm: 'astar', heuristic }), error);
});

test('checkHeuristic', () => {
  const size = { rows: 2, cols: 3 };
  for (const name of ['misplaced', 'manhattan', 'linear-conflict']) {
    pin.fits(`checkHeuristic ${name}`, api.checkHeuristic(name, { ...size, goal: 'spiral' }));
  }
  // Several boards are as near the goal, so the counter-examples are checked and not recorded.
  const { admissible, overestimate, consistent, jump } = api.checkHeuristic(differing, size);
  const estimateOf = (board) => differing(board, api.goalBoard(2, 3));
  assert.deepEqual([admissible, consistent], [false, false]);
  assert.deepEqual([overestimate.estimate, overestimate.minimum], [2, 1]);
  assert.equal(api.slidingPuzzle(overestimate.board), 1);
  const after = api.applyMoves(jump.board, [jump.move]);
  assert.ok(Math.abs(estimateOf(jump.board) - estimateOf(after)) > 1);
});
