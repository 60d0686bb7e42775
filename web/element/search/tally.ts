// The work, the memory and the length of each search on one board, counted by running it.
import {
  PuzzleError,
  type Solution,
  type SolveOptions,
  solve,
  solveSync,
} from '../../api/index.ts';
import { PROVABLE_CELLS } from '../../api/limits.ts';
import type { Puzzle } from '../shared/puzzle.ts';
import { cellsOf } from '../shared/values.ts';
import { type Method, traceOptionsOf } from './method.ts';

/** A search that was stopped had expanded `over` boards without reaching the goal. */
export type Tally =
  { expanded: number; stored: number; length: number } | { over: number } | { failure: unknown };

// Up to here, all the searches together take about half a second.
const QUICK_CELLS = 9;
const FIRST_LIMITS = [100, 1000, 10_000, 100_000];

// Either keeps a search to about 50 MB.
export const mostCompared = ({ board }: Puzzle): number =>
  cellsOf(board) <= PROVABLE_CELLS ? 500_000 : 20_000;

const optionsFor = (puzzle: Puzzle, method: Method, expansionLimit: number): SolveOptions => ({
  ...traceOptionsOf(method),
  goal: puzzle.goalRows,
  expansionLimit,
});

const tallyOf = ({ stats: { expanded, stored = 0 }, length }: Solution): Tally => ({
  expanded,
  stored,
  length,
});

const limitOf = (error: unknown) => error instanceof PuzzleError && error.details.limit;

const stoppedBy = (failure: unknown, over: number): Tally =>
  limitOf(failure) === 'expansionLimit' ? { over } : { failure };

export function tally(puzzle: Puzzle, method: Method, signal: AbortSignal): Promise<Tally> {
  const most = mostCompared(puzzle);
  return solve(puzzle.board, { ...optionsFor(puzzle, method, most), signal }).then(
    tallyOf,
    (error) => stoppedBy(error, most),
  );
}

/**
 * For a printer, which cannot wait for a worker. Every search gets a true tally: they run to ever
 * higher limits, and when the time is up each keeps the last that it reached. The first limit
 * ignores the clock. Where it `mayOverrun`, a small board begins with the full limit.
 */
export function tallyNow(
  puzzle: Puzzle,
  methods: Method[],
  time: number,
  mayOverrun: boolean,
): Map<Method, Tally> {
  const deadline = performance.now() + time;
  const most = mostCompared(puzzle);
  const isQuick = mayOverrun && cellsOf(puzzle.board) <= QUICK_CELLS;
  const tallies = new Map<Method, Tally>();
  for (const limit of [...FIRST_LIMITS.filter((limit) => limit < most), most]) {
    for (const method of methods) {
      const before = tallies.get(method);
      const goesAllTheWay = isQuick && typeof method.heuristic === 'string';
      const timeLimit = before ? deadline - performance.now() : Infinity;
      if (before && (goesAllTheWay || !('over' in before) || timeLimit <= 0)) continue;
      const over = goesAllTheWay ? most : limit;
      try {
        const options = { ...optionsFor(puzzle, method, over), timeLimit };
        tallies.set(method, tallyOf(solveSync(puzzle.board, options)));
      } catch (error) {
        if (limitOf(error) !== 'timeLimit') tallies.set(method, stoppedBy(error, over));
      }
    }
  }
  return tallies;
}
