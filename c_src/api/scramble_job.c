// SW_SCRAMBLE.
#include "api/job.h"
#include "auto/scramble_list.h"

static int begin_scramble(SwJob *job, const SwRequest *request) {
  if (request->count < 0) return SW_BAD_OPTION;
  if (!job_load_puzzle(job, request, (Orientation){0})) return SW_NO_MEMORY;
  ScrambleList *list = job->state;
  int status =
      scramble_init(&list->scramble, request, job->board, job->goal, &job->pool, &job->budget);
  if (status == SW_STARTING) scramble_list_init(list, &job->puzzle, larger(request->count, 1));
  return status;
}

static int step_scramble(SwJob *job, int *work) { return scramble_list_step(job->state, work); }

static void report_scramble(SwJob *job) {
  const ScrambleList *list = job->state;
  bool lacks_boards = job->status == SW_NO_SUCH_BOARD && list->existing < list->wanted;
  job->report.stored = lacks_boards ? list->existing : list->dealt.nodes.count;
}

static void free_scramble(SwJob *job) { scramble_list_free(job->state); }

const JobKind SCRAMBLE_JOB = {.state_bytes = sizeof(ScrambleList),
                              .takes_metric = true,
                              .begin = begin_scramble,
                              .step = step_scramble,
                              .report = report_scramble,
                              .free = free_scramble};

int sw_dealt(const SwJob *job, int index, SwTile *board) {
  if (job->kind != &SCRAMBLE_JOB) return SW_BAD_OPTION;
  const Visited *dealt = &((const ScrambleList *)job->state)->dealt;
  if (index < 0 || index >= dealt->nodes.count) return SW_NO_SUCH_BOARD;
  visited_read(dealt, index, board);
  return 0;
}
