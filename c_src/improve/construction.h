// Solves any board as a person would: a row or column at a time, from the sides that are far from
// the blank's home. It cannot fail, and takes time in proportion to the solution's length.
// The idea is that of I. Parberry, A Real-Time Algorithm for the (n^2 - 1)-Puzzle (1995).
#ifndef SW_CONSTRUCTION_H
#define SW_CONSTRUCTION_H

#include "rules/path.h"
#include "rules/puzzle.h"

enum { CONSTRUCTION_WORK_A_MOVE = 3 };

// A side's last two tiles go in together, within a window two cells wide and three deep.
enum { WINDOW_CELLS = 6 };

// The part of the board that is not finished.
typedef struct {
  int top;
  int left;
  int rows;
  int cols;
} Block;

// The side of the block that is being filled.
typedef struct {
  int first;
  int along; // from one of its cells to the next
  int inward;
  int length;
  int placed;
} Side;

typedef struct {
  const Puzzle *puzzle;
  SwTile *tiles;
  SwTile *cell_of;
  bool *locked;
  Path path;
  Block block;
  Side side;    // of length 0 once the block is 2x2 or a single line
  bool by_rows; // whether it takes rows until two are left; else it takes the shorter side
  bool is_odd;  // alike tiles have so traded names that the goal is out of reach
  SwTile *queue;
  uint8_t *came_by;
} Construction;

// False if the pool failed. Call construction_restart next.
bool construction_init(Construction *construction, const Puzzle *puzzle, Pool *pool);

// Starts from `tiles`, which reach the puzzle's goal.
void construction_restart(Construction *construction, const SwTile *tiles);

// The same with the whole board as the block, and no cell locked.
void construction_open(Construction *construction, const SwTile *tiles);

// Places the next tile, or the side's last two, or the last block. Returns the work done.
int construction_step(Construction *construction);

// For a helper that makes moves of its own, outside the locked cells; settle after the last.
void construction_slide(Construction *construction, int direction);
void construction_slide_from(Construction *construction, int source);
bool construction_route_blank(Construction *construction, int target);     // false if it is cut off
void construction_nudge(Construction *construction, int tile, int target); // one step nearer
void construction_carry(Construction *construction, int tile, int target);
void construction_settle(Construction *construction);

// Goes past the side's next cells, locked or not, and after its last to the next side.
void construction_pass(Construction *construction, int count);

// The cells that are due, and then those inward of them, in twos.
void construction_window(const Construction *construction, int *window);

// Turns the last 2x2 the shorter way, until each tile is home, or with `by_kind` is alike with the
// one that belongs there.
void construction_turn_square(Construction *construction, bool by_kind);

// For a blank's home that has moved.
void construction_choose_side(Construction *construction);

// Gives each of two alike tiles the other's home.
void construction_trade_names(Construction *construction, int tile, int other);

// Shrinks the block to the tiles that are astray and the blank's home, and starts its side afresh.
void construction_crop(Construction *construction);

static inline bool construction_is_done(const Construction *construction) {
  return construction->block.rows == 0;
}

static inline int construction_blank(const Construction *construction) {
  return construction->cell_of[construction->puzzle->home];
}

// How many cells are filled next: the last two go in together.
static inline int side_due(const Side *side) { return side->length - side->placed == 2 ? 2 : 1; }

static inline int side_cell(const Side *side, int index) {
  return side->first + index * side->along;
}

#endif
