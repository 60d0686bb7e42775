// A* over boards of kinds, in either metric. It remembers every board, which suits puzzles with
// many alike tiles: they have few boards, and many ways to each.
#ifndef SW_FLOW_SEARCH_H
#define SW_FLOW_SEARCH_H

#include "exact/tile_bound.h"
#include "textbook/best_first.h"

typedef struct {
  const Puzzle *puzzle;
  Findings *findings;
  Pool pool; // of the pass under way
  int pass;
  BestFirst best_first;
  TileBound tile_bound;
} FlowSearch;

// Raises the findings' bound to the start's estimate. With `hurries`, the search looks for short
// solutions before it tries a long proof.
void flow_search_init(FlowSearch *search, const Puzzle *puzzle, Budget *budget, Findings *findings,
                      bool hurries);

// Looks a little more for a shorter solution than the findings hold, in about `room` bytes, and
// adds that to `work`. False if it can do no more.
bool flow_search_step(FlowSearch *search, size_t room, int *work);

void flow_search_free(FlowSearch *search);

#endif
