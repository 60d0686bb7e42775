import { GOALS, type Grid } from '../engine/abi.ts';
import { readPuzzle } from './boards.ts';
import { counted } from './errors.ts';
import { sameGrid, swapped } from './grid.ts';
import { engine } from './runtime.ts';
import type { BoardInput, Explanation, GoalOptions } from './types.ts';

const isLine = ({ rows, cols }: Grid): boolean => rows === 1 || cols === 1;

// Off a single line any swap will do, so this takes one that puts a tile in its place in the order.
function findFix(board: Grid, goal: Grid): Explanation['fix'] {
  const order = board.tiles.filter(Boolean);
  const wanted = goal.tiles.filter(Boolean);
  let place = order.length - 1;
  while (place > 0 && order[place] === wanted[place]) place--;
  const pair = place > 0 ? [order[place], wanted[place]] : order.slice(-2);
  const [a, b] = [Math.min(...pair), Math.max(...pair)];
  const mended = swapped(board, board.tiles.indexOf(a), board.tiles.indexOf(b));
  return engine().solvable(mended, goal) ? [a, b] : null;
}

function findReason(board: Grid, goal: Grid, solvable: boolean, inversions: number): string {
  if (sameGrid(board, goal)) return 'The board is already the goal.';
  const pairs = `${counted(inversions, 'pair')} of tiles ${inversions === 1 ? 'is' : 'are'} out of order`;
  if (isLine(board)) {
    return solvable
      ? "The tiles are in the goal's order, so only the blank has to move."
      : `${pairs}, and in a single line no tile can pass another.`;
  }
  const parity = solvable ? 'even, as in the goal' : 'odd, and no slide can make it even';
  if (board.cols % 2 === 1) return `${pairs}; that count is ${parity}.`;
  const rowOfBlank = ({ tiles, cols }: Grid) => Math.floor(tiles.indexOf(0) / cols);
  const away = Math.abs(rowOfBlank(board) - rowOfBlank(goal));
  const blank = away ? `${counted(away, 'row')} from its own` : 'in its own row';
  return `${pairs} and the blank is ${blank}; pairs plus rows is ${parity}.`;
}

/** Says why a board can or cannot reach its goal, and how to mend one that cannot. */
export function explain(input: BoardInput, options?: GoalOptions): Explanation {
  const [board, goal] = readPuzzle(input, options);
  const core = engine();
  const solvable = core.solvable(board, goal);
  const inversions = core.inversions(board, goal);
  return {
    solvable,
    inversions,
    reason: findReason(board, goal, solvable, inversions),
    fix: solvable ? null : findFix(board, goal),
    solvableFor: GOALS.filter((name) =>
      core.solvable(board, core.goal(board.rows, board.cols, name)),
    ),
  };
}
