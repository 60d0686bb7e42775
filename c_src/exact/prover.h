// The exact side of solving: raises the lower bound until it meets a solution.
//
// It starts with no table, and builds the next tier once that would have saved about as much search
// as it costs. An easy board never pays for a table; a hard one pays at most about double.
#ifndef SW_PROVER_H
#define SW_PROVER_H

#include "exact/distance_table.h"
#include "exact/patterns/search.h"
#include "textbook/idastar.h"

typedef struct {
  const Puzzle *puzzle;
  Pool pool; // of the search under way
  bool failed;
  bool building;
  int64_t work;
  DistanceTable *distances;
  Automaton *automaton;
  PatternTables *patterns;
  int tier;       // of `patterns`; -1 for none
  int tier_limit; // the first that memory refused
  int64_t next_tier_cost;
  bool searching;
  Idastar plain;
  PatternSearch *pattern_search;
} Prover;

// The puzzle is solvable, unsolved, and in the standard orientation.
void prover_init(Prover *prover, const Puzzle *puzzle, Budget *budget);

// Works a little more, and returns the work done. Out of memory, it sets `failed`.
int prover_step(Prover *prover, Findings *findings);

void prover_free(Prover *prover);

// Forgets how much searching each size has cost.
void prover_forget(void);

#endif
