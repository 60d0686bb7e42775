// SplitMix64: G. Steele, D. Lea and C. Flood, Fast Splittable Pseudorandom Number Generators
// (2014). Seeded boards depend on every detail here, so none of it may change.
#ifndef SW_RANDOM_H
#define SW_RANDOM_H

#include <stdint.h>

static inline uint64_t mix(uint64_t bits) {
  bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9U;
  bits = (bits ^ (bits >> 27)) * 0x94d049bb133111ebU;
  return bits ^ (bits >> 31);
}

// The bias, below 2^-50, is beyond measuring.
static inline int random_below(uint64_t *state, int count) {
  *state += 0x9e3779b97f4a7c15U;
  return (int)(mix(*state) % (uint64_t)count);
}

// A board's hash is the exclusive or of these, so that a move updates it in constant time.
static inline uint64_t placement_hash(int tile, int cell) {
  return mix(((uint64_t)(tile + 1) << 32) | (uint64_t)cell);
}

static inline uint64_t slide_hash(int tile, int from, int to) {
  return placement_hash(tile, from) ^ placement_hash(tile, to);
}

#endif
