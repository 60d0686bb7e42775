#include "improve/guide/features.h"

#include <math.h>

// Zero at 8 lines. It levels off, so boards larger than any in training get sensible weights.
static float shortness(int lines) { return 4 / (float)lines - 0.5F; }

void shape_features(Axis axis, float features[SHAPE_FEATURES]) {
  features[0] = 1;
  features[1] = shortness(axis.lines);
  features[2] = shortness(axis.length);
  features[3] = features[1] * features[2];
}

void place_features(Axis axis, int line, float features[PLACE_FEATURES]) {
  int past_home = line - axis.home;
  features[0] = 1;
  features[1] = shortness(axis.lines);
  features[2] = (float)gap(2 * past_home, 1) / (float)axis.lines - 1;
  features[3] = (float)(line == 1 || line == axis.lines - 1);
  features[4] = (float)(past_home < 0);
  for (int near = 0; near < 4; near++) features[5 + near] = (float)(past_home == near);
}

void way_features(Axis axis, int steps, int other_steps, float features[WAY_FEATURES]) {
  features[0] = (float)steps;
  features[1] = (float)steps * sqrtf((float)steps) / 2;
  features[2] = (float)(2 * steps * steps) / (float)axis.lines;
  features[3] = sqrtf((float)(steps * steps + other_steps * other_steps)) / 2;
  features[4] = (float)(steps || other_steps);
  features[5] = (float)(steps && other_steps);
}

void blank_features(Axis axis, int line, float features[BLANK_FEATURES]) {
  int off_centre = 2 * line + 1 - axis.lines;
  features[0] = (float)gap(line, axis.home);
  features[1] = (float)(off_centre * off_centre) / (float)axis.lines;
}

float shuffled_disorder(Axis axis) {
  return (float)(axis.length * axis.lines * axis.lines * axis.lines) / 6;
}

static int pull_of(int distance) {
  return MAX_PULL + larger(-MAX_PULL, smaller(distance, MAX_PULL));
}

int way_code(int down, int right) { return pull_of(down) * PULL_SIDE + pull_of(right); }
