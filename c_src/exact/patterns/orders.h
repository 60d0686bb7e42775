// The orders in which a group's tiles can be read, and how a move changes them.
//
// An order's number has a digit for each tile t: how many lower tiles come after it, weighted by
// t!. So each stretch of 24 numbers, a word, holds the orders that differ only among the lowest
// four tiles. A move takes a whole word to a whole word, which lets the builder work on 24 entries
// at once.
#ifndef SW_ORDERS_H
#define SW_ORDERS_H

#include "exact/patterns/footprints.h"

enum { WORD_BITS = 24, WORD_BYTES = 3 };

// A vertical move makes a tile hop over others, from one place of the order to another.
enum { NO_HOP = 0 };

// Where a hop takes a word.
typedef struct {
  uint16_t byte; // at which the other word starts
  uint16_t shuffle;
} WordHop;

typedef struct {
  int tiles;
  int count;
  int words;
  uint8_t hops[MAX_GROUP_TILES][MAX_GROUP_TILES]; // by the place left and the place reached
  uint16_t *after;                                // at hop * count + order
  WordHop *word_hops;                             // at hop * words + word
} Orders;

size_t orders_bytes(int tiles, int cols);
void orders_init(Orders *orders, int tiles, int cols, Pool *pool);

// Works out every hop of the orders in one word.
void orders_fill(Orders *orders, int word);

// `tiles` lists 0 to count - 1 as they are read.
int order_number(const uint8_t *tiles, int count);

// Takes the bits of a word, a byte at a time, back to where they were before a hop.
typedef uint32_t Shuffle[WORD_BYTES][256];

// Fills WORD_BITS shuffles.
void shuffles_fill(Shuffle *shuffles);

#endif
