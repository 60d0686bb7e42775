#include "base/chunks.h"

enum { CHUNK_BYTES = 16384 };

Chunks chunks_of(size_t item_size) {
  int shift = 0;
  while (item_size << (shift + 1) <= CHUNK_BYTES) shift++;
  return (Chunks){.shift = shift, .item_size = item_size};
}

void *chunks_append(Chunks *array, Pool *pool) {
  int used = array->chunk_count;
  if (array->count >> array->shift == used) {
    bool index_is_full = (used & (used - 1)) == 0;
    if (index_is_full) {
      char **chunks = pool_grow(pool, array->chunks, sizeof(char *) * (used ? 2 * used : 1));
      if (!chunks) return NULL;
      array->chunks = chunks;
    }
    array->chunks[used] = pool_take(pool, array->item_size << array->shift);
    if (!array->chunks[used]) return NULL;
    array->chunk_count++;
  }
  return chunks_at(array, array->count++);
}
