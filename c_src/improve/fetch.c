#include "improve/fetch.h"

#include <limits.h>
#include <string.h>

enum { UNMET = UINT16_MAX, STEP_WORK = 10 };

bool fetch_suits(const Puzzle *puzzle) {
  int ends = 0;
  for (int cell = 0; cell < puzzle->cells; cell++) ends += puzzle_is_free(puzzle, cell);
  return ends > 2 && puzzle->cols > 1;
}

// The free cell that is farthest from the middle of the others.
static int far_end(const Puzzle *puzzle) {
  int rows = 0;
  int cols = 0;
  int count = 0;
  for (int cell = 0; cell < puzzle->cells; cell++) {
    if (puzzle_is_free(puzzle, cell)) continue;
    rows += puzzle->grid[cell].row;
    cols += puzzle->grid[cell].col;
    count++;
  }
  int end = puzzle->home;
  int most = 0;
  for (int cell = 0; cell < puzzle->cells; cell++) {
    int away =
        gap(count * puzzle->grid[cell].row, rows) + gap(count * puzzle->grid[cell].col, cols);
    if (away <= most || !puzzle_is_free(puzzle, cell)) continue;
    most = away;
    end = cell;
  }
  return end;
}

void fetch_move_home(Construction *construction, Puzzle *plain) {
  int home = plain->home;
  plain->home = far_end(plain);
  construction->is_odd = puzzle_distance(plain, home, plain->home) % 2;
  construction_trade_names(construction, home, plain->home);
  construction_choose_side(construction);
}

bool fetch_init(Fetch *fetch, const Puzzle *puzzle, Construction *construction, Pool *pool) {
  size_t cells = (size_t)puzzle->cells;
  *fetch = (Fetch){.puzzle = puzzle,
                   .plain = *puzzle,
                   .construction = construction,
                   .is_waiting = pool_take(pool, cells),
                   .steps = pool_take(pool, sizeof(SwTile) * cells)};
  if (!construction_init(construction, &fetch->plain, pool)) return false;
  // Any cell may be needed, however few tiles are astray.
  construction_open(construction, puzzle->tiles);
  fetch_move_home(construction, &fetch->plain);
  for (int cell = 0; cell < puzzle->cells; cell++)
    fetch->is_waiting[cell] = !puzzle_is_free(puzzle, cell);
  return true;
}

// Neighbours are filled towards the blank's home, so that none is walled in.
static bool is_due(const Fetch *fetch, int cell) {
  const Puzzle *plain = &fetch->plain;
  for (int direction = 0; direction < DIRECTIONS; direction++) {
    int beside = plain->grid[cell].source[direction];
    if (beside == NO_CELL || !fetch->is_waiting[beside]) continue;
    if (puzzle_distance(plain, beside, plain->home) > puzzle_distance(plain, cell, plain->home))
      return false;
  }
  return true;
}

// Of the tiles that are due, the nearest to the blank, or one that is home. NO_CELL if none waits.
static int next_tile(const Fetch *fetch) {
  int next = NO_CELL;
  int least = INT_MAX;
  for (int tile = 0; tile < fetch->plain.cells; tile++) {
    if (!fetch->is_waiting[tile]) continue;
    int cell = fetch->construction->cell_of[tile];
    int distance = cell == tile ? 0
                                : puzzle_distance(&fetch->plain, cell,
                                                  construction_blank(fetch->construction));
    if (distance >= least || !is_due(fetch, tile)) continue;
    least = distance;
    next = tile;
  }
  return next;
}

// Counts steps from the tile's home, around the locked cells, until they reach it.
static void count_steps(Fetch *fetch, int tile) {
  Construction *construction = fetch->construction;
  SwTile *steps = fetch->steps;
  memset(steps, 0xff, sizeof(SwTile) * fetch->plain.cells);
  steps[tile] = 0;
  construction->queue[0] = (SwTile)tile;
  for (int head = 0, count = 1; head < count && steps[construction->cell_of[tile]] == UNMET;
       head++) {
    int cell = construction->queue[head];
    for (int direction = 0; direction < DIRECTIONS; direction++) {
      int next = fetch->plain.grid[cell].source[direction];
      if (next == NO_CELL || construction->locked[next] || steps[next] != UNMET) continue;
      steps[next] = steps[cell] + 1;
      construction->queue[count++] = (SwTile)next;
    }
  }
}

// Takes the tile in `cell` one step nearer its home. False if it or the blank is cut off.
static bool nudge(Fetch *fetch, int cell) {
  Construction *construction = fetch->construction;
  const Cell *grid = fetch->plain.grid;
  int blank = construction_blank(fetch->construction);
  int target = NO_CELL;
  int least = INT_MAX;
  for (int direction = 0; direction < DIRECTIONS; direction++) {
    int next = grid[cell].source[direction];
    if (next == NO_CELL || fetch->steps[next] + 1 != fetch->steps[cell]) continue;
    bool is_behind = grid[cell].source[opposite(direction)] == blank;
    int distance = puzzle_distance(&fetch->plain, blank, next) + 2 * is_behind;
    if (distance >= least) continue;
    least = distance;
    target = next;
  }
  construction->locked[cell] = true;
  bool has_way = target != NO_CELL && construction_route_blank(construction, target);
  construction->locked[cell] = false;
  if (has_way) construction_slide_from(construction, cell);
  return has_way;
}

static void fetch_tile(Fetch *fetch, int tile) {
  const SwTile *cell_of = fetch->construction->cell_of;
  count_steps(fetch, tile);
  while (cell_of[tile] != tile && nudge(fetch, cell_of[tile])) continue;
  fetch->construction->locked[tile] = cell_of[tile] == tile;
  fetch->is_waiting[tile] = false;
}

static bool is_free_tile(const Fetch *fetch, int tile) {
  return tile != fetch->plain.home && puzzle_is_free(fetch->puzzle, tile);
}

// The unlocked cell that is nearest to `from` and holds a free tile, or with `tiles` NULL is the
// home of one. Never `except`; NO_CELL if there is none.
static int nearest_free(const Fetch *fetch, const SwTile *tiles, int from, int except) {
  int nearest = NO_CELL;
  int least = INT_MAX;
  for (int cell = 0; cell < fetch->plain.cells; cell++) {
    if (cell == except || fetch->construction->locked[cell]) continue;
    int distance = puzzle_distance(&fetch->plain, cell, from);
    if (distance >= least || !is_free_tile(fetch, tiles ? tiles[cell] : cell)) continue;
    least = distance;
    nearest = cell;
  }
  return nearest;
}

// The spares belong near the blank's home, where the construction ends. False if two are not left.
static bool find_spares(Fetch *fetch) {
  fetch->spares[0] = nearest_free(fetch, NULL, fetch->plain.home, NO_CELL);
  fetch->spares[1] = nearest_free(fetch, NULL, fetch->plain.home, fetch->spares[0]);
  return fetch->spares[1] != NO_CELL;
}

static void restore_parity(Fetch *fetch) {
  if (fetch->construction->is_odd)
    construction_trade_names(fetch->construction, fetch->spares[0], fetch->spares[1]);
}

static void begin_mending(Fetch *fetch) {
  Construction *construction = fetch->construction;
  for (int cell = 0; cell < fetch->plain.cells; cell++) {
    int tile = construction->tiles[cell];
    if (is_free_tile(fetch, cell) && is_free_tile(fetch, tile))
      construction_trade_names(construction, cell, tile);
  }
  find_spares(fetch);
  restore_parity(fetch);
  construction_crop(construction);
  fetch->is_mending = true;
}

// Gives a free cell's name to the nearest free tile, unless that is in the cell `except`.
static void adopt(Fetch *fetch, int cell, int except) {
  Construction *construction = fetch->construction;
  const int *spares = fetch->spares;
  if (!is_free_tile(fetch, cell) || spares[1] == NO_CELL) return;
  bool has_spares = !construction->locked[spares[0]] && !construction->locked[spares[1]];
  if ((!has_spares && !find_spares(fetch)) || cell == spares[0] || cell == spares[1]) return;
  bool is_filled = cell != except && is_free_tile(fetch, construction->tiles[cell]);
  int nearest = is_filled ? cell : nearest_free(fetch, construction->tiles, cell, except);
  construction_trade_names(construction, cell, construction->tiles[nearest]);
  restore_parity(fetch);
}

static void mend(Fetch *fetch) {
  Construction *construction = fetch->construction;
  const Side *side = &construction->side;
  if (side->length) {
    int cell = side_cell(side, side->placed);
    adopt(fetch, cell, NO_CELL);
    if (side->length - side->placed == 2)
      adopt(fetch, cell + side->along, construction->cell_of[cell]);
    construction_settle(construction);
    if (construction->locked[cell]) return;
  }
  construction_step(construction);
}

int fetch_step(Fetch *fetch) {
  Construction *construction = fetch->construction;
  int length = construction->path.length;
  int tile = fetch->is_mending ? NO_CELL : next_tile(fetch);
  if (tile != NO_CELL) {
    fetch_tile(fetch, tile);
  } else if (fetch->is_mending) {
    mend(fetch);
  } else {
    begin_mending(fetch);
  }
  int moves = gap(construction->path.length, length);
  if (!moves && fetch->is_mending) return STEP_WORK;
  if (puzzle_is_goal(fetch->puzzle, construction->tiles)) construction->block.rows = 0;
  return CONSTRUCTION_WORK_A_MOVE * moves + fetch->plain.cells;
}
