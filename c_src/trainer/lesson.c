#include "trainer/lesson.h"

#include "base/random.h"
#include "improve/block_beam.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

// A board whose score is this much higher is e times less likely to be drawn as a rival. This sets
// the scale of all scores: fine enough for whole numbers, and coarse enough for bytes.
enum { TEMPERATURE = 48 };

enum { RIVALS = 4, MAX_CELLS = (SW_MAX_SIDE + 2) * (SW_MAX_SIDE + 2) };

// Where a beam did not arrive, its last boards won only by their own scores.
enum { UNTESTED_DEPTHS = 20 };

// Where a beam is stuck, the construction places a tile. After so many times it does the rest.
enum { MOST_SETBACKS = 3 };

typedef struct {
  BlockBeam *search;
  uint64_t *random;
  Slopes *slopes;
  Lane *rivals; // RIVALS for each depth; at depth 0, the start
  float *odds;
  float (*bias_slopes)[SUMS]; // as the guide's biases
  float (*way_slopes)[2];     // as its ways: for the charge, and for remoteness
  float charge_slopes[AXES][CHARGES];
  float network_slopes[VIEWS][CODES][CORNERS][SUMS];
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

static void add_window(Lesson *lesson, int view, const uint8_t *codes, int window, float sign) {
  const Guide *guide = &lesson->search->guide;
  int at = view * guide->cells + window;
  Sums sums = guide->biases[at];
  float *slopes[CORNERS + 1] = {[CORNERS] = lesson->bias_slopes[at]};
  for (int corner = 0; corner < CORNERS; corner++) {
    int code = codes[window + corner / 2 * guide->stride + corner % 2];
    sums.plus += guide->network->views[view][code][corner].plus;
    sums.minus += guide->network->views[view][code][corner].minus;
    slopes[corner] = lesson->network_slopes[view][code][corner];
  }
  const int8_t *bytes = (const int8_t *)&sums;
  float gains[SUMS];
  for (int sum = 0; sum < SUMS; sum++) {
    gains[sum] = (float)(bytes[sum] > 0) * (sum < SUMS / 2 ? sign : -sign);
  }
  for (int row = 0; row <= CORNERS; row++) {
    for (int sum = 0; sum < SUMS; sum++) slopes[row][sum] += gains[sum];
  }
}

// Only windows in which a rival differs, since the rest cancel.
static void compare_windows(Lesson *lesson, Position *winner, int depth, int view) {
  const Guide *guide = &lesson->search->guide;
  int windows = guide->cells - guide->stride - 1;
  const uint8_t *codes = position_codes(guide, winner, view);
  uint8_t differing[MAX_CELLS];
  memset(differing, 0, windows);
  for (int index = 0; index < RIVALS; index++) {
    const uint8_t *others =
        position_codes(guide, position_of(rival_at(lesson, depth, index)), view);
    uint8_t differs[MAX_CELLS];
    for (int top = 0, bottom = guide->stride; top < windows; top++, bottom++) {
      differs[top] = (codes[top] != others[top]) | (codes[top + 1] != others[top + 1]) |
                     (codes[bottom] != others[bottom]) | (codes[bottom + 1] != others[bottom + 1]);
      differing[top] += differs[top];
    }
    for (int window = 0; window < windows; window++) {
      if (differs[window]) add_window(lesson, view, others, window, -1);
    }
  }
  for (int window = 0; window < windows; window++) {
    if (differing[window]) add_window(lesson, view, codes, window, differing[window]);
  }
}

static void add_charges(Lesson *lesson, const Position *position, float sign) {
  const Guide *guide = &lesson->search->guide;
  int blank = 0;
  for (int cell = 0; cell < guide->cells; cell++) {
    int tile = position->tiles[cell];
    if (tile == guide->home) blank = cell;
    if (tile == guide->home || !tile) continue;
    float *slopes = lesson->way_slopes[guide_way(guide, tile, cell) - guide->way_room];
    slopes[0] += sign;
    slopes[1] += sign * (float)guide->spots[tile].remoteness / MAX_REMOTENESS;
  }
  for (int axis = 0; axis < AXES; axis++) {
    int line = (axis ? blank % guide->stride : blank / guide->stride) - 1;
    float features[BLANK_FEATURES];
    blank_features(guide->axes[axis], line, features);
    float disorder = (float)position->disorder[axis] / shuffled_disorder(guide->axes[axis]);
    for (int feature = 0; feature < BLANK_FEATURES; feature++) {
      float *slopes = &lesson->charge_slopes[axis][feature];
      slopes[FOR_BLANK] += sign * features[feature];
      slopes[FOR_DRIFT] += sign * features[feature] * disorder;
    }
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
    for (int view = 0; view < VIEWS; view++) compare_windows(lesson, winner, depth, view);
    add_charges(lesson, winner, RIVALS);
    for (int index = 0; index < RIVALS; index++) {
      add_charges(lesson, position_of(rival_at(lesson, depth, index)), -1);
    }
  }
}

// From the slopes of the guide's biases to those of the weights that made them.
static void settle_places(Lesson *lesson) {
  const Guide *guide = &lesson->search->guide;
  for (int window = 0; window < (guide->block.rows + 1) * guide->stride; window++) {
    for (int axis = 0; axis < AXES; axis++) {
      float features[PLACE_FEATURES];
      place_features(guide->axes[axis], axis ? window % guide->stride : window / guide->stride,
                     features);
      for (int view = 0; view < VIEWS; view++) {
        const float *slopes = lesson->bias_slopes[view * guide->cells + window];
        for (int feature = 0; feature < PLACE_FEATURES; feature++) {
          float *row = lesson->slopes->places[view][feature];
          for (int sum = 0; sum < SUMS; sum++)
            row[place_sum(sum, axis)] += features[feature] * slopes[sum];
        }
      }
    }
  }
  memset(lesson->bias_slopes, 0, sizeof *lesson->bias_slopes * VIEWS * guide->cells);
}

// The same for its charges along one axis.
static void settle_charges(Lesson *lesson, int axis) {
  const Guide *guide = &lesson->search->guide;
  float *charges = lesson->charge_slopes[axis];
  float(*slopes)[2] = lesson->way_slopes;
  for (int down = 1 - guide->block.rows; down < guide->block.rows; down++) {
    for (int right = 1 - guide->block.cols; right < guide->block.cols; right++, slopes++) {
      const int steps[AXES] = {abs(down), abs(right)};
      float features[WAY_FEATURES];
      way_features(guide->axes[axis], steps[axis], steps[!axis], features);
      for (int feature = 0; feature < WAY_FEATURES; feature++) {
        charges[FOR_WAY + feature] += features[feature] * (*slopes)[0];
        charges[FOR_REMOTE_WAY + feature] += features[feature] * (*slopes)[1];
      }
    }
  }
  float shape[SHAPE_FEATURES];
  shape_features(guide->axes[axis], shape);
  for (int charge = 0; charge < CHARGES; charge++) {
    for (int feature = 0; feature < SHAPE_FEATURES; feature++) {
      lesson->slopes->charges[charge][feature] += shape[feature] * charges[charge];
    }
    charges[charge] = 0;
  }
}

// And for its network.
static void settle_filters(Lesson *lesson) {
  for (int view = 0; view < VIEWS; view++) {
    for (int sum = 0; sum < SUMS; sum++) {
      for (int corner = 0; corner < CORNERS; corner++) {
        float *filter = lesson->slopes->filters[view][sum / SYMMETRIES][filter_corner(sum, corner)];
        for (int code = 0; code < CODES; code++) {
          filter[filter_code(sum, code)] += lesson->network_slopes[view][code][corner][sum];
        }
      }
    }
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
  settle_places(lesson);
  for (int axis = 0; axis < AXES; axis++) settle_charges(lesson, axis);
  memset(lesson->way_slopes, 0, sizeof *lesson->way_slopes * 4 * lesson->search->guide.cells);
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
  Lesson lesson = {.random = random, .slopes = slopes};
  lesson.search = block_beam_new(&construction, weights, width, MAX_BEAM_DEPTH, &pool);
  lesson.rivals = pool_take(&pool, node_bytes * RIVALS * MAX_BEAM_DEPTH);
  lesson.odds = pool_take(&pool, sizeof(float) * width);
  lesson.bias_slopes = pool_zeroed(&pool, sizeof *lesson.bias_slopes * VIEWS * cells);
  lesson.way_slopes = pool_zeroed(&pool, sizeof *lesson.way_slopes * 4 * cells);
  if (pool.failed) abort();
  for (int setbacks = 0; construction.side.length && setbacks < MOST_SETBACKS;) {
    BeamOutcome outcome = watch_beam(&lesson, &construction);
    construction_crop(&construction);
    construction_settle(&construction);
    if (outcome != BEAM_STUCK || !construction.side.length) continue;
    construction_step(&construction);
    setbacks++;
  }
  settle_filters(&lesson);
  while (!construction_is_done(&construction)) construction_step(&construction);
  int moves = moves_in(puzzle, construction.path.directions, construction.path.length);
  path_free(&construction.path);
  pool_clear(&pool);
  return moves;
}
