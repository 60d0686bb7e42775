#include "improve/block_pass.h"

// A beam over a whole shuffled block mostly gets stuck where rows + cols is more than the first,
// unless neither is more than the second.
enum { WHOLE_BLOCK_SIDES = 14, WHOLE_SQUARE_SIDE = 8 };

// It manages any block whose strays are on average this near their homes.
enum { NEAR_TENTHS_OF_A_STEP = 25 };

enum { WORK_A_CELL = 5 };

static int block_cells(const Construction *construction) {
  return construction->block.rows * construction->block.cols;
}

static int tiles_left(const Construction *construction) {
  return block_cells(construction) - construction->side.placed;
}

bool block_pass_init(BlockPass *pass, const Puzzle *puzzle, int width, Pool *pool) {
  *pass = (BlockPass){.whole_block_limit = puzzle->cells};
  if (!construction_init(&pass->construction, puzzle, pool)) return false;
  construction_restart(&pass->construction, puzzle->tiles);
  pass->beam = block_beam_new(pool, width, &pass->construction);
  return pass->beam;
}

static bool is_near_goal(const Construction *construction) {
  const Puzzle *puzzle = construction->puzzle;
  int steps = 0;
  int astray = 0;
  for (int cell = 0; cell < puzzle->cells; cell++) {
    steps += puzzle_distance(puzzle, cell, construction->tiles[cell]);
    astray += construction->tiles[cell] != cell;
  }
  return 10 * steps <= NEAR_TENTHS_OF_A_STEP * astray;
}

static bool suits_whole_block(const BlockPass *pass) {
  const Construction *construction = &pass->construction;
  Block block = construction->block;
  if (block_cells(construction) > pass->whole_block_limit) return false;
  return block.rows + block.cols <= WHOLE_BLOCK_SIDES ||
         larger(block.rows, block.cols) <= WHOLE_SQUARE_SIDE || is_near_goal(construction);
}

static int continue_beam(BlockPass *pass, uint64_t *expanded) {
  Construction *construction = &pass->construction;
  int work = 0;
  BeamOutcome outcome = block_beam_step(pass->beam, &work, expanded);
  if (outcome == BEAM_RUNNING) return work;
  pass->beaming = false;
  if (!pass->whole_block) {
    int before = tiles_left(construction);
    construction_settle(construction);
    bool has_gained = outcome != BEAM_STUCK || tiles_left(construction) < before;
    return has_gained ? work : work + construction_step(construction);
  }
  if (outcome == BEAM_STUCK) pass->whole_block_limit = block_cells(construction) - 1;
  construction_crop(construction);
  construction_settle(construction);
  return work;
}

int block_pass_step(BlockPass *pass, uint64_t *expanded) {
  Construction *construction = &pass->construction;
  if (pass->beaming) return continue_beam(pass, expanded);
  if (!construction->side.length) return construction_step(construction);
  pass->whole_block = suits_whole_block(pass);
  pass->beaming = true;
  block_beam_start(pass->beam, construction, pass->whole_block);
  return WORK_A_CELL * block_cells(construction);
}
