#include "exact/pushes/colouring.h"

#include "rules/rank.h"

// Each lists cells in hexadecimal, and the colours take a third of them each. On 4x4, each was the
// one of 200 that added most to those before it, over random boards.
static const Packed ORDERS[MAX_COLOURINGS] = {
    0x012458367ab9cdef, 0x012367489cd5abef, 0x014bef2569a378cd, 0x01458c23679abdef,
    0x01234567abf89cde, 0x014cde237bf5689a, 0x01248c37bef569ad, 0x01237b4569a8cdef,
    0x0145892367abcdef, 0x012356478bc9adef};

void colouring_apply(const Puzzle *puzzle, int number, Colours *board, ColourGoal *goal) {
  int colour_of[MAX_PACKED_CELLS] = {0}; // by kind, one too high
  int colour = 0;
  int filled = 0;
  int tiles = puzzle->cells - 1;
  for (int index = MAX_PACKED_CELLS - 1; index >= 0; index--) {
    int tile = packed_tile(ORDERS[number], index);
    if (tile > tiles || tile == puzzle->home || colour_of[puzzle_kind(puzzle, tile)]) continue;
    int size = 0;
    for (int other = 0; other <= tiles; other++) {
      size += other != puzzle->home && puzzle_kind(puzzle, other) == puzzle_kind(puzzle, tile);
    }
    colour += COLOURS * (2 * filled + size) > 2 * tiles * (colour + 1);
    filled += size;
    colour_of[puzzle_kind(puzzle, tile)] = colour + 1;
  }
  *board = 0;
  *goal = (ColourGoal){0};
  for (int cell = tiles; cell >= 0; cell--) {
    int tile = puzzle->tiles[cell];
    if (tile != puzzle->home) *board = *board << 2 | (colour_of[puzzle_kind(puzzle, tile)] - 1);
    goal->cells = goal->cells << 2 | larger(colour_of[puzzle_kind(puzzle, cell)] - 1, 0);
    goal->ends |= puzzle_is_free(puzzle, cell) << cell;
  }
}
