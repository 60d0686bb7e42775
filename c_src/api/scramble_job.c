// SW_SCRAMBLE.
#include "api/job.h"
#include "auto/scramble.h"

static int begin_scramble(SwJob *job, const SwRequest *request) {
  return scramble_init(job->state, request, job->board, job->goal, &job->pool, &job->budget);
}

static int step_scramble(SwJob *job, int *work) { return scramble_step(job->state, work); }

static void free_scramble(SwJob *job) { scramble_free(job->state); }

const JobKind SCRAMBLE_JOB = {.state_bytes = sizeof(Scramble),
                              .takes_metric = true,
                              .begin = begin_scramble,
                              .step = step_scramble,
                              .free = free_scramble};
