// All allocation goes through pools. A pool frees its allocations at once, so a failed allocation
// needs no unwinding: take everything, then test `failed`.
#ifndef SW_MEMORY_H
#define SW_MEMORY_H

#include <stdbool.h>
#include <stddef.h>

// What one job may hold: its own pools, and the tables that it is using.
typedef struct {
  size_t used;
  size_t limit;
} Budget;

typedef struct {
  Budget *budget; // NULL for no limit
  struct Allocation *allocations;
  bool failed;
} Pool;

// The bytes in all pools.
size_t memory_used(void);

bool budget_charge(Budget *budget, size_t bytes);

// Not zeroed: touching a large allocation all at once would stall a step. NULL on failure.
void *pool_take(Pool *pool, size_t bytes);
void *pool_zeroed(Pool *pool, size_t bytes);

// Moves `old`, which may be NULL, into a larger allocation. On failure `old` stays valid.
void *pool_grow(Pool *pool, void *old, size_t bytes);

void pool_clear(Pool *pool);

#endif
