// The searches that remember every board. They differ in which board of the frontier comes next:
// BFS, DFS, greedy, and A* (P. Hart, N. Nilsson and B. Raphael, 1968) with a weight (I. Pohl,
// 1970). Bidirectional search is BFS with the goal in its queue as well.
//
// A plain puzzle's neighbours are told in `expansion`, for a trace. With pushes or alike tiles they
// are not, the boards hold kinds, and the search runs from the start alone.
#ifndef SW_BEST_FIRST_H
#define SW_BEST_FIRST_H

#include "rules/path.h"
#include "textbook/heap.h"
#include "textbook/search.h"
#include "textbook/visited.h"

// Estimates a whole board of kinds, which is `depth` moves from the start. Negative to drop it.
typedef int (*Judge)(const void *context, const SwTile *tiles, int blank, int depth);

typedef struct {
  SwAlgorithm algorithm;
  double weight;
  SwTies ties;
  bool reopens;          // a board that is found by a shorter way
  SwHeuristic heuristic; // for a plain puzzle
  Judge judge;           // for any other; may be NULL
  const void *context;
} BestFirstOptions;

typedef struct {
  const Puzzle *puzzle;
  BestFirstOptions options;
  Visited visited;
  Heap heap;    // the frontier, unless that is a queue
  int head;     // of a queue, which is the nodes themselves from here on
  bool has_met; // the two sides; the queue then holds only the rest of the way
  int current;
  SwTile *tiles; // of the current node
  SwExpansion expansion;
} BestFirst;

// `estimate` is the start's.
bool best_first_init(BestFirst *search, const Puzzle *puzzle, Pool *pool, BestFirstOptions options,
                     double estimate);
SearchStep best_first_take(BestFirst *search);

// False if there is no memory.
bool best_first_weigh(BestFirst *search);

// About how many neighbours of a board are weighed.
static inline int best_first_breadth(const Puzzle *puzzle) {
  return puzzle->pushes ? (puzzle->rows + puzzle->cols) / 2 : 2;
}

// As sw_entries.
int best_first_list(BestFirst *search, SwEntry *entries, SwTile *boards);

// The way to the board last taken.
void best_first_path(const BestFirst *search, Path *path);

#endif
