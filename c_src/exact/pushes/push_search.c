#include "exact/pushes/push_search.h"

enum { EXPANSIONS_A_STEP = 512, WORK_AN_EXPANSION = 10, HOLD_WORK = 300000 };

// The search that earns one more table, by that table's size.
enum { PRICE_AN_ORDER = 20 };

PushSearch *push_search_new(const Puzzle *puzzle, Pool *pool, Budget *budget) {
  PushSearch *search = pool_zeroed(pool, sizeof *search);
  SwTile *tiles = puzzle_copy_tiles(puzzle, pool);
  SwTile *kinds = puzzle_copy_tiles(puzzle, pool);
  if (pool->failed) return NULL;
  Orientation turn = {.transpose = true};
  for (int cell = 0; cell < puzzle->cells; cell++) {
    int turned = puzzle_oriented_cell(puzzle, turn, cell);
    tiles[turned] = (SwTile)puzzle_oriented_cell(puzzle, turn, puzzle->tiles[cell]);
    kinds[turned] = (SwTile)puzzle_kind(puzzle, cell);
  }
  search->views[0].puzzle = *puzzle;
  search->views[1].puzzle = (Puzzle){.rows = puzzle->cols,
                                     .cols = puzzle->rows,
                                     .cells = puzzle->cells,
                                     .home = puzzle_oriented_cell(puzzle, turn, puzzle->home),
                                     .blank = puzzle_oriented_cell(puzzle, turn, puzzle->blank),
                                     .tiles = tiles,
                                     .kinds = kinds};
  search->budget = budget;
  search->depth = -1;
  return search;
}

static void let_go(PushSearch *search, int colouring) {
  for (int view = 0; view < AXES; view++) {
    cache_let_go(search->budget, search->views[view].tables[colouring]);
    search->views[view].tables[colouring] = NULL;
  }
}

void push_search_free(PushSearch *search) {
  for (int colouring = 0; search && colouring < MAX_COLOURINGS; colouring++) {
    let_go(search, colouring);
  }
}

// Without the memory for one more, the search goes on with those that it has.
static void take_colouring(PushSearch *search) {
  int colouring = search->colourings;
  for (PushView *view = search->views; view < search->views + AXES; view++) {
    Colours goal = 0;
    colouring_apply(&view->puzzle, colouring, &view->start[colouring], &goal);
    view->tables[colouring] = colour_table_hold(&view->puzzle, goal, search->budget);
    if (view->tables[colouring]) continue;
    let_go(search, colouring);
    search->credit = INT64_MIN / 2;
    return;
  }
  search->colourings++;
  search->depth = -1;
}

static int axis_at(const PushSearch *search, int depth) { return (search->bound - 1 - depth) & 1; }

// Lists the pushes that the first table allows. Their lookups overlap, as none waits for another.
static inline void open_push(const ColourTable *table, Push *push, int axis, int left) {
  unsigned allowed = 0;
  for (int place = 0; place < table->lines[!axis]; place++) {
    Colours colours = colours_turned(table, push->colours[0], axis, push->line, place);
    allowed |= (unsigned)(*colour_entry(table, colours, !axis, place) < left) << place;
  }
  push->untried = (uint8_t)(allowed & ~(1U << push->entry));
}

// Offers the way that the search is on, if it solves the tiles and not only their colours.
static bool offer_way(const PushSearch *search, Findings *findings) {
  const Puzzle *view = &search->views[search->view].puzzle;
  Path path = {0};
  for (int depth = 0; depth < search->bound; depth++) {
    const Push *push = &search->pushes[depth];
    int place = depth + 1 < search->bound ? push[1].line : view->home % view->cols;
    bool is_vertical_push = axis_at(search, depth) != search->view;
    int direction = (is_vertical_push ? SW_UP : SW_LEFT) + (place < push->entry);
    for (int slides = gap(place, push->entry); slides > 0; slides--) path_push(&path, direction);
  }
  if (path.pool.failed || path_solves(&path, &search->views[0].puzzle)) {
    return findings_offer(findings, &path, SW_BY_PATTERN_DATABASES);
  }
  path_free(&path);
  return true;
}

// The start takes the place of a push along the other axis.
static void begin_view(PushSearch *search) {
  const PushView *view = &search->views[search->view];
  int axis = axis_at(search, 0);
  int row = view->puzzle.blank / view->puzzle.cols;
  int col = view->puzzle.blank % view->puzzle.cols;
  Push *push = search->pushes;
  *push = (Push){.line = (uint8_t)(axis ? col : row), .entry = (uint8_t)(axis ? row : col)};
  for (int index = 0; index < search->colourings; index++) {
    Colours start = view->start[index];
    push->colours[index] =
        axis ? colours_turned(view->tables[index], start, ALONG_ROWS, row, col) : start;
  }
  open_push(view->tables[0], push, axis, search->bound);
  search->depth = 0;
}

// Returns the boards expanded. It stops early where one push is left, which may be the last.
static int descend(PushSearch *search) {
  ColourTable *const *tables = search->views[search->view].tables;
  int colourings = search->colourings;
  int depth = search->depth;
  int count = 0;
  while (depth >= 0 && count < EXPANSIONS_A_STEP) {
    Push *push = &search->pushes[depth];
    if (!push->untried) {
      depth--;
      continue;
    }
    int place = __builtin_ctz(push->untried);
    push->untried &= push->untried - 1;
    int left = search->bound - 1 - depth;
    int axis = left & 1;
    int index = 0;
    for (; index < colourings; index++) {
      Colours colours =
          colours_turned(tables[index], push->colours[index], axis, push->line, place);
      if (*colour_entry(tables[index], colours, !axis, place) > left) break;
      push[1].colours[index] = colours;
    }
    count++;
    if (index < colourings) continue;
    push[1].line = (uint8_t)place;
    push[1].entry = push->line;
    open_push(tables[0], push + 1, !axis, left);
    depth++;
    if (left == 1) break;
  }
  search->depth = depth;
  return count;
}

static int build(PushSearch *search) {
  for (int view = 0; view < AXES; view++) {
    ColourTable *table = search->views[view].tables[search->colourings - 1];
    if (!table->table.ready) return colour_table_build(table);
  }
  return 0;
}

bool push_search_step(PushSearch *search, Findings *findings, int *work) {
  if (search->colourings < MAX_COLOURINGS && search->credit >= 0) {
    take_colouring(search);
    *work += HOLD_WORK;
    if (!search->colourings) return false;
    const ColourTable *table = search->views[0].tables[search->colourings - 1];
    if (!table->table.ready && search->colourings >= FIRST_COLOURINGS)
      search->credit -= (int64_t)table->orders * PRICE_AN_ORDER;
    return true;
  }
  int built = build(search);
  *work += built;
  search->building = built > 0;
  if (search->building) return true;

  if (search->bound < larger(findings->lower_bound, 1)) {
    search->bound = larger(findings->lower_bound, 1);
    search->view = 0;
    search->depth = -1;
  }
  if (search->bound >= MAX_PUSHES) return false;
  if (search->depth < 0) begin_view(search);
  int count = search->bound > 1 ? descend(search) : 0;
  findings->expanded += (uint64_t)count;
  *work += (count + 1) * WORK_AN_EXPANSION;
  search->credit += (int64_t)count * WORK_AN_EXPANSION;
  if (search->depth == search->bound - 1 && !offer_way(search, findings)) return false;
  if (search->depth == search->bound - 1) search->depth--;
  if (search->depth < 0 && ++search->view == AXES) findings->lower_bound = search->bound + 1;
  return true;
}
