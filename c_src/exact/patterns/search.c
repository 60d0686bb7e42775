#include "exact/patterns/search.h"

enum { BATCH = 64, MAX_CANDIDATES = BATCH * 3 + DIRECTIONS, LEVEL_SIZE = BATCH + MAX_CANDIDATES };
enum { VIEWS = 2, TOTAL_SHIFT = 24, MAX_DEPTH = 255, STEP_WORK = 8000 };

// The board as the tables see it. The second view is the board mirrored in its diagonal.
typedef struct {
  uint32_t groups[MAX_GROUPS]; // the occupied cells, and above them the order
  uint32_t distances;          // a byte for each group, and their total in the top one
} View;

typedef struct {
  View views[VIEWS];
  Packed board;
  uint16_t state; // of the automaton
  uint16_t parent;
  uint8_t blank;
  uint8_t direction;
} Node;

typedef struct {
  Node *nodes;
  int count;
  int next;
} Level;

// One move's effect on one view.
typedef struct {
  uint32_t state;
  uint32_t distances;
  uint32_t group;
  uint32_t bit; // the entry's place in its byte, then its value
} Probe;

// The constants of a move in one view.
typedef struct {
  uint16_t both;          // the mask of its two cells
  uint16_t before_source; // the mask of the cells read before each
  uint16_t before_blank;
  uint16_t source;
} Slide;

typedef struct {
  const uint8_t *bits;
  const uint16_t *after;
  const int *hop_start;
  uint32_t row_bytes;
  uint32_t group;
} Lookup;

struct PatternSearch {
  const Puzzle *puzzle;
  const Regions *regions;
  const Automaton *automaton;
  Pool *pool;
  int views;
  int depth; // -1 between iterations
  int bound;
  bool is_own_mirror;
  Node start;
  Lookup lookups[VIEWS][MAX_PACKED_CELLS]; // by tile
  Slide slides[VIEWS][MAX_PACKED_CELLS * DIRECTIONS];
  uint8_t open_directions[MAX_PACKED_CELLS];
  Level levels[MAX_DEPTH + 2];
  uint16_t candidates[MAX_CANDIDATES]; // parent * 4 + direction
  uint16_t alive[MAX_CANDIDATES];      // into candidates
  const uint8_t *entries[MAX_CANDIDATES];
  Probe probes[VIEWS][MAX_CANDIDATES];
};

static int in_view(const Puzzle *puzzle, int view, int cell) {
  return view ? puzzle->grid[cell].col * puzzle->cols + puzzle->grid[cell].row : cell;
}

static void prepare_view(PatternSearch *search, const PatternTables *tables, int view) {
  const Puzzle *puzzle = search->puzzle;
  Packed board = 0;
  for (int cell = 0; cell < puzzle->cells; cell++) {
    int seen = in_view(puzzle, view, cell);
    board |= (Packed)in_view(puzzle, view, puzzle->tiles[cell]) << (4 * seen);
    if (cell != puzzle->home) {
      const Group *group = &tables->groups[tables->group_of[seen]];
      const Orders *orders = &group->space->orders;
      search->lookups[view][cell] = (Lookup){group->bits, orders->after, orders->hop_start,
                                             (uint32_t)group->row_bytes, tables->group_of[seen]};
    }
    for (int direction = 0; direction < DIRECTIONS; direction++) {
      if (puzzle->grid[cell].source[direction] == NO_CELL) continue;
      int source = in_view(puzzle, view, puzzle->grid[cell].source[direction]);
      search->open_directions[cell] |= 1 << direction;
      search->slides[view][cell * DIRECTIONS + direction] =
          (Slide){(uint16_t)(1 << seen | 1 << source), (uint16_t)((1 << source) - 1),
                  (uint16_t)((1 << seen) - 1), (uint16_t)source};
    }
  }
  View *start = &search->start.views[view];
  for (int group = 0; group < MAX_GROUPS; group++) {
    GroupState state =
        pattern_tables_measure(tables, puzzle, group, board, in_view(puzzle, view, puzzle->blank));
    start->groups[group] = state.occupied | (uint32_t)state.order << 16;
    start->distances += (uint32_t)state.distance * (1U << (8 * group) | 1U << TOTAL_SHIFT);
  }
  search->is_own_mirror = view && board == search->start.board;
}

PatternSearch *pattern_search_new(const Puzzle *puzzle, const PatternTables *tables,
                                  const Automaton *automaton, Pool *pool, Findings *findings) {
  PatternSearch *search = pool_zeroed(pool, sizeof *search);
  if (!search) return NULL;
  bool has_mirror =
      puzzle->rows == puzzle->cols && in_view(puzzle, 1, puzzle->home) == puzzle->home;
  search->puzzle = puzzle;
  search->regions = tables->regions;
  search->automaton = automaton;
  search->pool = pool;
  search->views = has_mirror ? 2 : 1;
  search->depth = -1;
  search->start = (Node){.board = pack(puzzle), .blank = (uint8_t)puzzle->blank};
  for (int view = 0; view < search->views; view++) {
    prepare_view(search, tables, view);
    int estimate = (int)(search->start.views[view].distances >> TOTAL_SHIFT);
    findings->lower_bound = larger(findings->lower_bound, estimate);
  }
  search->levels[0] = (Level){.nodes = &search->start, .count = 1};
  return search;
}

static int list_candidates(PatternSearch *search, const Node *nodes, int first, int end) {
  // A board that is its own mirror image has a mirror image of each solution.
  unsigned allowed = search->is_own_mirror && search->depth == 0 ? 1 << SW_UP | 1 << SW_DOWN : 15;
  int count = 0;
  for (int parent = first; parent < end; parent++) {
    unsigned open = search->open_directions[nodes[parent].blank] & allowed;
    const uint16_t *next = search->automaton->states[nodes[parent].state].next;
    for (int direction = 0; direction < DIRECTIONS; direction++) {
      search->candidates[count] = (uint16_t)(parent * DIRECTIONS + direction);
      search->alive[count] = (uint16_t)count;
      count += (int)(open >> direction) & (next[direction] != PRUNED);
    }
  }
  return count;
}

static void locate_entries(PatternSearch *search, const Node *nodes, int view, int count) {
  const Regions *regions = search->regions;
  for (int index = 0; index < count; index++) {
    unsigned candidate = search->candidates[search->alive[index]];
    const Node *node = &nodes[candidate / DIRECTIONS];
    unsigned move = node->blank * DIRECTIONS + candidate % DIRECTIONS;
    const Slide *slide = &search->slides[view][move];
    const Lookup *lookup =
        &search->lookups[view][packed_tile(node->board, search->slides[0][move].source)];
    uint32_t state = node->views[view].groups[lookup->group];
    CellMask occupied = (state & 0xffff) ^ slide->both;
    int hop = hop_of(__builtin_popcount(state & slide->before_source),
                     __builtin_popcount(occupied & slide->before_blank));
    uint32_t order = lookup->after[lookup->hop_start[hop] + (state >> 16)];
    size_t footprint = (size_t)footprint_number(regions[occupied], slide->source);
    search->entries[index] = lookup->bits + footprint * lookup->row_bytes + order / 8;
    search->probes[view][search->alive[index]] =
        (Probe){occupied | order << 16, node->views[view].distances, lookup->group, order % 8};
  }
}

// Keeps the candidates that this view puts within `left` moves of the goal.
static int weigh(PatternSearch *search, const Node *nodes, int view, int count, uint32_t left) {
  locate_entries(search, nodes, view, count);
  uint8_t bytes[MAX_CANDIDATES];
  for (int index = 0; index < count; index++) bytes[index] = *search->entries[index];
  int kept = 0;
  for (int index = 0; index < count; index++) {
    uint16_t candidate = search->alive[index];
    Probe *probe = &search->probes[view][candidate];
    uint32_t shift = 8 * probe->group;
    uint32_t bit_if_up = ((probe->distances >> shift) + 1) >> 1;
    uint32_t is_down = ((bytes[index] >> probe->bit) ^ bit_if_up) & 1;
    probe->distances += (1 - 2 * is_down) * (1U << shift | 1U << TOTAL_SHIFT);
    search->alive[kept] = candidate;
    kept += probe->distances >> TOTAL_SHIFT <= left;
  }
  return kept;
}

static void add_children(PatternSearch *search, const Node *nodes, int count, Node *child) {
  for (int index = 0; index < count; index++, child++) {
    unsigned alive = search->alive[index];
    unsigned parent = search->candidates[alive] / DIRECTIONS;
    unsigned direction = search->candidates[alive] % DIRECTIONS;
    const Node *node = &nodes[parent];
    for (int view = 0; view < VIEWS; view++) {
      const Probe *probe = &search->probes[view][alive];
      child->views[view] = node->views[view];
      child->views[view].groups[probe->group] = probe->state;
      child->views[view].distances = probe->distances;
    }
    int source = search->slides[0][node->blank * DIRECTIONS + direction].source;
    child->board = packed_swap(node->board, node->blank, source);
    child->state = search->automaton->states[node->state].next[direction];
    child->parent = (uint16_t)parent;
    child->blank = (uint8_t)source;
    child->direction = (uint8_t)direction;
  }
}

// Fills the next level with about a batch of boards.
static int descend(PatternSearch *search, Findings *findings) {
  Level *level = &search->levels[search->depth];
  Level *below = level + 1;
  if (!below->nodes) below->nodes = pool_take(search->pool, sizeof(Node) * LEVEL_SIZE);
  if (!below->nodes) return STEP_WORK;
  below->count = below->next = 0;
  int work = 0;
  while (level->next < level->count && below->count < BATCH) {
    int end = smaller(level->count, level->next + BATCH);
    int count = list_candidates(search, level->nodes, level->next, end);
    findings->expanded += (uint64_t)(end - level->next);
    level->next = end;
    work += 4 * count + 16;
    for (int view = 0; view < search->views; view++) {
      count =
          weigh(search, level->nodes, view, count, (uint32_t)(search->bound - search->depth - 1));
    }
    add_children(search, level->nodes, count, below->nodes + below->count);
    below->count += count;
  }
  search->depth++;
  return work;
}

static void write_path(const PatternSearch *search, Path *path) {
  if (!path_resize(path, search->depth)) return;
  int index = 0;
  for (int depth = search->depth; depth > 0; depth--) {
    const Node *node = &search->levels[depth].nodes[index];
    path->directions[depth - 1] = node->direction;
    index = node->parent;
  }
}

int pattern_search_step(PatternSearch *search, Findings *findings, Path *found) {
  if (search->depth < 0) {
    search->bound = findings->lower_bound;
    search->depth = search->levels[0].next = 0;
  }
  int work = 0;
  while (work < STEP_WORK) {
    const Level *level = &search->levels[search->depth];
    if (level->next == level->count) {
      if (--search->depth >= 0) continue;
      findings->lower_bound += 2; // all solutions of a board have the same parity
      break;
    }
    if (search->depth == search->bound) {
      write_path(search, found);
      break;
    }
    work += descend(search, findings);
  }
  return work + 1;
}
