// Tables outlive the job that began them. Any job that holds a half-built table carries it on.
#ifndef SW_CACHE_H
#define SW_CACHE_H

#include "base/memory.h"

#include <stdint.h>

// The first member of every kind of table.
typedef struct Table {
  struct Table *next;
  uint64_t key;
  int holders;
  size_t bytes; // that each holder is charged
  bool ready;
  Pool pool;
  Pool scratch; // needed only for building
} Table;

Table *cache_find(uint64_t key);

static inline bool cache_is_ready(uint64_t key) {
  const Table *table = cache_find(key);
  return table && table->ready;
}

// Charges the budget for the table under `key`, first adding a zeroed one of `struct_size` where
// there is none. NULL if the budget or the memory does not allow it.
void *cache_hold(Budget *budget, uint64_t key, size_t struct_size, size_t bytes);

// `table` may be NULL. One whose allocation failed is dropped with its last holder.
void cache_let_go(Budget *budget, void *table);

static inline bool table_failed(const Table *table) {
  return table->pool.failed || table->scratch.failed;
}

// For a table that has just taken its memory: itself, or if that failed NULL, having let it go.
void *cache_keep_if_whole(Budget *budget, void *table);

void table_finish(Table *table);

// Drops tables that no job holds, the longest unused first, until at most `bytes` are in use.
void cache_trim(size_t bytes);

// The limit of the job that works next. Any allocation may then drop tables that no job holds,
// sooner than pass it. Only a job that is alone is refused memory within its budget: the gaps that
// other jobs leave must not cost it a proof.
void cache_set_limit(size_t bytes, bool is_alone);

#endif
