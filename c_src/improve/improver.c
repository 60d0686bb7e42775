#include "improve/improver.h"

#include "improve/cycles.h"

#include <assert.h>

// Past the greatest width, one depth would be too long a step.
enum { FIRST_WIDTH = 2, FIRST_GUIDED_WIDTH = 64, VARIANT_WIDTH = 3, MAX_WIDTH = 1 << 20 };

enum { SETUP_WORK = 300, GUIDED_STEP_WORK = 2000 };

// Cycles cost too many moves where more tiles than this are astray.
enum { MOST_ASTRAY = 64 };

typedef struct PassKind {
  SwMethod method;
  bool (*begin)(Improver *improver, int longest);
  // Adds to `work`. False once it has ended, having left any solution in `found`.
  bool (*step)(Improver *improver, int *work, uint64_t *expanded, Path *found);
} PassKind;

static Construction *construction_of(Improver *improver) {
  return &improver->block_pass.construction;
}

static bool goes_on(Construction *construction, Path *found) {
  if (!construction_is_done(construction) && !construction->path.pool.failed) return true;
  *found = construction->path;
  construction->path = (Path){0};
  return false;
}

static bool begin_cycles(Improver *improver, int longest) {
  (void)longest;
  if (!construction_init(construction_of(improver), improver->puzzle, &improver->pool))
    return false;
  construction_restart(construction_of(improver), improver->puzzle->tiles);
  return true;
}

static bool step_cycles(Improver *improver, int *work, uint64_t *expanded, Path *found) {
  ++*expanded;
  *work += cycles_step(construction_of(improver));
  return goes_on(construction_of(improver), found);
}

static bool begin_blocks(Improver *improver, int longest) {
  (void)longest;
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
  return block_pass_init(&improver->block_pass, subject, improver->width, &improver->pool);
}

static bool step_blocks(Improver *improver, int *work, uint64_t *expanded, Path *found) {
  *work += block_pass_step(&improver->block_pass, expanded);
  if (goes_on(construction_of(improver), found)) return true;
  if (improver->backward) path_reverse(found);
  return false;
}

static bool begin_guided(Improver *improver, int longest) {
  improver->pattern_beam = pattern_beam_new(improver->puzzle, improver->estimator, improver->width,
                                            longest, &improver->pool);
  return improver->pattern_beam;
}

static bool step_guided(Improver *improver, int *work, uint64_t *expanded, Path *found) {
  while (*work < GUIDED_STEP_WORK) {
    if (!pattern_beam_step(improver->pattern_beam, work, expanded, found)) return false;
  }
  return true;
}

static const PassKind CYCLES = {SW_BY_CONSTRUCTION, begin_cycles, step_cycles};
static const PassKind BLOCKS = {SW_BY_BEAM, begin_blocks, step_blocks};
static const PassKind GUIDED = {SW_BY_PATTERN_DATABASES, begin_guided, step_guided};

void improver_init(Improver *improver, const Puzzle *puzzle, Budget *budget, int variant) {
  *improver = (Improver){.puzzle = puzzle,
                         .variant = variant,
                         .width = FIRST_WIDTH + variant / 2,
                         .backward = variant % 2,
                         .pool = {.budget = budget}};
}

void improver_free(Improver *improver) {
  path_free(&construction_of(improver)->path);
  pool_clear(&improver->pool);
  improver->kind = NULL;
}

void improver_give_up(Improver *improver) {
  improver_free(improver);
  improver->failed = true;
}

void improver_guide(Improver *improver, Estimator *estimator) {
  improver_free(improver);
  if (estimator != improver->estimator) {
    improver->width =
        estimator ? FIRST_GUIDED_WIDTH + improver->variant * VARIANT_WIDTH : FIRST_WIDTH;
  }
  improver->estimator = estimator;
  improver->failed = false;
}

static bool suits_cycles(const Puzzle *puzzle) {
  int astray = 0;
  for (int cell = 0; cell < puzzle->cells; cell++) astray += puzzle->tiles[cell] != cell;
  return puzzle->cells > MAX_PATTERN_CELLS && cycles_have_room(puzzle) &&
         astray <= MOST_ASTRAY + puzzle_distance(puzzle, puzzle->blank, puzzle->home);
}

static void begin_pass(Improver *improver, const Findings *findings) {
  improver->kind = improver->estimator ? &GUIDED : &BLOCKS;
  if (!improver->has_tried_cycles && suits_cycles(improver->puzzle)) improver->kind = &CYCLES;
  improver->has_tried_cycles = true;
  // All solutions of a board have the same parity.
  int longest = findings->path.length - 2;
  if (improver->width > MAX_WIDTH || !improver->kind->begin(improver, longest)) {
    improver_give_up(improver);
  }
}

int improver_step(Improver *improver, Findings *findings) {
  assert(!improver->failed && findings->found && !findings_are_proven(findings));
  if (!improver->kind) {
    begin_pass(improver, findings);
    return SETUP_WORK + improver->puzzle->cells;
  }
  int work = 0;
  Path found = {0};
  if (improver->kind->step(improver, &work, &findings->expanded, &found)) return work;
  if (found.length || found.pool.failed) {
    improver->failed = !findings_offer(findings, &found, improver->kind->method);
  }
  if (improver->kind != &CYCLES) {
    improver->backward = !improver->backward;
    improver->width *= 2;
  }
  improver_free(improver);
  return work;
}
