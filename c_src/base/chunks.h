// An array that grows a chunk at a time. Items never move, so growing never stalls a step.
#ifndef SW_CHUNKS_H
#define SW_CHUNKS_H

#include "base/memory.h"

typedef struct {
  char **chunks;
  int chunk_count;
  int shift; // a chunk holds 1 << shift items
  int count;
  size_t item_size;
} Chunks;

Chunks chunks_of(size_t item_size);

// The new last item, not zeroed, or NULL.
void *chunks_append(Chunks *array, Pool *pool);

static inline void *chunks_at(const Chunks *array, int index) {
  size_t within = (size_t)index & ((1U << array->shift) - 1);
  return array->chunks[index >> array->shift] + within * array->item_size;
}

#endif
