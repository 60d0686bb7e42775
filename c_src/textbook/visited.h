// Every board that a search has met, in the order met, with the way that it was reached.
#ifndef SW_VISITED_H
#define SW_VISITED_H

#include "base/chunks.h"
#include "rules/puzzle.h"

enum { NO_NODE = -1 };

typedef struct {
  int32_t parent;
  int32_t next_in_bucket;
  int32_t id; // of its expansion; NO_NODE on the frontier
  uint32_t hash;
  int32_t depth;
  uint16_t blank;
  uint8_t direction : 3; // the move that led here
  uint8_t from_goal : 1;
  uint8_t is_replaced : 1; // by a later node, with a shorter way to the same board
  uint8_t tiles[];         // a byte each where they fit, else two
} Node;

typedef struct {
  Pool *pool;
  int cells;
  Chunks nodes;
  Chunks buckets;
} Visited;

Visited visited_of(const Puzzle *puzzle, Pool *pool);

static inline Node *visited_at(const Visited *visited, int index) {
  return chunks_at(&visited->nodes, index);
}

// Makes these the last node. False if there is no memory.
bool visited_add(Visited *visited, const Node *header, const SwTile *tiles);

// The node that holds this board and has not been replaced, or NO_NODE.
int visited_find(const Visited *visited, uint32_t hash, const SwTile *tiles);

void visited_read(const Visited *visited, int index, SwTile *tiles);

#endif
