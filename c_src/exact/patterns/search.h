// IDA* over pattern tables, for 11 to 16 cells.
//
// A table lookup is a cache miss, and whether it cuts off is a coin toss for the processor. So the
// search takes a batch of boards at a time from each depth, and weighs their neighbours in loops
// without branches, where the misses overlap. Boards still come in depth-first order.
#ifndef SW_PATTERN_SEARCH_H
#define SW_PATTERN_SEARCH_H

#include "exact/automaton.h"
#include "exact/patterns/tables.h"
#include "rules/path.h"

typedef struct PatternSearch PatternSearch;

// Starts at the findings' lower bound. NULL if the pool failed.
PatternSearch *pattern_search_new(const Puzzle *puzzle, const PatternTables *tables,
                                  const Automaton *automaton, Pool *pool, Findings *findings);

// Searches a little more, and returns the work done. Raises the findings' lower bound, and writes
// `found` on meeting the goal. A failure shows in the pool.
int pattern_search_step(PatternSearch *search, Findings *findings, Path *found);

#endif
