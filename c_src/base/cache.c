#include "base/cache.h"

#include <assert.h>

// The most recently held comes first.
static Table *tables;

Table *cache_find(uint64_t key) {
  Table *table = tables;
  while (table && table->key != key) table = table->next;
  return table;
}

static void unlink_table(const Table *table) {
  Table **link = &tables;
  while (*link != table) link = &(*link)->next;
  *link = table->next;
}

static void drop(Table *table) {
  unlink_table(table);
  pool_clear(&table->scratch);
  Pool pool = table->pool; // the table lives in its own pool
  pool_clear(&pool);
}

static bool drop_oldest(void) {
  Table *oldest = NULL;
  for (Table *table = tables; table; table = table->next) {
    if (!table->holders) oldest = table;
  }
  if (oldest) drop(oldest);
  return oldest;
}

void cache_trim(size_t bytes) {
  while (memory_used() > bytes && drop_oldest()) continue;
}

void cache_set_limit(size_t bytes, bool is_alone) {
  memory_set_limit((MemoryLimit){.bytes = bytes, .make_room = drop_oldest, .is_firm = is_alone});
}

void *cache_hold(Budget *budget, uint64_t key, size_t struct_size, size_t bytes) {
  Table *table = cache_find(key);
  bytes = table ? table->bytes : struct_size + bytes;
  if (!budget_charge(budget, bytes)) return NULL;
  if (table) {
    unlink_table(table);
  } else {
    cache_trim(budget->limit - bytes);
    Pool pool = {.is_of_table = true};
    table = pool_zeroed(&pool, struct_size);
    if (!table) {
      budget->used -= bytes;
      return NULL;
    }
    *table = (Table){.key = key, .bytes = bytes, .pool = pool, .scratch = {.is_of_table = true}};
  }
  table->next = tables;
  tables = table;
  table->holders++;
  return table;
}

void cache_let_go(Budget *budget, void *table) {
  Table *held = table;
  if (!held) return;
  assert(held->holders > 0 && budget->used >= held->bytes);
  budget->used -= held->bytes;
  if (--held->holders == 0 && table_failed(held)) drop(held);
}

void *cache_keep_if_whole(Budget *budget, void *table) {
  if (!table_failed(table)) return table;
  cache_let_go(budget, table);
  return NULL;
}

void table_finish(Table *table) {
  pool_clear(&table->scratch);
  table->ready = true;
}
