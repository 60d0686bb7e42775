// Estimates that never exceed the true distance, and change by at most 1 a move.
// Linear conflict: O. Hansson, A. Mayer and M. Yung, Criticizing Solutions to Relaxed Models Yields
// Powerful Admissible Heuristics (1992).
#ifndef SW_HEURISTIC_H
#define SW_HEURISTIC_H

#include "rules/puzzle.h"

// Neither of these two takes SW_ASKED.
int heuristic_estimate(SwHeuristic heuristic, const Puzzle *puzzle, const SwTile *tiles);

// What sliding the tile at `source` into `blank` would add to the estimate.
int heuristic_change(SwHeuristic heuristic, const Puzzle *puzzle, const SwTile *tiles, int blank,
                     int source);

// The estimate after a move from the board being expanded. An asked one is already in place.
static inline double heuristic_after(SwHeuristic heuristic, const Puzzle *puzzle,
                                     const SwTile *tiles, int blank, int direction,
                                     SwExpansion *expansion) {
  double *estimate = &expansion->estimates[direction];
  if (heuristic == SW_ZERO || heuristic == SW_ASKED) return *estimate;
  int source = puzzle->grid[blank].source[direction];
  *estimate = expansion->estimate + heuristic_change(heuristic, puzzle, tiles, blank, source);
  return *estimate;
}

#endif
