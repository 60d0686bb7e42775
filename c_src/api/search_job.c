// SW_SEARCH and SW_TRACE: one named algorithm.
#include "api/job.h"
#include "textbook/best_first.h"
#include "textbook/idastar.h"

enum { DEPTH_FIRST_WORK = 8, BEST_FIRST_WORK = 30 }; // an expansion

typedef struct {
  Pool pool;
  bool is_idastar;
  union {
    BestFirst best_first;
    Idastar idastar;
  };
} NamedSearch;

static int begin_trace(SwJob *job, const SwRequest *request) {
  // The caller's orientation stays, so that neighbours come in the stated order.
  if (!job_load_puzzle(job, (Orientation){0})) return SW_NO_MEMORY;
  NamedSearch *search = job->state;
  search->pool.budget = &job->budget;
  search->is_idastar = request->algorithm == SW_IDASTAR;
  job->findings.method = (SwMethod)request->algorithm;
  if (search->is_idastar) {
    idastar_init(&search->idastar, &job->puzzle, &search->pool, request->heuristic, NULL, 0);
    job->expansion = &search->idastar.expansion;
    job->expanded_tiles = search->idastar.tiles;
  } else {
    best_first_init(&search->best_first, &job->puzzle, &search->pool,
                    request->algorithm == SW_ASTAR, request->heuristic);
    job->expansion = &search->best_first.expansion;
    job->expanded_tiles = search->best_first.tiles;
  }
  return search->pool.failed ? SW_NO_MEMORY : SW_WORKING;
}

static int begin_search(SwJob *job, const SwRequest *request) {
  return job_settle_by_parity(job) ? SW_DONE : begin_trace(job, request);
}

// The goal's expansion is one too, so the job is done only at the step after it.
static int step_trace(SwJob *job, int *work) {
  if (job->findings.found) return SW_DONE;
  NamedSearch *search = job->state;
  bool is_idastar = search->is_idastar;
  SearchStep step =
      is_idastar ? idastar_expand(&search->idastar) : best_first_expand(&search->best_first);
  *work += is_idastar ? DEPTH_FIRST_WORK : BEST_FIRST_WORK + job->puzzle.cells;
  if (step == SEARCH_NO_MEMORY) return SW_NO_MEMORY;
  if (step == SEARCH_EXHAUSTED) {
    job->findings.lower_bound = SW_UNREACHABLE;
    return SW_DONE;
  }
  job->findings.expanded++;
  job->findings.lower_bound = is_idastar ? search->idastar.bound : search->best_first.lower_bound;
  if (step == SEARCH_EXPANDED) return SW_WORKING;
  Path path = {0};
  if (is_idastar) {
    idastar_path(&search->idastar, &path);
  } else {
    best_first_path(&search->best_first, &path);
  }
  return findings_offer(&job->findings, &path, job->findings.method) ? SW_WORKING : SW_NO_MEMORY;
}

static int step_search(SwJob *job, int *work) {
  int status = step_trace(job, work);
  return job->findings.found ? SW_DONE : status;
}

static void free_search(SwJob *job) { pool_clear(&((NamedSearch *)job->state)->pool); }

const JobKind SEARCH_JOB = {.state_bytes = sizeof(NamedSearch),
                            .reads_board = true,
                            .begin = begin_search,
                            .step = step_search,
                            .free = free_search};

const JobKind TRACE_JOB = {.state_bytes = sizeof(NamedSearch),
                           .reads_board = true,
                           .single_steps = true,
                           .begin = begin_trace,
                           .step = step_trace,
                           .free = free_search};
