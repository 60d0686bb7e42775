// What the guide's weights are told about a block. Rows and columns are described alike, one axis
// at a time, so that what is learned of one holds for the other.
#ifndef SW_FEATURES_H
#define SW_FEATURES_H

#include "improve/guide/weights.h"
#include "rules/board.h"

// The rows of a block, or its columns.
typedef struct {
  int lines;
  int length; // of each
  int home;   // the line that the blank belongs in
} Axis;

void shape_features(Axis axis, float features[SHAPE_FEATURES]);

// For the windows that end on `line`.
void place_features(Axis axis, int line, float features[PLACE_FEATURES]);

// For a tile that must cross so many of these lines, and so many of the others.
void way_features(Axis axis, int steps, int other_steps, float features[WAY_FEATURES]);

void blank_features(Axis axis, int line, float features[BLANK_FEATURES]);

// About what the squares of all tiles' steps add up to, on a shuffled block.
float shuffled_disorder(Axis axis);

int way_code(int down, int right);

#endif
