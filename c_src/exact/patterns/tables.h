// Additive pattern tables: for each group of tiles, the moves that those tiles alone need from any
// footprint and order. R. E. Korf and A. Felner, Disjoint Pattern Database Heuristics (2002).
//
// A move changes one group's distance by exactly 1, so an entry keeps only bit 1 of the distance,
// which tells up from down.
#ifndef SW_PATTERN_TABLES_H
#define SW_PATTERN_TABLES_H

#include "exact/patterns/footprints.h"
#include "exact/patterns/groups.h"
#include "exact/patterns/orders.h"
#include "exact/table_key.h"
#include "rules/rank.h"

// What groups of one size share.
typedef struct {
  Orders orders;
  int footprints;
  int *first_move; // for building: by footprint, into `moves`
  FootprintMove *moves;
} Space;

typedef struct {
  CellMask homes;
  const Space *space;
  int row_bytes;
  uint8_t *bits; // a row of orders for each footprint
} Group;

typedef struct {
  Table table;
  int group_count;
  int space_count;
  Group groups[MAX_GROUPS];
  Space spaces[MAX_GROUPS];
  uint8_t group_of[MAX_PACKED_CELLS];
  Regions *regions; // by mask; masks of different sizes never collide
  struct PatternBuilder *builder;
} PatternTables;

static inline int group_bit(const Group *group, int footprint, int order) {
  return group->bits[(size_t)footprint * group->row_bytes + order / 8] >> (order % 8) & 1;
}

typedef struct {
  CellMask occupied;
  int order;
  int distance;
} GroupState;

// Finds one group on a board, and its full distance by walking downhill.
GroupState pattern_tables_measure(const PatternTables *tables, const Puzzle *puzzle, int group,
                                  Packed board, int blank);

#endif
