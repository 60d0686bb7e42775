#include "base/memory.h"

#include "base/arena.h"

#include <stdlib.h>
#include <string.h>

typedef struct Allocation {
  struct Allocation *next;
  size_t bytes;
} Allocation;

static size_t bytes_in_use;
static MemoryLimit limit;

size_t memory_used(void) { return bytes_in_use; }

void memory_set_limit(MemoryLimit next) {
  limit = next;
  arena_set_limit(limit.bytes);
}

// The rest of a job is outside its budget, since there must be an answer at any limit.
static bool may_be_refused(const Pool *pool) { return pool->budget || pool->is_of_table; }

static void *allocate(const Pool *pool, size_t bytes) {
  while (bytes_in_use + bytes > limit.bytes || !arena_has_room(bytes)) {
    if (!limit.make_room || !limit.make_room()) break;
  }
  return limit.is_firm && may_be_refused(pool) && !arena_has_room(bytes) ? NULL : malloc(bytes);
}

bool budget_charge(Budget *budget, size_t bytes) {
  if (bytes > budget->limit - budget->used) return false;
  budget->used += bytes;
  return true;
}

void *pool_take(Pool *pool, size_t bytes) {
  bool allowed = !pool->failed && (!pool->budget || budget_charge(pool->budget, bytes));
  Allocation *allocation = allowed ? allocate(pool, sizeof(Allocation) + bytes) : NULL;
  if (!allocation) {
    if (allowed && pool->budget) pool->budget->used -= bytes;
    pool->failed = true;
    return NULL;
  }
  *allocation = (Allocation){pool->allocations, bytes};
  pool->allocations = allocation;
  bytes_in_use += bytes;
  return allocation + 1;
}

void *pool_zeroed(Pool *pool, size_t bytes) {
  void *memory = pool_take(pool, bytes);
  return memory ? memset(memory, 0, bytes) : NULL;
}

static void free_allocation(Pool *pool, Allocation **link) {
  Allocation *allocation = *link;
  *link = allocation->next;
  bytes_in_use -= allocation->bytes;
  if (pool->budget) pool->budget->used -= allocation->bytes;
  free(allocation);
}

void *pool_grow(Pool *pool, void *old, size_t bytes) {
  void *memory = pool_take(pool, bytes);
  if (!memory || !old) return memory;
  Allocation **link = &pool->allocations->next; // after the new one
  while (*link + 1 != old) link = &(*link)->next;
  memcpy(memory, old, (*link)->bytes);
  free_allocation(pool, link);
  return memory;
}

void pool_clear(Pool *pool) {
  while (pool->allocations) free_allocation(pool, &pool->allocations);
  pool->failed = false;
}
