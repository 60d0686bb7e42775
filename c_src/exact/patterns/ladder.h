// Climbs a size's tiers. The next is due once it would have saved about as much work as it costs,
// so an easy board never pays for a build, and a hard one pays at most about double.
#ifndef SW_LADDER_H
#define SW_LADDER_H

#include "exact/patterns/estimator.h"

enum { NO_TIER = -1 };

typedef struct {
  const Puzzle *puzzle;
  Pool pool;
  int rung; // the number of the tier that is held
  Tier tier;
  Estimator *estimator; // NULL until that is built
  int64_t next_price;   // 0 where there is no next, or no room for it
  int64_t work;
} Ladder;

// Holds nothing yet. The puzzle is upright.
void ladder_init(Ladder *ladder, const Puzzle *puzzle, Budget *budget);

// The highest tier that the cache holds ready, or NO_TIER.
int ladder_ready_rung(const Ladder *ladder);

// Takes the highest tier that memory allows, from `rung` down. After a refusal it climbs no more.
void ladder_take(Ladder *ladder, int rung);

// Counts work that a higher tier would have saved. `foreseen` is more that is all but certain to
// come. True if the next tier is due, and within the budget's limit.
bool ladder_earn(Ladder *ladder, int work, int64_t foreseen);

// Builds a little more, and returns the work done: 0 once there is nothing to build, or
// SW_NO_MEMORY. Raises `lower_bound` on finishing.
int ladder_build(Ladder *ladder, int *lower_bound);

void ladder_free(Ladder *ladder);

// Forgets how much work each size has cost.
void ladder_forget(void);

#endif
