// The rules, on boards as callers write them.
#ifndef SW_BOARD_H
#define SW_BOARD_H

#include "slidewise.h"

#include <stdbool.h>

enum { AXES = 2, DIRECTIONS = 4, NO_DIRECTION = 4, NO_CELL = -1 };

static inline int opposite(int direction) { return direction ^ 1; }
static inline int transposed(int direction) { return direction ^ 2; }
static inline bool is_vertical(int direction) { return direction < SW_LEFT; }

static inline int gap(int a, int b) { return a > b ? a - b : b - a; }
static inline int smaller(int a, int b) { return a < b ? a : b; }
static inline int larger(int a, int b) { return a > b ? a : b; }

bool size_is_valid(int rows, int cols);
bool board_is_valid(int cells, const SwTile *board);

// 0, SW_BAD_SIZE or SW_BAD_BOARD.
int boards_check(int rows, int cols, const SwTile *board, const SwTile *goal);

// These trust their input.
int board_blank(const SwTile *board);
int board_source(int rows, int cols, int blank, int direction);
void board_invert(int cells, const SwTile *board, SwTile *cell_of);
int board_inversions(int cells, const SwTile *board, const SwTile *goal);
void board_write_goal(int rows, int cols, SwGoal name, SwTile *goal);
bool board_reaches(int rows, int cols, const SwTile *board, const SwTile *goal);

#endif
