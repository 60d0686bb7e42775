// What the searches that expand one board at a time have in common.
#ifndef SW_SEARCH_H
#define SW_SEARCH_H

#include "rules/board.h"

// One state of an automaton that reads moves: the state after each direction, or PRUNED for a move
// that a depth-first search may skip. The first state is 0.
typedef struct {
  uint16_t next[DIRECTIONS];
  uint8_t open; // a bit for each direction that is not PRUNED
} Transitions;

enum { PRUNED = 0xffff };

// An expansion has two halves, take and weigh, so that a caller can give estimates between them.
typedef enum {
  SEARCH_TAKEN,
  SEARCH_FOUND,     // the board just taken is the goal
  SEARCH_EXHAUSTED, // nothing was left to take
  SEARCH_NO_MEMORY,
} SearchStep;

static inline void expansion_forget_neighbours(SwExpansion *expansion) {
  expansion->generated = expansion->seen = expansion->shorter = expansion->cut = 0;
}

#endif
