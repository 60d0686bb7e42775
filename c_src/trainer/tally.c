#include "trainer/tally.h"

#include <stdlib.h>
#include <string.h>

enum { MAX_CELLS = (SW_MAX_SIDE + 2) * (SW_MAX_SIDE + 2) };

void tally_init(Tally *tally, const Guide *guide, Block block, Slopes *slopes, Pool *pool) {
  size_t cells = guide_cells(block);
  *tally = (Tally){.guide = guide, .slopes = slopes};
  tally->bias_slopes = pool_zeroed(pool, sizeof *tally->bias_slopes * VIEWS * cells);
  tally->way_slopes = pool_zeroed(pool, sizeof *tally->way_slopes * 4 * cells);
}

static void add_window(Tally *tally, int view, const uint8_t *codes, int window, float sign) {
  const Guide *guide = tally->guide;
  int at = view * guide->cells + window;
  Sums sums = guide->biases[at];
  float *slopes[CORNERS + 1] = {[CORNERS] = tally->bias_slopes[at]};
  for (int corner = 0; corner < CORNERS; corner++) {
    int code = codes[window + corner / 2 * guide->stride + corner % 2];
    sums.plus += guide->network->views[view][code][corner].plus;
    sums.minus += guide->network->views[view][code][corner].minus;
    slopes[corner] = tally->network_slopes[view][code][corner];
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
static void compare_windows(Tally *tally, Position *winner, Position *const rivals[RIVALS],
                            int view) {
  const Guide *guide = tally->guide;
  int windows = guide->cells - guide->stride - 1;
  const uint8_t *codes = position_codes(guide, winner, view);
  uint8_t differing[MAX_CELLS];
  memset(differing, 0, windows);
  for (int index = 0; index < RIVALS; index++) {
    const uint8_t *others = position_codes(guide, rivals[index], view);
    uint8_t differs[MAX_CELLS];
    for (int top = 0, bottom = guide->stride; top < windows; top++, bottom++) {
      differs[top] = (codes[top] != others[top]) | (codes[top + 1] != others[top + 1]) |
                     (codes[bottom] != others[bottom]) | (codes[bottom + 1] != others[bottom + 1]);
      differing[top] += differs[top];
    }
    for (int window = 0; window < windows; window++) {
      if (differs[window]) add_window(tally, view, others, window, -1);
    }
  }
  for (int window = 0; window < windows; window++) {
    if (differing[window]) add_window(tally, view, codes, window, differing[window]);
  }
}

static void add_charges(Tally *tally, const Position *position, float sign) {
  const Guide *guide = tally->guide;
  int blank = 0;
  for (int cell = 0; cell < guide->cells; cell++) {
    int tile = position->tiles[cell];
    if (tile == guide->home) blank = cell;
    if (tile == guide->home || !tile) continue;
    float *slopes = tally->way_slopes[guide_way(guide, tile, cell) - guide->way_room];
    slopes[0] += sign;
    slopes[1] += sign * (float)guide->spots[tile].remoteness / MAX_REMOTENESS;
  }
  for (int axis = 0; axis < AXES; axis++) {
    int line = (axis ? blank % guide->stride : blank / guide->stride) - 1;
    float features[BLANK_FEATURES];
    blank_features(guide->axes[axis], line, features);
    float disorder = (float)position->disorder[axis] / shuffled_disorder(guide->axes[axis]);
    for (int feature = 0; feature < BLANK_FEATURES; feature++) {
      float *slopes = &tally->charge_slopes[axis][feature];
      slopes[FOR_BLANK] += sign * features[feature];
      slopes[FOR_DRIFT] += sign * features[feature] * disorder;
    }
  }
}

void tally_compare(Tally *tally, Position *winner, Position *const rivals[RIVALS]) {
  for (int view = 0; view < VIEWS; view++) compare_windows(tally, winner, rivals, view);
  add_charges(tally, winner, RIVALS);
  for (int index = 0; index < RIVALS; index++) add_charges(tally, rivals[index], -1);
}

// From the slopes of the guide's biases to those of the weights that made them.
static void settle_places(Tally *tally) {
  const Guide *guide = tally->guide;
  for (int window = 0; window < (guide->block.rows + 1) * guide->stride; window++) {
    for (int axis = 0; axis < AXES; axis++) {
      float features[PLACE_FEATURES];
      place_features(guide->axes[axis], axis ? window % guide->stride : window / guide->stride,
                     features);
      for (int view = 0; view < VIEWS; view++) {
        const float *slopes = tally->bias_slopes[view * guide->cells + window];
        for (int feature = 0; feature < PLACE_FEATURES; feature++) {
          float *row = tally->slopes->places[view][feature];
          for (int sum = 0; sum < SUMS; sum++)
            row[place_sum(sum, axis)] += features[feature] * slopes[sum];
        }
      }
    }
  }
  memset(tally->bias_slopes, 0, sizeof *tally->bias_slopes * VIEWS * guide->cells);
}

// The same for its charges along one axis.
static void settle_charges(Tally *tally, int axis) {
  const Guide *guide = tally->guide;
  float *charges = tally->charge_slopes[axis];
  float(*slopes)[2] = tally->way_slopes;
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
      tally->slopes->charges[charge][feature] += shape[feature] * charges[charge];
    }
    charges[charge] = 0;
  }
}

void tally_end_block(Tally *tally) {
  settle_places(tally);
  for (int axis = 0; axis < AXES; axis++) settle_charges(tally, axis);
  memset(tally->way_slopes, 0, sizeof *tally->way_slopes * 4 * tally->guide->cells);
}

void tally_end(Tally *tally) {
  for (int view = 0; view < VIEWS; view++) {
    for (int sum = 0; sum < SUMS; sum++) {
      for (int corner = 0; corner < CORNERS; corner++) {
        float *filter = tally->slopes->filters[view][sum / SYMMETRIES][filter_corner(sum, corner)];
        for (int code = 0; code < CODES; code++) {
          filter[filter_code(sum, code)] += tally->network_slopes[view][code][corner][sum];
        }
      }
    }
  }
}
