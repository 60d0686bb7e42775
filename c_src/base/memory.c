#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

typedef struct Block {
  struct Block *next;
  size_t bytes;
} Block;

static size_t bytes_in_use;

size_t memory_used(void) { return bytes_in_use; }

bool budget_charge(Budget *budget, size_t bytes) {
  if (bytes > budget->limit - budget->used) return false;
  budget->used += bytes;
  return true;
}

void *pool_take(Pool *pool, size_t bytes) {
  bool allowed = !pool->failed && (!pool->budget || budget_charge(pool->budget, bytes));
  Block *block = allowed ? malloc(sizeof(Block) + bytes) : NULL;
  if (!block) {
    if (allowed && pool->budget) pool->budget->used -= bytes;
    pool->failed = true;
    return NULL;
  }
  *block = (Block){pool->blocks, bytes};
  pool->blocks = block;
  bytes_in_use += bytes;
  return block + 1;
}

void *pool_zeroed(Pool *pool, size_t bytes) {
  void *memory = pool_take(pool, bytes);
  return memory ? memset(memory, 0, bytes) : NULL;
}

static void free_block(Pool *pool, Block **link) {
  Block *block = *link;
  *link = block->next;
  bytes_in_use -= block->bytes;
  if (pool->budget) pool->budget->used -= block->bytes;
  free(block);
}

void *pool_grow(Pool *pool, void *old, size_t bytes) {
  void *memory = pool_take(pool, bytes);
  if (!memory || !old) return memory;
  Block **link = &pool->blocks;
  while (*link + 1 != old) link = &(*link)->next;
  memcpy(memory, old, (*link)->bytes);
  free_block(pool, link);
  return memory;
}

void pool_clear(Pool *pool) {
  while (pool->blocks) free_block(pool, &pool->blocks);
  pool->failed = false;
}
