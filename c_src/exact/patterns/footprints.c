#include "exact/patterns/footprints.h"

#include <assert.h>

Plane plane_of(const Puzzle *puzzle) {
  assert(puzzle->cells <= MAX_PATTERN_CELLS);
  Plane plane = {.cols = puzzle->cols, .all = (1U << puzzle->cells) - 1};
  for (int cell = 0; cell < puzzle->cells; cell++) {
    plane.inner |= (CellMask)(puzzle->grid[cell].col > 0) << cell;
  }
  return plane;
}

CellMask flood(const Plane *plane, CellMask region, CellMask open) {
  for (CellMask before = 0; region != before;) {
    before = region;
    region = (region | (region << 1 & plane->inner) | (region & plane->inner) >> 1) & open;
    region = (region | region << plane->cols | region >> plane->cols) & open;
  }
  return region;
}

int mask_parity(const Puzzle *puzzle, CellMask cells) {
  int sum = 0;
  for (; cells; cells &= cells - 1) sum += puzzle_distance(puzzle, 0, __builtin_ctz(cells));
  return sum & 1;
}

// Counting takes milliseconds, so each count is made once.
int footprints_count(const Puzzle *puzzle, int tiles) {
  static int counts[MAX_PATTERN_CELLS + 1][MAX_PATTERN_COLS + 1][MAX_GROUP_TILES + 1];
  assert(puzzle->cols <= MAX_PATTERN_COLS && tiles <= MAX_GROUP_TILES);
  Plane plane = plane_of(puzzle);
  int *count = &counts[puzzle->cells][puzzle->cols][tiles];
  if (*count) return *count;
  for (CellMask mask = (1U << tiles) - 1; mask <= plane.all; mask = next_cell_mask(mask)) {
    for (CellMask open = plane.all ^ mask; open; ++*count)
      open ^= flood(&plane, open & -open, open);
  }
  return *count;
}
