// SW_SOLVE.
#include "api/job.h"
#include "auto/solver.h"
#include "improve/reuse.h"

static int begin_solve(SwJob *job, const SwRequest *request) {
  Share share = {request->share, larger(request->shares, 1)};
  if (share.index < 0 || share.index >= share.count) return SW_BAD_OPTION;
  if (share.count > 1 && (request->metric || request->alike)) return SW_BAD_OPTION;
  if (job_settle_by_parity(job)) return SW_DONE;
  if (!job_load_puzzle(job, request, orientation_standard(job->rows, job->cols, job->goal))) {
    return SW_NO_MEMORY;
  }
  job->report.reused = reuse_plan(&job->puzzle, request, job->goal, &job->findings);
  return solver_init(job->state, &job->puzzle, &job->budget, &job->findings, share) ? SW_STARTING
                                                                                    : SW_NO_MEMORY;
}

static int step_solve(SwJob *job, int *work) { return solver_step(job->state, work); }

static void report_solve(SwJob *job) { job->report.phase = (int32_t)((Solver *)job->state)->phase; }

static void free_solve(SwJob *job) { solver_free(job->state); }

const JobKind SOLVE_JOB = {.state_bytes = sizeof(Solver),
                           .reads_board = true,
                           .takes_metric = true,
                           .takes_alike = true,
                           .begin = begin_solve,
                           .step = step_solve,
                           .report = report_solve,
                           .free = free_solve};
