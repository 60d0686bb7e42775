// Finds shorter solutions: passes of beam search, each twice as wide as the last. A pass fills one
// side after another until the block is small enough to search whole. Where a beam gets stuck, the
// construction places the next tile, so every pass ends in a solution.
#ifndef SW_IMPROVER_H
#define SW_IMPROVER_H

#include "improve/beam.h"

typedef struct {
  const Puzzle *puzzle;
  Pool pool; // of the pass under way
  bool failed;
  int64_t work;
  int width;
  bool beaming;
  bool whole_block;
  int whole_block_limit; // in cells; it falls when a beam cannot finish a block
  Construction construction;
  Beam *beam;
} Improver;

// The puzzle is solvable, and in the standard orientation.
void improver_init(Improver *improver, const Puzzle *puzzle, Budget *budget);

// Works a little more, and returns the work done. Out of memory, it sets `failed`.
int improver_step(Improver *improver, Findings *findings);

void improver_free(Improver *improver);

#endif
