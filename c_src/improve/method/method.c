#include "improve/method/method.h"

#include "improve/fetch.h"

enum { STEP_WORK = 10, WORK_A_MOVE = 20, FIRST_STAGES = 32 };

// The window of a line's last two tiles, as it lies at the end of the top row:
//
//   HOME_A   HOME_B
//   BELOW_A  BELOW_B
//   DEEP_A   DEEP_B
enum { HOME_A, HOME_B, BELOW_A, BELOW_B, DEEP_A, DEEP_B, NOWHERE };

// A leg brings one tile to one cell, and a stage is one leg or several.
typedef enum {
  PLACE,
  PARK,
  DODGE, // B steps aside, where parking A would draw it into the corner
  LINE_UP,
  CURE_OUT,
  CURE_BACK,
  CURE_AWAY,
  TURN_A,
  TURN_B,
  SLIP_IN, // B is home, and A one slide from it
  FILLED,
} LegName;

typedef struct {
  uint8_t kind; // of its stage
  uint8_t from; // NOWHERE for the nearest tile that would do
  uint8_t to;
  uint8_t held; // where the other tile of the stage stays meanwhile
  bool ends_stage;
} Leg;

static const Leg LEGS[] = {
    [PLACE] = {SW_PLACE, NOWHERE, HOME_A, NOWHERE, true},
    [PARK] = {SW_LINE_UP, NOWHERE, HOME_B, NOWHERE, true},
    [DODGE] = {SW_LINE_UP, BELOW_B, DEEP_B, HOME_A, false},
    [LINE_UP] = {SW_LINE_UP, NOWHERE, BELOW_B, HOME_B, true},
    [CURE_OUT] = {SW_FREE, HOME_A, BELOW_A, HOME_B, false},
    [CURE_BACK] = {SW_FREE, HOME_B, HOME_A, BELOW_A, false},
    [CURE_AWAY] = {SW_FREE, BELOW_A, DEEP_A, HOME_A, true},
    [TURN_A] = {SW_TURN_IN, HOME_B, HOME_A, BELOW_B, false},
    [TURN_B] = {SW_TURN_IN, BELOW_B, HOME_B, HOME_A, true},
    [SLIP_IN] = {SW_PLACE, BELOW_A, HOME_A, NOWHERE, true},
};

static bool matters(const Method *method, int tile) {
  return !puzzle_is_free(&method->puzzle, tile);
}

static bool is_alike(const Method *method, int tile, int other) {
  const Puzzle *puzzle = &method->puzzle;
  return tile != puzzle->home && puzzle_kind(puzzle, tile) == puzzle_kind(puzzle, other);
}

static bool is_astray(const Method *method, int cell) {
  return matters(method, cell) && !is_alike(method, method->construction.tiles[cell], cell);
}

// Leaves out of `first` and `count` the free lines on the side of the blank's home, if that leaves
// room for the blank to go round a tile there.
static void trim_margin(int *first, int *count, int least, int most, int home) {
  if (home > most && *count - most > 2) *count = most + 1;
  if (home < least && least >= 2) {
    *first = least;
    *count -= least;
  }
}

static void count_cells(Method *method) {
  const Puzzle *puzzle = &method->puzzle;
  Cell least = {.row = SW_MAX_SIDE, .col = SW_MAX_SIDE};
  Cell most = {0};
  for (int cell = 0; cell < puzzle->cells; cell++) {
    if (cell != puzzle->home) method->twins += method->counts[puzzle_kind(puzzle, cell)]++ > 0;
    if (!matters(method, cell)) continue;
    method->wanted++;
    method->astray += is_astray(method, cell);
    Cell place = puzzle->grid[cell];
    least = (Cell){.row = smaller(least.row, place.row), .col = smaller(least.col, place.col)};
    most = (Cell){.row = larger(most.row, place.row), .col = larger(most.col, place.col)};
  }
  Block *needed = &method->needed;
  Cell home = puzzle->grid[puzzle->home];
  *needed = method->construction.block;
  trim_margin(&needed->top, &needed->rows, least.row, most.row, home.row);
  trim_margin(&needed->left, &needed->cols, least.col, most.col, home.col);
}

bool method_init(Method *method, const Puzzle *puzzle, const SwTile *goal, SwMethod name,
                 Pool *pool) {
  size_t bytes = sizeof(SwTile) * puzzle->cells;
  *method = (Method){.puzzle = *puzzle,
                     .pool = pool,
                     .numbers = pool_take(pool, bytes),
                     .counts = pool_zeroed(pool, bytes)};
  Construction *construction = &method->construction;
  if (!construction_init(construction, &method->puzzle, pool) ||
      !way_init(&method->way, construction, pool)) {
    return false;
  }
  for (int cell = 0; cell < puzzle->cells; cell++) {
    method->numbers[puzzle_oriented_cell(puzzle, puzzle->orientation, cell)] = goal[cell];
  }
  construction->by_rows = name == SW_ROWS;
  construction_open(construction, puzzle->tiles);
  if (fetch_suits(puzzle) && puzzle->rows > 1) {
    fetch_move_home(construction, &method->puzzle);
    swap_tiles(method->numbers, puzzle->home, method->puzzle.home);
  }
  count_cells(method);
  return true;
}

void method_write_lines(const Method *method, SwTile *lines) {
  const Puzzle *puzzle = &method->puzzle;
  Construction walker = method->construction;
  // Each line begins as all that is left, and keeps its side.
  for (int line = 1;; line++) {
    Block block = walker.block;
    for (int index = 0; index < block.rows * block.cols; index++) {
      int cell = (block.top + index / block.cols) * puzzle->cols + block.left + index % block.cols;
      lines[puzzle_oriented_cell(puzzle, puzzle->orientation, cell)] =
          matters(method, cell) ? (SwTile)line : 0;
    }
    if (!walker.side.length) return;
    construction_pass(&walker, walker.side.length);
  }
}

// Whether this tile would do for the first cell that is due. While twins are left for later, any of
// its kind would. Among the last of them, parity decides.
static bool fits_a(const Method *method, int tile) {
  const int *window = method->window;
  if (!is_alike(method, tile, window[HOME_A])) return false;
  bool b_decides = method->due == 2 && method->counts[puzzle_kind(&method->puzzle, window[HOME_B])];
  return method->twins || b_decides || method->construction.is_odd == (tile != window[HOME_A]);
}

// Whether these two would do for the line's last two cells.
static bool fit_pair(const Method *method, int a, int b) {
  const int *window = method->window;
  if (a == b || !fits_a(method, a) || !is_alike(method, b, window[HOME_B])) return false;
  int trades = (a != window[HOME_A]) + ((b == window[HOME_A] ? a : b) != window[HOME_B]);
  return method->twins || method->construction.is_odd == trades % 2;
}

// The same, with no other tile that could take the part of `b`.
static bool is_only_pair(const Method *method, int a, int b) {
  bool has_other = method->counts[puzzle_kind(&method->puzzle, b)] || is_alike(method, a, b);
  return fit_pair(method, a, b) && !(method->twins && has_other);
}

static LegName next_leg(const Method *method) {
  const SwTile *tiles = method->construction.tiles;
  if (method->due == 1) return fits_a(method, tiles[method->window[HOME_A]]) ? FILLED : PLACE;
  int home_a = tiles[method->window[HOME_A]];
  int home_b = tiles[method->window[HOME_B]];
  int below_a = tiles[method->window[BELOW_A]];
  int below_b = tiles[method->window[BELOW_B]];
  int blank = method->puzzle.home;
  if (fit_pair(method, home_a, home_b)) return FILLED;
  if (home_a == blank && fit_pair(method, below_a, home_b)) return SLIP_IN;
  if (home_b == blank && fit_pair(method, home_a, below_b)) return TURN_B;
  if (fits_a(method, home_b)) {
    if (fit_pair(method, home_b, below_b)) return TURN_A;
    if (home_a == blank && is_only_pair(method, home_b, below_a)) return CURE_BACK;
    if (!is_only_pair(method, home_b, home_a)) return LINE_UP;
    // Three twins in the corner would each take the place of the one just freed.
    if (!is_only_pair(method, home_a, below_a)) return CURE_OUT;
  }
  if (is_only_pair(method, home_a, below_a)) return CURE_AWAY;
  return is_only_pair(method, home_a, below_b) ? DODGE : PARK;
}

// Returns the tile that moved.
static int slide(Method *method, int direction) {
  Construction *construction = &method->construction;
  int blank = construction_blank(construction);
  int source = method->puzzle.grid[blank].source[direction];
  method->astray -= is_astray(method, blank) + is_astray(method, source);
  construction_slide(construction, direction);
  method->astray += is_astray(method, blank) + is_astray(method, source);
  return construction->tiles[blank];
}

// Makes a stage of the moves since the last one. The tiles are the caller's.
static void end_stage(Method *method, SwStage stage) {
  if (method->stage_count == method->stage_capacity) {
    int capacity = 2 * method->stage_capacity + FIRST_STAGES;
    SwStage *stages = pool_grow(method->pool, method->stages, sizeof stage * capacity);
    if (!stages) return;
    method->stages = stages;
    method->stage_capacity = capacity;
  }
  stage.length = method->construction.path.length - method->staged;
  method->staged += stage.length;
  method->stages[method->stage_count++] = stage;
}

static void end_placing(Method *method, int tile) {
  end_stage(method, (SwStage){.kind = SW_PLACE, .tiles = {method->numbers[tile]}});
}

static int find_tile(Method *method, LegName name, int *work) {
  const Leg *leg = &LEGS[name];
  const SwTile *tiles = method->construction.tiles;
  for (int cell = 0; cell < method->puzzle.cells; cell++) {
    int tile = tiles[cell];
    bool would_do = leg->from != NOWHERE ? cell == method->window[leg->from]
                    : name == LINE_UP    ? fit_pair(method, tiles[method->window[HOME_B]], tile)
                                         : fits_a(method, tile);
    method->way.ranks[cell] = would_do ? method->numbers[tile] : 0;
  }
  *work += method->puzzle.cells;
  return way_find(&method->way, method->window[leg->to], work);
}

// A leg stops short where the position calls for another, since a fresh start would take that one.
// Its moves then count towards the next stage.
static int go(Method *method, LegName name) {
  Construction *construction = &method->construction;
  const Leg *leg = &LEGS[name];
  int work = 0;
  int held = leg->held == NOWHERE ? NO_CELL : method->window[leg->held];
  if (held != NO_CELL) construction->locked[held] = true;
  int tile = find_tile(method, name, &work);
  int moved = tile;
  LegName next = name;
  bool has_arrived = false;
  for (; next == name && !has_arrived && method->astray; work += WORK_A_MOVE) {
    moved = slide(method, way_direction(&method->way, tile));
    next = next_leg(method);
    has_arrived = construction->cell_of[tile] == method->window[leg->to];
  }
  if (held != NO_CELL) construction->locked[held] = false;

  int own = method->numbers[tile];
  int other = held == NO_CELL ? 0 : method->numbers[construction->tiles[held]];
  if (name == TURN_B) {
    end_stage(method, (SwStage){.kind = SW_TURN_IN, .tiles = {other, own}});
  } else if (!method->astray) {
    end_placing(method, moved);
  } else if (leg->ends_stage && (has_arrived || name == CURE_AWAY)) {
    // The cure has done its job early if it has parked a twin of A.
    end_stage(method, (SwStage){.kind = leg->kind, .tiles = {own, other}});
  }
  return work;
}

static void lock_due(Method *method) {
  Construction *construction = &method->construction;
  for (int place = 0; place < method->due; place++) {
    int cell = method->window[place];
    swap_tiles(method->numbers, cell, construction->tiles[cell]);
    construction_trade_names(construction, cell, construction->tiles[cell]);
    construction->locked[cell] = true;
  }
  construction_pass(construction, method->due);
  method->due = 0;
}

static void make_due(Method *method, int count) {
  method->due = count;
  for (int place = 0; place < count; place++) {
    int cell = method->window[place];
    method->twins -= --method->counts[puzzle_kind(&method->puzzle, cell)] > 0;
    method->wanted -= matters(method, cell);
  }
}

// The last tile that matters needs no others placed, and leaves no parity to mind.
static void take_last_tile(Method *method) {
  int cell = 0;
  while (method->construction.locked[cell] || !matters(method, cell)) cell++;
  method->window[HOME_A] = cell;
  make_due(method, 1);
}

static void take_side(Method *method) {
  Construction *construction = &method->construction;
  int count = side_due(&construction->side);
  construction_window(construction, method->window);
  Cell place = method->puzzle.grid[method->window[HOME_A]];
  Block needed = method->needed;
  if (place.row < needed.top || place.row >= needed.top + needed.rows || place.col < needed.left ||
      place.col >= needed.left + needed.cols) {
    construction_pass(construction, count);
  } else {
    make_due(method, count);
  }
}

static void turn_square(Method *method) {
  Construction *construction = &method->construction;
  construction_turn_square(construction, true);
  SwStage stage = {.kind = SW_ROTATE};
  int count = 0;
  for (int index = 0; index < method->puzzle.cells; index++) {
    int cell = puzzle_oriented_cell(&method->puzzle, method->puzzle.orientation, index);
    if (construction->locked[cell] || !matters(method, cell)) continue;
    stage.tiles[count++] = method->numbers[construction->tiles[cell]];
  }
  method->astray = 0;
  end_stage(method, stage);
}

// In a single line each slide places a tile, or clears the way for one.
static void slide_along(Method *method) {
  const Puzzle *puzzle = &method->puzzle;
  bool is_onward = construction_blank(&method->construction) < puzzle->home;
  int onward = puzzle->rows == 1 ? SW_LEFT : SW_UP;
  int tile = slide(method, is_onward ? onward : opposite(onward));
  if (matters(method, tile)) end_placing(method, tile);
}

int method_step(Method *method) {
  if (!method->astray) return STEP_WORK;
  if (method->due) {
    LegName leg = next_leg(method);
    if (leg != FILLED) return go(method, leg);
    lock_due(method);
  } else if (method->puzzle.rows == 1 || method->puzzle.cols == 1) {
    slide_along(method);
  } else if (method->wanted == 1) {
    take_last_tile(method);
  } else if (method->construction.side.length) {
    take_side(method);
  } else {
    turn_square(method);
  }
  return STEP_WORK;
}
