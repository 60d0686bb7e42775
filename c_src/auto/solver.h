// The `auto` algorithm: a first solution at once, then work shared among strategies that raise the
// bound or shorten the solution, until the two meet.
#ifndef SW_SOLVER_H
#define SW_SOLVER_H

#include "auto/arrangements.h"
#include "exact/distance_table.h"
#include "exact/flow_search.h"
#include "exact/prover.h"
#include "exact/pushes/push_search.h"
#include "improve/fetch.h"
#include "improve/improver.h"

// Where several are due, the first goes first.
enum { LOOK_UP, CONSTRUCT, PROVE, IMPROVE, SEARCH_FLOW, SEARCH_COLOURS, STRATEGIES };

typedef struct {
  const Puzzle *puzzle;
  Budget *budget;
  Findings *findings;
  Share share;
  Pool pool; // outside the budget: there must be an answer at any limit
  SwPhase phase;
  int64_t work; // since the first solution
  bool takes_part[STRATEGIES];
  int64_t credit[STRATEGIES]; // the work that each is owed, times the efforts of all
  bool has_many_arrangements;

  // The strategies' own. The prover and the improver work on one arrangement at a time.
  DistanceTable *distances;
  Construction construction;
  Fetch fetch;
  Arrangements arrangements;
  Prover prover;
  Improver improver;
  FlowSearch flow_search;
  PushSearch *push_search;
} Solver;

// The puzzle is solvable, and in the standard orientation. The findings may hold a solution
// already. False if there is no memory.
bool solver_init(Solver *solver, const Puzzle *puzzle, Budget *budget, Findings *findings,
                 Share share);

// Works a little more, and adds that to `work`. Returns a SwStatus or SW_NO_MEMORY.
int solver_step(Solver *solver, int *work);

void solver_free(Solver *solver);

#endif
