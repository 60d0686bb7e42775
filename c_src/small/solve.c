// All that the small core adds to the rules and the distance table. It has no jobs.
#include "exact/distance_table.h"

_Static_assert((int)MAX_TABLE_DISTANCE <= (int)SW_MAX_SMALL_MOVES, "every solution fits");

static int walk(const Puzzle *puzzle, int cols, const SwTile *board, SwMove *moves) {
  Budget budget = {.limit = SIZE_MAX};
  DistanceTable *distances = distance_table_hold(puzzle, &budget);
  if (!distances) return SW_NO_MEMORY;
  while (!distances->table.ready) distance_table_build(distances, puzzle);
  Path path = {0};
  distance_table_walk(distances, puzzle, &path);
  cache_let_go(&budget, distances);
  int length = path.pool.failed ? SW_NO_MEMORY : path.length;
  if (length > 0) path_write_moves(&path, puzzle, cols, board, moves);
  path_free(&path);
  return length;
}

int sw_solve_small(int rows, int cols, const SwTile *board, const SwTile *goal, SwMove *moves) {
  int solvable = sw_solvable(rows, cols, board, goal);
  if (solvable < 0) return solvable;
  if (rows * cols > MAX_TABLE_CELLS) return SW_BAD_SIZE;
  if (!solvable) return SW_UNREACHABLE;
  Pool pool = {0};
  Puzzle puzzle = {0};
  bool has_room =
      puzzle_init(&puzzle, &pool, rows, cols, board, goal, orientation_standard(rows, cols, goal));
  int length = has_room ? walk(&puzzle, cols, board, moves) : SW_NO_MEMORY;
  pool_clear(&pool);
  return length;
}
