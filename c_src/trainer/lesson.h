// Learns from one pass of the beam. Of all the boards that a depth kept, one led to the end. The
// lesson is to have scored that one better than its rivals.
#ifndef SW_LESSON_H
#define SW_LESSON_H

#include "trainer/tally.h"

// Solves the puzzle, adds to `slopes`, and returns the moves.
int lesson_learn(const Puzzle *puzzle, const Weights *weights, int width, uint64_t *random,
                 Slopes *slopes);

#endif
