#include "exact/patterns/ladder.h"

#include "exact/automaton.h"

#include <assert.h>
#include <string.h>

enum { ESTIMATOR_WORK = 2000 };

// However much other jobs have spent, a job does not wait for a build that is more than this many
// times its own work.
enum { MAX_WAIT = 16 };

// The work spent on each size and home, over all jobs: many easy boards earn a tier too.
static int64_t spent[MAX_PATTERN_CELLS + 1][MAX_PATTERN_COLS - 1][MAX_PATTERN_CELLS];

void ladder_forget(void) { memset(spent, 0, sizeof spent); }

// The first tier saves nearly all of the work, and each later one about two thirds.
static void price_next(Ladder *ladder) {
  Tier next;
  ladder->next_price = 0;
  if (!tier_plan(&next, ladder->puzzle, ladder->rung + 1)) return;
  int64_t cost = tier_cost(&next) + 1;
  if (ladder->rung > NO_TIER) cost = cost * 3 / 2;
  ladder->next_price = automaton_is_ready() ? cost : cost + AUTOMATON_COST;
}

void ladder_init(Ladder *ladder, const Puzzle *puzzle, Budget *budget) {
  *ladder = (Ladder){.puzzle = puzzle, .pool = {.budget = budget}, .rung = NO_TIER};
}

int ladder_ready_rung(const Ladder *ladder) {
  int ready = NO_TIER;
  Tier tier;
  for (int rung = 0; tier_plan(&tier, ladder->puzzle, rung); rung++) {
    if (tier_cost(&tier) == 0) ready = rung;
  }
  return ready;
}

void ladder_free(Ladder *ladder) {
  tier_let_go(&ladder->tier);
  pool_clear(&ladder->pool);
  ladder->estimator = NULL;
}

void ladder_take(Ladder *ladder, int rung) {
  bool may_climb = rung >= ladder->rung;
  ladder_free(ladder);
  for (; rung > NO_TIER; rung--, may_climb = false) {
    tier_plan(&ladder->tier, ladder->puzzle, rung);
    if (tier_hold(&ladder->tier, ladder->pool.budget)) break;
  }
  ladder->rung = rung;
  ladder->next_price = 0;
  if (may_climb) price_next(ladder);
}

bool ladder_earn(Ladder *ladder, int work, int64_t foreseen) {
  if (!ladder->next_price) return false;
  const Puzzle *puzzle = ladder->puzzle;
  assert(puzzle->cols >= 2);
  int64_t total = spent[puzzle->cells][puzzle->cols - 2][puzzle->home] += work;
  ladder->work += work;
  if (total + foreseen < ladder->next_price) return false;
  if ((ladder->work + foreseen) * MAX_WAIT < ladder->next_price) return false;
  Tier next;
  tier_plan(&next, puzzle, ladder->rung + 1);
  if (tier_bytes(&next) < ladder->pool.budget->limit) return true;
  ladder->next_price = 0;
  return false;
}

int ladder_build(Ladder *ladder, int *lower_bound) {
  if (ladder->rung == NO_TIER || ladder->estimator) return 0;
  int work = tier_build(&ladder->tier);
  if (work) return work;
  ladder->estimator = pool_take(&ladder->pool, sizeof(Estimator));
  if (!ladder->estimator) return SW_NO_MEMORY;
  *lower_bound = larger(*lower_bound, estimator_init(ladder->estimator, &ladder->tier));
  if (ladder->next_price) price_next(ladder); // it may share what has just been built
  return ESTIMATOR_WORK;
}
