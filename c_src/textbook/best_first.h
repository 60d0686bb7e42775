// Breadth-first search and A* (P. Hart, N. Nilsson and B. Raphael, 1968), from the start board.
// They differ only in which board of the frontier comes next.
#ifndef SW_BEST_FIRST_H
#define SW_BEST_FIRST_H

#include "base/chunks.h"
#include "rules/path.h"
#include "rules/puzzle.h"
#include "textbook/search.h"

// A move raises depth + estimate by 0, 1 or 2, so three stacks make A*'s priority queue.
enum { OPEN_STACKS = 3 };

typedef struct {
  const Puzzle *puzzle;
  Pool *pool;
  bool informed; // A*
  SwHeuristic heuristic;
  Chunks nodes;
  Chunks buckets;
  Chunks open[OPEN_STACKS];
  int lower_bound;
  int current;
  SwTile *tiles; // of the current node
  SwExpansion expansion;
} BestFirst;

bool best_first_init(BestFirst *search, const Puzzle *puzzle, Pool *pool, bool informed,
                     SwHeuristic heuristic);
SearchStep best_first_expand(BestFirst *search);

// The way to the board last expanded.
void best_first_path(const BestFirst *search, Path *path);

#endif
