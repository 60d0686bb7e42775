// `slidewise/small`: breadth-first search alone, for arrays of up to 10 cells.
import { checkedGoal, isList, readArray } from '../api/arrays.ts';
import { describe, PuzzleError } from '../api/errors.ts';
import { errorOf, invalid, isGrid, type Reading, sizeOf, toBoard } from '../api/grid.ts';
import { movesOf } from '../api/moves.ts';
import { checkNames } from '../api/option-names.ts';
import { start } from '../api/start.ts';
import type { GoalName, Solution } from '../api/types.ts';
import { GOALS, type Grid, MAX_TABLE_CELLS, NO_MEMORY, UNREACHABLE } from '../engine/abi.ts';
import { SmallEngine } from '../engine/small-engine.ts';

export { type ErrorCode, PuzzleError } from '../api/errors.ts';
export type { Board, Direction, GoalName, Move, Solution } from '../api/types.ts';

/** Rows of tiles. The blank is 0 or null. */
export type Rows = readonly ArrayLike<number | null>[];

export interface SmallOptions {
  /** A name, or any board of the same size. Default `'blank-last'`. */
  goal?: GoalName | Rows;
}

let current: SmallEngine | undefined;

function engine(): SmallEngine {
  current ??= start(() => new SmallEngine());
  return current;
}

function readRows(input: unknown): Reading {
  if (isList(input)) return readArray(input);
  const advice = typeof input === 'string' ? "; to read text, use 'slidewise'" : '';
  return invalid(`a board is an array of rows here, not ${describe(input)}${advice}`);
}

function readPuzzle(input: unknown, options: SmallOptions = {}): [board: Grid, goal: Grid] {
  checkNames(options, ['goal']);
  const board = readRows(input);
  if (!isGrid(board)) throw errorOf(board);
  if (board.tiles.length > MAX_TABLE_CELLS) {
    const message = `slidewise/small goes up to ${MAX_TABLE_CELLS} cells; for ${sizeOf(board)}, use 'slidewise'`;
    throw new PuzzleError('TOO_LARGE', message);
  }
  const { rows, cols } = board;
  const { goal = 'blank-last' } = options;
  const name = GOALS.find((known) => known === goal);
  return [
    board,
    name ? engine().goal(rows, cols, name) : checkedGoal(rows, cols, goal, readRows(goal)),
  ];
}

/** Whether slides can reach the goal. */
export function isSolvable(board: Rows, options?: SmallOptions): boolean {
  return engine().solvable(...readPuzzle(board, options));
}

/** A shortest solution, worked out on the calling thread. */
export function solveSync(board: Rows, options?: SmallOptions): Solution {
  const began = performance.now();
  const [grid, goal] = readPuzzle(board, options);
  const { length, moves } = engine().solve(grid, goal);
  if (length === NO_MEMORY) throw new PuzzleError('LIMIT_REACHED', 'memory ran out');
  const solvable = length !== UNREACHABLE;
  return {
    board: toBoard(grid),
    goal: toBoard(goal),
    solvable,
    length,
    optimal: true,
    lowerBound: length,
    moves: movesOf(moves),
    stats: {
      algorithm: solvable ? 'distance-table' : 'parity',
      expanded: 0,
      milliseconds: performance.now() - began,
    },
  };
}

/** The proven minimum number of moves, or -1. */
export function slidingPuzzle(board: Rows, options?: SmallOptions): number {
  return solveSync(board, options).length;
}
