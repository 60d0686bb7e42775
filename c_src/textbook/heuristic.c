#include "textbook/heuristic.h"

typedef struct {
  bool is_row;
  int index;
} Line;

static bool in_line(const Puzzle *puzzle, Line line, int cell) {
  return (line.is_row ? puzzle->grid[cell].row : puzzle->grid[cell].col) == line.index;
}

// How many of the tiles that belong in this line must leave it to let the others pass: all but the
// longest increasing subsequence. Counting reversed pairs would overestimate. `cell` is read as
// `tile`.
static int line_conflicts(const Puzzle *puzzle, const SwTile *tiles, Line line, int cell,
                          int tile) {
  int stride = line.is_row ? 1 : puzzle->cols;
  int at = line.is_row ? line.index * puzzle->cols : line.index;
  uint64_t ends = 0; // patience sorting: the least last place for each length
  int conflicts = 0;
  for (int left = line.is_row ? puzzle->cols : puzzle->rows; left > 0; left--, at += stride) {
    int home = at == cell ? tile : tiles[at];
    if (home == puzzle->home || !in_line(puzzle, line, home)) continue;
    uint64_t place = (uint64_t)1 << (line.is_row ? puzzle->grid[home].col : puzzle->grid[home].row);
    uint64_t later = ends & -place;
    conflicts += later != 0;
    ends ^= (later & -later) | place;
  }
  return conflicts;
}

static int tile_estimate(SwHeuristic heuristic, const Puzzle *puzzle, int tile, int cell) {
  return heuristic == SW_MISPLACED ? tile != cell : puzzle_distance(puzzle, tile, cell);
}

int heuristic_estimate(SwHeuristic heuristic, const Puzzle *puzzle, const SwTile *tiles) {
  if (heuristic == SW_ZERO) return 0;
  int estimate = 0;
  for (int cell = 0; cell < puzzle->cells; cell++) {
    if (tiles[cell] != puzzle->home)
      estimate += tile_estimate(heuristic, puzzle, tiles[cell], cell);
  }
  if (heuristic != SW_LINEAR_CONFLICT) return estimate;
  for (int index = 0; index < puzzle->rows + puzzle->cols; index++) {
    Line line = index < puzzle->rows ? (Line){true, index} : (Line){false, index - puzzle->rows};
    estimate += 2 * line_conflicts(puzzle, tiles, line, NO_CELL, 0);
  }
  return estimate;
}

int heuristic_change(SwHeuristic heuristic, const Puzzle *puzzle, const SwTile *tiles, int blank,
                     int source) {
  int tile = tiles[source];
  int change = tile_estimate(heuristic, puzzle, tile, blank) -
               tile_estimate(heuristic, puzzle, tile, source);
  if (heuristic != SW_LINEAR_CONFLICT) return change;

  // Only the tile's home line across the move can change, and only if the tile enters or leaves it.
  bool vertical = puzzle->grid[blank].col == puzzle->grid[source].col;
  Line line = {vertical, vertical ? puzzle->grid[tile].row : puzzle->grid[tile].col};
  bool enters = in_line(puzzle, line, blank);
  if (!enters && !in_line(puzzle, line, source)) return change;
  int cell = enters ? blank : source;
  int with_tile = line_conflicts(puzzle, tiles, line, cell, tile);
  if (with_tile == 0) return change;
  int added = with_tile - line_conflicts(puzzle, tiles, line, cell, puzzle->home);
  return change + 2 * (enters ? added : -added);
}
