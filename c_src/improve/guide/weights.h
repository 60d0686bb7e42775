// All that the guide has learned. The trainer writes one set for each metric.
#ifndef SW_WEIGHTS_H
#define SW_WEIGHTS_H

#include <stdint.h>

// A tile's code is its way home, cut off at this many rows and columns.
enum { MAX_PULL = 4, PULL_SIDE = 2 * MAX_PULL + 1, PULLS = PULL_SIDE * PULL_SIDE };
enum { BLANK_CODE = PULLS, WALL_CODE, CODES };

// The first view lists the codes where the tiles are, and the second where they belong.
enum { BY_CELL, BY_HOME, VIEWS };

// A window has a sum for each filter in each of the ways to turn and mirror a square.
enum { CORNERS = 4, FILTERS = 4, SYMMETRIES = 8, SUMS = FILTERS * SYMMETRIES };

// These keep a window's sums within a byte, so that one instruction adds sixteen.
enum { MAX_WEIGHT = 25, MAX_BIAS = INT8_MAX - CORNERS * MAX_WEIGHT };

// As features.h makes them.
enum { SHAPE_FEATURES = 4, PLACE_FEATURES = 9, WAY_FEATURES = 6, BLANK_FEATURES = 2 };

// What is charged outside the windows, for each axis and feature.
enum {
  FOR_WAY = 0,
  FOR_REMOTE_WAY = FOR_WAY + WAY_FEATURES, // on top, times the remoteness of the tile's home
  FOR_BLANK = FOR_REMOTE_WAY + WAY_FEATURES,
  FOR_DRIFT = FOR_BLANK + BLANK_FEATURES, // on top, times the disorder along the axis
  CHARGES = FOR_DRIFT + BLANK_FEATURES
};

enum { CHARGE_UNIT = 16 };

typedef struct {
  int8_t filters[VIEWS][FILTERS][CORNERS][CODES];
  int8_t places[VIEWS][PLACE_FEATURES][SUMS]; // they make a window's bias
  int16_t charges[CHARGES][SHAPE_FEATURES];   // over CHARGE_UNIT
} Weights;

extern const Weights WEIGHTS_FOR_SLIDES;
extern const Weights WEIGHTS_FOR_PUSHES;

#endif
