// Solvability is the parity argument of W. W. Johnson and W. E. Story, Notes on the "15" Puzzle
// (1879), in the form that holds for any goal.
#include "rules/board.h"

#include <string.h>

bool size_is_valid(int rows, int cols) {
  return rows >= 1 && cols >= 1 && rows <= SW_MAX_SIDE && cols <= SW_MAX_SIDE && rows * cols >= 2;
}

typedef struct {
  uint64_t words[SW_MAX_CELLS / 64];
} CellSet;

static void set_clear(CellSet *set, int cells) {
  set->words[0] = 0;
  if (cells > 64) memset(set, 0, sizeof *set);
}

// False if the cell was there already.
static bool set_add(CellSet *set, int cell) {
  uint64_t bit = (uint64_t)1 << (cell % 64);
  bool is_new = !(set->words[cell / 64] & bit);
  set->words[cell / 64] |= bit;
  return is_new;
}

bool board_is_valid(int cells, const SwTile *board) {
  if (!board) return false;
  CellSet met;
  set_clear(&met, cells);
  for (int cell = 0; cell < cells; cell++) {
    if (board[cell] >= cells || !set_add(&met, board[cell])) return false;
  }
  return true;
}

int boards_check(int rows, int cols, const SwTile *board, const SwTile *goal) {
  if (!size_is_valid(rows, cols)) return SW_BAD_SIZE;
  return board_is_valid(rows * cols, board) && board_is_valid(rows * cols, goal) ? 0 : SW_BAD_BOARD;
}

int board_blank(const SwTile *board) {
  int cell = 0;
  while (board[cell]) cell++;
  return cell;
}

int board_source(int rows, int cols, int blank, int direction) {
  switch (direction) {
  case SW_UP:
    return blank + cols < rows * cols ? blank + cols : NO_CELL;
  case SW_DOWN:
    return blank >= cols ? blank - cols : NO_CELL;
  case SW_LEFT:
    return (blank + 1) % cols ? blank + 1 : NO_CELL;
  default:
    return blank % cols ? blank - 1 : NO_CELL;
  }
}

void board_invert(int cells, const SwTile *board, SwTile *cell_of) {
  for (int cell = 0; cell < cells; cell++) cell_of[board[cell]] = (SwTile)cell;
}

static int swaps_to_sort(int cells, const SwTile *board) {
  CellSet met;
  set_clear(&met, cells);
  int swaps = 0;
  for (int first = 0; first < cells; first++) {
    if (!set_add(&met, first)) continue;
    for (int cell = board[first]; set_add(&met, cell); cell = board[cell]) swaps++;
  }
  return swaps;
}

int board_inversions(int cells, const SwTile *board, const SwTile *goal) {
  SwTile home[SW_MAX_CELLS];
  board_invert(cells, goal, home);
  // A Fenwick tree over the homes met so far.
  uint16_t met[SW_MAX_CELLS + 1];
  memset(met, 0, sizeof met[0] * (size_t)(cells + 1));
  int inversions = 0;
  for (int cell = cells - 1; cell >= 0; cell--) {
    if (!board[cell]) continue;
    for (int at = home[board[cell]]; at > 0; at -= at & -at) inversions += met[at];
    for (int at = home[board[cell]] + 1; at <= cells; at += at & -at) met[at]++;
  }
  return inversions;
}

bool board_reaches(int rows, int cols, const SwTile *board, const SwTile *goal) {
  int cells = rows * cols;
  // In a single line no tile can pass another.
  if (rows == 1 || cols == 1) return board_inversions(cells, board, goal) == 0;
  // Each move is one swap, and takes the blank one step.
  int blank = board_blank(board);
  int home = board_blank(goal);
  int steps = gap(blank / cols, home / cols) + gap(blank % cols, home % cols);
  return (swaps_to_sort(cells, board) + swaps_to_sort(cells, goal) + steps) % 2 == 0;
}

static void write_spiral(int rows, int cols, SwTile *goal) {
  // A source lies against the slide, so these walk right, down, left and up.
  static const int clockwise[] = {SW_LEFT, SW_UP, SW_RIGHT, SW_DOWN};
  int cell = 0;
  int turns = 0;
  for (int tile = 1; tile < rows * cols; tile++) {
    goal[cell] = (SwTile)tile;
    int next = board_source(rows, cols, cell, clockwise[turns % 4]);
    if (next == NO_CELL || goal[next])
      next = board_source(rows, cols, cell, clockwise[++turns % 4]);
    cell = next;
  }
}

void board_write_goal(int rows, int cols, SwGoal name, SwTile *goal) {
  int cells = rows * cols;
  memset(goal, 0, sizeof *goal * (size_t)cells);
  if (name == SW_SPIRAL) {
    write_spiral(rows, cols, goal);
  } else {
    for (int tile = 1; tile < cells; tile++) goal[tile - (name == SW_BLANK_LAST)] = (SwTile)tile;
  }
}
