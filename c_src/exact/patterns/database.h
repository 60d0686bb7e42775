// A pattern database: the moves that one group of tiles would need by itself, from any footprint
// and order. Those of disjoint groups add up to a lower bound.
// R. E. Korf and A. Felner, Disjoint Pattern Database Heuristics (2002).
//
// An entry is one bit. It describes the group's level: its distance, plus 1 if its homes have odd
// parity. So bit 0 of any level is the parity of the occupied cells, and the entry need hold only
// bit 1. A move raises or lowers the level by exactly 1, and the two results, being 2 apart, differ
// in bit 1. Whoever knows a distance can therefore follow it from move to move.
#ifndef SW_DATABASE_H
#define SW_DATABASE_H

#include "base/lane.h"
#include "exact/patterns/space.h"

// Where a group belongs.
typedef struct {
  CellMask homes;
  int blank; // the first cell of the region that holds the blank's home
} Pattern;

typedef struct {
  Table table;
  Pattern pattern;
  int row_lanes;
  uint8_t *bits;           // a row of orders for each footprint
  struct Builder *builder; // NULL before and after building
} Database;

static inline uint64_t database_key(const Puzzle *puzzle, Pattern pattern) {
  return table_key(DATABASE_TABLE, puzzle,
                   pattern.homes | (uint32_t)pattern.blank << MAX_PATTERN_CELLS);
}

size_t database_bytes(int tiles, int footprints);
Database *database_hold(const Puzzle *puzzle, Pattern pattern, int footprints, Budget *budget);

static inline int database_bit(const Database *database, uint32_t footprint, int order) {
  return database->bits[sizeof(Lane) * footprint * database->row_lanes + order / 8] >> order % 8 &
         1;
}

// The whole distance, found by walking downhill. `parity` is that of the footprint's cells.
int database_distance(const Database *database, const Space *space, uint32_t footprint, int order,
                      int parity);

#endif
