// The weights as they are being learned: in floats, moved by Adam (D. Kingma and J. Ba, 2015).
// Beams always run on the rounded weights, so what is learned allows for the rounding.
#ifndef SW_LEARNER_H
#define SW_LEARNER_H

#include "trainer/tally.h"

typedef struct {
  Weights rounded;
  Slopes exact;
  Slopes mean;        // of recent slopes
  Slopes mean_square; // of the same
  float warmth;       // what that has come to for a constant 1, since it starts at 0
} Learner;

// Random filters, and charges that grow a little faster than distance.
void learner_init(Learner *learner, uint64_t *random);

// Moves each weight against its slope, times `scale`, by at most about `rate`.
void learner_update(Learner *learner, const Slopes *slopes, float scale, float rate);

#endif
