// The exercises, by the names that links give them.
import heuristicWorker from './heuristic/heuristic-worker.ts?inline';
import { judge as judgeHeuristic } from './heuristic/judge.ts';
import { reportOf as reportOnHeuristic } from './heuristic/report.ts';
import type { Language } from './languages.ts';
import { judge as judgeMinimum } from './minimum/judge.ts';
import minimumWorker from './minimum/minimum-worker.ts?inline';
import { reportOf as reportOnMinimum } from './minimum/report.ts';
import type { Attempt } from './run/supervise.ts';
import type { Report } from './view/report.ts';

export interface Exercise {
  name: string;
  starters: Record<Language, string>;
  /** The source of the worker that its judge runs. */
  worker: string;
  check(attempt: Attempt): Promise<Report>;
}

export const EXERCISES: Exercise[] = [
  {
    name: 'minimum',
    worker: minimumWorker,
    starters: {
      javascript: `/**
 * @param {number[][]} board such as [[4, 1, 2], [5, 0, 3]]
 * @returns {number} the least number of moves, or -1
 */
function slidingPuzzle(board) {
  // Your search goes here.
}
`,
      python: `def sliding_puzzle(board):
    """The least moves, or -1.

    board: [[4,1,2], [5,0,3]]
    """
    # Your search goes here.
`,
    },
    check: async (attempt) => reportOnMinimum(await judgeMinimum(attempt), attempt),
  },
  {
    name: 'heuristic',
    worker: heuristicWorker,
    starters: {
      javascript: `/**
 * @param {number[][]} board three rows of three
 * @param {number[][]} goal [[1, 2, 3], [4, 5, 6], [7, 8, 0]]
 * @returns {number} a guess at the moves still needed
 */
function heuristic(board, goal) {
  // Never too high, and no help at all.
  return 0;
}
`,
      python: `def heuristic(board, goal):
    """A guess at the moves left.

    Both are 3 lists of 3 ints.
    """
    # Never too high, and no help.
    return 0
`,
    },
    check: async (attempt) => reportOnHeuristic(await judgeHeuristic(attempt), attempt),
  },
];
