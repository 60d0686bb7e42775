// One solution from block beams. On a large board it first brings all tiles near their homes, and
// then fills one side after another until the block is small enough to finish whole. Where a beam
// gets stuck, the construction places the next tile, so every pass ends in a solution.
#ifndef SW_BLOCK_PASS_H
#define SW_BLOCK_PASS_H

#include "improve/block_beam.h"

typedef struct {
  Construction construction; // its path is the result
  BlockBeam *beam;
  bool whole_block;
  bool beaming;
  bool was_far;          // the block was large, and its tiles far from home
  int whole_block_limit; // in cells; it falls when a beam cannot finish a block
} BlockPass;

// No beam goes deeper than `longest`. False if the pool failed.
bool block_pass_init(BlockPass *pass, const Puzzle *puzzle, int width, int longest, Pool *pool);

// Works a little more, until the construction is done. Returns the work, and adds to `expanded`.
int block_pass_step(BlockPass *pass, uint64_t *expanded);

#endif
