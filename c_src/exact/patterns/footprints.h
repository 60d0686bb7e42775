// A footprint is the set of cells that a group's tiles occupy, together with the region of the
// other cells that the blank is in. Moves of other tiles cost the group nothing and keep its
// footprint. R. Clausecker and A. Reinefeld, Zero-Aware Pattern Databases with 1-Bit Compression
// (2019).
#ifndef SW_PATTERN_FOOTPRINTS_H
#define SW_PATTERN_FOOTPRINTS_H

#include "rules/puzzle.h"

// A bit for each cell.
typedef unsigned CellMask;

// For one set of occupied cells: its first footprint's number in the top 16 bits, and below that
// three bits a cell that say which region the cell is in.
typedef uint64_t Regions;

static inline int footprint_number(Regions regions, int blank) {
  return (int)(regions >> 48) + (int)(regions >> (3 * blank) & 7);
}

// How many of the occupied cells are read before `cell`.
static inline int place_of(CellMask occupied, int cell) {
  return __builtin_popcount(occupied & ((1U << cell) - 1));
}

// The next larger mask with as many cells.
CellMask next_cell_mask(CellMask occupied);

// Numbers the footprints of `occupied` from `*count` on, and advances that.
Regions regions_find(const Puzzle *puzzle, CellMask occupied, int *count);

int footprints_count(const Puzzle *puzzle, int tiles);

typedef struct {
  uint16_t footprint;
  uint8_t hop;
} FootprintMove;

// Each move crosses another of the grid's edges.
enum { MAX_FOOTPRINT_MOVES = 24 };

// Lists the moves of the group's tiles, and returns their count. `regions` is indexed by mask.
// `targets`, unless NULL, gets the mask after each move.
int footprint_moves(const Puzzle *puzzle, const Regions *regions, CellMask occupied, int footprint,
                    FootprintMove *moves, CellMask *targets);

#endif
