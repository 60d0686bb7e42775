// SW_SOLVE and SW_SEARCH, for pushes and for alike tiles.
#include "api/job.h"
#include "auto/variant_solver.h"
#include "improve/reuse.h"

static int begin_solve(SwJob *job, const SwRequest *request) {
  if (request->share || request->shares > 1) return SW_BAD_OPTION;
  if (job_settle_by_parity(job)) return SW_DONE;
  if (!job_load_variant(job, request)) return SW_NO_MEMORY;
  job->report.reused = reuse_plan(&job->puzzle, request, job->goal, &job->findings);
  return variant_solver_init(job->state, &job->puzzle, &job->pool, &job->budget, &job->findings)
             ? SW_STARTING
             : SW_NO_MEMORY;
}

static int step_solve(SwJob *job, int *work) { return variant_solver_step(job->state, work); }

static void report_solve(SwJob *job) {
  job->report.phase = (int32_t)((VariantSolver *)job->state)->phase;
}

static void free_solve(SwJob *job) { variant_solver_free(job->state); }

const JobKind VARIANT_SOLVE_JOB = {.state_bytes = sizeof(VariantSolver),
                                   .reads_board = true,
                                   .begin = begin_solve,
                                   .step = step_solve,
                                   .report = report_solve,
                                   .free = free_solve};

typedef struct {
  Pool pool;
  FlowSearch search;
  uint32_t expansion_limit;
} VariantBfs;

static int begin_bfs(SwJob *job, const SwRequest *request) {
  if (request->algorithm != SW_BFS) return SW_BAD_OPTION;
  if (job_settle_by_parity(job)) return SW_DONE;
  if (!job_load_variant(job, request)) return SW_NO_MEMORY;
  VariantBfs *bfs = job->state;
  bfs->pool.budget = &job->budget;
  bfs->expansion_limit = request->expansion_limit;
  flow_search_init(&bfs->search, &job->puzzle, &bfs->pool, &job->findings, 0);
  return SW_WORKING;
}

static int step_bfs(SwJob *job, int *work) {
  VariantBfs *bfs = job->state;
  if (bfs->expansion_limit && job->findings.expanded == bfs->expansion_limit) {
    return SW_EXPANSION_LIMIT;
  }
  SearchStep step = flow_search_step(&bfs->search, work);
  job->report.stored = bfs->search.visited.nodes.count;
  if (step == SEARCH_NO_MEMORY) return SW_NO_MEMORY;
  return step == SEARCH_TAKEN ? SW_WORKING : SW_DONE;
}

static void free_bfs(SwJob *job) { pool_clear(&((VariantBfs *)job->state)->pool); }

const JobKind VARIANT_SEARCH_JOB = {.state_bytes = sizeof(VariantBfs),
                                    .reads_board = true,
                                    .begin = begin_bfs,
                                    .step = step_bfs,
                                    .free = free_bfs};
