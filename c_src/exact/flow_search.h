// A* over boards of kinds, in either metric. It remembers every board, which suits puzzles with
// many alike tiles: they have few boards, and many ways to each.
#ifndef SW_FLOW_SEARCH_H
#define SW_FLOW_SEARCH_H

#include "rules/path.h"
#include "textbook/heap.h"
#include "textbook/search.h"
#include "textbook/visited.h"

typedef struct {
  const Puzzle *puzzle;
  Findings *findings;
  Visited visited;
  Heap heap;
  SwTile *tiles;
} FlowSearch;

// With a `weight` of 0 it is breadth-first search. Above 1 it hurries, and proves nothing.
// A failure shows in the pool.
void flow_search_init(FlowSearch *search, const Puzzle *puzzle, Pool *pool, Findings *findings,
                      double weight);

// Expands one board, and adds that to `work`. It looks only for a shorter solution than the
// findings hold.
SearchStep flow_search_step(FlowSearch *search, int *work);

#endif
