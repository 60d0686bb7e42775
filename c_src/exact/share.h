// Splits one proof among jobs that cannot talk to each other. Each board at a fixed depth belongs
// to one share, and only that share searches on from it.
//
// Whatever tables a share uses, and whenever it changes them, it never prunes the alphabetically
// first of the shortest solutions. So the share that owns that solution cannot raise its bound past
// the minimum, and the least bound of all shares is true.
#ifndef SW_SHARE_H
#define SW_SHARE_H

#include "base/random.h"
#include "rules/puzzle.h"

typedef struct {
  int index;
  int count;
} Share;

// Deep enough for tens of thousands of subtrees, which evens out their very unequal sizes.
enum { WIDE_SPLIT_DEPTH = 14, THREE_WIDE_SPLIT_DEPTH = 18, TWO_WIDE_SPLIT_DEPTH = 28 };

// Negative where the proof is not split.
static inline int share_depth(Share share, const Puzzle *puzzle) {
  if (share.count <= 1) return -1;
  if (puzzle->cols <= 2) return TWO_WIDE_SPLIT_DEPTH;
  return puzzle->cols == 3 ? THREE_WIDE_SPLIT_DEPTH : WIDE_SPLIT_DEPTH;
}

// A board's digest is 0, folded with each of its tiles in turn.
static inline uint64_t share_fold(uint64_t digest, int tile) {
  return 31 * digest + (uint64_t)tile;
}

static inline bool share_owns(Share share, uint64_t digest) {
  return (int)((uint32_t)mix(digest) % (uint32_t)share.count) == share.index;
}

#endif
