// A puzzle with alike tiles as plain ones: one for each arrangement of its goal, the most promising
// first. A plain puzzle has one arrangement.
#ifndef SW_ARRANGEMENTS_H
#define SW_ARRANGEMENTS_H

#include "rules/puzzle.h"

typedef struct {
  const Puzzle *puzzle;
  Puzzle plain;     // the one being solved, at first the puzzle's own
  int estimate;     // of that one, in slides
  bool is_complete; // false where there are too many to list; there is then only the first
  int count;
  int estimated;  // how many have their estimate
  int *estimates; // by number
  int next;       // the number of the least of them
} Arrangements;

// False if the pool failed.
bool arrangements_init(Arrangements *all, const Puzzle *puzzle, Pool *pool);

// Estimates one more, and adds that to `work`. False if none was left.
bool arrangements_estimate(Arrangements *all, int *work);

// None of those that are still to come is solved in fewer slides.
int arrangements_rest_bound(const Arrangements *all);

// Goes on to the next, once all have their estimate. Adds to `work`.
void arrangements_advance(Arrangements *all, int *work);

#endif
