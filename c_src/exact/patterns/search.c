#include "exact/patterns/search.h"

#include <assert.h>

enum { LAYER_NODES = BATCH + BATCH_MOVES, MAX_DEPTH = 500, STEP_WORK = 8000 };

// The boards of one depth that are waiting, or whose descendants are.
typedef struct {
  PatternNode *nodes;
  uint16_t count;
  uint16_t next;
} Layer;

struct PatternSearch {
  const Puzzle *puzzle;
  Estimator *estimator;
  const Transitions *automaton;
  Pool *pool;
  Share share;
  int depth; // -1 between iterations
  int bound;
  Lane start[sizeof(((Estimator *)NULL)->start) / sizeof(Lane)];
  Layer layers[MAX_DEPTH + 1];
};

static bool is_own_mirror(const Puzzle *puzzle) {
  const Orientation mirror = {.transpose = true};
  bool is_same = puzzle->rows == puzzle->cols &&
                 puzzle_oriented_cell(puzzle, mirror, puzzle->home) == puzzle->home;
  for (int cell = 0; is_same && cell < puzzle->cells; cell++) {
    is_same = puzzle->tiles[puzzle_oriented_cell(puzzle, mirror, cell)] ==
              puzzle_oriented_cell(puzzle, mirror, puzzle->tiles[cell]);
  }
  return is_same;
}

PatternSearch *pattern_search_new(const Puzzle *puzzle, Estimator *estimator,
                                  const Automaton *automaton, Share share, Pool *pool) {
  assert(automaton->table.ready);
  PatternSearch *search = pool_zeroed(pool, sizeof *search);
  if (!search) return NULL;
  search->puzzle = puzzle;
  search->estimator = estimator;
  search->automaton = automaton->states;
  search->pool = pool;
  search->share = share;
  search->depth = -1;
  PatternNode *start = (PatternNode *)search->start;
  copy_lanes(start, estimator->start, estimator->node_lanes);
  // A board that is its own mirror image has a mirror image of each solution.
  if (is_own_mirror(puzzle)) start->open &= 1 << SW_UP | 1 << SW_DOWN;
  search->layers[0] = (Layer){.nodes = start, .count = 1};
  return search;
}

static void add_children(PatternSearch *search, const Layer *layer, int count, Layer *below) {
  const Estimator *estimator = search->estimator;
  const Transitions *automaton = search->automaton;
  const PatternNode *nodes = pattern_node_at(estimator, layer->nodes, layer->next);
  int first_move = layer->next * DIRECTIONS;
  int first_child = below->count;
  for (int index = 0; index < count; index++) {
    unsigned move = estimator->moves[index];
    const PatternNode *node = pattern_node_at(estimator, nodes, (int)(move / DIRECTIONS));
    PatternNode *child = pattern_node_at(estimator, below->nodes, first_child + index);
    uint16_t state = automaton[node->state].next[move % DIRECTIONS];
    estimator_follow(estimator, node, (int)(move % DIRECTIONS), estimator->changes[move], child);
    child->move = (uint16_t)(first_move + move);
    child->state = state;
    child->open &= automaton[state].open;
  }
  below->count += count;
}

static void leave_to_other_shares(const PatternSearch *search, const Layer *layer) {
  for (int index = 0; index < layer->count; index++) {
    PatternNode *node = pattern_node_at(search->estimator, layer->nodes, index);
    uint64_t digest = 0;
    for (int cell = 0; cell < search->puzzle->cells; cell++) {
      digest = share_fold(digest, node->tiles[cell]);
    }
    if (!share_owns(search->share, digest)) node->open = 0;
  }
}

// Fills the next layer with about a batch of boards.
static int descend(PatternSearch *search, uint64_t *expanded) {
  Estimator *estimator = search->estimator;
  Layer *layer = &search->layers[search->depth];
  Layer *below = layer + 1;
  if (!below->nodes) {
    below->nodes = pool_take(search->pool, sizeof(Lane) * estimator->node_lanes * LAYER_NODES);
    if (!below->nodes) return STEP_WORK;
  }
  below->count = below->next = 0;
  int work = 0;
  while (layer->next < layer->count && below->count < BATCH) {
    int parents = smaller(layer->count - layer->next, BATCH);
    int count = estimator_weigh(estimator, pattern_node_at(estimator, layer->nodes, layer->next),
                                parents, search->bound - search->depth - 1, &work);
    add_children(search, layer, count, below);
    *expanded += (uint64_t)parents;
    layer->next += parents;
  }
  if (++search->depth == share_depth(search->share, search->puzzle)) {
    leave_to_other_shares(search, below);
  }
  return work;
}

static void write_path(const PatternSearch *search, Path *path) {
  if (!path_resize(path, search->depth)) return;
  int index = 0;
  for (int depth = search->depth; depth > 0; depth--) {
    int move = pattern_node_at(search->estimator, search->layers[depth].nodes, index)->move;
    path->directions[depth - 1] = (uint8_t)(move % DIRECTIONS);
    index = move / DIRECTIONS;
  }
}

int pattern_search_step(PatternSearch *search, int *lower_bound, uint64_t *expanded, Path *found) {
  if (search->depth < 0) {
    // Only a false plan can claim more, and then the search says no more than that did.
    search->bound = smaller(*lower_bound, MAX_DEPTH);
    search->depth = search->layers[0].next = 0;
  }
  int work = 0;
  while (work < STEP_WORK) {
    const Layer *layer = &search->layers[search->depth];
    if (layer->next == layer->count) {
      if (--search->depth >= 0) continue;
      *lower_bound += 2; // all solutions of a board have the same parity
      break;
    }
    if (search->depth == search->bound) {
      write_path(search, found);
      break;
    }
    work += descend(search, expanded);
  }
  return work + 1;
}
