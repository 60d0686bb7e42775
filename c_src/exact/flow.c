#include "exact/flow.h"

#include <string.h>

// A push carries one tile at most across a line, and all its tiles one way.
static void add_axis(Flow *flow, const Puzzle *puzzle, const SwTile *tiles, int lines, int across,
                     int along) {
  int length = puzzle->cells / lines;
  // By kind: its tiles on the near side of the line, less its places there.
  int16_t surplus[SW_MAX_CELLS];
  memset(surplus, 0, sizeof *surplus * puzzle->cells);
  int outward = 0;
  int inward = 0;
  int most_outward = 0;
  int most_inward = 0;
  bool has_blank = false;
  for (int line = 0; line < lines - 1; line++) {
    for (int left = length, cell = line * across; left > 0; left--, cell += along) {
      bool is_wanted = surplus[puzzle_kind(puzzle, tiles[cell])]++ < 0;
      bool is_there = surplus[puzzle_kind(puzzle, cell)]-- > 0;
      outward += !is_wanted - is_there;
      inward += !is_there - is_wanted;
      has_blank |= tiles[cell] == puzzle->home;
    }
    // The blank was counted as a tile. Where one of its kind must cross from its side, it can be
    // that one, and its crossing is no move of its own.
    int spare = surplus[puzzle_kind(puzzle, puzzle->home)];
    int out = outward - (has_blank && spare > 0);
    int in = inward - (!has_blank && spare < 0);
    flow->slides += out + in;
    most_outward = larger(most_outward, out);
    most_inward = larger(most_inward, in);
  }
  flow->pushes += most_outward + most_inward;
}

Flow flow_of(const Puzzle *puzzle, const SwTile *tiles) {
  Flow flow = {0};
  add_axis(&flow, puzzle, tiles, puzzle->rows, puzzle->cols, 1);
  add_axis(&flow, puzzle, tiles, puzzle->cols, 1, puzzle->cols);
  return flow;
}
