#include "exact/prover.h"

#include "exact/patterns/builder.h"

#include <string.h>

enum { NO_TIER = -1, EXPANSIONS_A_STEP = 512, WORK_AN_EXPANSION = 8 };

// The search work spent on each size and home, over all jobs: many easy boards earn a table too.
static int64_t spent[MAX_PACKED_CELLS - MAX_TABLE_CELLS][2][MAX_PACKED_CELLS];

void prover_forget(void) { memset(spent, 0, sizeof spent); }

static bool has_patterns(const Puzzle *puzzle) {
  return puzzle->cells > MAX_TABLE_CELLS && puzzle->cells <= MAX_PACKED_CELLS && puzzle->cols > 1;
}

static int64_t *spent_on(const Puzzle *puzzle) {
  return &spent[puzzle->cells - MAX_TABLE_CELLS - 1][puzzle->cols == 2][puzzle->home];
}

static void stop_search(Prover *prover) {
  pool_clear(&prover->pool);
  prover->searching = false;
  prover->pattern_search = NULL;
}

// The first tier saves nearly all of the search, and each later one about two thirds.
static void price_next_tier(Prover *prover) {
  int tier = prover->tier + 1;
  int64_t cost = tier < prover->tier_limit ? pattern_tables_cost(prover->puzzle, tier) : 0;
  if (tier > 0) cost += cost / 2;
  prover->next_tier_cost = cost && !automaton_is_ready() ? cost + AUTOMATON_COST : cost;
}

// Takes the highest tier that memory allows, from `tier` down.
static void take_tier(Prover *prover, int tier) {
  Budget *budget = prover->pool.budget;
  stop_search(prover);
  cache_let_go(budget, prover->patterns);
  prover->patterns = NULL;
  if (!prover->automaton) prover->automaton = automaton_hold(budget);
  for (; tier > NO_TIER; tier--) {
    if (prover->automaton) prover->patterns = pattern_tables_hold(prover->puzzle, tier, budget);
    if (prover->patterns) break;
    prover->tier_limit = tier;
  }
  prover->tier = tier;
  price_next_tier(prover);
}

void prover_init(Prover *prover, const Puzzle *puzzle, Budget *budget) {
  *prover = (Prover){.puzzle = puzzle, .pool = {.budget = budget}, .tier = NO_TIER};
  if (puzzle->cells <= MAX_TABLE_CELLS) prover->distances = distance_table_hold(puzzle, budget);
  if (!has_patterns(puzzle)) return;
  prover->tier_limit = TIERS;
  int tier = TIERS - 1;
  while (tier > NO_TIER && !pattern_tables_ready(puzzle, tier)) tier--;
  if (tier > NO_TIER) {
    take_tier(prover, tier);
  } else {
    price_next_tier(prover);
  }
}

static int search_plainly(Prover *prover, Findings *findings, Path *found) {
  Idastar *search = &prover->plain;
  if (!prover->searching) {
    prover->searching =
        idastar_init(search, prover->puzzle, &prover->pool, SW_LINEAR_CONFLICT,
                     prover->automaton ? prover->automaton->states : NULL, findings->lower_bound);
  }
  int count = 0;
  for (; count < EXPANSIONS_A_STEP && !prover->pool.failed; count++) {
    if (idastar_expand(search) != SEARCH_FOUND) continue;
    idastar_path(search, found);
    count++;
    break;
  }
  findings->expanded += (uint64_t)count;
  findings->lower_bound = larger(findings->lower_bound, search->bound);
  return count * (WORK_AN_EXPANSION + prover->puzzle->rows / 4);
}

static int search_patterns(Prover *prover, Findings *findings, Path *found) {
  if (prover->pattern_search) return pattern_search_step(prover->pattern_search, findings, found);
  prover->pattern_search = pattern_search_new(prover->puzzle, prover->patterns, prover->automaton,
                                              &prover->pool, findings);
  return 1000;
}

static void climb(Prover *prover, int work) {
  int64_t total = *spent_on(prover->puzzle) += work;
  int64_t cost = prover->next_tier_cost;
  // However much others have spent, an easy board does not wait for a build.
  if (!cost || total < cost || prover->work < cost / 16) return;
  int tier = prover->tier + 1;
  if (pattern_tables_bytes(prover->puzzle, tier) < prover->pool.budget->limit) {
    take_tier(prover, tier);
  } else {
    prover->next_tier_cost = 0;
  }
}

static void upgrade(Prover *prover, int work) {
  if (has_patterns(prover->puzzle)) {
    climb(prover, work);
  } else if (prover->work < AUTOMATON_COST && prover->work + work >= AUTOMATON_COST) {
    stop_search(prover);
    prover->automaton = automaton_hold(prover->pool.budget);
  }
}

static int search(Prover *prover, Findings *findings) {
  Path found = {0};
  int work = 100;
  SwMethod method = SW_BY_DISTANCE_TABLE;
  if (prover->distances) {
    distance_table_walk(prover->distances, prover->puzzle, &found);
    findings->lower_bound = distance_table_lookup(prover->distances, prover->puzzle);
  } else if (prover->patterns) {
    method = SW_BY_PATTERN_DATABASES;
    work = search_patterns(prover, findings, &found);
  } else {
    method = SW_BY_IDASTAR;
    work = search_plainly(prover, findings, &found);
  }
  if (found.length || found.pool.failed) {
    prover->failed = !findings_offer(findings, &found, method);
  } else if (!prover->pool.failed) {
    upgrade(prover, work);
  } else if (prover->patterns) {
    prover->tier_limit = prover->tier; // the tables left no room to search
    take_tier(prover, prover->tier - 1);
  } else {
    prover->failed = true;
  }
  return work;
}

static int build(Prover *prover) {
  if (prover->distances && !prover->distances->table.ready) {
    return distance_table_build(prover->distances, prover->puzzle);
  }
  if (prover->automaton && !prover->automaton->table.ready) {
    return automaton_build(prover->automaton);
  }
  if (prover->patterns && !prover->patterns->table.ready) {
    return pattern_builder_step(prover->patterns, prover->puzzle);
  }
  return 0;
}

int prover_step(Prover *prover, Findings *findings) {
  int work = build(prover);
  prover->building = work > 0;
  if (!prover->building) work = search(prover, findings);
  prover->work += work;
  return work;
}

void prover_free(Prover *prover) {
  stop_search(prover);
  cache_let_go(prover->pool.budget, prover->distances);
  cache_let_go(prover->pool.budget, prover->automaton);
  cache_let_go(prover->pool.budget, prover->patterns);
  *prover = (Prover){0};
}
