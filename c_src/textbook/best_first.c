#include "textbook/best_first.h"

#include "base/random.h"
#include "textbook/heuristic.h"

#include <string.h>

enum { NONE = -1, MAX_BYTE_CELLS = 256 };

typedef struct {
  int32_t parent;
  int32_t next_in_bucket;
  int32_t id; // of its expansion; NONE on the frontier
  uint32_t hash;
  int32_t depth;
  int32_t estimate;
  uint16_t blank;
  uint8_t direction;
  uint8_t tiles[]; // a byte each where they fit, else two
} Node;

static Node *node_at(const BestFirst *search, int index) {
  return chunks_at(&search->nodes, index);
}

static size_t board_bytes(const Puzzle *puzzle) {
  return (size_t)puzzle->cells * (puzzle->cells > MAX_BYTE_CELLS ? 2 : 1);
}

static void store_tiles(const BestFirst *search, uint8_t *bytes) {
  int cells = search->puzzle->cells;
  for (int cell = 0; cell < cells; cell++) bytes[cell] = (uint8_t)search->tiles[cell];
  if (cells <= MAX_BYTE_CELLS) return;
  for (int cell = 0; cell < cells; cell++)
    bytes[cells + cell] = (uint8_t)(search->tiles[cell] >> 8);
}

static int stored_tile(const Node *node, int cells, int cell) {
  return node->tiles[cell] | (cells > MAX_BYTE_CELLS ? node->tiles[cells + cell] << 8 : 0);
}

// Linear hashing (W. Litwin, 1980): the visited set grows one bucket a board, never all at once.
static int32_t *bucket_of(const BestFirst *search, uint32_t hash) {
  uint32_t count = (uint32_t)search->buckets.count;
  uint32_t mask = UINT32_MAX >> __builtin_clz(count);
  uint32_t index = hash & mask;
  return chunks_at(&search->buckets, (int)(index < count ? index : index & (mask >> 1)));
}

static void link_node(BestFirst *search, int index) {
  Node *node = node_at(search, index);
  int32_t *bucket = bucket_of(search, node->hash);
  node->next_in_bucket = *bucket;
  *bucket = index;
}

static bool add_bucket(BestFirst *search) {
  int count = search->buckets.count;
  int32_t *split = count ? bucket_of(search, (uint32_t)count) : NULL;
  int32_t *bucket = chunks_append(&search->buckets, search->pool);
  if (!bucket) return false;
  *bucket = NONE;
  if (!split) return true;
  int index = *split;
  *split = NONE;
  while (index != NONE) {
    int next = node_at(search, index)->next_in_bucket;
    link_node(search, index);
    index = next;
  }
  return true;
}

static int find_current_board(const BestFirst *search, uint32_t hash) {
  int cells = search->puzzle->cells;
  int index = *bucket_of(search, hash);
  while (index != NONE) {
    const Node *node = node_at(search, index);
    int cell = 0;
    if (node->hash == hash) {
      while (cell < cells && stored_tile(node, cells, cell) == search->tiles[cell]) cell++;
    }
    if (cell == cells) break;
    index = node->next_in_bucket;
  }
  return index;
}

static bool open_node(BestFirst *search, int index) {
  if (!search->informed) return true; // the queue is the nodes themselves, in the order found
  const Node *node = node_at(search, index);
  Chunks *stack = &search->open[(node->depth + node->estimate) % OPEN_STACKS];
  int32_t *entry = chunks_append(stack, search->pool);
  if (entry) *entry = index;
  return entry;
}

static bool add_current_board(BestFirst *search, const Node *header) {
  Node *node = add_bucket(search) ? chunks_append(&search->nodes, search->pool) : NULL;
  if (!node) return false;
  memcpy(node, header, offsetof(Node, tiles));
  store_tiles(search, node->tiles);
  link_node(search, search->nodes.count - 1);
  search->expansion.frontier++;
  search->expansion.visited++;
  return open_node(search, search->nodes.count - 1);
}

bool best_first_init(BestFirst *search, const Puzzle *puzzle, Pool *pool, bool informed,
                     SwHeuristic heuristic) {
  size_t node_size = (offsetof(Node, tiles) + board_bytes(puzzle) + 3) / 4 * 4;
  *search = (BestFirst){
      .puzzle = puzzle,
      .pool = pool,
      .informed = informed,
      .heuristic = heuristic,
      .nodes = chunks_of(node_size),
      .buckets = chunks_of(sizeof(int32_t)),
      .lower_bound = informed ? heuristic_estimate(heuristic, puzzle, puzzle->tiles) : 0,
      .current = NONE,
      .tiles = puzzle_copy_tiles(puzzle, pool),
      .expansion = {.id = NONE, .bound = NONE},
  };
  for (int stack = 0; stack < OPEN_STACKS; stack++) search->open[stack] = search->buckets;
  Node start = {.parent = NONE,
                .id = NONE,
                .estimate = search->lower_bound,
                .blank = (uint16_t)puzzle->blank};
  return search->tiles && add_current_board(search, &start);
}

// Among equal sums the newest comes first, which favours boards nearer the goal.
static int take_cheapest(BestFirst *search) {
  for (;;) {
    Chunks *stack = &search->open[search->lower_bound % OPEN_STACKS];
    if (stack->count == 0) {
      search->lower_bound++;
      continue;
    }
    int index = *(int32_t *)chunks_at(stack, --stack->count);
    if (node_at(search, index)->id == NONE) return index;
  }
}

static bool visit_neighbour(BestFirst *search, const Node *node, int direction) {
  int source = search->puzzle->grid[node->blank].source[direction];
  if (source == NO_CELL) return true;
  Node child = {
      .parent = search->current,
      .id = NONE,
      .hash = node->hash ^ (uint32_t)slide_hash(search->tiles[source], source, node->blank),
      .depth = node->depth + 1,
      .blank = (uint16_t)source,
      .direction = (uint8_t)direction,
  };
  if (search->informed) {
    child.estimate = node->estimate + heuristic_change(search->heuristic, search->puzzle,
                                                       search->tiles, node->blank, source);
  }
  swap_tiles(search->tiles, node->blank, source);
  int index = find_current_board(search, child.hash);
  bool stored = index != NONE || add_current_board(search, &child);
  swap_tiles(search->tiles, node->blank, source);
  search->expansion.generated |= 1 << direction;
  if (index == NONE) return stored;

  search->expansion.seen |= 1 << direction;
  Node *known = node_at(search, index);
  if (known->depth <= child.depth) return true;
  known->parent = child.parent;
  known->depth = child.depth;
  known->direction = child.direction;
  return open_node(search, index);
}

SearchStep best_first_expand(BestFirst *search) {
  SwExpansion *expansion = &search->expansion;
  if (expansion->frontier == 0) return SEARCH_EXHAUSTED;
  search->current = search->informed ? take_cheapest(search) : search->current + 1;
  Node *node = node_at(search, search->current);
  node->id = ++expansion->id;
  search->lower_bound = node->depth + node->estimate;

  int cells = search->puzzle->cells;
  expansion->is_goal = true;
  for (int cell = 0; cell < cells; cell++) {
    search->tiles[cell] = (SwTile)stored_tile(node, cells, cell);
    expansion->is_goal &= search->tiles[cell] == cell;
  }
  expansion->parent = node->parent == NONE ? NONE : node_at(search, node->parent)->id;
  expansion->depth = node->depth;
  expansion->estimate = node->estimate;
  expansion->frontier--;
  expansion->generated = 0;
  expansion->seen = 0;
  if (expansion->is_goal) return SEARCH_FOUND;
  for (int direction = 0; direction < DIRECTIONS; direction++) {
    if (!visit_neighbour(search, node, direction)) return SEARCH_NO_MEMORY;
  }
  return SEARCH_EXPANDED;
}

void best_first_path(const BestFirst *search, Path *path) {
  const Node *node = node_at(search, search->current);
  if (!path_resize(path, node->depth)) return;
  for (; node->depth > 0; node = node_at(search, node->parent)) {
    path->directions[node->depth - 1] = node->direction;
  }
}
