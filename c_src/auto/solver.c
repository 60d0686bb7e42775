#include "auto/solver.h"

#include "auto/effort.h"
#include "rules/alike.h"

// With no more arrangements than this, the goal is much like a plain one.
enum { FEW_ARRANGEMENTS = 120 };

// Efforts, in units of WHOLE_EFFORT. The prover and the improver divide one of these between them.
enum { LITTLE = 1, EVEN = 4, MAIN = 12 };

// A light scramble is proven by this much work, sooner than a colour table is built.
enum { WORK_BEFORE_COLOURS = 600000 };

enum { LOOKUP_WORK = 100 };

typedef struct {
  // Its share of the work for now, against those of the others. At 0 it waits.
  int (*effort)(const Solver *solver);
  // Works a little more, and adds that to `work`. False if it can do no more.
  bool (*step)(Solver *solver, int *work);
} Strategy;

// Searches wait for a solution to beat, and are not needed beside a distance table.
static bool may_search(const Solver *solver) {
  return solver->findings->found && !solver->takes_part[LOOK_UP];
}

static int effort_of_table(const Solver *solver) {
  if (!solver->findings->found && !distance_table_find(solver->puzzle)) return 0;
  return MAIN * effort_to_build(solver->puzzle, solver->work);
}

static bool look_up(Solver *solver, int *work) {
  const Puzzle *puzzle = solver->puzzle;
  if (!solver->distances) solver->distances = distance_table_hold(puzzle, solver->budget);
  if (!solver->distances) return false;
  solver->phase = solver->distances->table.ready ? SW_SEARCHING : SW_BUILDING;
  if (solver->phase == SW_BUILDING) {
    *work += distance_table_build(solver->distances, puzzle);
    return true;
  }
  Path path = {0};
  distance_table_walk(solver->distances, puzzle, &path);
  findings_raise(solver->findings, distance_table_lookup(solver->distances, puzzle));
  findings_offer(solver->findings, &path, SW_BY_DISTANCE_TABLE);
  *work += LOOKUP_WORK;
  return false;
}

static int effort_of_construction(const Solver *solver) { return !solver->findings->found; }

static bool construct(Solver *solver, int *work) {
  Construction *construction = &solver->construction;
  if (!construction->puzzle && fetch_suits(solver->puzzle)) {
    if (!fetch_init(&solver->fetch, solver->puzzle, construction, &solver->pool)) return false;
  } else if (!construction->puzzle) {
    if (!construction_init(construction, solver->puzzle, &solver->pool)) return false;
    construction_restart(construction, solver->puzzle->tiles);
  }
  *work += solver->fetch.puzzle ? fetch_step(&solver->fetch) : construction_step(construction);
  if (!construction_is_done(construction)) return !construction->path.pool.failed;
  findings_offer(solver->findings, &construction->path, SW_BY_CONSTRUCTION);
  return false;
}

// One arrangement among very many is of little use, unless A* cannot cope with the size.
static int worth_of_arrangement(const Solver *solver) {
  const Puzzle *puzzle = solver->puzzle;
  if (solver->arrangements.is_complete) return MAIN;
  if (!solver->has_many_arrangements) return puzzle->cells > MAX_PACKED_CELLS ? MAIN : LITTLE;
  return puzzle_frees_blank(puzzle) && puzzle->cells > MAX_TILE_TABLE_CELLS ? MAIN : LITTLE;
}

static int effort_of_prover(const Solver *solver) {
  if (!may_search(solver)) return 0;
  int effort =
      solver->improver.failed ? WHOLE_EFFORT : effort_to_prove(&solver->prover, solver->findings);
  return worth_of_arrangement(solver) * effort;
}

// The longer a board takes, the more its tables are worth, so the work of both sides earns them.
// Where memory is short, the beam gives way before the tables do.
static void tend_tables(Solver *solver, int work) {
  Prover *prover = &solver->prover;
  Improver *improver = &solver->improver;
  if (!prover->puzzle || solver->findings->length <= prover->lower_bound) return;
  if (prover->short_of_memory && improver->kind) {
    improver_give_up(improver);
    prover_retry(prover);
  } else if (prover->short_of_memory) {
    improver_retry(improver);
    prover_economise(prover);
  } else if (!prover->building &&
             ladder_earn(&prover->ladder, work, effort_foreseen(prover, solver->findings))) {
    improver_retry(improver);
    prover_climb(prover);
  }
}

// The arrangements that are done with need no less than the best solution.
static void raise_to_arrangements(Solver *solver, int current_bound) {
  int bound = smaller(current_bound, arrangements_rest_bound(&solver->arrangements));
  Findings *findings = solver->findings;
  findings_raise(findings, findings->found ? smaller(bound, findings->length) : bound);
}

// False if there is none.
static bool take_next_arrangement(Solver *solver, int *work) {
  Arrangements *all = &solver->arrangements;
  improver_free(&solver->improver);
  prover_free(&solver->prover);
  solver->takes_part[IMPROVE] = all->is_complete;
  if (!all->is_complete) return false;
  arrangements_advance(all, work);
  improver_init(&solver->improver, &all->plain, solver->budget, solver->share.index);
  return true;
}

static bool prove(Solver *solver, int *work) {
  Prover *prover = &solver->prover;
  Findings *findings = solver->findings;
  Arrangements *all = &solver->arrangements;
  if (arrangements_estimate(all, work)) return true;
  if (!prover->puzzle) {
    prover_init(prover, &all->plain, solver->budget, solver->share,
                larger(all->estimate, findings->lower_bound));
  } else if (prover->lower_bound < findings->length) {
    *work += prover_step(prover, findings);
    solver->phase = prover->building ? SW_BUILDING : SW_SEARCHING;
    tend_tables(solver, *work);
  }
  raise_to_arrangements(solver, prover->lower_bound);
  if (prover->lower_bound < findings->length) return !prover->failed;
  return !findings_are_proven(findings) && take_next_arrangement(solver, work);
}

// The improver gets the effort that the table or the prover does not take.
static int effort_of_improver(const Solver *solver) {
  if (!solver->findings->found || solver->improver.failed) return 0;
  if (solver->takes_part[LOOK_UP]) return MAIN * WHOLE_EFFORT - effort_of_table(solver);
  int taken = solver->takes_part[PROVE] ? effort_of_prover(solver) : 0;
  return worth_of_arrangement(solver) * WHOLE_EFFORT - taken;
}

static bool improve(Solver *solver, int *work) {
  *work += improver_step(&solver->improver, solver->findings);
  if (solver->puzzle->cells > MAX_PACKED_CELLS) solver->phase = SW_IMPROVING;
  tend_tables(solver, *work);
  return true;
}

static int effort_of_colours(const Solver *solver) {
  return may_search(solver) && solver->work >= WORK_BEFORE_COLOURS ? MAIN * WHOLE_EFFORT : 0;
}

static bool search_colours(Solver *solver, int *work) {
  if (!solver->push_search) {
    solver->push_search = push_search_new(solver->puzzle, &solver->pool, solver->budget);
  }
  if (!solver->push_search) return false;
  bool goes_on = push_search_step(solver->push_search, solver->findings, work);
  solver->phase = solver->push_search->building ? SW_BUILDING : SW_SEARCHING;
  return goes_on;
}

// The flow search rests while the colour tables are in use, since it would only take their memory.
// With tiles of few kinds it is as likely to find the proof.
static int effort_of_flow(const Solver *solver) {
  if (!may_search(solver)) return 0;
  if (solver->has_many_arrangements) return EVEN * WHOLE_EFFORT;
  return solver->takes_part[SEARCH_COLOURS] && solver->push_search ? 0 : LITTLE * WHOLE_EFFORT;
}

// Half of the memory is left to the others, for as long as they work.
static bool search_flow(Solver *solver, int *work) {
  const bool *takes_part = solver->takes_part;
  bool is_alone = !takes_part[PROVE] && !takes_part[SEARCH_COLOURS] &&
                  (!takes_part[IMPROVE] || solver->improver.failed);
  return flow_search_step(&solver->flow_search, solver->budget->limit / (is_alone ? 1 : 2), work);
}

static const Strategy STRATEGY[STRATEGIES] = {
    [LOOK_UP] = {effort_of_table, look_up},
    [CONSTRUCT] = {effort_of_construction, construct},
    [PROVE] = {effort_of_prover, prove},
    [IMPROVE] = {effort_of_improver, improve},
    [SEARCH_FLOW] = {effort_of_flow, search_flow},
    [SEARCH_COLOURS] = {effort_of_colours, search_colours},
};

bool solver_init(Solver *solver, const Puzzle *puzzle, Budget *budget, Findings *findings,
                 Share share) {
  bool has_many = arrangement_count(puzzle, FEW_ARRANGEMENTS) > FEW_ARRANGEMENTS;
  *solver = (Solver){
      .puzzle = puzzle,
      .budget = budget,
      .findings = findings,
      .share = share,
      .has_many_arrangements = has_many,
      .takes_part =
          {
              [LOOK_UP] = puzzle->cells <= MAX_TABLE_CELLS,
              [CONSTRUCT] = true,
              [PROVE] = !puzzle->pushes,
              [IMPROVE] = true,
              [SEARCH_FLOW] = puzzle->pushes || has_many,
              [SEARCH_COLOURS] = puzzle->pushes && push_search_suits(puzzle),
          },
  };
  if (!arrangements_init(&solver->arrangements, puzzle, &solver->pool)) return false;
  improver_init(&solver->improver, &solver->arrangements.plain, budget, share.index);
  if (!puzzle_is_plain(puzzle))
    flow_search_init(&solver->flow_search, puzzle, budget, findings, has_many);
  if (puzzle_is_goal(puzzle, puzzle->tiles))
    findings_offer(findings, &(Path){0}, SW_BY_CONSTRUCTION);
  raise_to_arrangements(solver, solver->arrangements.estimate);
  return true;
}

// Gives a step to the strategy that is owed most. False if none can work.
static bool take_turn(Solver *solver, int *work) {
  int efforts[STRATEGIES];
  int next = STRATEGIES;
  for (int index = 0; index < STRATEGIES; index++) {
    efforts[index] = solver->takes_part[index] ? STRATEGY[index].effort(solver) : 0;
    if (efforts[index] && (next == STRATEGIES || solver->credit[index] > solver->credit[next]))
      next = index;
  }
  if (next == STRATEGIES) return false;
  int done = 0;
  solver->takes_part[next] = STRATEGY[next].step(solver, &done);
  for (int index = 0; index < STRATEGIES; index++) {
    solver->credit[index] += (int64_t)done * efforts[index];
    solver->credit[next] -= (int64_t)done * efforts[index];
  }
  if (next != CONSTRUCT) solver->work += done;
  *work += done;
  return true;
}

int solver_step(Solver *solver, int *work) {
  Findings *findings = solver->findings;
  // In a single line there is only one way that never turns back.
  if (solver->puzzle->cols == 1 && findings->found) findings_raise(findings, findings->length);
  if (!findings_are_proven(findings) && !take_turn(solver, work)) return SW_NO_MEMORY;
  if (findings_are_proven(findings)) return SW_DONE;
  return findings->found ? SW_WORKING : SW_STARTING;
}

void solver_free(Solver *solver) {
  cache_let_go(solver->budget, solver->distances);
  path_free(&solver->construction.path);
  prover_free(&solver->prover);
  improver_free(&solver->improver);
  flow_search_free(&solver->flow_search);
  push_search_free(solver->push_search);
  pool_clear(&solver->pool);
  *solver = (Solver){0};
}
