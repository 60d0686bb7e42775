// Solves a puzzle with alike tiles as plain ones: one for each arrangement of its goal, the most
// promising first. They share the best solution, so most are only shown to be no better.
#ifndef SW_ARRANGEMENTS_H
#define SW_ARRANGEMENTS_H

#include "auto/solver.h"

// With more than this, or in pushes, only the puzzle's own is tried, and nothing is proven.
enum { MOST_ARRANGEMENTS = 40320 };

typedef struct {
  const Puzzle *puzzle;
  Budget *budget;
  Findings *findings;
  int count;
  bool proves;
  int estimated;       // how many have their estimate
  uint16_t *estimates; // by number; TRIED for those begun, and those out of reach
  int next_estimate;   // the least of them
  Puzzle plain;        // the one being solved
  Solver solver;
  int lower_bound; // of that one
} Arrangements;

// False if the pool failed.
bool arrangements_init(Arrangements *all, const Puzzle *puzzle, Pool *pool, Budget *budget,
                       Findings *findings);

// Works a little more, and adds that to `work`. False if it can do no more.
bool arrangements_step(Arrangements *all, int *work);

#endif
