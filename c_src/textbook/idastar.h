// IDA* for a board of any size. R. E. Korf, Depth-First Iterative-Deepening (1985).
#ifndef SW_IDASTAR_H
#define SW_IDASTAR_H

#include "rules/path.h"
#include "rules/puzzle.h"
#include "textbook/search.h"

typedef struct {
  const Puzzle *puzzle;
  Pool *pool;
  SwHeuristic heuristic;
  const Transitions *automaton; // NULL to skip only the move that undoes the last
  SwTile *tiles;                // of the board last expanded
  struct Frame *frames;         // the way to it
  int capacity;
  int depth; // -1 between iterations
  int start_estimate;
  int bound; // no solution is shorter
  int next_bound;
  SwExpansion expansion;
} Idastar;

// Starts at `bound`, which must be a true lower bound, or at the estimate if that is higher.
bool idastar_init(Idastar *search, const Puzzle *puzzle, Pool *pool, SwHeuristic heuristic,
                  const Transitions *automaton, int bound);
SearchStep idastar_expand(Idastar *search);

// Searches no further from the board last expanded.
void idastar_abandon(Idastar *search);

// The way to the board last expanded.
void idastar_path(const Idastar *search, Path *path);

#endif
