#include "rules/alike.h"

#include <assert.h>
#include <limits.h>
#include <string.h>

// Trading is quadratic, so each cell tries only so many others of its kind.
enum { MAX_PARTNERS = 64, MAX_ROUNDS = 8 };

bool alike_is_valid(int cells, const SwTile *alike) {
  for (int tile = 0; alike && tile < cells; tile++) {
    if (alike[tile] >= cells) return false;
  }
  return !alike || alike[0] == 0;
}

// For each cell, the nearest earlier one that holds a tile of its kind, or NO_CELL. `last` gets
// the last cell of each kind.
static void link_kinds(int cells, const SwTile *board, const SwTile *alike, int16_t *earlier,
                       int16_t *last) {
  for (int kind = 0; kind < cells; kind++) last[kind] = NO_CELL;
  for (int cell = 0; cell < cells; cell++) {
    earlier[cell] = last[alike[board[cell]]];
    last[alike[board[cell]]] = (int16_t)cell;
  }
}

// Squared, so that two short ways count as less than a long one and none.
static int way_cost(int cols, int from, int to) {
  int down = from / cols - to / cols;
  int right = from % cols - to % cols;
  return down * down + right * right;
}

// As alike_arrange, for kinds in which the blank is alone.
static void trade_tiles(int rows, int cols, const SwTile *board, SwTile *goal,
                        const SwTile *alike) {
  int cells = rows * cols;
  int16_t earlier[SW_MAX_CELLS];
  int16_t last[SW_MAX_CELLS];
  SwTile cell_of[SW_MAX_CELLS];
  board_invert(cells, board, cell_of);
  // In reading order first, which is the only arrangement that a single line can reach.
  link_kinds(cells, goal, alike, earlier, last);
  for (int cell = cells - 1; cell >= 0; cell--) {
    int16_t *place = &last[alike[board[cell]]];
    goal[*place] = board[cell];
    *place = earlier[*place];
  }
  if (rows == 1 || cols == 1) return;

  int least = -1;
  int cheapest[2] = {0, 0};
  for (int round = 0; round < MAX_ROUNDS && least < 0; round++) {
    least = INT_MAX;
    for (int cell = 0; cell < cells; cell++) {
      int other = earlier[cell];
      for (int left = MAX_PARTNERS; left && other != NO_CELL; left--, other = earlier[other]) {
        int a = cell_of[goal[cell]];
        int b = cell_of[goal[other]];
        int change = way_cost(cols, a, other) + way_cost(cols, b, cell) - way_cost(cols, a, cell) -
                     way_cost(cols, b, other);
        if (change < 0) swap_tiles(goal, cell, other);
        if (change >= least) continue;
        least = change;
        cheapest[0] = cell;
        cheapest[1] = other;
      }
    }
  }
  // Any one trade changes the parity.
  if (!board_reaches(rows, cols, board, goal)) swap_tiles(goal, cheapest[0], cheapest[1]);
}

void alike_arrange(int rows, int cols, const SwTile *board, SwTile *goal, const SwTile *alike) {
  int cells = rows * cols;
  // The free tiles take a kind that is unused, as one must be where there are any.
  SwTile kinds[SW_MAX_CELLS];
  memset(kinds, 0, sizeof(SwTile) * cells);
  for (int tile = 0; tile < cells; tile++) kinds[alike[tile]] = 1;
  int unused = 0;
  while (unused < cells && kinds[unused]) unused++;
  bool is_solved = true;
  for (int tile = 0; tile < cells; tile++) {
    kinds[tile] = (SwTile)(alike[tile] || !tile ? alike[tile] : unused);
    is_solved &= alike[board[tile]] == alike[goal[tile]];
  }
  // The blank keeps its home where it can, so that all boards of one goal share their tables.
  // Another end can help only in a single line, or where parity bites and one tile is free.
  int home = board_blank(is_solved ? board : goal);
  for (int tries = 0; tries <= cells; tries++) {
    int end = (home + tries) % cells;
    if (alike[goal[end]]) continue;
    swap_tiles(goal, board_blank(goal), end);
    trade_tiles(rows, cols, board, goal, kinds);
    if (board_reaches(rows, cols, board, goal)) return;
  }
}

bool puzzle_set_kinds(Puzzle *puzzle, Pool *pool, int rows, int cols, const SwTile *goal,
                      const SwTile *alike) {
  int cells = puzzle->cells;
  assert(cells > 1);
  SwTile *kinds = puzzle->kinds = pool_take(pool, sizeof(SwTile) * cells);
  puzzle->twins = pool_take(pool, sizeof(int16_t) * cells);
  if (pool->failed) return false;
  for (int cell = 0; cell < cells; cell++) {
    kinds[oriented_cell(puzzle->orientation, rows, cols, cell / cols, cell % cols)] = goal[cell];
  }
  int16_t last[SW_MAX_CELLS];
  link_kinds(cells, kinds, alike, puzzle->twins, last);
  // The last tile of each group stands for it, but the blank does not stand for free tiles.
  if (last[0] == puzzle->home && puzzle->twins[last[0]] != NO_CELL)
    last[0] = puzzle->twins[last[0]];
  for (int tile = 0; tile < cells; tile++) kinds[tile] = (SwTile)last[alike[kinds[tile]]];
  return true;
}

static int earlier_twins(const Puzzle *puzzle, int tile) {
  int count = 0;
  while (puzzle->kinds && (tile = puzzle->twins[tile]) != NO_CELL) count++;
  return count;
}

int arrangement_count(const Puzzle *puzzle, int most) {
  int count = 1;
  for (int tile = 0; tile < puzzle->cells && count <= most; tile++) {
    count *= earlier_twins(puzzle, tile) + 1;
  }
  return count;
}

// The number's digits say which earlier twin each tile trades with, if any: a Fisher-Yates shuffle.
bool arrangement_write(const Puzzle *puzzle, int number, SwTile *homes) {
  bool is_even = true;
  for (int tile = 0; tile < puzzle->cells; tile++) {
    homes[tile] = (SwTile)tile;
    if (!number) continue;
    int choices = earlier_twins(puzzle, tile) + 1;
    int twin = tile;
    for (int digit = number % choices; digit > 0; digit--) twin = puzzle->twins[twin];
    number /= choices;
    swap_tiles(homes, tile, twin);
    is_even ^= twin != tile;
  }
  return is_even == (puzzle_distance(puzzle, puzzle->home, homes[puzzle->home]) % 2 == 0);
}
