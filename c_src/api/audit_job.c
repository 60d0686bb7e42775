// SW_AUDIT.
#include "api/job.h"
#include "exact/audit.h"
#include "textbook/heuristic.h"

enum { WORK_A_BOARD = 30 };

typedef struct {
  Pool pool;
  Audit audit;
  SwHeuristic heuristic;
  bool has_asked;
  SwTile tiles[MAX_TABLE_CELLS];
} AuditJob;

static int begin_audit(SwJob *job, const SwRequest *request) {
  if (request->rows * request->cols > MAX_TABLE_CELLS) return SW_BAD_SIZE;
  AuditJob *state = job->state;
  state->pool.budget = &job->budget;
  state->heuristic = request->heuristic;
  bool has_room = job_load_puzzle(job, request, (Orientation){0}) &&
                  audit_init(&state->audit, &job->puzzle, &state->pool);
  return has_room ? SW_WORKING : SW_NO_MEMORY;
}

static int step_audit(SwJob *job, int *work) {
  AuditJob *state = job->state;
  *work += WORK_A_BOARD;
  if (state->has_asked) audit_judge(&state->audit, job->answer);
  if (!audit_next(&state->audit, state->tiles)) return SW_DONE;
  job->shown_tiles = state->tiles;
  state->has_asked = state->heuristic == SW_ASKED;
  if (state->has_asked) return SW_ASKING;
  audit_judge(&state->audit, heuristic_estimate(state->heuristic, &job->puzzle, state->tiles));
  return SW_WORKING;
}

static int list_audit(SwJob *job, SwEntry *entries, SwTile *boards) {
  return audit_list(&((AuditJob *)job->state)->audit, entries, boards);
}

static void free_audit(SwJob *job) { pool_clear(&((AuditJob *)job->state)->pool); }

const JobKind AUDIT_JOB = {.state_bytes = sizeof(AuditJob),
                           .begin = begin_audit,
                           .step = step_audit,
                           .list = list_audit,
                           .free = free_audit};
