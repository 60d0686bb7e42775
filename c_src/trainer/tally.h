// Adds up how each weight would raise the scores of winners above those of their rivals. It counts
// by the guide's own tables, and works back from those to the weights that made them.
#ifndef SW_TALLY_H
#define SW_TALLY_H

#include "improve/guide/guide.h"

enum { RIVALS = 4 };

// A number for each of the Weights.
typedef struct {
  float filters[VIEWS][FILTERS][CORNERS][CODES];
  float places[VIEWS][PLACE_FEATURES][SUMS];
  float charges[CHARGES][SHAPE_FEATURES];
} Slopes;

typedef struct {
  const Guide *guide;
  Slopes *slopes;
  float (*bias_slopes)[SUMS]; // as the guide's biases
  float (*way_slopes)[2];     // as its ways: for the charge, and for remoteness
  float charge_slopes[AXES][CHARGES];
  float network_slopes[VIEWS][CODES][CORNERS][SUMS];
} Tally;

// For this block and smaller ones. A failure shows in the pool.
void tally_init(Tally *tally, const Guide *guide, Block block, Slopes *slopes, Pool *pool);

void tally_compare(Tally *tally, Position *winner, Position *const rivals[RIVALS]);

// These add to the slopes: the first before the guide is aimed again, and the second last of all.
void tally_end_block(Tally *tally);
void tally_end(Tally *tally);

#endif
