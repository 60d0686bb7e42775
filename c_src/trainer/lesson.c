#include "trainer/lesson.h"

#include "base/random.h"
#include "improve/block_beam.h"

#include <math.h>
#include <stdlib.h>

// A board whose score is this much higher is e times less likely to be drawn as a rival. This sets
// the scale of all scores: fine enough for whole numbers, and coarse enough for bytes.
enum { TEMPERATURE = 48 };

// Where a beam did not arrive, its last boards won only by their own scores.
enum { UNTESTED_DEPTHS = 20 };

// Where a beam is stuck, the construction places a tile. After so many times it does the rest.
enum { MAX_SETBACKS = 3 };

typedef struct {
  BlockBeam *search;
  uint64_t *random;
  Lane *rivals; // RIVALS for each depth; at depth 0, the start
  float *odds;
  Tally tally;
} Lesson;

static BlockNode *rival_at(const Lesson *lesson, int depth, int rival) {
  return block_node_at(lesson->search, lesson->rivals, depth * RIVALS + rival);
}

// Evenly spaced draws from the softmax of the scores.
static void draw_rivals(Lesson *lesson) {
  const BlockBeam *search = lesson->search;
  const Beam *beam = &search->beam;
  int least = INT32_MAX;
  for (int index = 0; index < beam->count; index++) {
    least = smaller(least, block_node_at(search, beam->nodes, index)->score);
  }
  float total = 0;
  for (int index = 0; index < beam->count; index++) {
    int excess = block_node_at(search, beam->nodes, index)->score - least;
    lesson->odds[index] = total += expf((float)-excess / TEMPERATURE);
  }
  float first = (float)random_below(lesson->random, 1024) / 1024;
  for (int rival = 0, index = 0; rival < RIVALS; rival++) {
    float drawn = total * (first + (float)rival) / RIVALS;
    while (index < beam->count - 1 && lesson->odds[index] < drawn) index++;
    copy_lanes(rival_at(lesson, beam->depth, rival), block_node_at(search, beam->nodes, index),
               search->node_lanes);
  }
}

// Follows the way to the best board, and sets each board on it against its rivals.
static void compare_winners(Lesson *lesson) {
  const BlockBeam *search = lesson->search;
  const Guide *guide = &search->guide;
  uint8_t ways[MAX_BEAM_DEPTH];
  beam_trace(&search->beam, search->best.depth, search->best.index, ways);
  bool has_arrived = !puzzle_astray(search->construction->puzzle, search->construction->tiles);
  int last = search->best.depth - (has_arrived ? 1 : UNTESTED_DEPTHS);
  Position *winner = position_of(rival_at(lesson, 0, 0));
  int blank = rival_at(lesson, 0, 0)->blank;
  for (int depth = 1; depth <= last; depth++) {
    int way = ways[depth - 1];
    for (int slides = way % search->reach + 1; slides > 0; slides--) {
      int source = guide->spots[blank].source[way / search->reach];
      guide_slide(guide, winner, blank, source);
      blank = source;
    }
    Position *rivals[RIVALS];
    for (int index = 0; index < RIVALS; index++) {
      rivals[index] = position_of(rival_at(lesson, depth, index));
    }
    tally_compare(&lesson->tally, winner, rivals);
  }
}

static BeamOutcome watch_beam(Lesson *lesson, Construction *construction) {
  const Beam *beam = &lesson->search->beam;
  block_beam_start(lesson->search, construction, true, MAX_BEAM_DEPTH);
  BeamOutcome outcome = BEAM_RUNNING;
  uint64_t expanded = 0;
  for (int drawn = 0; outcome == BEAM_RUNNING;) {
    if (drawn == beam->depth) {
      draw_rivals(lesson);
      drawn++;
    }
    int work = 0;
    outcome = block_beam_step(lesson->search, &work, &expanded);
  }
  compare_winners(lesson);
  tally_end_block(&lesson->tally);
  return outcome;
}

int lesson_learn(const Puzzle *puzzle, const Weights *weights, int width, uint64_t *random,
                 Slopes *slopes) {
  Pool pool = {0};
  Construction construction;
  if (!construction_init(&construction, puzzle, &pool)) abort();
  construction_restart(&construction, puzzle->tiles);
  size_t cells = guide_cells(construction.block);
  size_t node_bytes = sizeof(BlockNode) + position_bytes((int)cells) + sizeof(Lane);
  Lesson lesson = {.random = random};
  lesson.search = block_beam_new(&construction, weights, width, MAX_BEAM_DEPTH, &pool);
  lesson.rivals = pool_take(&pool, node_bytes * RIVALS * MAX_BEAM_DEPTH);
  lesson.odds = pool_take(&pool, sizeof(float) * width);
  if (lesson.search)
    tally_init(&lesson.tally, &lesson.search->guide, construction.block, slopes, &pool);
  if (!lesson.search || pool.failed) abort();
  for (int setbacks = 0; construction.side.length && setbacks < MAX_SETBACKS;) {
    BeamOutcome outcome = watch_beam(&lesson, &construction);
    construction_crop(&construction);
    construction_settle(&construction);
    if (outcome != BEAM_STUCK || !construction.side.length) continue;
    construction_step(&construction);
    setbacks++;
  }
  tally_end(&lesson.tally);
  while (!construction_is_done(&construction)) construction_step(&construction);
  int moves = moves_in(puzzle, construction.path.directions, construction.path.length);
  path_free(&construction.path);
  pool_clear(&pool);
  return moves;
}
