// A beam over the whole board, guided by pattern databases. Since their estimates are lower bounds,
// it also drops every board that cannot beat the best solution so far.
#ifndef SW_PATTERN_BEAM_H
#define SW_PATTERN_BEAM_H

#include "exact/patterns/estimator.h"
#include "rules/path.h"

typedef struct PatternBeam PatternBeam;

// Looks for a solution of at most `longest` moves. NULL if the pool failed.
PatternBeam *pattern_beam_new(const Puzzle *puzzle, Estimator *estimator, int width, int longest,
                              Pool *pool);

// Searches a little more, and adds that to `work` and `expanded`. False once it has ended, having
// written `found` if it met the goal.
bool pattern_beam_step(PatternBeam *search, int *work, uint64_t *expanded, Path *found);

#endif
