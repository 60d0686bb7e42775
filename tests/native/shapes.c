// For the sanitizers: sizes that have tables, up to 16 cells with the goal's blank on every kind of
// cell, the largest boards, and a free blank.
#include "api/job.h"
#include "auto/solver.h"
#include "support.h"

typedef struct {
  int steps;
  int megabytes;
  int shares;
  int swaps; // 0 for a random board, else an even number
  bool with_tables;
} Trial;

// Earning them would take too long under the sanitizers.
static void build_tables_now(SwJob *job) {
  Prover *prover = &((Solver *)job->state)->prover;
  while (!prover->puzzle) CHECK(is_running(sw_step(job, 1)));
  prover_climb(prover);
  CHECK(prover->ladder.rung > NO_TIER);
  while (!prover->ladder.estimator) CHECK(is_running(sw_step(job, 100000)));
}

static void solve(int rows, int cols, int home, Trial trial) {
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
  if (trial.with_tables) build_tables_now(job);
  while (status == SW_STARTING || (status == SW_WORKING && trial.steps-- > 0)) {
    status = sw_step(job, 100000);
  }
  CHECK(status >= SW_WORKING && sw_report(job)->length > 0);
  check_solution(job, &request);
  sw_end(job);
}

static void solve_up_to_16_cells(void) {
  for (int rows = 2; rows <= 16; rows++) {
    for (int cols = 1; cols <= rows && rows * cols <= 16; cols++) {
      for (int home = 0; home < (rows + 1) / 2 * cols; home++) {
        if (2 * (home % cols) < cols)
          solve(rows, cols, home, (Trial){100, 16, 1 + home % 2, 0, false});
      }
    }
  }
}

static void solve_up_to_25_cells(void) {
  for (int cols = 2; cols <= 5; cols++) {
    for (int rows = 16 / cols + 1; rows * cols <= 25; rows++) {
      if (rows < cols) continue;
      // The largest tables take too long here for any home but one.
      int is_small = rows * cols <= 21;
      int centre = (rows - 1) / 2 * cols + (cols - 1) / 2;
      Trial trial = {40, is_small ? 16 : 200, 3, 0, true};
      if (!is_small && cols != 5) continue;
      solve(rows, cols, centre, trial);
      if (is_small) solve(rows, cols, 0, trial);
    }
  }
}

// Of each `period` tiles, `kept` matter. The rest are alike with the blank.
static void solve_with_free_blank(int rows, int cols, int period, int kept, int steps) {
  SwTile board[SW_MAX_CELLS];
  SwTile goal[SW_MAX_CELLS];
  SwTile alike[SW_MAX_CELLS] = {0};
  for (int tile = 1; tile < rows * cols; tile++)
    alike[tile] = (SwTile)((tile - 1) % period < kept ? tile : 0);
  SwRequest request = {.rows = rows,
                       .cols = cols,
                       .board = board,
                       .goal = goal,
                       .memory_limit = 64 << 20,
                       .alike = alike};
  CHECK(sw_goal(rows, cols, SW_BLANK_LAST, goal) == 0);
  deal(&request, 1, -1, board);
  SwJob *job = sw_begin(&request);
  int status = SW_STARTING;
  while (status == SW_STARTING || (status == SW_WORKING && steps-- > 0))
    status = sw_step(job, 100000);
  CHECK(status >= SW_WORKING);
  check_solution(job, &request);
  sw_end(job);
}

int main(void) {
  solve_up_to_16_cells();
  solve_up_to_25_cells();
  const Trial brief = {20, 16, 1, 0, false};
  solve(SW_MAX_SIDE, SW_MAX_SIDE, 2000, brief);
  solve(2, SW_MAX_SIDE, 70, brief);
  solve(1, SW_MAX_SIDE, 9, brief);
  solve(SW_MAX_SIDE, SW_MAX_SIDE, 2000, (Trial){20, 16, 1, 4, false});
  solve(4, 9, 0, (Trial){20, 16, 1, 2, false});
  solve_with_free_blank(4, 4, 16, 12, 100);
  solve_with_free_blank(4, 8, 32, 3, 100);
  solve_with_free_blank(2, SW_MAX_SIDE, 3, 1, 5);
  solve_with_free_blank(SW_MAX_SIDE, SW_MAX_SIDE, 7, 2, 5);
  sw_release();
  CHECK(sw_memory_used() == 0);
  return 0;
}
