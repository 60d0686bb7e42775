// The public face of all long work.
#include "auto/scramble.h"
#include "improve/reuse.h"
#include "textbook/best_first.h"

#include <string.h>

struct SwJob {
  Pool pool; // outside the budget; the job itself lives here
  Budget budget;
  Pool search_pool;
  int task;
  int algorithm;
  int status;
  int rows;
  int cols;
  SwTile *board;
  SwTile *goal;
  Puzzle puzzle;
  Answer answer;
  SwReport report;
  union {
    Solver solver;
    BestFirst best_first;
    Idastar idastar;
    Scramble scramble;
    DistanceTable *census;
  };
};

static bool is_search(const SwJob *job) { return job->task == SW_SEARCH || job->task == SW_TRACE; }

static int check_request(const SwRequest *request) {
  if (request->task < SW_SOLVE || request->task > SW_CENSUS || request->algorithm < SW_BFS ||
      request->algorithm > SW_IDASTAR || request->heuristic < SW_MISPLACED ||
      request->heuristic > SW_LINEAR_CONFLICT) {
    return SW_BAD_OPTION;
  }
  const SwTile *board = request->task >= SW_SCRAMBLE ? request->goal : request->board;
  int error = boards_check(request->rows, request->cols, board, request->goal);
  if (error) return error;
  bool fits = request->task != SW_CENSUS || request->rows * request->cols <= MAX_TABLE_CELLS;
  return fits ? 0 : SW_BAD_SIZE;
}

static bool start_search(SwJob *job, SwHeuristic heuristic) {
  job->answer.method = (SwMethod)job->algorithm;
  if (job->algorithm == SW_IDASTAR) {
    return idastar_init(&job->idastar, &job->puzzle, &job->search_pool, heuristic, NULL, 0);
  }
  return best_first_init(&job->best_first, &job->puzzle, &job->search_pool,
                         job->algorithm == SW_ASTAR, heuristic);
}

static int start(SwJob *job, const SwRequest *request) {
  int error = check_request(request);
  if (error) return error;
  int rows = job->rows = request->rows;
  int cols = job->cols = request->cols;
  size_t bytes = sizeof(SwTile) * rows * cols;
  job->board = pool_take(&job->pool, bytes);
  job->goal = pool_take(&job->pool, bytes);
  if (job->pool.failed) return SW_NO_MEMORY;
  job->task = request->task;
  job->algorithm = request->algorithm;
  memcpy(job->board, job->task >= SW_SCRAMBLE ? request->goal : request->board, bytes);
  memcpy(job->goal, request->goal, bytes);
  if (job->task == SW_SCRAMBLE) {
    return scramble_init(&job->scramble, request, job->board, job->goal, &job->pool, &job->budget);
  }
  if (job->task != SW_TRACE && !board_reaches(rows, cols, job->board, job->goal)) {
    job->answer = (Answer){.method = SW_BY_PARITY, .lower_bound = SW_UNREACHABLE};
    return SW_DONE;
  }

  // A named search keeps the caller's orientation, so that its neighbours come in the stated order.
  Orientation orientation =
      is_search(job) ? (Orientation){0} : orientation_standard(rows, cols, job->goal);
  if (!puzzle_init(&job->puzzle, &job->pool, rows, cols, job->board, job->goal, orientation)) {
    return SW_NO_MEMORY;
  }
  if (is_search(job)) return start_search(job, request->heuristic) ? SW_WORKING : SW_NO_MEMORY;
  if (job->task == SW_CENSUS) {
    job->census = distance_table_hold(&job->puzzle, &job->budget);
    return job->census ? SW_WORKING : SW_NO_MEMORY;
  }
  job->report.reused = reuse_plan(&job->puzzle, request, &job->answer);
  solver_init(&job->solver, &job->puzzle, &job->budget, &job->answer);
  return SW_STARTING;
}

SwJob *sw_begin(const SwRequest *request) {
  Pool pool = {0};
  SwJob *job = pool_zeroed(&pool, sizeof *job);
  if (!job) return NULL;
  job->pool = pool;
  job->budget.limit = request ? request->memory_limit : 0;
  job->search_pool.budget = &job->budget;
  job->status = request ? start(job, request) : SW_BAD_OPTION;
  return job;
}

static int expand(SwJob *job, int *work) {
  bool is_idastar = job->algorithm == SW_IDASTAR;
  SearchStep step =
      is_idastar ? idastar_expand(&job->idastar) : best_first_expand(&job->best_first);
  *work += is_idastar ? 8 : 30 + job->puzzle.cells;
  if (step == SEARCH_NO_MEMORY) return SW_NO_MEMORY;
  if (step == SEARCH_EXHAUSTED) {
    job->answer.lower_bound = SW_UNREACHABLE;
    return SW_DONE;
  }
  job->answer.expanded++;
  job->answer.lower_bound = is_idastar ? job->idastar.bound : job->best_first.lower_bound;
  if (step == SEARCH_EXPANDED) return SW_WORKING;
  Path path = {0};
  if (is_idastar) {
    idastar_path(&job->idastar, &path);
  } else {
    best_first_path(&job->best_first, &path);
  }
  if (!answer_offer(&job->answer, &path, job->answer.method)) return SW_NO_MEMORY;
  return job->task == SW_TRACE ? SW_WORKING : SW_DONE;
}

static int advance(SwJob *job, int *work) {
  switch (job->task) {
  case SW_SOLVE:
    return solver_step(&job->solver, work);
  case SW_SCRAMBLE:
    return scramble_step(&job->scramble, work);
  case SW_CENSUS:
    if (job->census->table.ready) return SW_DONE;
    *work += distance_table_build(job->census, &job->puzzle);
    return SW_WORKING;
  default:
    return job->answer.found ? SW_DONE : expand(job, work);
  }
}

int sw_step(SwJob *job, int work) {
  if (!job) return SW_NO_MEMORY;
  int done = 0;
  work = job->task == SW_TRACE ? 0 : smaller(work, INT32_MAX / 2);
  while (job->status == SW_STARTING || job->status == SW_WORKING) {
    job->status = advance(job, &done);
    if (done >= work) break;
  }
  if (job->board) cache_trim(job->budget.limit);
  return job->status;
}

const SwReport *sw_report(SwJob *job) {
  const Answer *answer = &job->answer;
  job->report = (SwReport){
      .phase = job->task == SW_SOLVE ? (int32_t)job->solver.phase : SW_SEARCHING,
      .method = (int32_t)answer->method,
      .length = answer->found ? answer->path.length : -1,
      .lower_bound = answer->lower_bound,
      .expanded_low = (uint32_t)answer->expanded,
      .expanded_high = (uint32_t)(answer->expanded >> 32),
      .reused = job->report.reused,
  };
  return &job->report;
}

const SwExpansion *sw_expansion(const SwJob *job) {
  if (!is_search(job)) return NULL;
  return job->algorithm == SW_IDASTAR ? &job->idastar.expansion : &job->best_first.expansion;
}

void sw_moves(const SwJob *job, SwMove *moves) {
  if (!job->answer.found) return;
  SwTile board[SW_MAX_CELLS];
  memcpy(board, job->board, sizeof(SwTile) * job->puzzle.cells);
  const int offsets[DIRECTIONS] = {job->cols, -job->cols, 1, -1};
  int turned[DIRECTIONS];
  for (int way = 0; way < DIRECTIONS; way++) turned[way] = puzzle_direction_out(&job->puzzle, way);
  int blank = board_blank(job->board);
  for (int index = 0; index < job->answer.path.length; index++) {
    int direction = turned[job->answer.path.directions[index]];
    int source = blank + offsets[direction];
    moves[index] = (SwMove)(board[source] * DIRECTIONS + direction);
    board[blank] = board[source];
    blank = source;
  }
}

void sw_board(const SwJob *job, SwTile *board) {
  if (job->task == SW_SCRAMBLE) memcpy(board, job->board, sizeof(SwTile) * job->rows * job->cols);
  if (!is_search(job) || !job->answer.expanded) return;
  const SwTile *tiles = job->algorithm == SW_IDASTAR ? job->idastar.tiles : job->best_first.tiles;
  for (int cell = 0; cell < job->puzzle.cells; cell++) board[cell] = job->goal[tiles[cell]];
}

int sw_count(const SwJob *job, int distance) {
  if (job->task != SW_CENSUS || job->status != SW_DONE) return 0;
  return distance >= 0 && distance <= MAX_TABLE_DISTANCE ? job->census->counts[distance] : 0;
}

void sw_end(SwJob *job) {
  if (!job) return;
  if (job->task == SW_SOLVE) solver_free(&job->solver);
  if (job->task == SW_SCRAMBLE) scramble_free(&job->scramble);
  if (job->task == SW_CENSUS) cache_let_go(&job->budget, job->census);
  path_free(&job->answer.path);
  pool_clear(&job->search_pool);
  Pool pool = job->pool;
  pool_clear(&pool);
}

void sw_release(void) {
  cache_trim(0);
  prover_forget();
}
