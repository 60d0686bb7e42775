// Estimates that never exceed the true distance, and change by at most 1 a move.
// Linear conflict: O. Hansson, A. Mayer and M. Yung, Criticizing Solutions to Relaxed Models Yields
// Powerful Admissible Heuristics (1992).
#ifndef SW_HEURISTIC_H
#define SW_HEURISTIC_H

#include "rules/puzzle.h"

int heuristic_estimate(SwHeuristic heuristic, const Puzzle *puzzle, const SwTile *tiles);

// What sliding the tile at `source` into `blank` would add to the estimate.
int heuristic_change(SwHeuristic heuristic, const Puzzle *puzzle, const SwTile *tiles, int blank,
                     int source);

#endif
