// Prints what fixed jobs find and how many boards they expand. The argument is the slice size.
#include "support.h"

static const SwTile TWINS[] = {0, 1, 2, 3, 4, 5, 6, 7, 1, 9, 10, 2};
static const SwTile STRIPES[] = {0, 1, 1, 1, 1, 2, 2, 2, 2, 3, 3, 3};
static const SwTile TOP_ROW[16] = {0, 1, 2, 3, 4};
static const SwTile ALL_BUT_TWO[] = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 0, 0};

static const struct {
  int rows;
  int cols;
  int task;
  int algorithm;
  int distance;
  int metric;
  const SwTile *alike;
} JOBS[] = {
    {2, 3, SW_SEARCH, SW_BFS, -1, SW_SINGLE_TILE, NULL},
    {3, 3, SW_SEARCH, SW_ASTAR, -1, SW_SINGLE_TILE, NULL},
    {3, 3, SW_SEARCH, SW_IDASTAR, -1, SW_SINGLE_TILE, NULL},
    {2, 5, SW_SOLVE, 0, -1, SW_SINGLE_TILE, NULL},
    {3, 4, SW_SOLVE, 0, -1, SW_SINGLE_TILE, NULL},
    {2, 6, SW_SOLVE, 0, -1, SW_SINGLE_TILE, NULL},
    {2, 7, SW_SOLVE, 0, -1, SW_SINGLE_TILE, NULL},
    {3, 5, SW_SOLVE, 0, -1, SW_SINGLE_TILE, NULL},
    {4, 4, SW_SOLVE, 0, -1, SW_SINGLE_TILE, NULL},
    {6, 6, SW_SOLVE, 0, 60, SW_SINGLE_TILE, NULL},
    {3, 6, SW_SOLVE, 0, -1, SW_SINGLE_TILE, NULL},
    {3, 3, SW_SEARCH, SW_BFS, -1, SW_MULTI_TILE, NULL},
    {2, 7, SW_SOLVE, 0, -1, SW_MULTI_TILE, NULL},
    {3, 4, SW_SOLVE, 0, -1, SW_SINGLE_TILE, TWINS},
    {3, 4, SW_SOLVE, 0, -1, SW_SINGLE_TILE, STRIPES},
    {4, 4, SW_SOLVE, 0, -1, SW_SINGLE_TILE, TOP_ROW},
    {3, 4, SW_SOLVE, 0, -1, SW_SINGLE_TILE, ALL_BUT_TWO},
};

int main(int count, char **arguments) {
  CHECK(count == 2);
  int slice = (int)strtol(arguments[1], NULL, 10);
  for (size_t index = 0; index < sizeof JOBS / sizeof JOBS[0]; index++) {
    SwTile board[SW_MAX_CELLS];
    SwTile goal[SW_MAX_CELLS];
    SwRequest request = {.task = JOBS[index].task,
                         .rows = JOBS[index].rows,
                         .cols = JOBS[index].cols,
                         .board = board,
                         .goal = goal,
                         .memory_limit = 256 << 20,
                         .algorithm = JOBS[index].algorithm,
                         .heuristic = SW_MANHATTAN,
                         .metric = JOBS[index].metric,
                         .alike = JOBS[index].alike};
    CHECK(sw_goal(request.rows, request.cols, SW_BLANK_LAST, goal) == 0);
    for (unsigned seed = 0; seed < 3; seed++) {
      deal(&request, seed, JOBS[index].distance, board);
      SwJob *job = sw_begin(&request);
      int status = SW_STARTING;
      while (is_running(status)) status = sw_step(job, slice);
      CHECK(status == SW_DONE);
      check_solution(job, &request);
      printf("%d %d %d %d %d %u %d %u", request.rows, request.cols, request.task, request.algorithm,
             JOBS[index].distance, seed, sw_report(job)->length, sw_report(job)->expanded_low);
      if (request.metric || request.alike) printf(" %d", request.metric);
      for (int tile = 0; request.alike && tile < request.rows * request.cols; tile++) {
        printf(" %d", request.alike[tile]);
      }
      printf("\n");
      sw_end(job);
    }
  }
  sw_release();
  CHECK(sw_memory_used() == 0);
  return 0;
}
