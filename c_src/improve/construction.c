#include "improve/construction.h"

#include <string.h>

enum { UNMET = 0xff, NEAR = 2, STEP_WORK = 10 };

enum { WINDOW_STATES = WINDOW_CELLS * WINDOW_CELLS * WINDOW_CELLS };

bool construction_init(Construction *construction, const Puzzle *puzzle, Pool *pool) {
  size_t cells = (size_t)puzzle->cells;
  *construction = (Construction){
      .puzzle = puzzle,
      .tiles = pool_take(pool, sizeof(SwTile) * cells),
      .cell_of = pool_take(pool, sizeof(SwTile) * cells),
      .locked = pool_take(pool, cells),
      .queue = pool_take(pool, sizeof(SwTile) * cells),
      .came_by = pool_take(pool, cells),
  };
  if (pool->failed) return false;
  memset(construction->came_by, UNMET, cells);
  return true;
}

void construction_slide(Construction *construction, int direction) {
  int blank = construction_blank(construction);
  int source = construction->puzzle->grid[blank].source[direction];
  swap_tiles(construction->cell_of, construction->puzzle->home, construction->tiles[source]);
  swap_tiles(construction->tiles, blank, source);
  path_push(&construction->path, direction);
}

void construction_slide_from(Construction *construction, int source) {
  const Cell *blank = &construction->puzzle->grid[construction_blank(construction)];
  int direction = 0;
  while (blank->source[direction] != source) direction++;
  construction_slide(construction, direction);
}

void construction_trade_names(Construction *construction, int tile, int other) {
  swap_tiles(construction->tiles, construction->cell_of[tile], construction->cell_of[other]);
  swap_tiles(construction->cell_of, tile, other);
  construction->is_odd ^= tile != other;
}

// Taking the shorter side keeps the block near square.
static bool takes_row(const Construction *construction) {
  Block block = construction->block;
  return construction->by_rows ? block.rows > 2 : block.rows >= block.cols;
}

void construction_choose_side(Construction *construction) {
  Block block = construction->block;
  int cols = construction->puzzle->cols;
  Cell home = construction->puzzle->grid[construction->puzzle->home];
  bool is_row = takes_row(construction);
  int depth = is_row ? block.rows : block.cols;
  int inward = is_row ? cols : 1;
  Side side = {.first = block.top * cols + block.left,
               .along = is_row ? 1 : cols,
               .inward = inward,
               .length = is_row ? block.cols : block.rows};
  if (2 * (is_row ? home.row - block.top : home.col - block.left) < depth) {
    side.first += (depth - 1) * inward;
    side.inward = -inward;
  }
  if (2 * (is_row ? home.col - block.left : home.row - block.top) < side.length) {
    side.first = side_cell(&side, side.length - 1);
    side.along = -side.along;
  }
  if (depth <= 2 || side.length == 1) side.length = 0;
  construction->side = side;
}

static void drop_side(Construction *construction) {
  Block *block = &construction->block;
  bool is_first = construction->side.inward > 0;
  if (takes_row(construction)) {
    block->top += is_first;
    block->rows--;
  } else {
    block->left += is_first;
    block->cols--;
  }
  construction_choose_side(construction);
}

void construction_pass(Construction *construction, int count) {
  construction->side.placed += count;
  if (construction->side.placed == construction->side.length) drop_side(construction);
}

void construction_settle(Construction *construction) {
  Side *side = &construction->side;
  while (side->length) {
    int count = side_due(side);
    int cell = side_cell(side, side->placed);
    int last = side_cell(side, side->placed + count - 1);
    if (construction->tiles[cell] != cell || construction->tiles[last] != last) return;
    construction->locked[cell] = construction->locked[last] = true;
    construction_pass(construction, count);
  }
}

// The margin lets the blank go round a tile, and keeps the block from being a line.
void construction_crop(Construction *construction) {
  const Puzzle *puzzle = construction->puzzle;
  Block *block = &construction->block;
  Cell first = puzzle->grid[puzzle->home];
  Cell last = first;
  for (int cell = 0; cell < puzzle->cells; cell++) {
    if (construction->tiles[cell] == cell) continue;
    Cell place = puzzle->grid[cell];
    first = (Cell){.row = smaller(first.row, place.row), .col = smaller(first.col, place.col)};
    last = (Cell){.row = larger(last.row, place.row), .col = larger(last.col, place.col)};
  }
  int top = larger(block->top, first.row - 1);
  int left = larger(block->left, first.col - 1);
  int bottom = smaller(block->top + block->rows, last.row + 2);
  int right = smaller(block->left + block->cols, last.col + 2);
  *block = (Block){top, left, bottom - top, right - left};
  for (int cell = 0; cell < puzzle->cells; cell++) {
    Cell place = puzzle->grid[cell];
    construction->locked[cell] =
        place.row < top || place.row >= bottom || place.col < left || place.col >= right;
  }
  construction_choose_side(construction);
}

void construction_open(Construction *construction, const SwTile *tiles) {
  const Puzzle *puzzle = construction->puzzle;
  memcpy(construction->tiles, tiles, sizeof(SwTile) * puzzle->cells);
  board_invert(puzzle->cells, tiles, construction->cell_of);
  path_free(&construction->path);
  construction->block = (Block){.rows = puzzle->rows, .cols = puzzle->cols};
  memset(construction->locked, 0, (size_t)puzzle->cells);
  construction_choose_side(construction);
}

void construction_restart(Construction *construction, const SwTile *tiles) {
  construction_open(construction, tiles);
  construction_crop(construction);
  construction_settle(construction);
}

// The unlocked neighbour of `cell` that is nearer `target`; of two, the one nearer the blank.
static int step_toward(const Construction *construction, int cell, int target) {
  const Puzzle *puzzle = construction->puzzle;
  int distance = puzzle_distance(puzzle, cell, target);
  int blank = construction_blank(construction);
  int best = NO_CELL;
  for (int direction = 0; direction < DIRECTIONS; direction++) {
    int next = puzzle->grid[cell].source[direction];
    if (next == NO_CELL || construction->locked[next]) continue;
    if (puzzle_distance(puzzle, next, target) > distance) continue;
    if (best == NO_CELL ||
        puzzle_distance(puzzle, next, blank) < puzzle_distance(puzzle, best, blank)) {
      best = next;
    }
  }
  return best;
}

// Heads straight while the target is far, so that the search stays local.
bool construction_route_blank(Construction *construction, int target) {
  const Puzzle *puzzle = construction->puzzle;
  for (;;) {
    int blank = construction_blank(construction);
    int distance = puzzle_distance(puzzle, blank, target);
    if (distance == 0) return true;
    int next = step_toward(construction, blank, target);
    if (next == NO_CELL) break;
    if (distance == NEAR && step_toward(construction, next, target) == NO_CELL) break;
    construction_slide_from(construction, next);
  }
  uint8_t *came_by = construction->came_by;
  int count = 0;
  construction->queue[count++] = (SwTile)target;
  came_by[target] = NO_DIRECTION;
  for (int head = 0; head < count && came_by[construction_blank(construction)] == UNMET; head++) {
    for (int direction = 0; direction < DIRECTIONS; direction++) {
      int next = puzzle->grid[construction->queue[head]].source[direction];
      if (next == NO_CELL || construction->locked[next] || came_by[next] != UNMET) continue;
      came_by[next] = (uint8_t)direction;
      construction->queue[count++] = (SwTile)next;
    }
  }
  bool has_way = came_by[construction_blank(construction)] != UNMET;
  while (has_way && construction_blank(construction) != target) {
    construction_slide(construction, opposite(came_by[construction_blank(construction)]));
  }
  while (count > 0) came_by[construction->queue[--count]] = UNMET;
  return has_way;
}

void construction_nudge(Construction *construction, int tile, int target) {
  int cell = construction->cell_of[tile];
  int next = step_toward(construction, cell, target);
  construction->locked[cell] = true;
  construction_route_blank(construction, next);
  construction->locked[cell] = false;
  construction_slide_from(construction, cell);
}

void construction_carry(Construction *construction, int tile, int target) {
  while (construction->cell_of[tile] != target) construction_nudge(construction, tile, target);
}

// WINDOW_CELLS if the tile is outside.
static int window_place(const Construction *construction, const int *window, int tile) {
  int place = 0;
  while (place < WINDOW_CELLS && window[place] != construction->cell_of[tile]) place++;
  return place;
}

static int window_state(int first, int second, int blank) {
  return (first * WINDOW_CELLS + second) * WINDOW_CELLS + blank;
}

// Breadth-first search from the finished states, over where the two tiles and the blank are.
static void solve_window(Construction *construction, const int *window) {
  uint8_t toward_goal[WINDOW_STATES];
  uint8_t queue[WINDOW_STATES];
  memset(toward_goal, UNMET, sizeof toward_goal);
  int count = 0;
  for (int blank = 2; blank < WINDOW_CELLS; blank++) {
    int state = queue[count++] = (uint8_t)window_state(0, 1, blank);
    toward_goal[state] = (uint8_t)state;
  }
  for (int head = 0; head < count; head++) {
    int first = queue[head] / WINDOW_CELLS / WINDOW_CELLS;
    int second = queue[head] / WINDOW_CELLS % WINDOW_CELLS;
    int blank = queue[head] % WINDOW_CELLS;
    const int sources[] = {blank ^ 1, blank - 2, blank + 2};
    for (int way = 0; way < 3; way++) {
      int source = sources[way];
      if (source < 0 || source >= WINDOW_CELLS) continue;
      int state =
          window_state(first == source ? blank : first, second == source ? blank : second, source);
      if (toward_goal[state] != UNMET) continue;
      toward_goal[state] = queue[head];
      queue[count++] = (uint8_t)state;
    }
  }
  int state = window_state(window_place(construction, window, window[0]),
                           window_place(construction, window, window[1]),
                           window_place(construction, window, construction->puzzle->home));
  while (toward_goal[state] != state) {
    state = toward_goal[state];
    construction_slide_from(construction, window[state % WINDOW_CELLS]);
  }
}

void construction_window(const Construction *construction, int *window) {
  const Side *side = &construction->side;
  for (int place = 0; place < WINDOW_CELLS; place++) {
    window[place] = side_cell(side, side->placed + place % 2) + place / 2 * side->inward;
  }
}

static void place_pair(Construction *construction) {
  int window[WINDOW_CELLS];
  construction_window(construction, window);
  int second = window[1];
  construction_carry(construction, window[0], window[1]);
  construction->locked[window[1]] = true;
  while (window_place(construction, window, second) == WINDOW_CELLS) {
    construction_nudge(construction, second, window[5]);
  }
  if (window_place(construction, window, construction->puzzle->home) == WINDOW_CELLS) {
    int cell = construction->cell_of[second];
    construction->locked[cell] = true;
    construction_route_blank(construction, cell == window[4] ? window[5] : window[4]);
    construction->locked[cell] = false;
  }
  construction->locked[window[1]] = false;
  solve_window(construction, window);
}

// The moves that solve a 2x2 block with the blank going `turn` places on each time; RING if none
// do. It has twelve states in a ring.
static int count_turns(const Construction *construction, const int *square, int at, int turn,
                       bool by_kind) {
  enum { RING = 12 };
  const Puzzle *puzzle = construction->puzzle;
  SwTile tiles[4];
  for (int place = 0; place < 4; place++) tiles[place] = construction->tiles[square[place]];
  int moves = 0;
  for (; moves < RING; moves++, at = (at + turn) % 4) {
    bool solved = true;
    for (int place = 0; place < 4; place++) {
      solved &= by_kind ? puzzle_kind(puzzle, tiles[place]) == puzzle_kind(puzzle, square[place])
                        : tiles[place] == square[place];
    }
    if (solved) break;
    swap_tiles(tiles, at, (at + turn) % 4);
  }
  return moves;
}

void construction_turn_square(Construction *construction, bool by_kind) {
  int cols = construction->puzzle->cols;
  int corner = construction->block.top * cols + construction->block.left;
  const int square[] = {corner, corner + 1, corner + cols + 1, corner + cols};
  int at = 0;
  while (at < 3 && square[at] != construction_blank(construction)) at++;
  int forward = count_turns(construction, square, at, 1, by_kind);
  int back = count_turns(construction, square, at, 3, by_kind);
  for (int moves = smaller(forward, back); moves > 0; moves--) {
    at = (at + (forward <= back ? 1 : 3)) % 4;
    construction_slide_from(construction, square[at]);
  }
}

int construction_step(Construction *construction) {
  const Side *side = &construction->side;
  int length = construction->path.length;
  if (side->length - side->placed > 2) {
    construction_carry(construction, side_cell(side, side->placed), side_cell(side, side->placed));
  } else if (side->length) {
    place_pair(construction);
  } else {
    if (construction->puzzle->cols == 1) {
      construction_route_blank(construction, construction->puzzle->home);
    } else {
      construction_turn_square(construction, false);
    }
    construction->block.rows = 0;
  }
  construction_settle(construction);
  return CONSTRUCTION_WORK_A_MOVE * gap(construction->path.length, length) + STEP_WORK;
}
