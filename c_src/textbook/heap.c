#include "textbook/heap.h"

#include <assert.h>

static Waiting *item_at(const Heap *heap, int place) { return chunks_at(&heap->items, place); }

static double priority(const Heap *heap, const Waiting *item) {
  return heap->depth_weight * item->depth + heap->estimate_weight * item->estimate;
}

static bool precedes(const Heap *heap, const Waiting *a, const Waiting *b) {
  double first = priority(heap, a);
  double second = priority(heap, b);
  if (first != second) return first < second;
  return heap->ties == SW_OLDEST ? a->node < b->node : a->node > b->node;
}

static void rise(Heap *heap, int place, Waiting item) {
  for (; place > 0; place = (place - 1) / 2) {
    const Waiting *above = item_at(heap, (place - 1) / 2);
    if (!precedes(heap, &item, above)) break;
    *item_at(heap, place) = *above;
  }
  *item_at(heap, place) = item;
}

bool heap_push(Heap *heap, Pool *pool, Waiting item) {
  if (!chunks_append(&heap->items, pool)) return false;
  rise(heap, heap->items.count - 1, item);
  return true;
}

Waiting heap_pop(Heap *heap) {
  assert(heap->items.count > 0);
  Waiting first = *item_at(heap, 0);
  int count = --heap->items.count;
  int place = 0;
  for (int below = 1; below < count; below = 2 * place + 1) {
    below += below + 1 < count && precedes(heap, item_at(heap, below + 1), item_at(heap, below));
    *item_at(heap, place) = *item_at(heap, below);
    place = below;
  }
  rise(heap, place, *item_at(heap, count));
  return first;
}
