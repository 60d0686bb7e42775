#include "exact/prover.h"

#include "textbook/heuristic.h"

#include <assert.h>

enum { EXPANSIONS_A_STEP = 512, WORK_AN_EXPANSION = 6, SETUP_WORK = 100 };

// Each iteration is about this many times the work of the one before.
enum { GROWTH = 5 };

void prover_retry(Prover *prover) {
  pool_clear(&prover->pool);
  prover->short_of_memory = prover->searching = false;
  prover->pattern_search = NULL;
  prover->iteration_work = 0;
}

static void take_tier(Prover *prover, int rung) {
  prover_retry(prover);
  prover->last_iteration_work = 0;
  if (rung > NO_TIER && !prover->automaton) prover->automaton = automaton_hold(prover->pool.budget);
  if (rung == NO_TIER || prover->automaton) {
    ladder_take(&prover->ladder, rung);
  } else {
    prover->ladder.next_price = 0;
  }
}

void prover_climb(Prover *prover) {
  take_tier(prover, larger(prover->ladder.rung + 1, ladder_ready_rung(&prover->ladder)));
}

void prover_economise(Prover *prover) {
  prover->failed = prover->ladder.rung == NO_TIER;
  take_tier(prover, larger(prover->ladder.rung - 1, NO_TIER));
  prover->ladder.next_price = 0;
}

void prover_init(Prover *prover, const Puzzle *puzzle, Budget *budget, Share share,
                 int lower_bound) {
  assert(share.index >= 0 && share.index < share.count);
  // Each slide takes the blank one step, which gives all solutions one parity.
  lower_bound += (lower_bound + puzzle_distance(puzzle, puzzle->blank, puzzle->home)) % 2;
  *prover = (Prover){
      .puzzle = puzzle, .share = share, .lower_bound = lower_bound, .pool = {.budget = budget}};
  ladder_init(&prover->ladder, puzzle, budget);
  take_tier(prover, ladder_ready_rung(&prover->ladder));
}

static bool owns_last_expanded(const Prover *prover) {
  uint64_t digest = 0;
  for (int cell = 0; cell < prover->puzzle->cells; cell++) {
    digest = share_fold(digest, prover->plain.tiles[cell]);
  }
  return share_owns(prover->share, digest);
}

static int search_plainly(Prover *prover, Findings *findings, Path *found) {
  Idastar *search = &prover->plain;
  if (!prover->searching) {
    const Transitions *automaton = prover->automaton ? prover->automaton->states : NULL;
    int estimate = heuristic_estimate(SW_LINEAR_CONFLICT, prover->puzzle, prover->puzzle->tiles);
    prover->searching = idastar_init(search, prover->puzzle, &prover->pool, SW_LINEAR_CONFLICT,
                                     estimate, automaton, prover->lower_bound);
  }
  int split_depth = share_depth(prover->share, prover->puzzle);
  int count = 0;
  while (count < EXPANSIONS_A_STEP && !prover->pool.failed) {
    SearchStep step = idastar_take(search);
    count++;
    if (step == SEARCH_FOUND) {
      idastar_path(search, found);
      break;
    }
    if (step != SEARCH_TAKEN) continue;
    idastar_weigh(search);
    if (search->depth == split_depth && !owns_last_expanded(prover)) idastar_abandon(search);
  }
  findings->expanded += (uint64_t)count;
  prover->lower_bound = larger(prover->lower_bound, (int)search->bound);
  return count * (WORK_AN_EXPANSION + prover->puzzle->rows / 4);
}

static int search_patterns(Prover *prover, Findings *findings, Path *found) {
  if (prover->pattern_search) {
    return pattern_search_step(prover->pattern_search, &prover->lower_bound, &findings->expanded,
                               found);
  }
  prover->pattern_search = pattern_search_new(prover->puzzle, prover->ladder.estimator,
                                              prover->automaton, prover->share, &prover->pool);
  return SETUP_WORK;
}

static int search(Prover *prover, Findings *findings) {
  Path found = {0};
  int bound = prover->lower_bound;
  bool has_tables = prover->ladder.estimator;
  SwFinder finder = has_tables ? SW_BY_PATTERN_DATABASES : SW_BY_IDASTAR;
  int work = (has_tables ? search_patterns : search_plainly)(prover, findings, &found);
  prover->iteration_work += work;
  if (prover->lower_bound > bound) {
    prover->last_iteration_work = prover->iteration_work;
    prover->iteration_work = 0;
  }
  if (found.length || found.pool.failed) prover->failed = !findings_offer(findings, &found, finder);
  prover->short_of_memory = prover->pool.failed;
  return work;
}

static int build(Prover *prover) {
  if (prover->automaton && !prover->automaton->table.ready) {
    return automaton_build(prover->automaton);
  }
  int work = ladder_build(&prover->ladder, &prover->lower_bound);
  prover->short_of_memory = work == SW_NO_MEMORY;
  return prover->short_of_memory ? SETUP_WORK : work;
}

int prover_step(Prover *prover, Findings *findings) {
  assert(!prover->failed && !prover->short_of_memory);
  int work = build(prover);
  prover->building = work > 0;
  if (!prover->building) work = search(prover, findings);
  bool earns_automaton = prover->work < AUTOMATON_COST && prover->work + work >= AUTOMATON_COST;
  if (earns_automaton && !prover->automaton) {
    prover_retry(prover);
    prover->automaton = automaton_hold(prover->pool.budget);
  }
  prover->work += work;
  return work;
}

int64_t prover_foresee(const Prover *prover) {
  int64_t left = GROWTH * prover->last_iteration_work - prover->iteration_work;
  return left > 0 ? left : 0;
}

void prover_free(Prover *prover) {
  pool_clear(&prover->pool);
  ladder_free(&prover->ladder);
  cache_let_go(prover->pool.budget, prover->automaton);
  *prover = (Prover){0};
}
