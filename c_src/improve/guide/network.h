// The guide's network: one layer, over every 2x2 window of a board.
//
// Each cell has a code. A window adds up a bias and a row of weights for each of its four codes,
// and drops the sums that are negative. Half of the sums count for the score and half against it.
// A changed cell touches only four windows, so the score is kept up move by move, as chess engines
// keep theirs (Y. Nasu, Efficiently Updatable Neural-Network-based Evaluation Functions, 2018).
#ifndef SW_NETWORK_H
#define SW_NETWORK_H

#include "improve/guide/weights.h"

#ifdef __wasm_simd128__
#include <wasm_simd128.h>
#endif

typedef int8_t Half __attribute__((vector_size(SUMS / 2), aligned(1), may_alias));

typedef struct {
  Half plus;
  Half minus;
} Sums;

// The filters in all their symmetries.
typedef struct {
  Sums views[VIEWS][CODES][CORNERS];
} Network;

void network_unfold(Network *network, const Weights *weights);

// Where a sum's filter holds the weight for a corner and a code.
int filter_corner(int sum, int corner);
int filter_code(int sum, int code);

// Where the places hold a sum's weight. They are written for rows, so columns use the transposed
// sum.
int place_sum(int sum, int axis);

typedef int16_t Totals __attribute__((vector_size(sizeof(Half))));

#ifdef __wasm_simd128__
static inline Half above_zero(Half sums) { return (Half)wasm_i8x16_max((v128_t)sums, (v128_t){0}); }

static inline Totals in_pairs(Half sums) {
  return (Totals)wasm_i16x8_extadd_pairwise_i8x16((v128_t)sums);
}
#else
static inline Half above_zero(Half sums) { return sums & (sums > 0); }

static inline Totals in_pairs(Half sums) {
  typedef uint16_t Pairs __attribute__((vector_size(sizeof(Half))));
  return ((Totals)((Pairs)sums << 8) >> 8) + ((Totals)sums >> 8);
}
#endif

// What one window gains when one corner's weights change. The other three are `a`, `b` and `c`.
// Each part is within 4 * MAX_WEIGHT of 0.
static inline Half window_change(const Sums *bias, const Sums *a, const Sums *b, const Sums *c,
                                 const Sums *before, const Sums *after) {
  Half plus = bias->plus + a->plus + b->plus + c->plus;
  Half minus = bias->minus + a->minus + b->minus + c->minus;
  return (above_zero(plus + after->plus) - above_zero(plus + before->plus)) -
         (above_zero(minus + after->minus) - above_zero(minus + before->minus));
}

// Writes what the four windows around `cell` gain when its code becomes `code`. `bias` is that of
// the window whose top left corner it is, and rows are `stride` apart.
//
// The volatile stores make V8 finish each window before it loads the next. Otherwise it loads
// everything first, runs out of registers, and takes half as long again.
static inline __attribute__((always_inline)) void cell_change(const Sums (*weights)[CORNERS],
                                                              const Sums *bias, const uint8_t *cell,
                                                              int stride, int code,
                                                              volatile Half changes[CORNERS]) {
  const uint8_t *above = cell - stride;
  const uint8_t *below = cell + stride;
  const Sums *before = weights[cell[0]];
  const Sums *after = weights[code];
  const Sums *up = weights[above[0]];
  const Sums *left = weights[cell[-1]];
  changes[0] =
      window_change(bias - stride - 1, weights[above[-1]], up + 1, left + 2, before + 3, after + 3);
  const Sums *right = weights[cell[1]];
  changes[1] =
      window_change(bias - stride, up, weights[above[1]] + 1, right + 3, before + 2, after + 2);
  const Sums *down = weights[below[0]];
  changes[2] =
      window_change(bias - 1, left, weights[below[-1]] + 2, down + 3, before + 1, after + 1);
  changes[3] = window_change(bias, right + 1, down + 2, weights[below[1]] + 3, before, after);
}

static inline Totals cell_totals(const volatile Half changes[CORNERS]) {
  return in_pairs(changes[0]) + in_pairs(changes[1]) + in_pairs(changes[2]) + in_pairs(changes[3]);
}

static inline int total_of(Totals totals) {
  totals += __builtin_shufflevector(totals, totals, 4, 5, 6, 7, 0, 1, 2, 3);
  totals += __builtin_shufflevector(totals, totals, 2, 3, 0, 1, 6, 7, 4, 5);
  return totals[0] + totals[1];
}

#endif
