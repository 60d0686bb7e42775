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
  bool is_of_table; // whose holders have been charged for it
} Pool;

// What the pools keep to together.
typedef struct {
  size_t bytes;
  // Frees something, or returns false. It is called for as long as an allocation would take the
  // pools past `bytes`, or the arena past its ceiling.
  bool (*make_room)(void);
  // Whether a search or a table that then still fits in no gap fails, as it would at its budget.
  bool is_firm;
} MemoryLimit;

// The bytes in all pools.
size_t memory_used(void);

void memory_set_limit(MemoryLimit next);

bool budget_charge(Budget *budget, size_t bytes);

// Not zeroed: touching a large allocation all at once would stall a step. NULL on failure.
void *pool_take(Pool *pool, size_t bytes);
void *pool_zeroed(Pool *pool, size_t bytes);

// Moves `old`, which may be NULL, into a larger allocation. On failure `old` stays valid.
void *pool_grow(Pool *pool, void *old, size_t bytes);

void pool_clear(Pool *pool);

#endif
