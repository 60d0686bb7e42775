// The public face of all long work.
#include "api/job.h"

#include "exact/distance_table.h"
#include "exact/patterns/ladder.h"
#include "rules/alike.h"

#include <math.h>
#include <string.h>

static const JobKind *const KINDS[] = {
    [SW_SOLVE] = &SOLVE_JOB,       [SW_SEARCH] = &SEARCH_JOB, [SW_TRACE] = &TRACE_JOB,
    [SW_SCRAMBLE] = &SCRAMBLE_JOB, [SW_CENSUS] = &CENSUS_JOB, [SW_AUDIT] = &AUDIT_JOB,
    [SW_METHOD] = &METHOD_JOB,
};

static int open_jobs;

static bool options_are_valid(const SwRequest *request) {
  return request && request->task >= SW_SOLVE && request->task <= SW_METHOD &&
         request->method >= SW_ROWS && request->method <= SW_FRINGE &&
         request->algorithm >= SW_BFS && request->algorithm <= SW_BIDIRECTIONAL &&
         request->heuristic >= SW_MISPLACED && request->heuristic <= SW_ASKED &&
         request->metric >= SW_SINGLE_TILE && request->metric <= SW_MULTI_TILE &&
         request->ties >= SW_NEWEST && request->ties <= SW_OLDEST &&
         (request->weight == 0 || (request->weight >= 1 && isfinite(request->weight)));
}

static int begin(SwJob *job, const SwRequest *request) {
  if (!options_are_valid(request)) return SW_BAD_OPTION;
  const JobKind *kind = KINDS[request->task];
  if ((request->metric && !kind->takes_metric) || (request->alike && !kind->takes_alike)) {
    return SW_BAD_OPTION;
  }
  const SwTile *board = kind->reads_board ? request->board : request->goal;
  int error = boards_check(request->rows, request->cols, board, request->goal);
  if (error) return error;

  size_t bytes = sizeof(SwTile) * request->rows * request->cols;
  job->board = pool_take(&job->pool, bytes);
  job->goal = pool_take(&job->pool, bytes);
  job->state = pool_zeroed(&job->pool, kind->state_bytes);
  if (job->pool.failed) return SW_NO_MEMORY;
  memcpy(job->board, board, bytes);
  memcpy(job->goal, request->goal, bytes);
  error = sw_arrange(request->rows, request->cols, job->board, job->goal, request->alike);
  if (error) return error;
  job->kind = kind;
  job->rows = request->rows;
  job->cols = request->cols;
  job->budget.limit = request->memory_limit;
  cache_set_limit(job->budget.limit, open_jobs == 1);
  return kind->begin(job, request);
}

bool job_load_puzzle(SwJob *job, const SwRequest *request, Orientation orientation) {
  Puzzle *puzzle = &job->puzzle;
  if (!puzzle_init(puzzle, &job->pool, job->rows, job->cols, job->board, job->goal, orientation)) {
    return false;
  }
  puzzle->pushes = request->metric == SW_MULTI_TILE;
  if (request->metric || request->alike) job->findings.variant = puzzle;
  return !request->alike ||
         puzzle_set_kinds(puzzle, &job->pool, job->rows, job->cols, job->goal, request->alike);
}

bool job_settle_by_parity(SwJob *job) {
  if (board_reaches(job->rows, job->cols, job->board, job->goal)) return false;
  job->findings = (Findings){.finder = SW_BY_PARITY, .lower_bound = SW_UNREACHABLE};
  return true;
}

SwJob *sw_begin(const SwRequest *request) {
  Pool pool = {0};
  SwJob *job = pool_zeroed(&pool, sizeof *job);
  if (!job) return NULL;
  job->pool = pool;
  open_jobs++;
  job->status = begin(job, request);
  return job;
}

int sw_step(SwJob *job, int work) {
  if (!job) return SW_NO_MEMORY;
  if (!job->kind) return job->status;
  cache_set_limit(job->budget.limit, open_jobs == 1);
  int done = 0;
  work = job->kind->single_steps ? 0 : smaller(work, INT32_MAX / 2);
  if (job->status == SW_ASKING) job->status = SW_WORKING;
  while (job->status == SW_STARTING || job->status == SW_WORKING) {
    job->status = job->kind->step(job, &done);
    if (done >= work) break;
  }
  cache_trim(job->budget.limit);
  return job->status;
}

void sw_answer(SwJob *job, double estimate) {
  if (!job || job->status != SW_ASKING) return;
  job->answer = estimate;
  if (estimate < 0 || !isfinite(estimate)) job->status = SW_BAD_OPTION;
}

const SwReport *sw_report(SwJob *job) {
  const Findings *findings = &job->findings;
  job->report.finder = (int32_t)findings->finder;
  job->report.length = findings->found ? findings->length : -1;
  job->report.slides = findings->found ? findings->path.length : -1;
  // A share may have ruled out more than a solution from another share's boards.
  job->report.lower_bound =
      findings_are_proven(findings) ? findings->length : findings->lower_bound;
  job->report.expanded_low = (uint32_t)findings->expanded;
  job->report.expanded_high = (uint32_t)(findings->expanded >> 32);
  if (job->kind && job->kind->report) job->kind->report(job);
  return &job->report;
}

const SwExpansion *sw_expansion(const SwJob *job) { return job->expansion; }

void sw_moves(const SwJob *job, SwMove *moves) {
  if (!job->findings.found) return;
  path_write_moves(&job->findings.path, &job->puzzle, job->cols, job->board, moves);
}

const SwStage *sw_stages(const SwJob *job) { return job->stages; }

const SwTile *sw_lines(const SwJob *job) { return job->lines; }

void sw_board(const SwJob *job, SwTile *board) {
  const SwTile *shown = job->shown_tiles;
  for (int cell = 0; cell < job->rows * job->cols; cell++) {
    board[cell] = shown ? job->goal[shown[cell]] : job->board[cell];
  }
}

int sw_entries(SwJob *job, SwEntry *entries, SwTile *boards) {
  if (!job->kind || !job->kind->list || job->status < 0) return 0;
  int count = job->kind->list(job, entries, boards);
  for (int at = 0; at < count * job->puzzle.cells; at++) boards[at] = job->goal[boards[at]];
  return count;
}

int sw_count(const SwJob *job, int distance) {
  return job->counts && distance >= 0 && distance <= MAX_TABLE_DISTANCE ? job->counts[distance] : 0;
}

void sw_end(SwJob *job) {
  if (!job) return;
  open_jobs--;
  if (job->kind) job->kind->free(job);
  path_free(&job->findings.path);
  Pool pool = job->pool;
  pool_clear(&pool);
}

void sw_release(void) {
  cache_trim(0);
  ladder_forget();
}

size_t sw_memory_used(void) { return memory_used(); }
