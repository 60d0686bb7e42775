// Beam search: breadth first, keeping only the most promising boards of each depth.
// It works on a construction's unfinished block, and makes its moves there when it ends.
#ifndef SW_BEAM_H
#define SW_BEAM_H

#include "improve/construction.h"

typedef enum {
  BEAM_RUNNING,
  BEAM_ADVANCED, // it arrived, or reached its greatest depth while still gaining
  BEAM_STUCK,
} BeamOutcome;

typedef struct Beam Beam;

// Room for `width` boards of `cells`. NULL if the pool failed.
Beam *beam_new(Pool *pool, int width, int cells);

// Aims to finish the construction's whole block, or only its side.
void beam_start(Beam *beam, Construction *construction, bool whole_block);

// Searches a little more, and adds that to `work` and `expanded`.
BeamOutcome beam_step(Beam *beam, int *work, uint64_t *expanded);

#endif
