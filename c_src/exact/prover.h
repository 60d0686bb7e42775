// The exact side of solving: raises a lower bound until it meets a solution. It starts with no
// table, and takes better ones as its work earns them.
#ifndef SW_PROVER_H
#define SW_PROVER_H

#include "exact/patterns/ladder.h"
#include "exact/patterns/search.h"
#include "textbook/idastar.h"

typedef struct {
  const Puzzle *puzzle;
  Share share;
  int lower_bound; // of its own puzzle, which may be only one arrangement of the findings'
  Pool pool;       // of the search under way
  bool building;
  bool short_of_memory; // then it must not step until it has been told what to do
  bool failed;
  int64_t work;
  Automaton *automaton;
  Ladder ladder;
  bool searching;
  Idastar plain;
  PatternSearch *pattern_search;
  int64_t iteration_work;
  int64_t last_iteration_work;
} Prover;

// The puzzle is plain, solvable, unsolved, and upright. `lower_bound` is true.
void prover_init(Prover *prover, const Puzzle *puzzle, Budget *budget, Share share,
                 int lower_bound);

// Works a little more, and returns the work done. It leaves the findings' bound to the caller.
int prover_step(Prover *prover, Findings *findings);

// About the work that the iteration under way has left, if it finds no solution.
int64_t prover_foresee(const Prover *prover);

// Each of these starts the iteration again, and the last two void the ladder's estimator.
void prover_retry(Prover *prover);
void prover_climb(Prover *prover);
void prover_economise(Prover *prover); // with nothing left to give up, it sets `failed`

void prover_free(Prover *prover);

#endif
