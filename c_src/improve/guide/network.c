#include "improve/guide/network.h"

#include <stdbool.h>

// The bits of a symmetry, which is the low part of a sum's number.
enum { TRANSPOSES = 1, FLIPS_ROWS = 2, FLIPS_COLS = 4 };

// For a square of cells, numbered in reading order.
static int turned(int symmetry, int side, int cell) {
  int row = symmetry & FLIPS_ROWS ? side - 1 - cell / side : cell / side;
  int col = symmetry & FLIPS_COLS ? side - 1 - cell % side : cell % side;
  return symmetry & TRANSPOSES ? col * side + row : row * side + col;
}

int filter_corner(int sum, int corner) { return turned(sum, 2, corner); }

int filter_code(int sum, int code) { return code < PULLS ? turned(sum, PULL_SIDE, code) : code; }

int place_sum(int sum, int axis) {
  bool flips_one = !(sum & FLIPS_ROWS) != !(sum & FLIPS_COLS);
  return axis ? sum ^ TRANSPOSES ^ (flips_one ? FLIPS_ROWS | FLIPS_COLS : 0) : sum;
}

void network_unfold(Network *network, const Weights *weights) {
  for (int symmetry = 0; symmetry < SYMMETRIES; symmetry++) {
    for (int corner = 0; corner < CORNERS; corner++) {
      int from_corner = filter_corner(symmetry, corner);
      for (int code = 0; code < CODES; code++) {
        int from_code = filter_code(symmetry, code);
        for (int view = 0; view < VIEWS; view++) {
          int8_t *sums = (int8_t *)&network->views[view][code][corner];
          for (int filter = 0; filter < FILTERS; filter++) {
            sums[filter * SYMMETRIES + symmetry] =
                weights->filters[view][filter][from_corner][from_code];
          }
        }
      }
    }
  }
}
