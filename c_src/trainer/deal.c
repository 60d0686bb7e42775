#include "trainer/deal.h"

#include "base/random.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
  int least;
  int most;
} Range;

typedef struct {
  int percent;
  Range rows;
  Range cols;   // all 0 for a square
  Range slides; // away from the goal; all 0 for a shuffle
} Kind;

static const Kind KINDS[] = {
    {.percent = 45, .rows = {5, 8}},
    {.percent = 12, .rows = {9, 12}},
    {.percent = 3, .rows = {13, 20}},
    {.percent = 15, .rows = {4, 10}, .cols = {4, 7}},
    {.percent = 15, .rows = {5, 18}, .cols = {2, 3}},
    {.percent = 10, .rows = {6, 20}, .slides = {30, 400}},
};

// In the rest the blank belongs in the top left corner, as the standard orientation has it.
enum { PERCENT_WITH_ANY_HOME = 15 };

static int random_in(uint64_t *random, Range range) {
  return range.least + random_below(random, range.most - range.least + 1);
}

static void walk(int rows, int cols, SwTile *board, int slides, uint64_t *random) {
  int blank = board_blank(board);
  for (int last = NO_DIRECTION; slides > 0;) {
    int direction = random_below(random, DIRECTIONS);
    int source = board_source(rows, cols, blank, direction);
    if (source == NO_CELL || direction == opposite(last)) continue;
    swap_tiles(board, blank, source);
    blank = source;
    last = direction;
    slides--;
  }
}

Puzzle deal_puzzle(bool pushes, uint64_t *random, Pool *pool) {
  const Kind *kind = KINDS;
  for (int drawn = random_below(random, 100); drawn >= kind->percent;) drawn -= kind++->percent;
  int rows = random_in(random, kind->rows);
  int cols = kind->cols.most ? random_in(random, kind->cols) : rows;
  int cells = rows * cols;
  SwTile goal[SW_MAX_CELLS];
  board_write_goal(rows, cols, SW_BLANK_FIRST, goal);
  if (random_below(random, 100) < PERCENT_WITH_ANY_HOME) {
    swap_tiles(goal, 0, random_below(random, cells));
  }
  SwTile board[SW_MAX_CELLS];
  memcpy(board, goal, sizeof(SwTile) * cells);
  if (kind->slides.most) {
    walk(rows, cols, board, random_in(random, kind->slides), random);
  } else {
    do {
      for (int cell = 1; cell < cells; cell++) {
        swap_tiles(board, cell, random_below(random, cell + 1));
      }
    } while (!board_reaches(rows, cols, board, goal));
  }
  Puzzle puzzle = {.pushes = pushes};
  if (!puzzle_init(&puzzle, pool, rows, cols, board, goal, (Orientation){0})) abort();
  return puzzle;
}
