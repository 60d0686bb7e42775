// IDA* over pattern databases, for 11 to 25 cells. It takes a batch of boards at a time from each
// depth, and they still come in depth-first order.
#ifndef SW_PATTERN_SEARCH_H
#define SW_PATTERN_SEARCH_H

#include "exact/automaton.h"
#include "exact/patterns/estimator.h"
#include "exact/share.h"
#include "rules/path.h"

typedef struct PatternSearch PatternSearch;

// NULL if the pool failed.
PatternSearch *pattern_search_new(const Puzzle *puzzle, Estimator *estimator,
                                  const Automaton *automaton, Share share, Pool *pool);

// Searches a little more, and returns the work done. Each iteration is at `lower_bound`, and
// raises it. Writes `found` on meeting the goal. A failure shows in the pool.
int pattern_search_step(PatternSearch *search, int *lower_bound, uint64_t *expanded, Path *found);

#endif
