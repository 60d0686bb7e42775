// One solution from block beams. It fills one side after another until the block is small or tidy
// enough to search whole. Where a beam gets stuck, the construction places the next tile, so every
// pass ends in a solution.
#ifndef SW_BLOCK_PASS_H
#define SW_BLOCK_PASS_H

#include "improve/block_beam.h"

typedef struct {
  Construction construction; // its path is the result
  BlockBeam *beam;
  bool whole_block;
  bool beaming;
  int whole_block_limit; // in cells; it falls when a beam cannot finish a block
} BlockPass;

// False if the pool failed.
bool block_pass_init(BlockPass *pass, const Puzzle *puzzle, int width, Pool *pool);

// Works a little more, until the construction is done. Returns the work, and adds to `expanded`.
int block_pass_step(BlockPass *pass, uint64_t *expanded);

#endif
