// The `auto` algorithm: a first solution at once, then work shared between proving a bound and
// finding shorter solutions, until the two meet.
#ifndef SW_SOLVER_H
#define SW_SOLVER_H

#include "exact/prover.h"
#include "improve/improver.h"

typedef struct {
  const Puzzle *puzzle;
  Budget *budget;
  Findings *findings;
  Pool pool; // outside the budget: there must be an answer at any limit
  Construction construction;
  Prover prover;
  Improver improver;
  Share share;
  SwPhase phase;
  int64_t lead; // of the prover over the improver, in weighted work
} Solver;

// The puzzle is solvable, and in the standard orientation. The findings may hold a solution
// already. In pushes it only improves, and proves nothing.
void solver_init(Solver *solver, const Puzzle *puzzle, Budget *budget, Findings *findings,
                 Share share);

// Works a little more, and adds that to `work`. Returns a SwStatus or SW_NO_MEMORY.
int solver_step(Solver *solver, int *work);

void solver_free(Solver *solver);

#endif
