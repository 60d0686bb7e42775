// Finds shorter solutions, in passes of beam search that grow ever wider. Pattern databases guide
// them where there are any. Until then, and on larger boards, they are block passes.
#ifndef SW_IMPROVER_H
#define SW_IMPROVER_H

#include "improve/block_pass.h"
#include "improve/pattern_beam.h"

typedef struct {
  const Puzzle *puzzle;
  Estimator *estimator; // may be NULL
  int variant;
  int width;
  bool backward; // block passes take turns at starting from the goal
  bool failed;
  bool has_tried_cycles;

  // The pass under way.
  const struct PassKind *kind;
  Pool pool;
  Puzzle subject; // the puzzle, or the way from its goal back to it
  BlockPass block_pass;
  PatternBeam *pattern_beam;
} Improver;

// The puzzle is solvable, and in the standard orientation. Improvers of different `variant` try
// different passes.
void improver_init(Improver *improver, const Puzzle *puzzle, Budget *budget, int variant);

// Works a little more on findings that hold a solution and no proof, and returns the work done.
// Out of memory, it sets `failed`.
int improver_step(Improver *improver, Findings *findings);

// Drops the pass under way, with its memory, and goes on with this estimator, which may be NULL.
void improver_guide(Improver *improver, Estimator *estimator);

// Drops the pass under way, and sets `failed`.
void improver_give_up(Improver *improver);

void improver_free(Improver *improver);

#endif
