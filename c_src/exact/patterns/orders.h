// The orders in which a group's tiles can be read, and how a move changes them.
//
// An order's number has a digit for each tile t: how many lower tiles come after it, weighted by
// t!. So each run of 24 numbers, a word, holds the orders that differ only among the lowest four
// tiles. A move takes a whole word to a whole word, which lets the builder work on 24 entries at
// once.
#ifndef SW_PATTERN_ORDERS_H
#define SW_PATTERN_ORDERS_H

#include "base/memory.h"

#include <stdint.h>

enum { MAX_GROUP = 8, WORD_BITS = 24, WORD_BYTES = 3 };

// A turn takes the tile at one place of the order to another. A horizontal move is no turn at all.
enum { TURNS = MAX_GROUP * MAX_GROUP };
static inline int turn_of(int from, int to) { return from * MAX_GROUP + to; }

// What a turn does to the bits of a word, a byte at a time.
typedef uint32_t Shuffle[WORD_BYTES][256];

// Where a turn takes a word.
typedef struct {
  uint16_t word;
  uint16_t shuffle; // in Shuffles
} WordMove;

typedef struct {
  int tiles;
  int count;
  int words;
  int reach;            // the most places that a turn can span
  uint16_t *after;      // at turn_start[turn] + order: the order after the turn
  WordMove *word_moves; // at turn * words + word; for building only
  int turn_start[TURNS];
} Orders;

size_t orders_bytes(int tiles, int cols);
void orders_init(Orders *orders, int tiles, int cols, Pool *pool, Pool *scratch);

// Works out every turn of the orders in one word.
void orders_fill(Orders *orders, int word);

// `tiles` lists 0 to count - 1 as they are read.
int order_number(const uint8_t *tiles, int count);

// Fills WORD_BITS shuffles.
void shuffles_fill(Shuffle *shuffles);

#endif
