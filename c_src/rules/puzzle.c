#include "rules/puzzle.h"

#include <string.h>

Orientation orientation_standard(int rows, int cols, const SwTile *goal) {
  int home = board_blank(goal);
  int row = smaller(home / cols, rows - 1 - home / cols);
  int col = smaller(home % cols, cols - 1 - home % cols);
  return (Orientation){
      .flip_rows = row != home / cols,
      .flip_cols = col != home % cols,
      .transpose = rows == cols ? row > col : rows < cols,
  };
}

int oriented_cell(Orientation orientation, int rows, int cols, int row, int col) {
  if (orientation.flip_rows) row = rows - 1 - row;
  if (orientation.flip_cols) col = cols - 1 - col;
  return orientation.transpose ? col * rows + row : row * cols + col;
}

void puzzle_relabel(Puzzle *puzzle, int rows, int cols, const SwTile *board, const SwTile *goal,
                    Orientation orientation) {
  SwTile home[SW_MAX_CELLS];
  for (int row = 0; row < rows; row++) {
    for (int col = 0; col < cols; col++) {
      home[*goal++] = (SwTile)oriented_cell(orientation, rows, cols, row, col);
    }
  }
  for (int row = 0; row < rows; row++) {
    for (int col = 0; col < cols; col++, board++) {
      int cell = oriented_cell(orientation, rows, cols, row, col);
      puzzle->tiles[cell] = home[*board];
      if (*board) continue;
      puzzle->blank = cell;
      puzzle->home = home[*board];
    }
  }
  puzzle->rows = orientation.transpose ? cols : rows;
  puzzle->cols = orientation.transpose ? rows : cols;
  puzzle->cells = rows * cols;
  puzzle->orientation = orientation;
}

bool puzzle_init(Puzzle *puzzle, Pool *pool, int rows, int cols, const SwTile *board,
                 const SwTile *goal, Orientation orientation) {
  puzzle->tiles = pool_take(pool, sizeof(SwTile) * rows * cols);
  puzzle->grid = pool_take(pool, sizeof(Cell) * rows * cols);
  if (pool->failed) return false;
  puzzle_relabel(puzzle, rows, cols, board, goal, orientation);
  for (int turn = 0; turn < DIRECTIONS; turn++) puzzle->order[turn] = (uint8_t)turn;
  for (int cell = 0; cell < puzzle->cells; cell++) {
    Cell *place = &puzzle->grid[cell];
    place->row = (uint8_t)(cell / puzzle->cols);
    place->col = (uint8_t)(cell % puzzle->cols);
    for (int direction = 0; direction < DIRECTIONS; direction++) {
      place->source[direction] = (int16_t)board_source(puzzle->rows, puzzle->cols, cell, direction);
    }
  }
  return true;
}

static int flipped(Orientation orientation, int direction) {
  bool flips = is_vertical(direction) ? orientation.flip_rows : orientation.flip_cols;
  return flips ? opposite(direction) : direction;
}

int oriented_direction(Orientation orientation, int direction) {
  direction = flipped(orientation, direction);
  return orientation.transpose ? transposed(direction) : direction;
}

int puzzle_oriented_cell(const Puzzle *puzzle, Orientation orientation, int cell) {
  const Cell *place = &puzzle->grid[cell];
  return oriented_cell(orientation, puzzle->rows, puzzle->cols, place->row, place->col);
}

int puzzle_direction_out(const Puzzle *puzzle, int direction) {
  if (puzzle->orientation.transpose) direction = transposed(direction);
  return flipped(puzzle->orientation, direction);
}

int puzzle_astray(const Puzzle *puzzle, const SwTile *tiles) {
  int astray = 0;
  for (int cell = 0; cell < puzzle->cells; cell++) {
    astray += puzzle_kind(puzzle, tiles[cell]) != puzzle_kind(puzzle, cell);
  }
  return astray;
}

SwTile *puzzle_copy_tiles(const Puzzle *puzzle, Pool *pool) {
  size_t bytes = sizeof(SwTile) * puzzle->cells;
  SwTile *tiles = pool_take(pool, bytes);
  return tiles ? memcpy(tiles, puzzle->tiles, bytes) : NULL;
}
