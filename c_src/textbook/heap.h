// A priority queue of nodes: the least weighted sum of depth and estimate comes first. Taking the
// newest among equals favours boards nearer the goal, and with no weights makes this a stack.
#ifndef SW_HEAP_H
#define SW_HEAP_H

#include "base/chunks.h"
#include "slidewise.h"

typedef struct {
  double estimate;
  int32_t depth;
  int32_t node;
} Waiting;

typedef struct {
  Chunks items;
  double depth_weight;
  double estimate_weight;
  SwTies ties;
} Heap;

// False if there is no memory. What has been popped can always be pushed again.
bool heap_push(Heap *heap, Pool *pool, Waiting item);
Waiting heap_pop(Heap *heap);

#endif
