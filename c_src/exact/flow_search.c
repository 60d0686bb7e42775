#include "exact/flow_search.h"

#include "exact/flow.h"

enum { WORK_A_BOARD = 30, WORK_A_CELL = 2 };

typedef struct {
  float weight;
  int most_boards;
} Pass;

// A short try at a proof, three hurried searches for a shorter solution, and the proof.
static const Pass PASSES[] = {
    {1, 5000}, {5, 50000}, {2.5F, 200000}, {1.5F, 600000}, {1, INT32_MAX}};
enum { LAST_PASS = sizeof PASSES / sizeof *PASSES - 1 };

static bool proves(const FlowSearch *search) { return PASSES[search->pass].weight == 1; }

static int least_moves(const FlowSearch *search, Flow flow, const SwTile *tiles, int blank) {
  return larger(flow_moves(search->puzzle, flow), tile_bound_of(&search->tile_bound, tiles, blank));
}

static int judge(const void *context, const SwTile *tiles, int blank, int depth) {
  const FlowSearch *search = context;
  Flow flow = flow_of(search->puzzle, tiles);
  int least = least_moves(search, flow, tiles, blank);
  if (depth + least >= search->findings->length) return -1;
  // Slides tell boards apart more finely than pushes do.
  return proves(search) ? least : larger(least, flow.slides);
}

void flow_search_init(FlowSearch *search, const Puzzle *puzzle, Budget *budget, Findings *findings,
                      bool hurries) {
  *search = (FlowSearch){.puzzle = puzzle,
                         .findings = findings,
                         .pool = {.budget = budget},
                         .pass = hurries ? 0 : LAST_PASS};
  tile_bound_init(&search->tile_bound, puzzle, budget);
  findings_raise(findings,
                 least_moves(search, flow_of(puzzle, puzzle->tiles), puzzle->tiles, puzzle->blank));
}

static bool begin_pass(FlowSearch *search) {
  BestFirstOptions options = {.algorithm = SW_ASTAR,
                              .weight = PASSES[search->pass].weight,
                              .reopens = proves(search),
                              .judge = judge,
                              .context = search};
  return best_first_init(&search->best_first, search->puzzle, &search->pool, options, 0);
}

// False once the pass has ended.
static bool expand(FlowSearch *search, size_t room, int *work) {
  Findings *findings = search->findings;
  BestFirst *best_first = &search->best_first;
  const Chunks *nodes = &best_first->visited.nodes;
  int boards = nodes->count;
  if (boards >= PASSES[search->pass].most_boards) return false;
  if (boards * (nodes->item_size + sizeof(Waiting)) >= room) return false;
  SearchStep step = best_first_take(best_first);
  if (step == SEARCH_EXHAUSTED) {
    if (proves(search)) findings_raise(findings, findings->length);
    return false;
  }
  findings->expanded++;
  const SwExpansion *taken = &best_first->expansion;
  if (proves(search)) findings_raise(findings, taken->depth + (int)taken->estimate);
  if (step == SEARCH_FOUND) {
    Path path = {0};
    best_first_path(best_first, &path);
    findings_offer(findings, &path, SW_BY_ASTAR);
    return false;
  }
  *work +=
      best_first_breadth(search->puzzle) * (WORK_A_BOARD + WORK_A_CELL * search->puzzle->cells);
  return best_first_weigh(best_first);
}

bool flow_search_step(FlowSearch *search, size_t room, int *work) {
  if (tile_bound_build(&search->tile_bound, work)) return true;
  int done = WORK_A_BOARD;
  bool goes_on = search->pool.allocations ? expand(search, room, &done) : begin_pass(search);
  *work += done;
  if (tile_bound_earn(&search->tile_bound, done)) {
    pool_clear(&search->pool);
    search->pass = 0;
    return true;
  }
  if (goes_on) return true;
  pool_clear(&search->pool);
  return search->pass++ < LAST_PASS;
}

void flow_search_free(FlowSearch *search) {
  pool_clear(&search->pool);
  tile_bound_free(&search->tile_bound);
}
