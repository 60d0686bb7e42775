// A footprint is the set of cells that a group's tiles occupy, together with the region of the
// other cells that the blank is in. Moves of other tiles cost the group nothing and keep its
// footprint.
// R. Clausecker and A. Reinefeld, Zero-Aware Pattern Databases with 1-Bit Compression (2019).
#ifndef SW_FOOTPRINTS_H
#define SW_FOOTPRINTS_H

#include "rules/puzzle.h"

// Boards stand upright, so none that is small enough is wider than this.
enum { MAX_PATTERN_CELLS = 25, MAX_PATTERN_COLS = 5, MAX_GROUP_TILES = 8 };

// A bit for each cell.
typedef uint32_t CellMask;

// What it takes to spread a mask to the cells beside it.
typedef struct {
  int cols;
  CellMask all;
  CellMask inner; // all but the first column
} Plane;

Plane plane_of(const Puzzle *puzzle);

// The cells that the blank reaches from `region` without leaving `open`.
CellMask flood(const Plane *plane, CellMask region, CellMask open);

// The next larger mask with as many cells.
static inline CellMask next_cell_mask(CellMask occupied) {
  CellMask carried = occupied + (occupied & -occupied);
  return carried | ((occupied ^ carried) >> (__builtin_ctz(occupied) + 2));
}

// How many of the occupied cells are read before `cell`.
static inline int place_of(CellMask occupied, int cell) {
  return __builtin_popcount(occupied & ((1U << cell) - 1));
}

// Whether an odd number of the cells are dark on a chequered board. Each move changes that.
int mask_parity(const Puzzle *puzzle, CellMask cells);

int footprints_count(const Puzzle *puzzle, int tiles);

#endif
