#include "exact/pushes/push_search.h"

#include "exact/distance_table.h"

enum { WORK_A_BATCH = 10, WORK_A_LOOKUP = 1, HOLD_WORK = 25000 };

// The search that earns one more table, by that table's size.
enum { PRICE_AN_ORDER = 16 };

bool push_search_suits(const Puzzle *puzzle) {
  return puzzle->cells > MAX_TABLE_CELLS && puzzle->cells <= MAX_PACKED_CELLS && puzzle->cols > 1;
}

PushSearch *push_search_new(const Puzzle *puzzle, Pool *pool, Budget *budget) {
  PushSearch *search = pool_zeroed(pool, sizeof *search);
  SwTile *tiles = puzzle_copy_tiles(puzzle, pool);
  SwTile *kinds = puzzle_copy_tiles(puzzle, pool);
  PushBatch *batches = pool_take(pool, sizeof(PushBatch) * MAX_PUSHES);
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
  search->batches = batches;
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

static ColourGoal colour_view(PushView *view, int colouring) {
  ColourGoal goal;
  colouring_apply(&view->puzzle, colouring, &view->start[colouring], &goal);
  return goal;
}

// Without the memory for one more, the search goes on with those that it has.
static void take_colouring(PushSearch *search) {
  int colouring = search->colourings;
  search->price = INT64_MAX;
  for (PushView *view = search->views; view < search->views + AXES; view++) {
    ColourGoal goal = colour_view(view, colouring);
    view->tables[colouring] = colour_table_hold(&view->puzzle, goal, search->budget);
    if (view->tables[colouring]) continue;
    let_go(search, colouring);
    return;
  }
  search->depth = -1;
  if (++search->colourings == MAX_COLOURINGS) return;
  PushView *view = search->views;
  uint64_t next = colour_table_key(&view->puzzle, colour_view(view, search->colourings));
  bool is_free = search->colourings < FIRST_COLOURINGS || cache_is_ready(next);
  search->price = is_free ? 0 : (int64_t)view->tables[colouring]->orders * PRICE_AN_ORDER;
}

static int axis_at(const PushSearch *search, int depth) { return (search->bound - 1 - depth) & 1; }

// Offers the way through one of the last pushes to `place` in its row, if that solves the tiles and
// not only their colours.
static bool offer_way(const PushSearch *search, int index, int place, Findings *findings) {
  Path path = {0};
  for (int depth = search->bound - 1; depth >= 0; depth--) {
    const Push *push = &search->batches[depth].pushes[index];
    bool is_vertical_push = axis_at(search, depth) != search->view;
    int back = (is_vertical_push ? SW_UP : SW_LEFT) + (place > push->entry);
    for (int slides = gap(place, push->entry); slides > 0; slides--) path_push(&path, back);
    place = push->line;
    index = push->parent;
  }
  path_reverse(&path);
  if (path.pool.failed || path_solves(&path, &search->views[0].puzzle)) {
    return findings_offer(findings, &path, SW_BY_PATTERN_DATABASES);
  }
  path_free(&path);
  return true;
}

static bool offer_ways(const PushSearch *search, int index, Findings *findings) {
  const Puzzle *view = &search->views[search->view].puzzle;
  int row = search->batches[search->bound - 1].pushes[index].line;
  for (int col = 0; col < view->cols; col++) {
    if (puzzle_is_free(view, row * view->cols + col) && !offer_way(search, index, col, findings))
      return false;
  }
  return true;
}

static void begin_view(PushSearch *search) {
  const PushView *view = &search->views[search->view];
  int axis = axis_at(search, 0);
  int row = view->puzzle.blank / view->puzzle.cols;
  int col = view->puzzle.blank % view->puzzle.cols;
  PushBatch *batch = search->batches;
  Push *push = batch->pushes;
  *push = (Push){.line = (uint8_t)(axis ? col : row), .entry = (uint8_t)(axis ? row : col)};
  for (int index = 0; index < search->colourings; index++) {
    Colours start = view->start[index];
    push->colours[index] =
        axis ? colours_turned(view->tables[index], start, ALONG_ROWS, row, col) : start;
  }
  batch->open[0] = 0;
  batch->count = 1;
  search->depth = 0;
}

// Fills the next batch from this one, and returns the work done.
static int descend(PushSearch *search, uint64_t *expanded) {
  ColourTable *const *tables = search->views[search->view].tables;
  PushBatch *batch = &search->batches[search->depth];
  PushBatch *next = &search->batches[++search->depth];
  int left = search->bound - search->depth;
  int axis = left & 1;
  int length = tables[0]->lines[!axis];
  int count = 0;
  for (; batch->count && count + length <= PUSHES_A_BATCH; ++*expanded) {
    uint8_t parent = batch->open[--batch->count];
    for (int place = 0; place < length; place++) {
      Push *push = &next->pushes[count];
      push->line = (uint8_t)place;
      push->entry = batch->pushes[parent].line;
      push->parent = parent;
      next->open[count] = (uint8_t)count;
      count += place != batch->pushes[parent].entry;
    }
  }
  int lookups = 0;
  for (int colouring = 0; colouring < search->colourings; colouring++) {
    const ColourTable *table = tables[colouring];
    const uint8_t *entries[PUSHES_A_BATCH];
    for (int index = 0; index < count; index++) {
      Push *push = &next->pushes[next->open[index]];
      Colours before = batch->pushes[push->parent].colours[colouring];
      push->colours[colouring] = colours_turned(table, before, axis, push->entry, push->line);
      entries[index] = colour_entry(table, push->colours[colouring], !axis, push->line);
    }
    int kept = 0;
    for (int index = 0; index < count; index++) {
      next->open[kept] = next->open[index];
      kept += *entries[index] <= left;
    }
    lookups += count;
    count = kept;
  }
  next->count = count;
  return WORK_A_LOOKUP * lookups;
}

static int build(PushSearch *search) {
  for (int view = 0; view < AXES; view++) {
    ColourTable *table = search->views[view].tables[search->colourings - 1];
    if (!table->table.ready) return colour_table_build(table);
  }
  return 0;
}

bool push_search_step(PushSearch *search, Findings *findings, int *work) {
  int built = search->colourings ? build(search) : 0;
  *work += built;
  search->building = built > 0;
  if (search->building) return true;
  if (search->price <= 0) {
    take_colouring(search);
    *work += HOLD_WORK;
    return search->colourings > 0;
  }

  if (search->bound < larger(findings->lower_bound, 1)) {
    search->bound = larger(findings->lower_bound, 1);
    search->view = 0;
    search->depth = -1;
  }
  if (search->bound >= MAX_PUSHES) return false;
  if (search->depth < 0) begin_view(search);
  PushBatch *batch = &search->batches[search->depth];
  int done = WORK_A_BATCH;
  if (!batch->count) {
    search->depth--;
  } else if (search->depth < search->bound - 1) {
    done += descend(search, &findings->expanded);
  } else if (!offer_ways(search, batch->open[--batch->count], findings)) {
    return false;
  }
  *work += done;
  search->price -= done;
  if (search->depth < 0 && ++search->view == AXES) findings->lower_bound = search->bound + 1;
  return true;
}
