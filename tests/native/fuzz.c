// A libFuzzer target over every entry point. The bytes choose a request, which is mostly valid so
// that the searches are reached, and sometimes damaged so that the checks are.
#include "support.h"

typedef struct {
  const uint8_t *data;
  size_t left;
} Bytes;

static int next(Bytes *bytes) {
  if (bytes->left == 0) return 0;
  bytes->left--;
  return *bytes->data++;
}

// Below `count`, but now and then anything.
static int choice(Bytes *bytes, int count) {
  int byte = next(bytes);
  if (byte < 250) return byte % count;
  return (int)((uint32_t)next(bytes) * 0x01010101U >> next(bytes) % 32);
}

// On the heap and of the exact size, so that a read past the end is caught.
static SwTile *arrangement(Bytes *bytes, int cells) {
  SwTile *tiles = calloc((size_t)cells, sizeof(SwTile));
  CHECK(tiles != NULL);
  for (int cell = 0; cell < cells; cell++) tiles[cell] = (SwTile)cell;
  for (int swaps = next(bytes) % 24; swaps > 0; swaps--) {
    int a = next(bytes) % cells;
    int b = next(bytes) % cells;
    SwTile tile = tiles[a];
    tiles[a] = tiles[b];
    tiles[b] = tile;
  }
  if (next(bytes) > 245) tiles[next(bytes) % cells] = (SwTile)choice(bytes, 100);
  return tiles;
}

// Short jobs never earn pattern databases, so one long job builds a few for the fuzzed ones to
// find.
static void build_tables(int rows, int cols, const SwTile *goal) {
  SwTile board[SW_MAX_CELLS];
  SwRequest request = {
      .rows = rows, .cols = cols, .board = board, .goal = goal, .memory_limit = 16 << 20};
  if (rows * cols < 11 || rows * cols > 18 || sw_solvable(rows, cols, goal, goal) != 1) return;
  deal(&request, 0, -1, board);
  SwJob *job = sw_begin(&request);
  CHECK(sw_step(job, 8000000) >= SW_WORKING);
  check_solution(job, &request);
  sw_end(job);
}

static void work(const SwRequest *request, Bytes *bytes, SwTile *out) {
  SwJob *job = sw_begin(request);
  int status = SW_STARTING;
  for (int steps = 1 + next(bytes) % 32; steps > 0 && is_running(status); steps--) {
    status = sw_step(job, 10000);
    for (int asked = 0; status == SW_ASKING && asked < 100; asked++) {
      sw_board(job, out);
      sw_answer(job, (choice(bytes, 20) + (double)out[0]) / 2);
      status = sw_step(job, 0);
    }
    static SwTile boards[SW_MAX_ENTRIES * SW_MAX_CELLS];
    SwEntry entries[SW_MAX_ENTRIES];
    CHECK(sw_entries(job, entries, boards) <= SW_MAX_ENTRIES);
  }
  check_solution(job, request);
  (void)sw_expansion(job);
  const SwTile *lines = sw_lines(job);
  CHECK(!lines || lines[request->rows * request->cols - 1] < request->rows + request->cols);
  // A method's steps are few, so one that is still at work is going round in a circle.
  if (lines && request->rows * request->cols <= 60) {
    CHECK(sw_step(job, 1000000) == SW_DONE);
    check_solution(job, request);
  }
  (void)sw_count(job, choice(bytes, 70));
  sw_board(job, out);
  int dealt = 0;
  for (; sw_dealt(job, dealt, out) == 0; dealt++) {
    CHECK(sw_solvable(request->rows, request->cols, out, request->goal) == 1);
  }
  if (request->task == SW_SCRAMBLE && status == SW_DONE) {
    CHECK(dealt == (request->count ? request->count : 1));
  }
  if (request->task == SW_SEARCH && status == SW_DONE && !request->metric && !request->alike) {
    int minimum = sw_minimum(request->rows, request->cols, request->board, request->goal);
    const SwReport *report = sw_report(job);
    CHECK(minimum == SW_NO_TABLE || (report->lower_bound <= minimum && minimum <= report->length));
  }
  sw_end(job);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  Bytes bytes = {data, size};
  int rows = choice(&bytes, 7);
  int cols = choice(&bytes, 11);
  int cells = rows > 0 && cols > 0 && rows <= SW_MAX_SIDE && cols <= SW_MAX_SIDE ? rows * cols : 1;
  SwTile *boards[4];
  for (int index = 0; index < 4; index++) boards[index] = arrangement(&bytes, cells);
  SwMove plan[16];
  for (int index = 0; index < 16; index++) plan[index] = (SwMove)next(&bytes);
  SwRequest request = {.rows = rows, .cols = cols, .board = boards[0], .goal = boards[1]};
  request.task = choice(&bytes, 7);
  request.memory_limit = (uint32_t)1 << next(&bytes) % 25;
  request.algorithm = choice(&bytes, 7);
  request.heuristic = choice(&bytes, 5);
  request.weight = next(&bytes) % 2 ? 0 : choice(&bytes, 12) / 2.0;
  request.expansion_limit = (uint32_t)choice(&bytes, 100);
  request.seed_low = (uint32_t)next(&bytes);
  request.distance = next(&bytes) % 4 ? choice(&bytes, 90) : -1;
  request.plan_board = next(&bytes) % 2 ? NULL : boards[next(&bytes) % 3];
  request.plan_moves = plan;
  request.plan_length = next(&bytes) % 18 - 1;
  request.plan_lower_bound = choice(&bytes, 20);
  request.shares = choice(&bytes, 4);
  request.share = choice(&bytes, 2);
  request.metric = next(&bytes) % 3 ? SW_SINGLE_TILE : choice(&bytes, 2);
  SwTile *alike = calloc((size_t)cells, sizeof(SwTile));
  CHECK(alike != NULL);
  int kinds = next(&bytes) % 3 ? 0 : next(&bytes) % cells;
  // Kind 0 is the blank's. Half of the time most tiles have it.
  int choices = next(&bytes) % 2 ? kinds + 1 : 4 * kinds;
  for (int tile = 1; kinds && tile < cells; tile++) {
    int kind = choice(&bytes, choices);
    alike[tile] = (SwTile)(kind > kinds && kind < choices ? 0 : kind);
  }
  request.alike = kinds ? alike : NULL;
  request.method = choice(&bytes, 2);
  request.count = choice(&bytes, 30);
  request.ties = choice(&bytes, 2);
  for (int turn = 0, first = next(&bytes) % 8; turn < 4 && first < 4; turn++) {
    request.order[turn] = (uint8_t)(turn ^ first ^ choice(&bytes, 1));
  }

  (void)sw_arrange(rows, cols, request.board, boards[3], request.alike);
  (void)sw_inversions(rows, cols, request.board, request.goal);
  (void)sw_goal(rows, cols, choice(&bytes, 3), boards[3]);
  int blank = choice(&bytes, 50);
  CHECK(sw_source(rows, cols, blank, choice(&bytes, 4)) < cells);
  if (cells > 1 && next(&bytes) == 254 && next(&bytes) % 2) {
    build_tables(rows, cols, request.goal);
    request.memory_limit = 16 << 20;
  }
  work(&request, &bytes, boards[3]);
  if (next(&bytes) == 255) {
    sw_release();
    CHECK(sw_memory_used() == 0);
  }
  for (int index = 0; index < 4; index++) free(boards[index]);
  free(alike);
  return 0;
}
