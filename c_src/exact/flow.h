// An estimate for alike tiles and for pushes, from how many tiles must cross each line between two
// rows or columns. The tiles of a kind are matched to its places in order, which crosses fewest.
#ifndef SW_FLOW_H
#define SW_FLOW_H

#include "rules/puzzle.h"

// Neither is above the true count, and neither changes by more than 1 a move of its own metric.
typedef struct {
  int slides;
  int pushes;
} Flow;

Flow flow_of(const Puzzle *puzzle, const SwTile *tiles);

static inline int flow_moves(const Puzzle *puzzle, Flow flow) {
  return puzzle->pushes ? flow.pushes : flow.slides;
}

#endif
