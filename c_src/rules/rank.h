// Boards of up to 16 cells in one word, and the numbering of permutations.
#ifndef SW_RANK_H
#define SW_RANK_H

#include "rules/puzzle.h"

// Four bits a cell, the first cell lowest.
typedef uint64_t Packed;

enum { MAX_PACKED_CELLS = 16 };

static inline Packed pack(const Puzzle *puzzle) {
  Packed board = 0;
  for (int cell = puzzle->cells - 1; cell >= 0; cell--) board = board << 4 | puzzle->tiles[cell];
  return board;
}

static inline int packed_tile(Packed board, int cell) { return (int)(board >> (4 * cell)) & 15; }

static inline Packed packed_swap(Packed board, int a, int b) {
  Packed difference = (Packed)(packed_tile(board, a) ^ packed_tile(board, b));
  return board ^ (difference << (4 * a)) ^ (difference << (4 * b));
}

static inline int factorial(int count) {
  int product = 1;
  while (count > 1) product *= count--;
  return product;
}

// The number of the tiles' order among all orders, by its Lehmer code. The blank is passed over.
static inline int packed_rank(Packed board, int cells, int blank) {
  unsigned unmet = ((1U << cells) - 1) ^ (1U << packed_tile(board, blank));
  int rank = 0;
  for (int cell = 0, left = cells - 1; cell < cells; cell++, board >>= 4) {
    if (cell == blank) continue;
    unsigned bit = 1U << (board & 15);
    rank = rank * left-- + __builtin_popcount(unmet & (bit - 1));
    unmet ^= bit;
  }
  return rank;
}

#endif
