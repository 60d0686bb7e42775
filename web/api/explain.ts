import { GOALS, type Grid } from '../engine/abi.ts';
import { isSolvable, readPuzzle } from './boards.ts';
import { sameGrid, swapped, toBoard } from './grid.ts';
import { inEnglish } from './phrases.ts';
import { reasonOf } from './reason.ts';
import { engine } from './runtime.ts';
import type { BoardInput, Explanation, PuzzleOptions } from './types.ts';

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

// For a solvable board. Where a swap leaves it solvable, parity is not the reason.
function survivesSwap(board: Grid, options?: PuzzleOptions): boolean {
  if (board.rows === 1 || board.cols === 1) return false;
  const { tiles } = swapped(board, board.tiles.indexOf(1), board.tiles.indexOf(2));
  return isSolvable(tiles, { ...options, cols: board.cols });
}

/** Says why a board can or cannot reach its goal, and how to mend one that cannot. */
export function explain(input: BoardInput, options?: PuzzleOptions): Explanation {
  const [board, goal] = readPuzzle(input, options);
  const core = engine();
  const solvable = core.solvable(board, goal);
  const inversions = core.inversions(board, goal);
  const reason = () => {
    if (sameGrid(board, goal)) return 'The board is already the goal.';
    if (solvable && survivesSwap(board, options)) {
      return 'Trading the places of alike tiles changes the parity, so every board can be solved.';
    }
    return inEnglish(reasonOf(toBoard(board), toBoard(goal), { solvable, inversions }));
  };
  return {
    solvable,
    inversions,
    reason: reason(),
    fix: solvable ? null : findFix(board, goal),
    solvableFor: GOALS.filter((name) =>
      isSolvable(board.tiles, { ...options, cols: board.cols, goal: name }),
    ),
  };
}
