// Holds a heuristic against the true distance of every board of up to 10 cells. The boards come
// breadth first from the goal, so the first fault of each kind is as near the goal as any.
#ifndef SW_AUDIT_H
#define SW_AUDIT_H

#include "exact/distance_table.h"

typedef struct {
  Packed board;
  SwEntry entry;
} Fault;

typedef struct {
  const Puzzle *puzzle;
  DistanceTable table;
  double *estimates; // by the table's index
  Packed board;      // being estimated
  Fault faults[2];   // an overestimate and a jump at most, in the order found
  int fault_count;
} Audit;

bool audit_init(Audit *audit, const Puzzle *puzzle, Pool *pool);

// Writes the board to estimate next. False when there is none, or nothing more to learn.
bool audit_next(Audit *audit, SwTile *tiles);
void audit_judge(Audit *audit, double estimate);

// As sw_entries.
int audit_list(const Audit *audit, SwEntry *entries, SwTile *boards);

#endif
