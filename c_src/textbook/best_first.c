#include "textbook/best_first.h"

#include "base/random.h"
#include "textbook/heuristic.h"

static Node *node_at(const BestFirst *search, int index) {
  return visited_at(&search->visited, index);
}

static int newest(const BestFirst *search) { return search->visited.nodes.count - 1; }

static bool has_queue(const BestFirst *search) {
  return search->options.algorithm == SW_BFS || search->options.algorithm == SW_BIDIRECTIONAL;
}

// Puts the board that `tiles` holds on the frontier.
static bool open_board(BestFirst *search, Node *header, double estimate) {
  header->id = NO_NODE;
  if (!visited_add(&search->visited, header, search->tiles)) return false;
  search->expansion.frontier++;
  Waiting waiting = {estimate, header->depth, newest(search)};
  return has_queue(search) || heap_push(&search->heap, search->visited.pool, waiting);
}

static bool open_goal(BestFirst *search) {
  const Puzzle *puzzle = search->puzzle;
  Node goal = {.parent = NO_NODE, .blank = (uint16_t)puzzle->home, .from_goal = true};
  for (int cell = 0; cell < puzzle->cells; cell++) {
    int tile = puzzle->tiles[cell];
    if (tile != puzzle->home) goal.hash ^= (uint32_t)slide_hash(tile, cell, tile);
    search->tiles[cell] = (SwTile)cell;
  }
  search->expansion.visited++;
  return open_board(search, &goal, 0);
}

bool best_first_init(BestFirst *search, const Puzzle *puzzle, Pool *pool, BestFirstOptions options,
                     double estimate) {
  *search = (BestFirst){
      .puzzle = puzzle,
      .options = options,
      .visited = visited_of(puzzle, pool),
      .heap = {chunks_of(sizeof(Waiting)), options.algorithm == SW_ASTAR, options.weight,
               options.ties},
      .tiles = puzzle_copy_tiles(puzzle, pool),
      .expansion = {.id = NO_NODE, .bound = -1, .visited = 1},
  };
  if (!search->tiles) return false;
  for (int cell = 0; cell < puzzle->cells; cell++) {
    if (cell != puzzle->blank)
      search->tiles[cell] = (SwTile)puzzle_kind(puzzle, search->tiles[cell]);
  }
  Node start = {.parent = NO_NODE, .blank = (uint16_t)puzzle->blank, .direction = NO_DIRECTION};
  if (!open_board(search, &start, estimate)) return false;
  if (options.algorithm != SW_BIDIRECTIONAL || puzzle_is_goal(puzzle, puzzle->tiles)) return true;
  return open_goal(search);
}

static Waiting pop_frontier(BestFirst *search) {
  if (has_queue(search)) {
    int index = search->head++;
    return (Waiting){0, node_at(search, index)->depth, index};
  }
  for (;;) {
    Waiting first = heap_pop(&search->heap);
    if (!node_at(search, first.node)->is_replaced) return first;
  }
}

SearchStep best_first_take(BestFirst *search) {
  SwExpansion *expansion = &search->expansion;
  if (expansion->frontier == 0) return SEARCH_EXHAUSTED;
  Waiting first = pop_frontier(search);
  Node *node = node_at(search, first.node);
  search->current = first.node;
  visited_read(&search->visited, first.node, search->tiles);
  node->id = ++expansion->id;
  expansion->parent = node->parent == NO_NODE ? NO_NODE : node_at(search, node->parent)->id;
  expansion->depth = node->depth;
  expansion->estimate = first.estimate;
  expansion->from_goal = node->from_goal;
  expansion->is_goal = !node->from_goal && puzzle_is_goal(search->puzzle, search->tiles);
  expansion->frontier--;
  expansion_forget_neighbours(expansion);
  return expansion->is_goal ? SEARCH_FOUND : SEARCH_TAKEN;
}

static bool open_copy(BestFirst *search, int original, Node *header) {
  visited_read(&search->visited, original, search->tiles);
  return open_board(search, header, 0);
}

// The move `direction` leads from a node of the start's side to one of the goal's. The two sides
// take whole depths in turn, so the first such move is on a shortest path.
static bool join_sides(BestFirst *search, int near, int direction, int far) {
  search->has_met = true;
  search->head = newest(search) + 1;
  search->expansion.frontier = 0;
  if (near != search->current) {
    Node header = *node_at(search, near);
    if (!open_copy(search, near, &header)) return false;
    near = newest(search);
  }
  for (; far != NO_NODE; near = newest(search)) {
    const Node *node = node_at(search, far);
    Node header = {.parent = near,
                   .depth = node_at(search, near)->depth + 1,
                   .blank = node->blank,
                   .direction = (uint8_t)direction};
    if (!open_copy(search, far, &header)) return false;
    direction = opposite(node->direction);
    far = node->parent;
  }
  visited_read(&search->visited, search->current, search->tiles);
  return true;
}

// Makes `node` and `tiles` the board after one more slide. False at an edge.
static bool slide(BestFirst *search, Node *node, int direction) {
  int source = search->puzzle->grid[node->blank].source[direction];
  if (source == NO_CELL) return false;
  node->hash ^= (uint32_t)slide_hash(search->tiles[source], source, node->blank);
  swap_tiles(search->tiles, node->blank, source);
  node->blank = (uint16_t)source;
  node->direction = (uint8_t)direction;
  return true;
}

// Puts the child, whose board `tiles` holds, on the frontier if it is new or its way is shorter.
// Returns the board's node if it was met before.
static int visit(BestFirst *search, Node *child, double estimate) {
  const BestFirstOptions *options = &search->options;
  int index = visited_find(&search->visited, child->hash, search->tiles);
  Node *known = index == NO_NODE ? NULL : node_at(search, index);
  if (known && !(options->reopens && child->depth < known->depth)) return index;
  if (options->judge) {
    estimate = options->judge(options->context, search->tiles, child->blank, child->depth);
    if (estimate < 0) return index;
  }
  // A shorter way makes a new node, so that the ways through the old one stay whole. Only an
  // estimate that is weighted or inconsistent finds one to a board that has been expanded.
  if (known) {
    search->expansion.shorter |= 1 << child->direction;
    search->expansion.frontier -= known->id == NO_NODE;
    known->is_replaced = true;
  }
  search->expansion.visited += open_board(search, child, estimate) && !known;
  return index;
}

// To be moved on by `slide`.
static void begin_child(const BestFirst *search, const Node *node, Node *child) {
  *child = (Node){.parent = search->current,
                  .hash = node->hash,
                  .depth = node->depth + 1,
                  .blank = node->blank,
                  .from_goal = node->from_goal};
}

static bool weigh_plain(BestFirst *search, const Node *node) {
  SwExpansion *expansion = &search->expansion;
  for (int turn = 0; turn < DIRECTIONS; turn++) {
    int direction = search->puzzle->order[turn];
    if (search->puzzle->grid[node->blank].source[direction] == NO_CELL) continue;
    double estimate = heuristic_after(search->options.heuristic, search->puzzle, search->tiles,
                                      node->blank, direction, expansion);
    Node child;
    begin_child(search, node, &child);
    slide(search, &child, direction);
    int known = visit(search, &child, estimate);
    swap_tiles(search->tiles, node->blank, child.blank);
    expansion->generated |= 1 << direction;
    expansion->seen |= (known != NO_NODE) << direction;
    if (search->visited.pool->failed) return false;
    if (known == NO_NODE || node_at(search, known)->from_goal == node->from_goal) continue;
    return node->from_goal ? join_sides(search, known, opposite(direction), search->current)
                           : join_sides(search, search->current, direction, known);
  }
  return true;
}

static bool weigh_variant(BestFirst *search, const Node *node) {
  for (int turn = 0; turn < DIRECTIONS; turn++) {
    int direction = search->puzzle->order[turn];
    if (!puzzle_may_follow(search->puzzle, node->direction, direction)) continue;
    Node child;
    begin_child(search, node, &child);
    while (slide(search, &child, direction)) {
      visit(search, &child, 0);
      if (search->visited.pool->failed) return false;
      if (!search->puzzle->pushes) break;
    }
    while (child.blank != node->blank) slide(search, &child, opposite(direction));
  }
  return true;
}

bool best_first_weigh(BestFirst *search) {
  if (search->has_met) {
    search->expansion.generated = 1 << node_at(search, search->head)->direction;
    search->expansion.seen = search->expansion.generated;
    return true;
  }
  const Node *node = node_at(search, search->current);
  return puzzle_is_plain(search->puzzle) ? weigh_plain(search, node) : weigh_variant(search, node);
}

int best_first_list(BestFirst *search, SwEntry *entries, SwTile *boards) {
  Waiting taken[SW_MAX_ENTRIES];
  int count = smaller(search->expansion.frontier, SW_MAX_ENTRIES);
  int head = search->head;
  for (int index = 0; index < count; index++, boards += search->puzzle->cells) {
    taken[index] = pop_frontier(search);
    entries[index] = (SwEntry){taken[index].estimate, taken[index].depth, -1};
    visited_read(&search->visited, taken[index].node, boards);
  }
  search->head = head;
  for (int index = 0; index < count && !has_queue(search); index++) {
    heap_push(&search->heap, search->visited.pool, taken[index]);
  }
  return count;
}

void best_first_path(const BestFirst *search, Path *path) {
  for (const Node *node = node_at(search, search->current); node->depth > 0;) {
    const Node *parent = node_at(search, node->parent);
    int slides = puzzle_distance(search->puzzle, node->blank, parent->blank);
    while (slides--) path_push(path, opposite(node->direction));
    node = parent;
  }
  path_reverse(path);
}
