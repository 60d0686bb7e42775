#include "exact/flow_search.h"

#include "base/random.h"
#include "exact/flow.h"

enum { WORK_A_BOARD = 30, WORK_A_CELL = 2 };

static bool proves(const FlowSearch *search) { return search->heap.estimate_weight <= 1; }

// Puts the board that `tiles` holds on the frontier, unless that is of no use.
static void visit(FlowSearch *search, const Node *header) {
  Visited *visited = &search->visited;
  int known =
      header->parent == NO_NODE ? NO_NODE : visited_find(visited, header->hash, search->tiles);
  if (known != NO_NODE) {
    Node *node = visited_at(visited, known);
    if (!proves(search) || node->depth <= header->depth) return;
    node->is_replaced = true;
  }
  Flow flow = flow_of(search->puzzle, search->tiles);
  int least = flow_moves(search->puzzle, flow);
  if (search->findings->found && header->depth + least >= search->findings->length) return;
  if (!visited_add(visited, header, search->tiles)) return;
  // Slides tell boards apart more finely than pushes do.
  Waiting waiting = {proves(search) ? least : flow.slides, header->depth, visited->nodes.count - 1};
  heap_push(&search->heap, visited->pool, waiting);
}

void flow_search_init(FlowSearch *search, const Puzzle *puzzle, Pool *pool, Findings *findings,
                      double weight) {
  *search = (FlowSearch){.puzzle = puzzle,
                         .findings = findings,
                         .visited = visited_of(puzzle, pool),
                         .heap = {chunks_of(sizeof(Waiting)), 1, weight},
                         .tiles = puzzle_copy_tiles(puzzle, pool)};
  if (!search->tiles) return;
  for (int cell = 0; cell < puzzle->cells; cell++) {
    search->tiles[cell] = (SwTile)puzzle_kind(puzzle, search->tiles[cell]);
  }
  visit(search, &(Node){.parent = NO_NODE, .blank = (uint16_t)puzzle->blank});
}

static bool offer_way(const FlowSearch *search, const Node *node) {
  Path path = {0};
  while (node->parent != NO_NODE) {
    const Node *parent = visited_at(&search->visited, node->parent);
    int slides = puzzle_distance(search->puzzle, node->blank, parent->blank);
    while (slides--) path_push(&path, opposite(node->direction));
    node = parent;
  }
  path_reverse(&path);
  return findings_offer(search->findings, &path,
                        search->heap.estimate_weight ? SW_BY_ASTAR : SW_BY_BFS);
}

static void expand(FlowSearch *search, int index, int *work) {
  const Puzzle *puzzle = search->puzzle;
  const Node *node = visited_at(&search->visited, index);
  SwTile *tiles = search->tiles;
  for (int direction = 0; direction < DIRECTIONS; direction++) {
    if (node->parent != NO_NODE && !puzzle_may_follow(puzzle, node->direction, direction)) continue;
    visited_read(&search->visited, index, tiles);
    Node child = {.parent = index,
                  .hash = node->hash,
                  .depth = node->depth + 1,
                  .blank = node->blank,
                  .direction = (uint8_t)direction};
    do {
      int source = puzzle->grid[child.blank].source[direction];
      if (source == NO_CELL) break;
      child.hash ^= (uint32_t)slide_hash(tiles[source], source, child.blank);
      swap_tiles(tiles, source, child.blank);
      child.blank = (uint16_t)source;
      visit(search, &child);
      *work += WORK_A_BOARD + WORK_A_CELL * puzzle->cells;
    } while (puzzle->pushes && !search->visited.pool->failed);
    if (search->visited.pool->failed) return;
  }
}

SearchStep flow_search_step(FlowSearch *search, int *work) {
  Findings *findings = search->findings;
  *work += WORK_A_BOARD;
  if (search->visited.pool->failed) return SEARCH_NO_MEMORY;
  if (!search->heap.items.count) {
    if (proves(search)) findings->lower_bound = findings->length;
    return SEARCH_EXHAUSTED;
  }
  Waiting first = heap_pop(&search->heap);
  const Node *node = visited_at(&search->visited, first.node);
  if (node->is_replaced) return SEARCH_TAKEN;
  findings->expanded++;
  if (proves(search)) {
    int bound = first.depth + (int)(search->heap.estimate_weight * first.estimate);
    findings->lower_bound = larger(findings->lower_bound, bound);
  }
  if (first.estimate == 0) {
    visited_read(&search->visited, first.node, search->tiles);
    if (!puzzle_astray(search->puzzle, search->tiles)) {
      return offer_way(search, node) ? SEARCH_FOUND : SEARCH_NO_MEMORY;
    }
  }
  expand(search, first.node, work);
  return SEARCH_TAKEN;
}
