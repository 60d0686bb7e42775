#include "improve/improver.h"

#include "improve/cycles.h"

#include <assert.h>

// The first pass holds about so many cells: on a small board, a narrower one would cost less than
// setting it up. Above MAX_WIDTH, one depth would be too long a step.
enum { FIRST_WIDTH_CELLS = 1024, MIN_WIDTH = 2, MAX_WIDTH = 1 << 20 };

enum { SETUP_WORK = 5000 };

// Cycles are for a large board with few tiles astray.
enum { MAX_CELLS_WITHOUT_CYCLES = 25, MAX_ASTRAY = 64 };

void improver_init(Improver *improver, const Puzzle *puzzle, Budget *budget, int variant) {
  int width = larger(MIN_WIDTH, FIRST_WIDTH_CELLS / puzzle->cells);
  *improver = (Improver){.puzzle = puzzle,
                         .width = width + variant / 2,
                         .backward = variant % 2,
                         .pool = {.budget = budget}};
}

void improver_free(Improver *improver) {
  path_free(&improver->pass.construction.path);
  pool_clear(&improver->pool);
  improver->kind = NO_PASS;
}

void improver_give_up(Improver *improver) {
  improver_free(improver);
  improver->failed = true;
}

void improver_retry(Improver *improver) {
  improver_free(improver);
  improver->failed = false;
}

static bool suits_cycles(const Puzzle *puzzle) {
  int astray = 0;
  for (int cell = 0; cell < puzzle->cells; cell++) astray += puzzle->tiles[cell] != cell;
  return puzzle->cells > MAX_CELLS_WITHOUT_CYCLES && cycles_have_room(puzzle) &&
         astray <= MAX_ASTRAY + puzzle_distance(puzzle, puzzle->blank, puzzle->home);
}

static bool begin_cycles(Improver *improver) {
  Construction *construction = &improver->pass.construction;
  if (!construction_init(construction, improver->puzzle, &improver->pool)) return false;
  construction_restart(construction, improver->puzzle->tiles);
  return true;
}

static bool begin_beam(Improver *improver, int longest) {
  const Puzzle *puzzle = improver->puzzle;
  Puzzle *subject = &improver->subject;
  *subject = *puzzle;
  if (improver->backward) {
    subject->tiles = pool_take(&improver->pool, sizeof(SwTile) * puzzle->cells);
    if (!subject->tiles) return false;
    board_invert(puzzle->cells, puzzle->tiles, subject->tiles);
    subject->home = puzzle->blank;
    subject->blank = puzzle->home;
  }
  return improver->width <= MAX_WIDTH &&
         block_pass_init(&improver->pass, subject, improver->width, longest, &improver->pool);
}

static int begin_pass(Improver *improver, const Findings *findings) {
  bool cycles = !improver->has_tried_cycles && suits_cycles(improver->puzzle);
  improver->has_tried_cycles = true;
  improver->kind = cycles ? CYCLES_PASS : BEAM_PASS;
  if (!(cycles ? begin_cycles(improver) : begin_beam(improver, findings->length))) {
    improver_give_up(improver);
  }
  return SETUP_WORK + improver->puzzle->cells;
}

static void end_pass(Improver *improver, Findings *findings) {
  Construction *construction = &improver->pass.construction;
  bool is_beam = improver->kind == BEAM_PASS;
  if (construction_is_done(construction) || construction->path.pool.failed) {
    if (is_beam && improver->backward) path_reverse(&construction->path);
    SwFinder finder = is_beam ? SW_BY_BEAM : SW_BY_CONSTRUCTION;
    improver->failed = !findings_offer(findings, &construction->path, finder);
  }
  if (is_beam) {
    improver->backward = !improver->backward;
    improver->width *= 2;
  }
  improver_free(improver);
}

int improver_step(Improver *improver, Findings *findings) {
  assert(!improver->failed && findings->found && !findings_are_proven(findings));
  if (improver->kind == NO_PASS) return begin_pass(improver, findings);
  Construction *construction = &improver->pass.construction;
  findings->expanded += improver->kind == CYCLES_PASS;
  int work = improver->kind == CYCLES_PASS ? cycles_step(construction)
                                           : block_pass_step(&improver->pass, &findings->expanded);
  // In pushes, more slides may yet be fewer moves.
  bool is_beaten = !improver->puzzle->pushes && construction->path.length >= findings->length;
  if (construction_is_done(construction) || construction->path.pool.failed || is_beaten) {
    end_pass(improver, findings);
  }
  return work;
}
