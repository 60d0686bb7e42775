// The orders in which a group's tiles can be read, and how a move changes them.
//
// An order's number has a digit for each tile t: how many lower tiles come after it, weighted by
// t!. So each stretch of 24 numbers, a word, holds the orders that differ only among the lowest
// four tiles. A move takes a whole word to a whole word, which lets the builder work on 24 entries
// at once.
#ifndef SW_PATTERN_ORDERS_H
#define SW_PATTERN_ORDERS_H

#include "base/memory.h"

#include <stdint.h>

enum { MAX_GROUP_TILES = 8, WORD_BITS = 24, WORD_BYTES = 3 };

// A hop takes the tile at one place of the order to another. A horizontal move is no hop at all.
enum { HOPS = MAX_GROUP_TILES * MAX_GROUP_TILES };
static inline int hop_of(int from, int to) { return from * MAX_GROUP_TILES + to; }

// What a hop does to the bits of a word, a byte at a time.
typedef uint32_t Shuffle[WORD_BYTES][256];

// Where a hop takes a word.
typedef struct {
  uint16_t word;
  uint16_t shuffle; // in Shuffles
} WordMove;

typedef struct {
  int tiles;
  int count;
  int words;
  int reach;            // the most places that a hop can span
  uint16_t *after;      // at hop_start[hop] + order: the order after the hop
  WordMove *word_moves; // at hop * words + word; for building only
  int hop_start[HOPS];
} Orders;

size_t orders_bytes(int tiles, int cols);
void orders_init(Orders *orders, int tiles, int cols, Pool *pool, Pool *scratch);

// Works out every hop of the orders in one word.
void orders_fill(Orders *orders, int word);

// `tiles` lists 0 to count - 1 as they are read.
int order_number(const uint8_t *tiles, int count);

// Fills WORD_BITS shuffles.
void shuffles_fill(Shuffle *shuffles);

#endif
