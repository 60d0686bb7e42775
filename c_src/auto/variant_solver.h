// The `auto` algorithm for pushes and for alike tiles. Up to 10 cells it is a distance table. Above
// that, work is shared between the goal's arrangements and a search that suits the whole puzzle.
#ifndef SW_VARIANT_SOLVER_H
#define SW_VARIANT_SOLVER_H

#include "auto/arrangements.h"
#include "exact/flow_search.h"
#include "exact/pushes/push_search.h"

typedef enum { BY_ARRANGEMENTS, BY_FLOW, BY_COLOURS, SIDES } VariantSide;

typedef struct {
  const Puzzle *puzzle;
  Findings *findings;
  SwPhase phase;
  DistanceTable *distances;
  Arrangements arrangements;
  PushSearch *push_search;
  FlowSearch flow_search;
  Pool flow_pool;
  int flow_pass;
  int efforts[SIDES]; // 0 for a side that takes no part
  int64_t work[SIDES];
} VariantSolver;

// As solver_init. `pool` is outside the budget. False if it failed.
bool variant_solver_init(VariantSolver *solver, const Puzzle *puzzle, Pool *pool, Budget *budget,
                         Findings *findings);

// As solver_step.
int variant_solver_step(VariantSolver *solver, int *work);

void variant_solver_free(VariantSolver *solver);

#endif
