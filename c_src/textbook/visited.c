#include "textbook/visited.h"

#include <string.h>

enum { MAX_BYTE_CELLS = 256 };

Visited visited_of(const Puzzle *puzzle, Pool *pool) {
  size_t board_bytes = (size_t)puzzle->cells * (puzzle->cells > MAX_BYTE_CELLS ? 2 : 1);
  return (Visited){.pool = pool,
                   .cells = puzzle->cells,
                   .nodes = chunks_of((offsetof(Node, tiles) + board_bytes + 3) / 4 * 4),
                   .buckets = chunks_of(sizeof(int32_t))};
}

static void store_tiles(Node *node, int cells, const SwTile *tiles) {
  for (int cell = 0; cell < cells; cell++) node->tiles[cell] = (uint8_t)tiles[cell];
  if (cells <= MAX_BYTE_CELLS) return;
  for (int cell = 0; cell < cells; cell++) node->tiles[cells + cell] = (uint8_t)(tiles[cell] >> 8);
}

static int stored_tile(const Node *node, int cells, int cell) {
  return node->tiles[cell] | (cells > MAX_BYTE_CELLS ? node->tiles[cells + cell] << 8 : 0);
}

// Linear hashing (W. Litwin, 1980): the set grows one bucket a board, never all at once.
static int32_t *bucket_of(const Visited *visited, uint32_t hash) {
  uint32_t count = (uint32_t)visited->buckets.count;
  uint32_t mask = UINT32_MAX >> __builtin_clz(count);
  uint32_t index = hash & mask;
  return chunks_at(&visited->buckets, (int)(index < count ? index : index & (mask >> 1)));
}

static void link_node(Visited *visited, int index) {
  Node *node = visited_at(visited, index);
  int32_t *bucket = bucket_of(visited, node->hash);
  node->next_in_bucket = *bucket;
  *bucket = index;
}

static bool add_bucket(Visited *visited) {
  int count = visited->buckets.count;
  int32_t *split = count ? bucket_of(visited, (uint32_t)count) : NULL;
  int32_t *bucket = chunks_append(&visited->buckets, visited->pool);
  if (!bucket) return false;
  *bucket = NO_NODE;
  if (!split) return true;
  int index = *split;
  *split = NO_NODE;
  while (index != NO_NODE) {
    int next = visited_at(visited, index)->next_in_bucket;
    link_node(visited, index);
    index = next;
  }
  return true;
}

bool visited_add(Visited *visited, const Node *header, const SwTile *tiles) {
  Node *node = add_bucket(visited) ? chunks_append(&visited->nodes, visited->pool) : NULL;
  if (!node) return false;
  memcpy(node, header, offsetof(Node, tiles));
  store_tiles(node, visited->cells, tiles);
  link_node(visited, visited->nodes.count - 1);
  return true;
}

int visited_find(const Visited *visited, uint32_t hash, const SwTile *tiles) {
  int cells = visited->cells;
  int index = *bucket_of(visited, hash);
  while (index != NO_NODE) {
    const Node *node = visited_at(visited, index);
    int cell = 0;
    if (node->hash == hash && !node->is_replaced) {
      while (cell < cells && stored_tile(node, cells, cell) == tiles[cell]) cell++;
    }
    if (cell == cells) break;
    index = node->next_in_bucket;
  }
  return index;
}

void visited_read(const Visited *visited, int index, SwTile *tiles) {
  const Node *node = visited_at(visited, index);
  int cells = visited->cells;
  for (int cell = 0; cell < cells; cell++) tiles[cell] = (SwTile)stored_tile(node, cells, cell);
}
