#include "improve/improver.h"

// Past the greatest width, one depth would be too long a step.
enum { FIRST_WIDTH = 2, MAX_WIDTH = 1 << 20 };

// A beam over a whole block mostly gets stuck where rows + cols is more than this.
enum { WHOLE_BLOCK_SIDES = 13 };

void improver_init(Improver *improver, const Puzzle *puzzle, Budget *budget) {
  *improver = (Improver){.puzzle = puzzle, .pool = {.budget = budget}, .width = FIRST_WIDTH};
}

void improver_free(Improver *improver) {
  path_free(&improver->construction.path);
  pool_clear(&improver->pool);
  improver->beam = NULL;
}

static int block_cells(const Construction *construction) {
  return construction->block.rows * construction->block.cols;
}

static int tiles_left(const Construction *construction) {
  return block_cells(construction) - construction->side.placed;
}

static void begin_pass(Improver *improver) {
  const Puzzle *puzzle = improver->puzzle;
  if (improver->width <= MAX_WIDTH &&
      construction_init(&improver->construction, puzzle, &improver->pool)) {
    improver->beam = beam_new(&improver->pool, improver->width, puzzle->cells);
  }
  if (!improver->beam) {
    improver->failed = true;
    improver_free(improver);
    return;
  }
  construction_restart(&improver->construction, puzzle->tiles);
  improver->whole_block_limit = puzzle->cells;
}

static void end_pass(Improver *improver, Findings *findings) {
  improver->failed = !findings_offer(findings, &improver->construction.path, SW_BY_BEAM);
  improver->width *= 2;
  improver_free(improver);
}

static int begin_beam(Improver *improver) {
  Construction *construction = &improver->construction;
  int cells = block_cells(construction);
  improver->whole_block =
      construction->block.rows + construction->block.cols <= WHOLE_BLOCK_SIDES &&
      cells <= improver->whole_block_limit && construction->side.placed == 0;
  improver->beaming = true;
  beam_start(improver->beam, construction, improver->whole_block);
  return 4 * cells;
}

static int continue_beam(Improver *improver, Findings *findings) {
  Construction *construction = &improver->construction;
  int work = 0;
  BeamOutcome outcome = beam_step(improver->beam, &work, &findings->expanded);
  if (outcome == BEAM_RUNNING) return work;
  improver->beaming = false;
  int before = tiles_left(construction);
  construction_settle(construction);
  if (outcome != BEAM_STUCK || tiles_left(construction) < before) return work;
  if (!improver->whole_block) return work + construction_step(construction);
  improver->whole_block_limit = before - 1;
  return work;
}

int improver_step(Improver *improver, Findings *findings) {
  Construction *construction = &improver->construction;
  int work = 1;
  if (!improver->beam) {
    begin_pass(improver);
  } else if (improver->beaming) {
    work = continue_beam(improver, findings);
  } else if (construction_is_done(construction)) {
    end_pass(improver, findings);
  } else if (construction->side.length) {
    work = begin_beam(improver);
  } else {
    work = construction_step(construction);
  }
  improver->work += work;
  return work;
}
