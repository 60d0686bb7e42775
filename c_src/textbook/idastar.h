// IDA* for a board of any size, which with SW_ZERO is plain iterative deepening.
// R. E. Korf, Depth-First Iterative-Deepening (1985).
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
  SwTile *tiles;                // of the board last taken
  struct Frame *frames;         // the way to it
  int capacity;
  int depth; // -1 between iterations
  double start_estimate;
  double bound; // no solution is shorter, unless the heuristic overestimates
  double next_bound;
  SwExpansion expansion;
} Idastar;

// Starts at `bound`, which must be a true lower bound, or at the start's `estimate` if that is
// higher.
bool idastar_init(Idastar *search, const Puzzle *puzzle, Pool *pool, SwHeuristic heuristic,
                  double estimate, const Transitions *automaton, int bound);
SearchStep idastar_take(Idastar *search);
void idastar_weigh(Idastar *search);

// Searches no further from the board last expanded.
void idastar_abandon(Idastar *search);

// As sw_entries.
int idastar_list(const Idastar *search, SwEntry *entries, SwTile *boards);

// The way to the board last taken.
void idastar_path(const Idastar *search, Path *path);

#endif
