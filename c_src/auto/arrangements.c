#include "auto/arrangements.h"

#include "rules/alike.h"
#include "textbook/heuristic.h"

enum { TRIED = UINT16_MAX, WORK_A_CELL = 4, ESTIMATES_A_WORK = 8 };

// False if the board cannot reach it.
static bool aim_at(Arrangements *all, int number) {
  const Puzzle *puzzle = all->puzzle;
  SwTile homes[SW_MAX_CELLS];
  bool is_reachable = arrangement_write(puzzle, number, homes);
  for (int cell = 0; cell < puzzle->cells; cell++) {
    all->plain.tiles[cell] = homes[puzzle->tiles[cell]];
  }
  return is_reachable;
}

// A solver reads and raises the findings' bound, which is then that of its arrangement.
static void trade_bounds(Arrangements *all) {
  int bound = all->findings->lower_bound;
  all->findings->lower_bound = all->lower_bound;
  all->lower_bound = bound;
}

static void begin(Arrangements *all, int number) {
  solver_free(&all->solver);
  aim_at(all, number);
  all->estimates[number] = TRIED;
  all->lower_bound = all->findings->lower_bound;
  trade_bounds(all);
  solver_init(&all->solver, &all->plain, all->budget, all->findings, (Share){0, 1});
  trade_bounds(all);
}

bool arrangements_init(Arrangements *all, const Puzzle *puzzle, Pool *pool, Budget *budget,
                       Findings *findings) {
  int count = arrangement_count(puzzle, MOST_ARRANGEMENTS);
  bool proves = !puzzle->pushes && count <= MOST_ARRANGEMENTS;
  *all = (Arrangements){.puzzle = puzzle,
                        .budget = budget,
                        .findings = findings,
                        .count = proves ? count : 1,
                        .proves = proves,
                        .estimated = 1,
                        .plain = *puzzle};
  all->plain.kinds = NULL;
  all->plain.tiles = puzzle_copy_tiles(puzzle, pool);
  all->estimates = pool_take(pool, sizeof(uint16_t) * all->count);
  if (pool->failed) return false;
  begin(all, 0);
  return true;
}

// Returns the number of the next arrangement.
static int find_next(Arrangements *all, int *work) {
  int next = 0;
  for (int number = 0; number < all->count; number++) {
    if (all->estimates[number] < all->estimates[next]) next = number;
  }
  all->next_estimate = all->estimates[next];
  *work += all->count / ESTIMATES_A_WORK;
  return next;
}

static void estimate_one(Arrangements *all, int *work) {
  // The solver's puzzle is borrowed.
  int number = all->estimated++;
  int estimate = aim_at(all, number)
                     ? heuristic_estimate(SW_LINEAR_CONFLICT, &all->plain, all->plain.tiles)
                     : TRIED;
  all->estimates[number] = (uint16_t)smaller(estimate, TRIED);
  aim_at(all, 0);
  *work += WORK_A_CELL * all->puzzle->cells;
  if (all->estimated == all->count) find_next(all, work);
}

bool arrangements_step(Arrangements *all, int *work) {
  Findings *findings = all->findings;
  if (findings->found && all->estimated < all->count) {
    estimate_one(all, work);
    return true;
  }
  all->lower_bound = larger(all->lower_bound, findings->lower_bound);
  trade_bounds(all);
  int status = solver_step(&all->solver, work);
  trade_bounds(all);
  if (!all->proves) return status == SW_STARTING || status == SW_WORKING;
  if (status == SW_DONE && all->estimated == all->count) {
    int next = find_next(all, work);
    if (all->next_estimate >= findings->length) {
      findings->lower_bound = findings->length;
      return false;
    }
    begin(all, next);
    find_next(all, work);
  }
  // Those that are done with need no less than the best solution.
  int least = smaller(smaller(all->lower_bound, all->next_estimate), findings->length);
  findings->lower_bound = larger(findings->lower_bound, least);
  return status >= 0;
}
