// Sixteen bytes that are copied and combined as one, at any alignment.
#ifndef SW_LANE_H
#define SW_LANE_H

#include <stddef.h>
#include <stdint.h>

typedef uint64_t Lane __attribute__((vector_size(16), aligned(1), may_alias));

static inline int lanes_for(size_t bytes) {
  return (int)((bytes + sizeof(Lane) - 1) / sizeof(Lane));
}

// Inline, since WebAssembly's own copy is a call out of the compiled code.
static inline void copy_lanes(void *target, const void *source, int lanes) {
#ifdef __clang__
#pragma clang loop unroll(disable)
#endif
  for (int lane = 0; lane < lanes; lane++) ((Lane *)target)[lane] = ((const Lane *)source)[lane];
}

#endif
