#include "auto/solver.h"

#include "textbook/heuristic.h"

// The work that the prover gets to itself: enough for a lightly scrambled board.
enum { HEAD_START = 100000 };

void solver_init(Solver *solver, const Puzzle *puzzle, Budget *budget, Answer *answer) {
  *solver = (Solver){.puzzle = puzzle, .budget = budget, .answer = answer};
  int estimate = heuristic_estimate(SW_LINEAR_CONFLICT, puzzle, puzzle->tiles);
  answer->lower_bound = larger(answer->lower_bound, estimate);
  if (estimate == 0) answer_offer(answer, &(Path){0}, SW_BY_CONSTRUCTION);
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
  return answer_offer(solver->answer, &construction->path, SW_BY_CONSTRUCTION);
}

// Effort follows hope: a proof is near where tables exist, or where the gap is small.
static bool should_prove(const Solver *solver) {
  const Prover *prover = &solver->prover;
  const Improver *improver = &solver->improver;
  if (prover->failed || improver->failed) return !prover->failed;
  if (prover->work < HEAD_START) return true;
  if (solver->puzzle->cells <= MAX_PACKED_CELLS) return prover->work < 64 * improver->work;
  int slack = solver->answer->path.length - solver->answer->lower_bound;
  int share = slack <= 6 ? 1 : slack <= 30 ? 12 : 100;
  return share * prover->work < improver->work;
}

int solver_step(Solver *solver, int *work) {
  Answer *answer = solver->answer;
  if (answer_is_proven(answer)) return SW_DONE;
  bool is_lookup = solver->puzzle->cells <= MAX_TABLE_CELLS && distance_table_find(solver->puzzle);
  if (!answer->found && (!is_lookup || solver->prover.failed)) {
    if (!construct(solver, work)) return SW_NO_MEMORY;
  } else if (!solver->prover.puzzle) {
    prover_init(&solver->prover, solver->puzzle, solver->budget);
  } else if (!answer->found || should_prove(solver)) {
    *work += prover_step(&solver->prover, answer);
    solver->phase = solver->prover.building ? SW_BUILDING : SW_SEARCHING;
  } else if (!solver->improver.failed) {
    *work += improver_step(&solver->improver, answer);
    if (solver->puzzle->cells > MAX_PACKED_CELLS) solver->phase = SW_IMPROVING;
  } else {
    return SW_NO_MEMORY;
  }
  if (answer_is_proven(answer)) return SW_DONE;
  return answer->found ? SW_WORKING : SW_STARTING;
}

void solver_free(Solver *solver) {
  prover_free(&solver->prover);
  improver_free(&solver->improver);
  path_free(&solver->construction.path);
  pool_clear(&solver->pool);
  *solver = (Solver){0};
}
