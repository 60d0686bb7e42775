#include "improve/block_pass.h"

// A beam can finish a whole shuffled block whose rows and columns are together no more than this.
enum { WHOLE_BLOCK_SIDES = 20 };

// On a larger one it would leave strays far behind, which cost much to go back for. So it stops
// once the strays are on average this near their homes, give or take a few steps in all.
enum { NEAR_TENTHS_OF_A_STEP = 16, FEW_STEPS = 50 };

// About the moves that it needs to bring the tiles one step nearer.
enum { TENTHS_OF_A_MOVE_A_STEP = 13, SPARE_MOVES = 40 };

enum { WORK_A_CELL = 5 };

static int block_cells(const Construction *construction) {
  return construction->block.rows * construction->block.cols;
}

static int tiles_left(const Construction *construction) {
  return block_cells(construction) - construction->side.placed;
}

bool block_pass_init(BlockPass *pass, const Puzzle *puzzle, int width, int longest, Pool *pool) {
  *pass = (BlockPass){.whole_block_limit = puzzle->cells};
  if (!construction_init(&pass->construction, puzzle, pool)) return false;
  construction_restart(&pass->construction, puzzle->tiles);
  const Weights *weights = puzzle->pushes ? &WEIGHTS_FOR_PUSHES : &WEIGHTS_FOR_SLIDES;
  pass->beam = block_beam_new(&pass->construction, weights, width, longest, pool);
  return pass->beam;
}

// How many more steps the tiles are from home than if they were near.
static int steps_beyond_near(const Construction *construction) {
  const Puzzle *puzzle = construction->puzzle;
  int steps = 0;
  int astray = 0;
  for (int cell = 0; cell < puzzle->cells; cell++) {
    steps += puzzle_distance(puzzle, cell, construction->tiles[cell]);
    astray += construction->tiles[cell] != cell;
  }
  return steps - NEAR_TENTHS_OF_A_STEP * astray / 10;
}

// How deep the next beam may go over the whole block; 0 if it is to fill a side.
static int whole_block_depth(BlockPass *pass) {
  const Construction *construction = &pass->construction;
  if (block_cells(construction) > pass->whole_block_limit) return 0;
  if (construction->block.rows + construction->block.cols <= WHOLE_BLOCK_SIDES) {
    return MAX_BEAM_DEPTH;
  }
  int steps = steps_beyond_near(construction);
  // A board that was dealt by few slides is near from the start, and has a short way back.
  if (steps <= FEW_STEPS) return pass->was_far ? 0 : MAX_BEAM_DEPTH;
  pass->was_far = true;
  return TENTHS_OF_A_MOVE_A_STEP * steps / 10 + SPARE_MOVES;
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
  int depth = whole_block_depth(pass);
  pass->whole_block = depth > 0;
  pass->beaming = true;
  block_beam_start(pass->beam, construction, pass->whole_block, depth ? depth : MAX_BEAM_DEPTH);
  return WORK_A_CELL * block_cells(construction);
}
