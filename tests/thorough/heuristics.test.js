// Right and wrong heuristics, in each search that takes one, on every 2x3 board.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { checkAll, SOLVABLE } from '../support/course.js';
import { HEURISTIC_FUNCTIONS } from '../support/heuristics.js';

for (const [name, { heuristic, admissible }] of Object.entries(HEURISTIC_FUNCTIONS)) {
  test(`no false optimal with a heuristic that is ${name}`, () => {
    checkAll({ algorithm: 'greedy', heuristic });
    checkAll({ algorithm: 'astar', weight: 2, heuristic });
    const { longer } = checkAll({ algorithm: 'astar', heuristic });
    if (admissible) assert.equal(longer, 0);
    // Where every sum differs, each round of IDA* gains one board.
    if (name === 'enormous') return;
    const near = SOLVABLE.filter(([, distance]) => distance <= 8);
    const deepening = checkAll({ algorithm: 'idastar', heuristic }, near);
    if (admissible) assert.equal(deepening.longer, 0);
  });
}
