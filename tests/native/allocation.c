// Makes each allocation of each kind of job fail in turn: once, and then from there on.
#include "support.h"

static int allocations;
static int first_failure;
static int last_failure;

// Of every request.
static int metric;
static const SwTile *alike;

// Replaces the one in core_malloc.c.
void *core_malloc(size_t bytes) {
  allocations++;
  return allocations >= first_failure && allocations <= last_failure ? NULL : malloc(bytes);
}

// Returns the minimum if the job proved one, else -1.
static int run(const SwRequest *request, int steps) {
  allocations = 0;
  SwJob *job = sw_begin(request);
  int status = SW_STARTING;
  while (is_running(status) && steps-- > 0) status = sw_step(job, 100000);
  CHECK(status >= 0 || status == SW_NO_MEMORY);
  int minimum = -1;
  if (job) {
    check_solution(job, request);
    if (status == SW_DONE) minimum = sw_report(job)->length;
  }
  sw_end(job);
  sw_release();
  CHECK(sw_memory_used() == 0);
  return minimum;
}

static int fail_each(int task, int algorithm, int rows, int cols, int steps) {
  SwTile board[SW_MAX_CELLS];
  SwTile goal[SW_MAX_CELLS];
  SwMove plan[1000];
  SwRequest request = {
      .rows = rows, .cols = cols, .board = board, .goal = goal, .memory_limit = 16 << 20};
  first_failure = last_failure = 0;
  CHECK(sw_goal(rows, cols, SW_SPIRAL, goal) == 0);
  deal(&request, 1, -1, board);
  if (rows == 6) { // three tiles astray, which is for cycles
    memcpy(board, goal, sizeof goal);
    board[0] = goal[5];
    board[5] = goal[35];
    board[35] = goal[0];
  }
  SwJob *earlier = sw_begin(&request);
  while (sw_step(earlier, 1) == SW_STARTING) continue;
  if (rows == 5) {
    sw_moves(earlier, plan);
    request.plan_board = board;
    request.plan_moves = plan;
    request.plan_length = sw_report(earlier)->length;
  }
  sw_end(earlier);
  sw_release();
  request.task = task;
  request.algorithm = algorithm;
  request.distance = metric ? 9 : 14;
  request.count = 3;
  request.metric = metric;
  request.alike = alike;
  request.shares = cols == 9 ? 2 : 1;

  int minimum = run(&request, steps);
  int count = allocations;
  for (first_failure = 1; first_failure <= count; first_failure++) {
    last_failure = first_failure;
    int found = run(&request, steps);
    CHECK(found == -1 || minimum == -1 || found == minimum);
    last_failure = INT32_MAX;
    found = run(&request, steps);
    CHECK(found == -1 || minimum == -1 || found == minimum);
  }
  return count;
}

static int fail_each_small(void) {
  static const SwTile board[] = {4, 5, 0, 1, 2, 3};
  static const SwTile goal[] = {1, 2, 3, 4, 5, 0};
  SwMove moves[SW_MAX_SMALL_MOVES];
  for (first_failure = 1;; first_failure++) {
    allocations = 0;
    last_failure = first_failure;
    int length = sw_solve_small(2, 3, board, goal, moves);
    sw_release();
    CHECK(sw_memory_used() == 0);
    CHECK(length == (allocations < first_failure ? 21 : SW_NO_MEMORY));
    if (length > 0) return allocations;
  }
}

int main(void) {
  int count = fail_each(SW_SOLVE, 0, 2, 3, 100) + fail_each(SW_SOLVE, 0, 2, 6, 80) +
              fail_each(SW_SOLVE, 0, 2, 9, 60) + fail_each(SW_SOLVE, 0, 6, 6, 3) +
              fail_each(SW_SOLVE, 0, 5, 5, 3) + fail_each(SW_CENSUS, 0, 2, 3, 100) +
              fail_each(SW_AUDIT, 0, 2, 3, 100) + fail_each(SW_SCRAMBLE, 0, 2, 3, 100) +
              fail_each(SW_SCRAMBLE, 0, 4, 4, 100);
  for (int algorithm = SW_BFS; algorithm <= SW_BIDIRECTIONAL; algorithm++) {
    count += fail_each(SW_SEARCH, algorithm, 2, 4, algorithm == SW_IDDFS ? 5 : 100) +
             fail_each(SW_TRACE, algorithm, 2, 3, 400);
  }
  count += fail_each(SW_METHOD, 0, 2, 3, 100) + fail_each(SW_METHOD, 0, 7, 7, 100);
  metric = SW_MULTI_TILE;
  count += fail_each(SW_SOLVE, 0, 2, 3, 100) + fail_each(SW_SOLVE, 0, 3, 4, 30) +
           fail_each(SW_SOLVE, 0, 5, 5, 3) + fail_each(SW_SEARCH, SW_BFS, 2, 4, 100);
  metric = SW_SINGLE_TILE;
  static const SwTile twins[] = {0, 1, 1, 3, 3, 5, 6, 7, 8, 9, 10, 1};
  static const SwTile stripes[] = {0, 1, 1, 1, 1, 2, 2, 2, 2, 3, 3, 3};
  alike = twins;
  count += fail_each(SW_SOLVE, 0, 2, 3, 100) + fail_each(SW_SOLVE, 0, 3, 4, 10);
  alike = stripes;
  count += fail_each(SW_SOLVE, 0, 3, 4, 10) + fail_each(SW_METHOD, 0, 3, 4, 10);
  static const SwTile one_free[] = {0, 1, 2, 3, 4, 0, 6, 7, 8, 9, 10, 11};
  static const SwTile most_free[49] = {0, 1, 2, 3, 4};
  alike = one_free;
  count += fail_each(SW_SOLVE, 0, 2, 3, 100) + fail_each(SW_SOLVE, 0, 3, 4, 10);
  alike = most_free;
  count += fail_each(SW_SOLVE, 0, 4, 4, 10) + fail_each(SW_SOLVE, 0, 7, 7, 1) +
           fail_each(SW_METHOD, 0, 4, 4, 10) + fail_each(SW_SEARCH, SW_BFS, 2, 4, 100);
  metric = SW_MULTI_TILE;
  count += fail_each(SW_SOLVE, 0, 3, 4, 12);
  alike = NULL;
  count += fail_each(SW_SCRAMBLE, 0, 2, 3, 100) + fail_each(SW_SCRAMBLE, 0, 3, 4, 10);
  printf("%d\n", count + fail_each_small());
  return 0;
}
