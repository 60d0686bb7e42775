// SW_METHOD.
#include "api/job.h"
#include "exact/distance_table.h"
#include "exact/flow.h"
#include "improve/method/method.h"
#include "textbook/heuristic.h"

// Up to here, a distance table is built in less than a step.
enum { QUICK_TABLE_CELLS = 6 };

// The construction takes the last side where two are as far from the blank's home, and people take
// the first. Rows must stay rows.
static const Orientation HALF_TURN = {.flip_rows = true, .flip_cols = true};

// With no search: the minimum where a table is at hand, and else an estimate.
static int lower_bound_of(const Puzzle *puzzle, Budget *budget) {
  if (puzzle->cells <= QUICK_TABLE_CELLS) {
    DistanceTable *built = distance_table_hold(puzzle, budget);
    while (built && !built->table.ready) distance_table_build(built, puzzle);
    cache_let_go(budget, built);
  }
  const DistanceTable *table =
      puzzle->cells <= MAX_TABLE_CELLS ? distance_table_find(puzzle) : NULL;
  if (table) return distance_table_lookup(table, puzzle);
  return puzzle->kinds ? flow_of(puzzle, puzzle->tiles).slides
                       : heuristic_estimate(SW_LINEAR_CONFLICT, puzzle, puzzle->tiles);
}

static int begin_method(SwJob *job, const SwRequest *request) {
  Method *method = job->state;
  bool is_solvable = !job_settle_by_parity(job);
  if (!job_load_puzzle(job, request, orientation_standard(job->rows, job->cols, job->goal))) {
    return SW_NO_MEMORY;
  }
  if (is_solvable) findings_raise(&job->findings, lower_bound_of(&job->puzzle, &job->budget));
  SwTile *lines = pool_take(&job->pool, sizeof(SwTile) * job->puzzle.cells);
  if (!job_load_puzzle(job, request, HALF_TURN) ||
      !method_init(method, &job->puzzle, job->goal, (SwMethod)request->method, &job->pool)) {
    return SW_NO_MEMORY;
  }
  method_write_lines(method, lines);
  job->lines = lines;
  return is_solvable ? SW_STARTING : SW_DONE;
}

static int step_method(SwJob *job, int *work) {
  Method *method = job->state;
  Path *path = &method->construction.path;
  *work += method_step(method);
  if (job->pool.failed || path->pool.failed) return SW_NO_MEMORY;
  if (method->astray) return SW_STARTING;
  // In a single line there is only one way that never turns back.
  if (job->rows == 1 || job->cols == 1) findings_raise(&job->findings, path->length);
  findings_offer(&job->findings, path, SW_BY_CONSTRUCTION);
  job->stages = method->stages;
  job->report.stages = method->stage_count;
  return SW_DONE;
}

static void free_method(SwJob *job) { path_free(&((Method *)job->state)->construction.path); }

const JobKind METHOD_JOB = {.state_bytes = sizeof(Method),
                            .reads_board = true,
                            .takes_alike = true,
                            .begin = begin_method,
                            .step = step_method,
                            .free = free_method};
