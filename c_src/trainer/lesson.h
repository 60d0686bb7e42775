// Learns from one pass of the beam. Of all the boards that a depth kept, one led to the end. The
// lesson is to have scored that one better than its rivals.
#ifndef SW_LESSON_H
#define SW_LESSON_H

#include "improve/guide/weights.h"
#include "rules/puzzle.h"

// How each weight would raise the winners' scores above their rivals'.
typedef struct {
  float filters[VIEWS][FILTERS][CORNERS][CODES];
  float places[VIEWS][PLACE_FEATURES][SUMS];
  float charges[CHARGES][SHAPE_FEATURES];
} Slopes;

// Solves the puzzle, adds to `slopes`, and returns the moves.
int lesson_learn(const Puzzle *puzzle, const Weights *weights, int width, uint64_t *random,
                 Slopes *slopes);

#endif
