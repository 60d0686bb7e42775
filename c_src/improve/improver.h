// Finds shorter solutions, in passes of beam search that grow ever wider.
#ifndef SW_IMPROVER_H
#define SW_IMPROVER_H

#include "improve/block_pass.h"

typedef enum { NO_PASS, CYCLES_PASS, BEAM_PASS } PassKind;

typedef struct {
  const Puzzle *puzzle;
  int width;
  bool backward; // beam passes take turns at starting from the goal
  bool failed;
  bool has_tried_cycles;

  // The pass under way. Cycles use only its construction.
  PassKind kind;
  Pool pool;
  Puzzle subject; // the puzzle, or the way from its goal back to it
  BlockPass pass;
} Improver;

// The puzzle is solvable, and upright. Improvers of different `variant` try different passes.
void improver_init(Improver *improver, const Puzzle *puzzle, Budget *budget, int variant);

// Works a little more on findings that hold a solution and no proof, and returns the work done.
// Out of memory, it sets `failed`.
int improver_step(Improver *improver, Findings *findings);

// Both drop the pass under way, with its memory. One sets `failed`, and the other clears it.
void improver_give_up(Improver *improver);
void improver_retry(Improver *improver);

void improver_free(Improver *improver);

#endif
