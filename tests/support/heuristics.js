// Heuristics as readers write them, right and wrong. They share no code with the product.
const offsets = (board, goal) => {
  const [cols, homes] = [board[0].length, goal.flat()];
  return board.flat().flatMap((tile, cell) => {
    const home = homes.indexOf(tile);
    const offset = [
      Math.floor(home / cols) - Math.floor(cell / cols),
      (home % cols) - (cell % cols),
    ];
    return tile ? [offset.map(Math.abs)] : [];
  });
};

export const manhattan = (board, goal) =>
  offsets(board, goal).reduce((sum, [down, across]) => sum + down + across, 0);
const euclid = (board, goal) =>
  offsets(board, goal).reduce((sum, offset) => sum + Math.hypot(...offset), 0);
const noise = (board) => board.flat().reduce((hash, tile) => (hash * 31 + tile * 7) % 101, 3);
const inconsistent = (board, goal) => (noise(board) % 2) * manhattan(board, goal);

/** From the weakest to the strongest. */
export const HEURISTIC_NAMES = ['misplaced', 'manhattan', 'linear-conflict'];

export const HEURISTIC_FUNCTIONS = {
  'always 0': { heuristic: () => 0, admissible: true },
  fractional: { heuristic: euclid, admissible: true },
  inconsistent: { heuristic: inconsistent, admissible: true },
  'above 0 at the goal': { heuristic: (board, goal) => manhattan(board, goal) + 4 },
  'too high': { heuristic: (board, goal) => 3 * manhattan(board, goal) },
  backwards: { heuristic: (board, goal) => Math.max(0, 8 - manhattan(board, goal)) },
  noise: { heuristic: (board) => noise(board) % 7 },
  enormous: { heuristic: (board) => (noise(board) / 100) * Number.MAX_VALUE },
};
