// Fills pattern tables by breadth-first search from the goal, a word of orders at a time.
#ifndef SW_PATTERN_BUILDER_H
#define SW_PATTERN_BUILDER_H

#include "exact/patterns/tables.h"

// The scratch memory for groups of these sizes; both arrays hold MAX_GROUPS.
size_t pattern_builder_bytes(const int *tiles, const int *layouts);

void pattern_builder_init(PatternTables *tables);

// Builds a little more, and returns the work done.
int pattern_builder_step(PatternTables *tables, const Puzzle *puzzle);

#endif
