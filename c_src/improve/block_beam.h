// A beam that works on a construction's unfinished block, and makes its moves there when it ends.
#ifndef SW_BLOCK_BEAM_H
#define SW_BLOCK_BEAM_H

#include "improve/construction.h"

typedef enum {
  BEAM_RUNNING,
  BEAM_ADVANCED, // it arrived, or reached its greatest depth while still gaining
  BEAM_STUCK,
} BeamOutcome;

typedef struct BlockBeam BlockBeam;

// Room for `width` boards of the construction's block. NULL if the pool failed.
BlockBeam *block_beam_new(Pool *pool, int width, const Construction *construction);

// Aims to finish the construction's whole block, or only its side.
void block_beam_start(BlockBeam *search, Construction *construction, bool whole_block);

// Searches a little more, and adds that to `work` and `expanded`.
BeamOutcome block_beam_step(BlockBeam *search, int *work, uint64_t *expanded);

#endif
