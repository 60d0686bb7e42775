#include "improve/reuse.h"

#include "base/random.h"

#include <limits.h>

enum { MAX_SLIPS = 4, SLOTS = 1024 };

// A board near the puzzle's own.
typedef struct {
  uint64_t hash;
  uint8_t directions[MAX_SLIPS];
  uint8_t length;
  bool filled;
} Nearby;

typedef struct {
  const Puzzle *puzzle;
  SwTile tiles[SW_MAX_CELLS];
  int blank;
  uint64_t hash;
  Nearby nearby[SLOTS];
} Walker;

static void stand_on(Walker *walker, const SwTile *tiles) {
  walker->hash = 0;
  for (int cell = 0; cell < walker->puzzle->cells; cell++) {
    if (tiles[cell] == walker->puzzle->home) {
      walker->tiles[cell] = tiles[cell];
      walker->blank = cell;
    } else {
      walker->tiles[cell] = (SwTile)puzzle_kind(walker->puzzle, tiles[cell]);
      walker->hash ^= placement_hash(walker->tiles[cell], cell);
    }
  }
}

static bool slide(Walker *walker, int direction) {
  int source = walker->puzzle->grid[walker->blank].source[direction];
  if (source == NO_CELL) return false;
  walker->hash ^= slide_hash(walker->tiles[source], source, walker->blank);
  swap_tiles(walker->tiles, source, walker->blank);
  walker->blank = source;
  return true;
}

static Nearby *slot_of(Walker *walker) {
  size_t slot = walker->hash % SLOTS;
  while (walker->nearby[slot].filled && walker->nearby[slot].hash != walker->hash) {
    slot = (slot + 1) % SLOTS;
  }
  return &walker->nearby[slot];
}

// Every string of up to MAX_SLIPS moves; its prefixes cover the shorter ones.
static void list_nearby(Walker *walker) {
  for (int string = 0; string < 1 << (2 * MAX_SLIPS); string++) {
    Nearby way = {.filled = true};
    for (;;) {
      Nearby *known = slot_of(walker);
      way.hash = walker->hash;
      if (!known->filled || way.length < known->length) *known = way;
      int direction = string >> (2 * way.length) & 3;
      if (way.length == MAX_SLIPS || !slide(walker, direction)) break;
      way.directions[way.length++] = (uint8_t)direction;
    }
    while (way.length > 0) slide(walker, opposite(way.directions[--way.length]));
  }
}

static int plan_direction(const Puzzle *puzzle, const SwRequest *request, int index) {
  return oriented_direction(puzzle->orientation, request->plan_moves[index] % DIRECTIONS);
}

typedef struct {
  Nearby way;
  int index;      // of the plan's move that follows it
  int from_start; // the fewest moves known from the plan's start to the puzzle's board
} Junction;

static Junction find_junction(Walker *walker, const SwRequest *request) {
  const Puzzle *puzzle = walker->puzzle;
  Junction best = {.from_start = INT_MAX};
  int least_left = INT_MAX; // less the plan's length
  int moves = 0;
  int last = NO_DIRECTION;
  for (int index = 0;; index++) {
    const Nearby *way = slot_of(walker);
    int next = index < request->plan_length ? plan_direction(puzzle, request, index) : NO_DIRECTION;
    bool is_within_push = puzzle->pushes && next == last;
    if (way->filled) {
      int way_moves = moves_in(puzzle, way->directions, way->length);
      // The way's last slide may be part of the push before it or after it.
      int end = puzzle->pushes && way->length ? way->directions[way->length - 1] : -1;
      best.from_start = smaller(best.from_start, moves + way_moves - (opposite(end) == last));
      int left = way_moves - moves + is_within_push - (end == next);
      if (left < least_left) {
        least_left = left;
        best.way = *way;
        best.index = index;
      }
    }
    if (next == NO_DIRECTION || !slide(walker, next)) return best;
    moves += !is_within_push;
    last = next;
  }
}

bool reuse_plan(const Puzzle *puzzle, const SwRequest *request, const SwTile *goal,
                Findings *findings) {
  if (!board_is_valid(puzzle->cells, request->plan_board) || request->plan_length < 0) return false;
  if (request->plan_length > 0 && !request->plan_moves) return false;
  Walker walker = {.puzzle = puzzle};
  stand_on(&walker, puzzle->tiles);
  list_nearby(&walker);
  Puzzle start = {.tiles = walker.tiles};
  puzzle_relabel(&start, request->rows, request->cols, request->plan_board, goal,
                 puzzle->orientation);
  stand_on(&walker, start.tiles);
  Junction junction = find_junction(&walker, request);
  if (!junction.way.filled) return false;

  Path path = {0};
  for (int index = 0; index < junction.way.length; index++) {
    path_push(&path, junction.way.directions[index]);
  }
  for (int index = junction.index; index < request->plan_length; index++) {
    path_push(&path, plan_direction(puzzle, request, index));
  }
  if (path.pool.failed || !path_solves(&path, puzzle)) {
    path_free(&path);
    return false;
  }
  int length = moves_in(puzzle, path.directions, path.length);
  int bound = larger(request->plan_lower_bound, 0) - junction.from_start;
  // A bound above a known solution, or of the wrong parity, did not come from this solver.
  bool has_parity = !puzzle->pushes && !puzzle_frees_blank(puzzle);
  if (bound <= length && !(has_parity && (length - bound) % 2)) findings_raise(findings, bound);
  return findings_offer(findings, &path, SW_BY_REUSE);
}
