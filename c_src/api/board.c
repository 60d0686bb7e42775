// The public functions that answer at once.
#include "exact/distance_table.h"
#include "rules/alike.h"

int sw_goal(int rows, int cols, int name, SwTile *goal) {
  if (!size_is_valid(rows, cols)) return SW_BAD_SIZE;
  if (name < SW_BLANK_LAST || name > SW_SPIRAL || !goal) return SW_BAD_OPTION;
  board_write_goal(rows, cols, (SwGoal)name, goal);
  return 0;
}

int sw_solvable(int rows, int cols, const SwTile *board, const SwTile *goal) {
  int error = boards_check(rows, cols, board, goal);
  return error ? error : board_reaches(rows, cols, board, goal);
}

int sw_arrange(int rows, int cols, const SwTile *board, SwTile *goal, const SwTile *alike) {
  int error = boards_check(rows, cols, board, goal);
  if (error) return error;
  if (!alike_is_valid(rows * cols, alike)) return SW_BAD_OPTION;
  if (alike) alike_arrange(rows, cols, board, goal, alike);
  return 0;
}

int sw_inversions(int rows, int cols, const SwTile *board, const SwTile *goal) {
  int error = boards_check(rows, cols, board, goal);
  return error ? error : board_inversions(rows * cols, board, goal);
}

int sw_source(int rows, int cols, int blank, int direction) {
  if (!size_is_valid(rows, cols)) return SW_BAD_SIZE;
  if (blank < 0 || blank >= rows * cols || direction < 0 || direction >= DIRECTIONS) {
    return SW_BAD_OPTION;
  }
  return board_source(rows, cols, blank, direction);
}

int sw_minimum(int rows, int cols, const SwTile *board, const SwTile *goal) {
  int solvable = sw_solvable(rows, cols, board, goal);
  if (solvable != 1) return solvable ? solvable : SW_UNREACHABLE;
  if (rows * cols > MAX_TABLE_CELLS) return SW_NO_TABLE;
  SwTile tiles[MAX_TABLE_CELLS];
  Puzzle puzzle = {.tiles = tiles};
  puzzle_relabel(&puzzle, rows, cols, board, goal, orientation_standard(rows, cols, goal));
  const DistanceTable *table = distance_table_find(&puzzle);
  return table ? distance_table_lookup(table, &puzzle) : SW_NO_TABLE;
}
