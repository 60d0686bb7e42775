// A board and its goal as the searches see them. Each tile, the blank too, is renamed to its home
// cell, so every goal is 0, 1, 2, ... and differs from others only in the blank's home.
#ifndef SW_PUZZLE_H
#define SW_PUZZLE_H

#include "base/memory.h"
#include "rules/board.h"

// How the caller's board is mirrored: flips first, then the transposition.
typedef struct {
  bool flip_rows;
  bool flip_cols;
  bool transpose;
} Orientation;

typedef struct {
  int16_t source[DIRECTIONS]; // as board_source
  uint8_t row;
  uint8_t col;
} Cell;

typedef struct {
  int rows;
  int cols;
  int cells;
  int home; // of the blank
  int blank;
  SwTile *tiles;
  Cell *grid;
  Orientation orientation;
  uint8_t order[DIRECTIONS]; // in which the textbook searches make a board's neighbours
  bool pushes;               // whether a run of slides in one direction counts as one move
  // By tile, one tile that stands for its whole group: the blank only where that is alone.
  SwTile *kinds;  // NULL if no two are alike
  int16_t *twins; // with that: by tile, the last before it that it is alike with, or NO_CELL
} Puzzle;

// Stands the board upright with the blank's home towards the top left, so that goals which are
// mirror images share their tables.
Orientation orientation_standard(int rows, int cols, const SwTile *goal);

// Fills all but `grid` and `order`. `tiles` must hold rows * cols.
void puzzle_relabel(Puzzle *puzzle, int rows, int cols, const SwTile *board, const SwTile *goal,
                    Orientation orientation);

bool puzzle_init(Puzzle *puzzle, Pool *pool, int rows, int cols, const SwTile *board,
                 const SwTile *goal, Orientation orientation);

// Where a direction or a cell goes when the board is mirrored.
int oriented_direction(Orientation orientation, int direction);
int oriented_cell(Orientation orientation, int rows, int cols, int row, int col);
int puzzle_oriented_cell(const Puzzle *puzzle, Orientation orientation, int cell);

// A direction of the puzzle's, as the caller sees it.
int puzzle_direction_out(const Puzzle *puzzle, int direction);

// A copy of the tiles to work on, or NULL.
SwTile *puzzle_copy_tiles(const Puzzle *puzzle, Pool *pool);

static inline int puzzle_distance(const Puzzle *puzzle, int a, int b) {
  const Cell *grid = puzzle->grid;
  return gap(grid[a].row, grid[b].row) + gap(grid[a].col, grid[b].col);
}

static inline bool puzzle_is_plain(const Puzzle *puzzle) {
  return !puzzle->pushes && !puzzle->kinds;
}

static inline int puzzle_kind(const Puzzle *puzzle, int tile) {
  return puzzle->kinds ? puzzle->kinds[tile] : tile;
}

// Whether the blank is alike with some tiles, which are then called free. It may end in any of
// their cells, and so solutions differ in parity.
static inline bool puzzle_frees_blank(const Puzzle *puzzle) {
  return puzzle_kind(puzzle, puzzle->home) != puzzle->home;
}

// Whether the blank may end in this cell, or this tile is the blank or is free.
static inline bool puzzle_is_free(const Puzzle *puzzle, int tile) {
  return puzzle_kind(puzzle, tile) == puzzle_kind(puzzle, puzzle->home);
}

// How many cells hold another kind than the goal has there.
int puzzle_astray(const Puzzle *puzzle, const SwTile *tiles);

// False where a shortest solution never has one move after the other.
static inline bool puzzle_may_follow(const Puzzle *puzzle, int last, int direction) {
  return direction != opposite(last) && !(puzzle->pushes && direction == last);
}

static inline bool puzzle_is_goal(const Puzzle *puzzle, const SwTile *tiles) {
  int cell = 0;
  while (cell < puzzle->cells && puzzle_kind(puzzle, tiles[cell]) == puzzle_kind(puzzle, cell))
    cell++;
  return cell == puzzle->cells;
}

static inline void swap_tiles(SwTile *tiles, int a, int b) {
  SwTile tile = tiles[a];
  tiles[a] = tiles[b];
  tiles[b] = tile;
}

#endif
