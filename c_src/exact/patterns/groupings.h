// Which tiles share a pattern database. A tier is a few groupings, each of which gives its own
// lower bound. Higher tiers have larger groups: slower to build, faster to use.
#ifndef SW_GROUPINGS_H
#define SW_GROUPINGS_H

#include "exact/patterns/footprints.h"

enum { MAX_GROUPS = 4, MAX_GROUPINGS = 4 };

// The homes of each group's tiles. Groups that are not needed are empty.
typedef struct {
  CellMask groups[MAX_GROUPS];
} Grouping;

// Writes a tier's groupings, and returns their count: 0 if the size has no such tier.
// The puzzle has the standard orientation.
int groupings_of(const Puzzle *puzzle, int tier, Grouping *groupings);

#endif
