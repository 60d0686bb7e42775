#include "auto/scramble.h"

#include "base/random.h"

#include <string.h>

enum { CLIMBS = 64, LONGEST_CLIMB = 20000 };

static int cells_of(const Scramble *scramble) { return scramble->rows * scramble->cols; }

static bool is_line(const Scramble *scramble) { return scramble->rows == 1 || scramble->cols == 1; }

static int steps_between(const Scramble *scramble, int a, int b) {
  int cols = scramble->cols;
  return gap(a / cols, b / cols) + gap(a % cols, b % cols);
}

// No board is farther from the goal than this. None needs more pushes than slides.
static int farthest_possible(const Scramble *scramble) {
  // For a corner home: OEIS A151944.
  static const uint8_t by_sides[5][9] = {
      [2] = {[6] = 80, 108, 140}, [3] = {[4] = 53, 84}, [4] = {[4] = 80}};
  int rows = scramble->rows;
  int cols = scramble->cols;
  int row = scramble->home[0] / cols;
  int col = scramble->home[0] % cols;
  int to_corner = smaller(row, rows - 1 - row) + smaller(col, cols - 1 - col);
  if (is_line(scramble)) return scramble->pushes ? 1 : rows * cols - 1 - to_corner;
  if (rows * cols <= MAX_TABLE_CELLS) return MAX_TABLE_DISTANCE;
  if (rows * cols > MAX_PACKED_CELLS) return 8 * rows * cols * (rows + cols); // the construction's
  return by_sides[smaller(rows, cols)][larger(rows, cols)] + to_corner;
}

int scramble_init(Scramble *scramble, const SwRequest *request, SwTile *board, const SwTile *goal,
                  Pool *pool, Budget *budget) {
  *scramble = (Scramble){
      .rows = request->rows,
      .cols = request->cols,
      .pushes = request->metric == SW_MULTI_TILE,
      .distance = request->distance,
      .random = (uint64_t)request->seed_high << 32 | request->seed_low,
      .goal = goal,
      .board = board,
      .home = pool_take(pool, sizeof(SwTile) * request->rows * request->cols),
      .budget = budget,
  };
  if (!scramble->home) return SW_NO_MEMORY;
  board_invert(cells_of(scramble), goal, scramble->home);
  if (scramble->distance < -1) return SW_BAD_OPTION;
  return scramble->distance > farthest_possible(scramble) ? SW_NO_SUCH_BOARD : SW_STARTING;
}

static void reset_board(Scramble *scramble) {
  memcpy(scramble->board, scramble->goal, sizeof(SwTile) * cells_of(scramble));
}

// Takes the blank to a cell of its row or its column.
static void move_blank(Scramble *scramble, int blank, int target) {
  int step = blank / scramble->cols == target / scramble->cols ? 1 : scramble->cols;
  if (target < blank) step = -step;
  for (; blank != target; blank += step) swap_tiles(scramble->board, blank, blank + step);
}

static void draw_line(Scramble *scramble) {
  int blank = scramble->home[0];
  int target = 0;
  bool takes_any = scramble->distance < 0 || (scramble->pushes && scramble->distance == 1);
  do {
    target = random_below(&scramble->random, cells_of(scramble));
  } while (takes_any ? target == blank : gap(target, blank) != scramble->distance);
  reset_board(scramble);
  move_blank(scramble, blank, target);
}

// Swapping two tiles pairs each unsolvable board with a solvable one, so the draw stays uniform.
static void draw_uniform(Scramble *scramble) {
  SwTile *board = scramble->board;
  int cells = cells_of(scramble);
  do {
    reset_board(scramble);
    for (int cell = cells - 1; cell > 0; cell--) {
      swap_tiles(board, cell, random_below(&scramble->random, cell + 1));
    }
    int first = board[0] && board[1] ? 0 : 2;
    if (!board_reaches(scramble->rows, scramble->cols, board, scramble->goal)) {
      swap_tiles(board, first, first + 1);
    }
  } while (memcmp(board, scramble->goal, sizeof(SwTile) * cells) == 0);
}

// Lists the cells that the blank can go to next. With `outward`, only where that takes a tile
// farther from its home.
static int list_slides(const Scramble *scramble, int blank, int previous, bool outward,
                       int *sources) {
  int count = 0;
  for (int direction = 0; direction < DIRECTIONS; direction++) {
    int source = board_source(scramble->rows, scramble->cols, blank, direction);
    if (source == NO_CELL || source == previous) continue;
    int home = scramble->home[scramble->board[source]];
    bool leaves = steps_between(scramble, home, blank) > steps_between(scramble, home, source);
    if (leaves || !outward) sources[count++] = source;
  }
  return count;
}

// Whether the cell is past the middle line between the rows, or that between the columns.
static bool is_past_middle(const Scramble *scramble, int cell, bool vertical) {
  int cols = scramble->cols;
  return vertical ? cell / cols >= scramble->rows / 2 : cell % cols >= cols / 2;
}

// As list_slides. An outward push takes a tile across a middle line, away from its home.
static int list_pushes(const Scramble *scramble, int blank, int previous, bool outward,
                       int *sources) {
  int count = 0;
  for (int direction = 0; direction < DIRECTIONS; direction++) {
    bool vertical = is_vertical(direction);
    if (previous != NO_CELL && vertical == (previous % scramble->cols == blank % scramble->cols))
      continue;
    bool side = is_past_middle(scramble, blank, vertical);
    bool has_crossed = false;
    bool leaves = false;
    for (int source = blank;
         (source = board_source(scramble->rows, scramble->cols, source, direction)) != NO_CELL;) {
      if (!has_crossed && is_past_middle(scramble, source, vertical) != side) {
        has_crossed = true;
        leaves =
            is_past_middle(scramble, scramble->home[scramble->board[source]], vertical) != side;
      }
      if (leaves || !outward) sources[count++] = source;
    }
  }
  return count;
}

// Picks the blank's cell after a move that follows the one from `previous`, and could not be
// merged with it. NO_CELL if there is none.
static int pick_source(Scramble *scramble, int blank, int previous, bool outward) {
  int sources[2 * SW_MAX_SIDE];
  int count =
      (scramble->pushes ? list_pushes : list_slides)(scramble, blank, previous, outward, sources);
  return count ? sources[random_below(&scramble->random, count)] : NO_CELL;
}

// A walk on which every move is outward is its own proof, since no move can undo more than one such
// step or crossing. From a dead end it backs up some way and tries again.
static bool draw_climb(Scramble *scramble, int tries) {
  SwTile trail[LONGEST_CLIMB + 1];
  int length = 0;
  reset_board(scramble);
  trail[0] = scramble->home[0];
  for (; length < scramble->distance && tries > 0; tries--) {
    int source = pick_source(scramble, trail[length], NO_CELL, true);
    if (source != NO_CELL) {
      move_blank(scramble, trail[length], source);
      trail[++length] = (SwTile)source;
      continue;
    }
    int back = 1 + random_below(&scramble->random, 2 << random_below(&scramble->random, 4));
    for (; back > 0 && length > 0; back--, length--) {
      move_blank(scramble, trail[length], trail[length - 1]);
    }
  }
  return length == scramble->distance;
}

// Walks take turns at leaning outward not at all, a little, much and always, and slowly lengthen.
static int draw_walk(Scramble *scramble) {
  int lean = scramble->candidates % 4;
  int length = scramble->distance + 2 * (scramble->candidates / 4 % scramble->distance);
  int blank = scramble->home[0];
  int previous = NO_CELL;
  reset_board(scramble);
  for (int move = 0; move < length; move++) {
    int source = pick_source(scramble, blank, previous, random_below(&scramble->random, 3) < lean);
    if (source == NO_CELL) source = pick_source(scramble, blank, previous, false);
    move_blank(scramble, blank, source);
    previous = blank;
    blank = source;
  }
  return length;
}

static void drop_candidate(Scramble *scramble) {
  solver_free(&scramble->solver);
  path_free(&scramble->findings.path);
  scramble->findings = (Findings){0};
  pool_clear(&scramble->pool);
}

static bool load_candidate(Scramble *scramble) {
  scramble->puzzle.pushes = scramble->pushes;
  if (scramble->pushes) scramble->findings.variant = &scramble->puzzle;
  return puzzle_init(&scramble->puzzle, &scramble->pool, scramble->rows, scramble->cols,
                     scramble->board, scramble->goal,
                     orientation_standard(scramble->rows, scramble->cols, scramble->goal));
}

int scramble_build_table(Scramble *scramble, int *work) {
  Puzzle *puzzle = &scramble->puzzle;
  if (!scramble->table) {
    reset_board(scramble);
    if (load_candidate(scramble)) scramble->table = distance_table_hold(puzzle, scramble->budget);
    if (!scramble->table) return SW_NO_MEMORY;
  }
  if (scramble->table->table.ready) return SW_DONE;
  *work += distance_table_build(scramble->table, puzzle);
  return SW_WORKING;
}

// Up to 10 cells, uniform draws are cheap to measure, so the result is uniform at its distance.
static int try_uniform(Scramble *scramble, int *work) {
  Puzzle *puzzle = &scramble->puzzle;
  int status = scramble_build_table(scramble, work);
  if (status != SW_DONE) return status;
  if (!scramble->table->counts[scramble->distance]) return SW_NO_SUCH_BOARD;
  *work += 40;
  draw_uniform(scramble);
  puzzle_relabel(puzzle, scramble->rows, scramble->cols, scramble->board, scramble->goal,
                 puzzle->orientation);
  return distance_table_lookup(scramble->table, puzzle) == scramble->distance ? SW_DONE
                                                                              : SW_WORKING;
}

static int try_walk(Scramble *scramble, int *work) {
  const Findings *findings = &scramble->findings;
  if (!scramble->solver.puzzle) {
    *work += 8 * draw_walk(scramble) + cells_of(scramble);
    scramble->candidates++;
    if (!load_candidate(scramble) ||
        !solver_init(&scramble->solver, &scramble->puzzle, scramble->budget, &scramble->findings,
                     (Share){0, 1})) {
      return SW_NO_MEMORY;
    }
  }
  int status = solver_step(&scramble->solver, work);
  if (findings->lower_bound > scramble->distance ||
      (findings->found && findings->length < scramble->distance)) {
    drop_candidate(scramble);
    return SW_WORKING;
  }
  return status == SW_STARTING ? SW_WORKING : status;
}

int scramble_step(Scramble *scramble, int *work) {
  int cells = cells_of(scramble);
  if (is_line(scramble)) {
    draw_line(scramble);
  } else if (scramble->distance < 0) {
    draw_uniform(scramble);
  } else if (scramble->distance == 0) {
    reset_board(scramble);
  } else if (cells <= MAX_TABLE_CELLS) {
    return try_uniform(scramble, work);
  } else if (cells <= MAX_PACKED_CELLS || scramble->candidates >= CLIMBS) {
    return try_walk(scramble, work);
  } else {
    int tries = scramble->distance <= LONGEST_CLIMB ? 20000 + 4 * scramble->distance : 0;
    *work += (scramble->pushes ? scramble->rows + scramble->cols : 6) * tries + 1;
    scramble->candidates++;
    return draw_climb(scramble, tries) ? SW_DONE : SW_WORKING;
  }
  return SW_DONE;
}

void scramble_go_on(Scramble *scramble, bool kept) {
  if (scramble->solver.puzzle) drop_candidate(scramble);
  if (kept) scramble->candidates = 0;
}

void scramble_free(Scramble *scramble) {
  drop_candidate(scramble);
  cache_let_go(scramble->budget, scramble->table);
  scramble->table = NULL;
}
