#include "textbook/idastar.h"

#include "textbook/heuristic.h"

#include <limits.h>

typedef struct Frame {
  int32_t id;
  int32_t estimate;
  int16_t blank;
  uint16_t state;    // of the automaton
  uint8_t direction; // the move that led here
  uint8_t waiting;   // a bit for each direction whose neighbour is within the bound and untried
  int8_t change[DIRECTIONS];
} Frame;

bool idastar_init(Idastar *search, const Puzzle *puzzle, Pool *pool, SwHeuristic heuristic,
                  const Transitions *automaton, int bound) {
  int estimate = heuristic_estimate(heuristic, puzzle, puzzle->tiles);
  *search = (Idastar){
      .puzzle = puzzle,
      .pool = pool,
      .heuristic = heuristic,
      .automaton = automaton,
      .tiles = puzzle_copy_tiles(puzzle, pool),
      .depth = -1,
      .start_estimate = estimate,
      .bound = larger(bound, estimate),
      .next_bound = larger(bound, estimate),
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

static bool begin_iteration(Idastar *search) {
  search->bound = search->next_bound;
  search->next_bound = INT_MAX;
  if (search->bound >= search->capacity) {
    search->capacity = search->bound + 32;
    search->frames = pool_grow(search->pool, search->frames, sizeof(Frame) * search->capacity);
    if (!search->frames) return false;
  }
  search->frames[0] = (Frame){.estimate = search->start_estimate,
                              .blank = (int16_t)search->puzzle->blank,
                              .direction = NO_DIRECTION};
  search->depth = 0;
  search->expansion.parent = -1;
  return true;
}

static void descend(Idastar *search) {
  Frame *frame = &search->frames[search->depth++];
  int direction = __builtin_ctz(frame->waiting);
  frame->waiting &= frame->waiting - 1;
  frame[1] = (Frame){
      .estimate = frame->estimate + frame->change[direction],
      .blank = search->puzzle->grid[frame->blank].source[direction],
      .state = search->automaton ? search->automaton[frame->state].next[direction] : 0,
      .direction = (uint8_t)direction,
  };
  swap_tiles(search->tiles, frame->blank, frame[1].blank);
  search->expansion.parent = frame->id;
  search->expansion.frontier--;
}

static void weigh_neighbours(Idastar *search, Frame *frame) {
  SwExpansion *expansion = &search->expansion;
  for (int direction = 0; direction < DIRECTIONS; direction++) {
    int source = search->puzzle->grid[frame->blank].source[direction];
    if (source == NO_CELL) continue;
    expansion->generated |= 1 << direction;
    if (search->automaton ? search->automaton[frame->state].next[direction] == PRUNED
                          : direction == opposite(frame->direction)) {
      expansion->seen |= 1 << direction;
      continue;
    }
    int change =
        heuristic_change(search->heuristic, search->puzzle, search->tiles, frame->blank, source);
    int sum = search->depth + 1 + frame->estimate + change;
    if (sum > search->bound) {
      search->next_bound = smaller(search->next_bound, sum);
    } else {
      frame->change[direction] = (int8_t)change;
      frame->waiting |= 1 << direction;
      expansion->frontier++;
    }
  }
}

SearchStep idastar_expand(Idastar *search) {
  back_up(search);
  if (search->depth >= 0) {
    descend(search);
  } else if (search->next_bound == INT_MAX) {
    return SEARCH_EXHAUSTED;
  } else if (!begin_iteration(search)) {
    return SEARCH_NO_MEMORY;
  }
  Frame *frame = &search->frames[search->depth];
  SwExpansion *expansion = &search->expansion;
  frame->id = expansion->id = (int32_t)((uint32_t)expansion->id + 1); // a long search wraps
  expansion->depth = search->depth;
  expansion->estimate = frame->estimate;
  expansion->bound = search->bound;
  expansion->is_goal = frame->estimate == 0;
  expansion->visited = search->depth + 1;
  expansion->generated = 0;
  expansion->seen = 0;
  if (expansion->is_goal) return SEARCH_FOUND;
  weigh_neighbours(search, frame);
  return SEARCH_EXPANDED;
}

void idastar_abandon(Idastar *search) {
  Frame *frame = &search->frames[search->depth];
  search->expansion.frontier -= __builtin_popcount(frame->waiting);
  frame->waiting = 0;
  // All solutions of a board have the same parity.
  search->next_bound = smaller(search->next_bound, search->bound + 2);
}

void idastar_path(const Idastar *search, Path *path) {
  for (int depth = 1; depth <= search->depth; depth++) {
    path_push(path, search->frames[depth].direction);
  }
}
