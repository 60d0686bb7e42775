// For the sanitizers: every size that has tables, with the goal's blank on every kind of cell, and
// the largest boards.
#include "support.h"

static void solve(int rows, int cols, int home, int steps) {
  SwTile board[SW_MAX_CELLS];
  SwTile goal[SW_MAX_CELLS];
  for (int cell = 0; cell < rows * cols; cell++) {
    goal[cell] = (SwTile)(cell == home ? 0 : cell + (cell < home));
  }
  SwRequest request = {
      .rows = rows, .cols = cols, .board = board, .goal = goal, .memory_limit = 16 << 20};
  deal(&request, (unsigned)home, -1, board);
  SwJob *job = sw_begin(&request);
  int status = SW_STARTING;
  while (status == SW_STARTING || (status == SW_WORKING && steps-- > 0)) {
    status = sw_step(job, 100000);
  }
  CHECK(status >= SW_WORKING && sw_report(job)->length > 0);
  check_solution(job, &request);
  sw_end(job);
}

int main(void) {
  for (int rows = 2; rows <= 16; rows++) {
    for (int cols = 1; cols <= rows && rows * cols <= 16; cols++) {
      for (int home = 0; home < (rows + 1) / 2 * cols; home++) {
        if (2 * (home % cols) < cols) solve(rows, cols, home, 100);
      }
    }
  }
  solve(SW_MAX_SIDE, SW_MAX_SIDE, 2000, 20);
  solve(2, SW_MAX_SIDE, 70, 20);
  solve(1, SW_MAX_SIDE, 9, 20);
  sw_release();
  CHECK(sw_memory_used() == 0);
  return 0;
}
