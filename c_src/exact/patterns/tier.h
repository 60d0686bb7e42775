// One tier's pattern databases, held for one job. Groups that are mirror images or rotations of
// each other share a database, each seeing the board its own way.
#ifndef SW_TIER_H
#define SW_TIER_H

#include "exact/patterns/database.h"
#include "exact/patterns/groupings.h"

typedef struct {
  int grouping;
  int index;               // in its grouping
  Orientation orientation; // from the board to the database
  Pattern pattern;
  Space *space;
  Database *database;
} Group;

typedef struct {
  const Puzzle *puzzle;
  Budget *budget; // NULL until it is held
  int groupings;
  int group_count;
  Group groups[MAX_GROUPINGS * MAX_GROUPS];
  size_t building_bytes; // charged until it is built
} Tier;

// Describes a tier without holding it. False if the size has no such tier.
bool tier_plan(Tier *tier, const Puzzle *puzzle, int number);

// About the work of building what the cache lacks: 0 once the tier is ready.
int64_t tier_cost(const Tier *tier);

// The most that the tier would hold, which is while it is built.
size_t tier_bytes(const Tier *tier);

// False, with nothing held, if the budget or the memory does not allow it.
bool tier_hold(Tier *tier, Budget *budget);
void tier_let_go(Tier *tier);

// Builds a little more, and returns the work done: 0 once it is ready, or SW_NO_MEMORY.
int tier_build(Tier *tier);

#endif
