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
  for (int line = 0; line < lines - 1; line++) {
    for (int left = length, cell = line * across; left > 0; left--, cell += along) {
      if (tiles[cell] != puzzle->home) {
        bool is_wanted = surplus[puzzle_kind(puzzle, tiles[cell])]++ < 0;
        inward -= is_wanted;
        outward += !is_wanted;
      }
      if (cell != puzzle->home) {
        bool is_there = surplus[puzzle_kind(puzzle, cell)]-- > 0;
        outward -= is_there;
        inward += !is_there;
      }
    }
    flow->slides += outward + inward;
    most_outward = larger(most_outward, outward);
    most_inward = larger(most_inward, inward);
  }
  flow->pushes += most_outward + most_inward;
}

Flow flow_of(const Puzzle *puzzle, const SwTile *tiles) {
  Flow flow = {0};
  add_axis(&flow, puzzle, tiles, puzzle->rows, puzzle->cols, 1);
  add_axis(&flow, puzzle, tiles, puzzle->cols, 1, puzzle->cols);
  return flow;
}
