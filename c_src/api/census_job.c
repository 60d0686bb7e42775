// SW_CENSUS.
#include "api/job.h"
#include "exact/distance_table.h"

typedef struct {
  DistanceTable *distances;
} Census;

static int begin_census(SwJob *job, const SwRequest *request) {
  if (request->rows * request->cols > MAX_TABLE_CELLS) return SW_BAD_SIZE;
  Census *census = job->state;
  if (job_load_puzzle(job, request, orientation_standard(job->rows, job->cols, job->goal))) {
    census->distances = distance_table_hold(&job->puzzle, &job->budget);
  }
  return census->distances ? SW_WORKING : SW_NO_MEMORY;
}

static int step_census(SwJob *job, int *work) {
  DistanceTable *distances = ((Census *)job->state)->distances;
  if (!distances->table.ready) {
    *work += distance_table_build(distances, &job->puzzle);
    return SW_WORKING;
  }
  job->counts = distances->counts;
  return SW_DONE;
}

static void free_census(SwJob *job) {
  cache_let_go(&job->budget, ((Census *)job->state)->distances);
}

const JobKind CENSUS_JOB = {.state_bytes = sizeof(Census),
                            .takes_metric = true,
                            .begin = begin_census,
                            .step = step_census,
                            .free = free_census};
