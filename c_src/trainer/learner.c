#include "trainer/learner.h"

#include "base/random.h"

#include <math.h>

enum {
  FILTER_WEIGHTS = VIEWS * FILTERS * CORNERS * CODES,
  BYTE_WEIGHTS = FILTER_WEIGHTS + VIEWS * PLACE_FEATURES * SUMS,
  ALL_WEIGHTS = sizeof(Slopes) / sizeof(float),
};

enum { FIRST_SPREAD = 3, FIRST_WAY_CHARGE = 18, FIRST_DRIFT_CHARGE = 30 };

static const float MEAN_KEEPS = 0.9F;
static const float MEAN_SQUARE_KEEPS = 0.995F;

// Places have fewer symmetries to share their lessons, so they are noisier.
static const float PLACE_RATE = 0.15F;

static void round_weights(Learner *learner) {
  float *exact = (float *)&learner->exact;
  int8_t *bytes = (int8_t *)&learner->rounded;
  for (int index = 0; index < BYTE_WEIGHTS; index++) {
    exact[index] = fmaxf(-MAX_WEIGHT, fminf(exact[index], MAX_WEIGHT));
    bytes[index] = (int8_t)rintf(exact[index]);
  }
  for (int charge = 0; charge < CHARGES; charge++) {
    for (int feature = 0; feature < SHAPE_FEATURES; feature++) {
      learner->rounded.charges[charge][feature] =
          (int16_t)rintf(CHARGE_UNIT * learner->exact.charges[charge][feature]);
    }
  }
}

void learner_init(Learner *learner, uint64_t *random) {
  *learner = (Learner){0};
  float *exact = (float *)&learner->exact;
  for (int index = 0; index < FILTER_WEIGHTS; index++) {
    exact[index] = (float)(random_below(random, 2 * FIRST_SPREAD + 1) - FIRST_SPREAD);
  }
  for (int power = 0; power < 3; power++) {
    learner->exact.charges[FOR_WAY + power][0] = FIRST_WAY_CHARGE;
  }
  learner->exact.charges[FOR_DRIFT + 1][0] = FIRST_DRIFT_CHARGE;
  round_weights(learner);
}

void learner_update(Learner *learner, const Slopes *slopes, float scale, float rate) {
  float *exact = (float *)&learner->exact;
  float *mean = (float *)&learner->mean;
  float *mean_square = (float *)&learner->mean_square;
  learner->warmth += (1 - MEAN_SQUARE_KEEPS) * (1 - learner->warmth);
  for (int index = 0; index < ALL_WEIGHTS; index++) {
    float slope = scale * ((const float *)slopes)[index];
    mean[index] += (1 - MEAN_KEEPS) * (slope - mean[index]);
    mean_square[index] += (1 - MEAN_SQUARE_KEEPS) * (slope * slope - mean_square[index]);
    bool is_place = index >= FILTER_WEIGHTS && index < BYTE_WEIGHTS;
    exact[index] -= rate * (is_place ? PLACE_RATE : 1) * mean[index] /
                    (sqrtf(mean_square[index] / learner->warmth) + 0.001F);
  }
  round_weights(learner);
}
