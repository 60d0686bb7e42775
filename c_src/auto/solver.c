#include "auto/solver.h"

#include "textbook/heuristic.h"

// The work that the prover gets to itself: enough for a lightly scrambled board.
enum { HEAD_START = 100000 };

void solver_init(Solver *solver, const Puzzle *puzzle, Budget *budget, Findings *findings) {
  *solver = (Solver){.puzzle = puzzle, .budget = budget, .findings = findings};
  int estimate = heuristic_estimate(SW_LINEAR_CONFLICT, puzzle, puzzle->tiles);
  findings->lower_bound = larger(findings->lower_bound, estimate);
  if (estimate == 0) findings_offer(findings, &(Path){0}, SW_BY_CONSTRUCTION);
  improver_init(&solver->improver, puzzle, budget);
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

// Effort follows hope: a proof is near where tables exist, or where the gap is small.
static bool should_prove(const Solver *solver) {
  const Prover *prover = &solver->prover;
  const Improver *improver = &solver->improver;
  if (prover->failed || improver->failed) return !prover->failed;
  if (prover->work < HEAD_START) return true;
  if (solver->puzzle->cells <= MAX_PACKED_CELLS) return prover->work < 64 * improver->work;
  int slack = solver->findings->path.length - solver->findings->lower_bound;
  int share = slack <= 6 ? 1 : slack <= 30 ? 12 : 100;
  return share * prover->work < improver->work;
}

int solver_step(Solver *solver, int *work) {
  Findings *findings = solver->findings;
  if (findings_are_proven(findings)) return SW_DONE;
  bool is_lookup = solver->puzzle->cells <= MAX_TABLE_CELLS && distance_table_find(solver->puzzle);
  if (!findings->found && (!is_lookup || solver->prover.failed)) {
    if (!construct(solver, work)) return SW_NO_MEMORY;
  } else if (!solver->prover.puzzle) {
    prover_init(&solver->prover, solver->puzzle, solver->budget);
  } else if (!findings->found || should_prove(solver)) {
    *work += prover_step(&solver->prover, findings);
    solver->phase = solver->prover.building ? SW_BUILDING : SW_SEARCHING;
  } else if (!solver->improver.failed) {
    *work += improver_step(&solver->improver, findings);
    if (solver->puzzle->cells > MAX_PACKED_CELLS) solver->phase = SW_IMPROVING;
  } else {
    return SW_NO_MEMORY;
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
