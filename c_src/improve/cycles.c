#include "improve/cycles.h"

#include <assert.h>
#include <string.h>

// The first cell whose tile is astray, but for two; NO_CELL if there is none.
static int next_astray(const Construction *construction, int except, int also_except) {
  for (int cell = 0; cell < construction->puzzle->cells; cell++) {
    if (construction->tiles[cell] != cell && cell != except && cell != also_except) return cell;
  }
  return NO_CELL;
}

static int median(int a, int b, int c) { return larger(smaller(a, b), smaller(larger(a, b), c)); }

// The top left cell of the square that is nearest to all three, and clear of the edges.
static int meeting_place(const Puzzle *puzzle, Cell a, Cell b, Cell c) {
  int row = median(1, median(a.row, b.row, c.row), puzzle->rows - 3);
  int col = median(1, median(a.col, b.col, c.col), puzzle->cols - 3);
  return row * puzzle->cols + col;
}

// Lists the square's cells in the order of the turn: those of the first, third and second tiles,
// then the blank's. The first two stand on the diagonal, where they never bar the third's way to
// the cell on its own side of that.
static void gather(Construction *construction, const int *tiles, int corner, int *square) {
  const Puzzle *puzzle = construction->puzzle;
  int diagonal = puzzle->grid[corner].row - puzzle->grid[corner].col;
  square[0] = corner;
  square[2] = corner + puzzle->cols + 1;
  for (int index = 0; index < 2; index++) {
    construction_carry(construction, tiles[index], square[2 * index]);
    construction->locked[square[2 * index]] = true;
  }
  for (;;) {
    Cell third = puzzle->grid[construction->cell_of[tiles[2]]];
    square[1] = corner + (third.row - third.col > diagonal ? puzzle->cols : 1);
    if (construction->cell_of[tiles[2]] == square[1]) break;
    construction_nudge(construction, tiles[2], square[1]);
  }
  square[3] = square[0] + square[2] - square[1];
  construction->locked[square[1]] = true;
  construction_route_blank(construction, square[3]);
  for (int index = 0; index < 3; index++) construction->locked[square[index]] = false;
}

// Each of the cells' tiles goes to the next cell. Returns the moves made.
static int cycle(Construction *construction, int first, int second, int third) {
  const Cell *grid = construction->puzzle->grid;
  const int tiles[] = {construction->tiles[first], construction->tiles[second],
                       construction->tiles[third]};
  Path *path = &construction->path;
  Path before = *path;
  *path = (Path){0};
  int square[4];
  gather(construction, tiles,
         meeting_place(construction->puzzle, grid[first], grid[second], grid[third]), square);
  Path gathering = *path;
  *path = before;
  int moves = gathering.length;
  for (int index = 0; index < moves; index++) path_push(path, gathering.directions[index]);
  path->pool.failed |= gathering.pool.failed;
  for (int index = 0; index < 4; index++) construction_slide_from(construction, square[index]);
  for (int index = moves - 1; index >= 0 && !path->pool.failed; index--) {
    construction_slide(construction, opposite(gathering.directions[index]));
  }
  path_free(&gathering);
  return 2 * moves;
}

int cycles_step(Construction *construction) {
  const Puzzle *puzzle = construction->puzzle;
  assert(cycles_have_room(puzzle) && !construction->path.pool.failed);
  memset(construction->locked, 0, (size_t)puzzle->cells);
  construction_route_blank(construction, puzzle->home);
  int work = puzzle->cells / 4;
  int first = next_astray(construction, NO_CELL, NO_CELL);
  if (first == NO_CELL) {
    construction->block.rows = 0;
    return work;
  }
  int second = construction->tiles[first];
  int third = construction->tiles[second];
  // Two tiles that have changed places: a solvable board has more.
  if (third == first) third = next_astray(construction, first, second);
  return work + CONSTRUCTION_WORK_A_MOVE * cycle(construction, first, second, third);
}
