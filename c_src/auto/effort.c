#include "auto/effort.h"

#include "exact/distance_table.h"

#include <limits.h>

// A random board of up to this many cells can be proven within a minute or so.
enum { EASY_CELLS = 16, HOPEFUL_CELLS = 20 };

// The effort while the best solution is at most `slack` moves above the bound.
typedef struct {
  int slack;
  int effort;
} Band;

static const Band EASY[] = {{2, 60}, {INT_MAX, 52}};
static const Band HOPEFUL[] = {{10, 52}, {16, 32}, {INT_MAX, 12}};
static const Band HARD[] = {{4, 48}, {6, 32}, {8, 12}, {INT_MAX, 4}};
static const Band WITHOUT_TABLES[] = {{6, 32}, {30, 5}, {INT_MAX, 1}};

// A hard board's caller may not wait for the tables, and must get a good solution all the same.
static const Band BUILDING_HARD[] = {{10, 48}, {INT_MAX, 16}};

enum { NEARLY_ALL = WHOLE_EFFORT - 1 };

// A beam that has had its share of this much work on an easy board seldom gains any more.
enum { LONG_PROOF_WORK = 60000000 };

// The work that the prover gets to itself: enough for a lightly scrambled board.
enum { HEAD_START = 100000 };

static int slack_of(const Prover *prover, const Findings *findings) {
  return findings->length - prover->lower_bound;
}

static int hope_of(const Prover *prover, const Findings *findings) {
  int cells = prover->puzzle->cells;
  if (prover->building && cells <= HOPEFUL_CELLS) return NEARLY_ALL;
  int64_t work_of_all_shares = prover->work * prover->share.count;
  bool has_tables = prover->ladder.estimator;
  if (cells <= EASY_CELLS && (!has_tables || work_of_all_shares > LONG_PROOF_WORK))
    return NEARLY_ALL;
  const Band *band = cells <= EASY_CELLS ? EASY : cells <= HOPEFUL_CELLS ? HOPEFUL : HARD;
  if (!has_tables) band = WITHOUT_TABLES;
  if (prover->building) band = BUILDING_HARD;
  while (slack_of(prover, findings) > band->slack) band++;
  return band->effort;
}

int effort_to_prove(const Prover *prover, const Findings *findings) {
  return prover->work < HEAD_START ? WHOLE_EFFORT : hope_of(prover, findings);
}

// A smaller table is done before a beam could be of use.
int effort_to_build(const Puzzle *puzzle, int64_t work) {
  return puzzle->cells < MAX_TABLE_CELLS || work < HEAD_START ? WHOLE_EFFORT : NEARLY_ALL;
}

// The last iteration ends half way, on average, at a solution.
int64_t effort_foreseen(const Prover *prover, const Findings *findings) {
  if (hope_of(prover, findings) < WHOLE_EFFORT / 2) return 0;
  return prover_foresee(prover) / (slack_of(prover, findings) > 2 ? 1 : 2);
}
