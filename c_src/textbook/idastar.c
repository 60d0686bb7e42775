#include "textbook/idastar.h"

#include "textbook/heuristic.h"

#include <math.h>
#include <string.h>

typedef struct Frame {
  double estimate;
  double estimates[DIRECTIONS]; // of the neighbours that wait
  int32_t id;
  int16_t blank;
  uint16_t state;    // of the automaton
  uint8_t direction; // the move that led here
  uint8_t waiting;   // a bit for each untried neighbour within the bound, in the puzzle's order
} Frame;

bool idastar_init(Idastar *search, const Puzzle *puzzle, Pool *pool, SwHeuristic heuristic,
                  double estimate, const Transitions *automaton, int bound) {
  double first_bound = bound > estimate ? bound : estimate;
  *search = (Idastar){
      .puzzle = puzzle,
      .pool = pool,
      .heuristic = heuristic,
      .automaton = automaton,
      .tiles = puzzle_copy_tiles(puzzle, pool),
      .depth = -1,
      .start_estimate = estimate,
      .bound = first_bound,
      .next_bound = first_bound,
      .expansion = {.id = -1},
  };
  return search->tiles;
}

static void back_up(Idastar *search) {
  for (; search->depth >= 0 && !search->frames[search->depth].waiting; search->depth--) {
    const Frame *frame = &search->frames[search->depth];
    if (search->depth > 0) swap_tiles(search->tiles, frame->blank, frame[-1].blank);
  }
}

static bool make_room(Idastar *search) {
  if (search->depth + 1 < search->capacity) return true;
  int capacity = 2 * search->capacity + 32;
  Frame *frames = pool_grow(search->pool, search->frames, sizeof(Frame) * capacity);
  if (!frames) return false;
  search->frames = frames;
  search->capacity = capacity;
  return true;
}

static void begin_iteration(Idastar *search) {
  search->bound = search->next_bound;
  search->next_bound = INFINITY;
  search->frames[0] = (Frame){.estimate = search->start_estimate,
                              .blank = (int16_t)search->puzzle->blank,
                              .direction = NO_DIRECTION};
  search->depth = 0;
  search->expansion.parent = -1;
}

static void descend(Idastar *search) {
  Frame *frame = &search->frames[search->depth++];
  int direction = search->puzzle->order[__builtin_ctz(frame->waiting)];
  frame->waiting &= frame->waiting - 1;
  frame[1] = (Frame){
      .estimate = frame->estimates[direction],
      .blank = search->puzzle->grid[frame->blank].source[direction],
      .state = search->automaton ? search->automaton[frame->state].next[direction] : 0,
      .direction = (uint8_t)direction,
  };
  swap_tiles(search->tiles, frame->blank, frame[1].blank);
  search->expansion.parent = frame->id;
  search->expansion.frontier--;
}

SearchStep idastar_take(Idastar *search) {
  back_up(search);
  if (search->depth < 0 && search->next_bound == INFINITY) return SEARCH_EXHAUSTED;
  if (!make_room(search)) return SEARCH_NO_MEMORY;
  if (search->depth < 0) {
    begin_iteration(search);
  } else {
    descend(search);
  }
  Frame *frame = &search->frames[search->depth];
  SwExpansion *expansion = &search->expansion;
  frame->id = expansion->id = (int32_t)((uint32_t)expansion->id + 1); // a long search wraps
  expansion->depth = search->depth;
  expansion->estimate = frame->estimate;
  expansion->bound = search->bound;
  // Only an asked estimate can be above 0 at the goal.
  expansion->is_goal = (frame->estimate == 0 || search->heuristic == SW_ASKED) &&
                       puzzle_is_goal(search->puzzle, search->tiles);
  expansion->visited = search->depth + 1;
  expansion_forget_neighbours(expansion);
  return expansion->is_goal ? SEARCH_FOUND : SEARCH_TAKEN;
}

static void lower_next_bound(Idastar *search, double sum) {
  if (sum < search->next_bound) search->next_bound = sum;
}

void idastar_weigh(Idastar *search) {
  Frame *frame = &search->frames[search->depth];
  SwExpansion *expansion = &search->expansion;
  for (int turn = 0; turn < DIRECTIONS; turn++) {
    int direction = search->puzzle->order[turn];
    if (search->puzzle->grid[frame->blank].source[direction] == NO_CELL) continue;
    expansion->generated |= 1 << direction;
    if (search->automaton && search->automaton[frame->state].next[direction] == PRUNED) continue;
    if (direction == opposite(frame->direction)) {
      expansion->seen |= 1 << direction;
      expansion->estimates[direction] = frame[-1].estimate;
      continue;
    }
    double estimate = heuristic_after(search->heuristic, search->puzzle, search->tiles,
                                      frame->blank, direction, expansion);
    double sum = search->depth + 1 + estimate;
    if (sum > search->bound) {
      expansion->cut |= 1 << direction;
      lower_next_bound(search, sum);
    } else {
      frame->estimates[direction] = estimate;
      frame->waiting |= 1 << turn;
      expansion->frontier++;
    }
  }
}

void idastar_abandon(Idastar *search) {
  Frame *frame = &search->frames[search->depth];
  search->expansion.frontier -= __builtin_popcount(frame->waiting);
  frame->waiting = 0;
  // All solutions of a board have the same parity.
  lower_next_bound(search, search->bound + 2);
}

int idastar_list(const Idastar *search, SwEntry *entries, SwTile *boards) {
  const Puzzle *puzzle = search->puzzle;
  size_t bytes = sizeof(SwTile) * puzzle->cells;
  SwTile tiles[SW_MAX_CELLS];
  memcpy(tiles, search->tiles, bytes);
  int wanted = smaller(search->expansion.frontier, SW_MAX_ENTRIES);
  int count = 0;
  for (int depth = search->depth; count < wanted; depth--) {
    const Frame *frame = &search->frames[depth];
    for (int waiting = frame->waiting; waiting && count < wanted; waiting &= waiting - 1) {
      int direction = puzzle->order[__builtin_ctz(waiting)];
      swap_tiles(memcpy(boards, tiles, bytes), frame->blank,
                 puzzle->grid[frame->blank].source[direction]);
      boards += puzzle->cells;
      entries[count++] = (SwEntry){frame->estimates[direction], depth + 1, -1};
    }
    if (depth > 0) swap_tiles(tiles, frame->blank, frame[-1].blank);
  }
  return count;
}

void idastar_path(const Idastar *search, Path *path) {
  for (int depth = 1; depth <= search->depth; depth++) {
    path_push(path, search->frames[depth].direction);
  }
}
