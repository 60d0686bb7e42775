#include "base/arena.h"

#ifdef __wasm__

#include <emscripten/heap.h>
#include <stdint.h>
#include <stdlib.h>

// The blocks in use are linked in the order of their addresses, and whatever lies between two is
// free. So gaps that meet are one gap, with nothing to merge. With a pool's own 8 bytes, this
// header leaves what follows aligned for SIMD.
typedef struct Block {
  _Alignas(8) char *end;
  struct Block *below;
  struct Block *above;
  struct Block *next_gap;  // in the list of blocks that have a gap above them
  struct Block **gap_link; // what points to it in that list, or NULL
} Block;

enum { ALIGNMENT = 16, PAGE_BYTES = 65536 };

// The ceiling, and each growth, add one part in this many.
enum { SPARE_PARTS = 5 };

// Searches that ran side by side can leave thousands of gaps, too many to compare each time.
enum { MAX_GAPS_COMPARED = 200 };

// The linker's: where the static data and the stack end.
extern char __heap_base[];

static Block bottom = {.end = __heap_base};
static Block *top = &bottom;
static Block *gaps;
static size_t used = (size_t)__heap_base;

static size_t limit;

void arena_set_limit(size_t bytes) { limit = bytes; }

static size_t size_for(size_t bytes) {
  return (sizeof(Block) + bytes + ALIGNMENT - 1) / ALIGNMENT * ALIGNMENT;
}

static size_t gap_above(const Block *block) {
  return block->above ? (size_t)((char *)block->above - block->end) : 0;
}

static void update_gap(Block *block) {
  if (block->gap_link) {
    *block->gap_link = block->next_gap;
    if (block->next_gap) block->next_gap->gap_link = block->gap_link;
    block->gap_link = NULL;
  }
  if (gap_above(block) <= sizeof(Block)) return;
  block->next_gap = gaps;
  block->gap_link = &gaps;
  if (gaps) gaps->gap_link = &block->next_gap;
  gaps = block;
}

static bool is_within_memory(const Block *below, size_t size) {
  return size <= emscripten_get_heap_size() - (size_t)below->end;
}

// The block to follow. The lowest gap that is large enough leaves the rest of the room in one
// piece.
static Block *place_for(size_t size) {
  Block *lowest = top;
  int compared = 0;
  for (Block *block = gaps; block; block = block->next_gap) {
    if (gap_above(block) >= size && block->end < lowest->end) lowest = block;
    if (++compared >= MAX_GAPS_COMPARED && is_within_memory(lowest, size)) break;
  }
  return lowest;
}

static size_t ceiling_with(size_t size) {
  size_t wanted = used + size > limit ? used + size : limit;
  return (wanted + wanted / SPARE_PARTS) / PAGE_BYTES * PAGE_BYTES;
}

bool arena_has_room(size_t bytes) {
  size_t size = size_for(bytes);
  return (size_t)top->end + size <= ceiling_with(size) || is_within_memory(place_for(size), size);
}

// Each growth may cost a garbage collection, so it takes some to spare where it may.
static bool grow_for(size_t size) {
  size_t end = (size_t)top->end + size;
  size_t ahead = end + end / SPARE_PARTS;
  if (ahead > ceiling_with(size)) ahead = ceiling_with(size);
  return (ahead > end && emscripten_resize_heap(ahead)) || emscripten_resize_heap(end);
}

void *malloc(size_t bytes) {
  if (bytes > INT32_MAX - PAGE_BYTES) return NULL;
  size_t size = size_for(bytes);
  Block *below = place_for(size);
  if (!is_within_memory(below, size) && !grow_for(size)) return NULL;
  Block *block = (Block *)below->end;
  *block = (Block){.end = below->end + size, .below = below, .above = below->above};
  *(block->above ? &block->above->below : &top) = block;
  below->above = block;
  update_gap(below);
  update_gap(block);
  used += size;
  return block + 1;
}

void free(void *memory) {
  if (!memory) return;
  Block *block = (Block *)memory - 1;
  used -= (size_t)(block->end - (char *)block);
  *(block->above ? &block->above->below : &top) = block->below;
  block->below->above = block->above;
  block->above = NULL;
  update_gap(block);
  update_gap(block->below);
}

#else

void arena_set_limit(size_t bytes) { (void)bytes; }

bool arena_has_room(size_t bytes) {
  (void)bytes;
  return true;
}

#endif
