// Fills pattern tables by breadth-first search from the goal, a word of orders at a time.
#ifndef SW_PATTERN_BUILDER_H
#define SW_PATTERN_BUILDER_H

#include "exact/patterns/tables.h"

// About the work of building a tier; 0 if the size has no such tier.
int64_t pattern_tables_cost(const Puzzle *puzzle, int tier);

// The most that a tier holds, which is while it is built.
size_t pattern_tables_bytes(const Puzzle *puzzle, int tier);

bool pattern_tables_ready(const Puzzle *puzzle, int tier);
PatternTables *pattern_tables_hold(const Puzzle *puzzle, int tier, Budget *budget);

// Builds a little more, and returns the work done.
int pattern_builder_step(PatternTables *tables, const Puzzle *puzzle);

#endif
