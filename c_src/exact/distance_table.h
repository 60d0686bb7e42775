// One breadth-first search from the goal gives the distance of every board of up to 10 cells.
// After that a minimum is a lookup, and a shortest path is a walk downhill.
#ifndef SW_DISTANCE_TABLE_H
#define SW_DISTANCE_TABLE_H

#include "exact/table_key.h"
#include "rules/path.h"
#include "rules/rank.h"

enum { MAX_TABLE_CELLS = 10, MAX_TABLE_DISTANCE = 63 };

typedef struct {
  Table table;
  int orders;         // that are reachable with the blank on one cell
  uint8_t *distances; // each one too high, so that 0 is "not met"
  int counts[MAX_TABLE_DISTANCE + 1];
  int goals;     // arrangements that are still to be put in the queue
  Packed *queue; // a ring
  int queue_size;
  int head;
  int tail;
} DistanceTable;

DistanceTable *distance_table_hold(const Puzzle *puzzle, Budget *budget);

// The finished table for this size, goal and metric, or NULL.
const DistanceTable *distance_table_find(const Puzzle *puzzle);

// Builds a little more, and returns the work done.
int distance_table_build(DistanceTable *table, const Puzzle *puzzle);

// These two need a finished table and a solvable puzzle.
int distance_table_lookup(const DistanceTable *table, const Puzzle *puzzle);
void distance_table_walk(const DistanceTable *table, const Puzzle *puzzle, Path *path);

// For a caller that watches the search, in a zeroed table of its own. A failure shows in the pools.
void distance_table_init(DistanceTable *table, const Puzzle *puzzle, Pool *pool, Pool *scratch);

// Expands one more board, the nearest the goal first, and writes it. False if none is left.
bool distance_table_expand(DistanceTable *table, const Puzzle *puzzle, Packed *expanded);

// Ranks 2n and 2n + 1 differ by one swap, so only one of them is reachable and they share an index.
static inline int distance_table_index(const DistanceTable *table, int cells, Packed board,
                                       int blank) {
  return blank * table->orders + packed_rank(board, cells, blank) / 2;
}

#endif
