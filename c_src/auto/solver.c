#include "auto/solver.h"

#include "auto/effort.h"
#include "textbook/heuristic.h"

// The work that the prover gets to itself: enough for a lightly scrambled board.
enum { HEAD_START = 100000 };

void solver_init(Solver *solver, const Puzzle *puzzle, Budget *budget, Findings *findings,
                 Share share) {
  *solver = (Solver){.share = share, .puzzle = puzzle, .budget = budget, .findings = findings};
  int estimate = heuristic_estimate(SW_LINEAR_CONFLICT, puzzle, puzzle->tiles);
  if (!puzzle->pushes) findings->lower_bound = larger(findings->lower_bound, estimate);
  if (estimate == 0) findings_offer(findings, &(Path){0}, SW_BY_CONSTRUCTION);
  improver_init(&solver->improver, puzzle, budget, share.index);
}

static bool construct(Solver *solver, int *work) {
  Construction *construction = &solver->construction;
  if (!construction->puzzle) {
    if (!construction_init(construction, solver->puzzle, &solver->pool)) return false;
    construction_restart(construction, solver->puzzle->tiles);
  }
  *work += construction_step(construction);
  if (!construction_is_done(construction)) return !construction->path.pool.failed;
  return findings_offer(solver->findings, &construction->path, SW_BY_CONSTRUCTION);
}

static int take_turn(Solver *solver) {
  Prover *prover = &solver->prover;
  Improver *improver = &solver->improver;
  Findings *findings = solver->findings;
  bool is_alone = improver->failed || !findings->found ||
                  (prover->work < HEAD_START && !prover->ladder.estimator);
  int effort = is_alone ? WHOLE_EFFORT : effort_to_prove(prover, findings);
  if (prover->failed || (!is_alone && solver->lead > 0)) {
    int work = improver_step(improver, findings);
    solver->lead -= (int64_t)work * effort;
    if (solver->puzzle->cells > MAX_PACKED_CELLS) solver->phase = SW_IMPROVING;
    return work;
  }
  int work = prover_step(prover, findings);
  solver->lead += (int64_t)work * (WHOLE_EFFORT - effort);
  solver->phase = prover->building ? SW_BUILDING : SW_SEARCHING;
  return work;
}

// Tables serve both sides, so the work of both earns them. Where memory is short, the beam gives
// way before the tables do.
static void tend_tables(Solver *solver, int work) {
  Prover *prover = &solver->prover;
  Improver *improver = &solver->improver;
  if (prover->short_of_memory && improver->kind) {
    improver_give_up(improver);
    prover_retry(prover);
  } else if (prover->short_of_memory) {
    improver_guide(improver, NULL);
    prover_economise(prover);
  } else if (!prover->building &&
             ladder_earn(&prover->ladder, work, effort_foreseen(prover, solver->findings))) {
    improver_guide(improver, NULL);
    prover_climb(prover);
  } else if (improver->estimator != prover->ladder.estimator) {
    improver_guide(improver, prover->ladder.estimator);
  }
}

int solver_step(Solver *solver, int *work) {
  Findings *findings = solver->findings;
  if (findings_are_proven(findings)) return SW_DONE;
  const Puzzle *puzzle = solver->puzzle;
  bool is_lookup =
      puzzle->cells <= MAX_TABLE_CELLS && !puzzle->pushes && distance_table_find(puzzle);
  if (!findings->found && (!is_lookup || solver->prover.failed)) {
    if (!construct(solver, work)) return SW_NO_MEMORY;
  } else if (puzzle->pushes) {
    if (solver->improver.failed) return SW_NO_MEMORY;
    *work += improver_step(&solver->improver, findings);
    solver->phase = SW_IMPROVING;
  } else if (!solver->prover.puzzle) {
    prover_init(&solver->prover, puzzle, solver->budget, solver->share);
  } else if (solver->prover.failed && solver->improver.failed) {
    return SW_NO_MEMORY;
  } else {
    int done = take_turn(solver);
    *work += done;
    if (!findings_are_proven(findings)) tend_tables(solver, done);
  }
  if (findings_are_proven(findings)) return SW_DONE;
  return findings->found ? SW_WORKING : SW_STARTING;
}

void solver_free(Solver *solver) {
  prover_free(&solver->prover);
  improver_free(&solver->improver);
  path_free(&solver->construction.path);
  pool_clear(&solver->pool);
  *solver = (Solver){0};
}
