#include "auto/variant_solver.h"

#include "exact/flow.h"
#include "rules/alike.h"

// With no more arrangements than this, the goal is much like a plain one.
enum { FEW_ARRANGEMENTS = 120 };

enum { LITTLE_EFFORT = 1, EVEN_EFFORT = 4, MAIN_EFFORT = 12 };

// A light scramble is proven by this much search, sooner than a colour table is built.
enum { HEAD_START = 300000 };

typedef struct {
  float weight;
  int most_boards;
} FlowPass;

// A short try at a proof, three hurried searches for a shorter solution, and the proof.
static const FlowPass FLOW_PASSES[] = {
    {1, 5000}, {5, 50000}, {2.5F, 200000}, {1.5F, 600000}, {1, INT32_MAX}};
enum { LAST_FLOW_PASS = sizeof FLOW_PASSES / sizeof *FLOW_PASSES - 1 };

bool variant_solver_init(VariantSolver *solver, const Puzzle *puzzle, Pool *pool, Budget *budget,
                         Findings *findings) {
  *solver =
      (VariantSolver){.puzzle = puzzle, .findings = findings, .flow_pool = {.budget = budget}};
  int estimate = flow_moves(puzzle, flow_of(puzzle, puzzle->tiles));
  findings->lower_bound = larger(findings->lower_bound, estimate);
  if (!arrangements_init(&solver->arrangements, puzzle, pool, budget, findings)) return false;
  bool has_many = arrangement_count(puzzle, FEW_ARRANGEMENTS) > FEW_ARRANGEMENTS;
  int *efforts = solver->efforts;
  bool is_hopeful = solver->arrangements.proves || (puzzle->cells > MAX_PACKED_CELLS && !has_many);
  efforts[BY_ARRANGEMENTS] = is_hopeful ? MAIN_EFFORT : LITTLE_EFFORT;
  efforts[BY_FLOW] = has_many ? EVEN_EFFORT : puzzle->pushes * LITTLE_EFFORT;
  solver->flow_pass = has_many ? 0 : LAST_FLOW_PASS;
  if (puzzle->cells <= MAX_TABLE_CELLS) {
    solver->distances = distance_table_hold(puzzle, budget);
  } else if (puzzle->pushes && puzzle->cells <= MAX_PACKED_CELLS && puzzle->cols > 1) {
    solver->push_search = push_search_new(puzzle, pool, budget);
    efforts[BY_COLOURS] = MAIN_EFFORT;
    solver->work[BY_COLOURS] = (int64_t)HEAD_START * MAIN_EFFORT;
  }
  return !pool->failed;
}

static bool look_up(VariantSolver *solver, int *work) {
  if (!solver->distances->table.ready) {
    *work += distance_table_build(solver->distances, solver->puzzle);
    solver->phase = SW_BUILDING;
    return true;
  }
  Path path = {0};
  distance_table_walk(solver->distances, solver->puzzle, &path);
  solver->findings->lower_bound = distance_table_lookup(solver->distances, solver->puzzle);
  return findings_offer(solver->findings, &path, SW_BY_DISTANCE_TABLE);
}

// Half of the memory is left to the other sides, for as long as they work.
static size_t room_for_flow(const VariantSolver *solver) {
  bool is_alone = !solver->efforts[BY_ARRANGEMENTS] && !solver->efforts[BY_COLOURS];
  return solver->flow_pool.budget->limit / (is_alone ? 1 : 2);
}

static bool search_flow(VariantSolver *solver, int *work) {
  FlowSearch *search = &solver->flow_search;
  Pool *pool = &solver->flow_pool;
  FlowPass pass = FLOW_PASSES[solver->flow_pass];
  if (!pool->allocations) {
    flow_search_init(search, solver->puzzle, pool, solver->findings, pass.weight);
  }
  const Chunks *nodes = &search->visited.nodes;
  bool has_room = nodes->count * (nodes->item_size + sizeof(Waiting)) < room_for_flow(solver);
  if (has_room && nodes->count < pass.most_boards && flow_search_step(search, work) == SEARCH_TAKEN)
    return true;
  pool_clear(pool);
  // The last pass runs again if the colours give up later, and leave it their memory.
  if (solver->flow_pass == LAST_FLOW_PASS) return false;
  solver->flow_pass++;
  return true;
}

// The one that is furthest behind its effort, or SIDES.
static VariantSide next_side(const VariantSolver *solver) {
  VariantSide next = SIDES;
  for (VariantSide side = 0; side < SIDES; side++) {
    if (!solver->efforts[side]) continue;
    if (next == SIDES ||
        solver->work[side] * solver->efforts[next] < solver->work[next] * solver->efforts[side]) {
      next = side;
    }
  }
  return next;
}

static bool take_turn(VariantSolver *solver, int *work) {
  VariantSide side = solver->findings->found ? next_side(solver) : BY_ARRANGEMENTS;
  if (side == SIDES) return false;
  int done = 0;
  bool goes_on = false;
  if (side == BY_ARRANGEMENTS) {
    goes_on = arrangements_step(&solver->arrangements, &done);
    if (!solver->push_search) solver->phase = solver->arrangements.solver.phase;
  } else if (side == BY_FLOW) {
    goes_on = search_flow(solver, &done);
  } else {
    goes_on = push_search_step(solver->push_search, solver->findings, &done);
    solver->phase = solver->push_search->building ? SW_BUILDING : SW_SEARCHING;
    // A* could only take their memory, unless the tiles are of few kinds.
    if (solver->efforts[BY_FLOW] < EVEN_EFFORT) solver->efforts[BY_FLOW] = !goes_on;
  }
  solver->work[side] += done;
  *work += done;
  if (!goes_on) solver->efforts[side] = 0;
  return goes_on || solver->findings->found;
}

int variant_solver_step(VariantSolver *solver, int *work) {
  Findings *findings = solver->findings;
  if (findings_are_proven(findings)) return SW_DONE;
  bool has_table = solver->distances && (findings->found || solver->distances->table.ready);
  if (!(has_table ? look_up(solver, work) : take_turn(solver, work))) return SW_NO_MEMORY;
  if (findings_are_proven(findings)) return SW_DONE;
  return findings->found ? SW_WORKING : SW_STARTING;
}

void variant_solver_free(VariantSolver *solver) {
  cache_let_go(solver->flow_pool.budget, solver->distances);
  push_search_free(solver->push_search);
  solver_free(&solver->arrangements.solver);
  pool_clear(&solver->flow_pool);
}
