// For the sanitizers: sizes that have tables, up to 16 cells with the goal's blank on every kind of
// cell, and the largest boards.
#include "support.h"

typedef struct {
  int steps;
  int megabytes;
  int shares;
  int swaps; // 0 for a random board, else an even number
} Trial;

// Returns whether tables were built, and then searched with.
static bool solve(int rows, int cols, int home, Trial trial) {
  SwTile board[SW_MAX_CELLS];
  SwTile goal[SW_MAX_CELLS];
  for (int cell = 0; cell < rows * cols; cell++) {
    goal[cell] = (SwTile)(cell == home ? 0 : cell + (cell < home));
  }
  SwRequest request = {.rows = rows,
                       .cols = cols,
                       .board = board,
                       .goal = goal,
                       .memory_limit = (uint32_t)trial.megabytes << 20,
                       .share = home % trial.shares,
                       .shares = trial.shares};
  deal(&request, (unsigned)home, trial.swaps ? 0 : -1, board);
  for (int near = 1; near <= trial.swaps; near++) {
    board[near] = goal[rows * cols - near];
    board[rows * cols - near] = goal[near];
  }
  SwJob *job = sw_begin(&request);
  int status = SW_STARTING;
  bool has_built = false;
  bool has_used = false;
  while (status == SW_STARTING || (status == SW_WORKING && trial.steps-- > 0)) {
    status = sw_step(job, 100000);
    has_built |= sw_report(job)->phase == SW_BUILDING;
    has_used |= has_built && sw_report(job)->phase == SW_SEARCHING;
  }
  CHECK(status >= SW_WORKING && sw_report(job)->length > 0);
  check_solution(job, &request);
  sw_end(job);
  return has_used;
}

int main(void) {
  for (int rows = 2; rows <= 16; rows++) {
    for (int cols = 1; cols <= rows && rows * cols <= 16; cols++) {
      for (int home = 0; home < (rows + 1) / 2 * cols; home++) {
        if (2 * (home % cols) < cols) solve(rows, cols, home, (Trial){100, 16, 1 + home % 2, 0});
      }
    }
  }
  for (int cols = 2; cols <= 5; cols++) {
    for (int rows = 16 / cols + 1; rows * cols <= 25; rows++) {
      if (rows < cols) continue;
      // The largest tables take too long here for any home but one.
      int is_small = rows * cols <= 21;
      int centre = (rows - 1) / 2 * cols + (cols - 1) / 2;
      Trial trial = {is_small ? 150 : 2500, is_small ? 16 : 200, 3, 0};
      if (!is_small && cols != 5) continue;
      CHECK(solve(rows, cols, centre, trial));
      if (is_small) solve(rows, cols, 0, trial);
    }
  }
  const Trial brief = {20, 16, 1, 0};
  solve(SW_MAX_SIDE, SW_MAX_SIDE, 2000, brief);
  solve(2, SW_MAX_SIDE, 70, brief);
  solve(1, SW_MAX_SIDE, 9, brief);
  solve(SW_MAX_SIDE, SW_MAX_SIDE, 2000, (Trial){20, 16, 1, 4});
  solve(4, 9, 0, (Trial){20, 16, 1, 2});
  sw_release();
  CHECK(sw_memory_used() == 0);
  return 0;
}
