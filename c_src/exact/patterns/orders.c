#include "exact/patterns/orders.h"

#include "rules/rank.h"

#include <assert.h>

enum { WORD_TILES = 4 };

static int word_count(int tiles) { return (factorial(tiles) + WORD_BITS - 1) / WORD_BITS; }

static int most_hops(int tiles, int cols) { return 1 + 2 * tiles * (cols - 1); }

size_t orders_bytes(int tiles, int cols) {
  return most_hops(tiles, cols) *
         (sizeof(uint16_t) * factorial(tiles) + sizeof(WordHop) * word_count(tiles));
}

void orders_init(Orders *orders, int tiles, int cols, Pool *pool) {
  assert(tiles >= 1 && tiles <= MAX_GROUP_TILES);
  *orders = (Orders){.tiles = tiles, .count = factorial(tiles), .words = word_count(tiles)};
  int hops = NO_HOP + 1;
  for (int from = 0; from < tiles; from++) {
    for (int to = 0; to < tiles; to++) {
      if (from != to && gap(from, to) < cols) orders->hops[from][to] = (uint8_t)hops++;
    }
  }
  orders->after = pool_take(pool, sizeof(uint16_t) * hops * orders->count);
  orders->word_hops = pool_take(pool, sizeof(WordHop) * hops * orders->words);
}

int order_number(const uint8_t *tiles, int count) {
  static const int weight[MAX_GROUP_TILES] = {1, 1, 2, 6, 24, 120, 720, 5040};
  int number = 0;
  unsigned later = 0;
  for (int place = count - 1; place >= 0; place--) {
    unsigned bit = 1U << tiles[place];
    number += __builtin_popcount(later & (bit - 1)) * weight[tiles[place]];
    later |= bit;
  }
  return number;
}

static void move_tile(uint8_t *tiles, int from, int to) {
  uint8_t tile = tiles[from];
  for (int step = from < to ? 1 : -1; from != to; from += step) tiles[from] = tiles[from + step];
  tiles[to] = tile;
}

static void order_tiles(int number, int count, uint8_t *tiles) {
  for (int tile = 0; tile < count; tile++) {
    tiles[tile] = (uint8_t)tile;
    move_tile(tiles, tile, tile - number % (tile + 1));
    number /= tile + 1;
  }
}

void orders_fill(Orders *orders, int word) {
  int first = word * WORD_BITS;
  for (int order = first; order < smaller(first + WORD_BITS, orders->count); order++) {
    uint8_t tiles[MAX_GROUP_TILES];
    order_tiles(order, orders->tiles, tiles);
    orders->after[order] = (uint16_t)order;
    for (int from = 0; from < orders->tiles; from++) {
      for (int to = 0; to < orders->tiles; to++) {
        int hop = orders->hops[from][to];
        if (hop == NO_HOP) continue;
        move_tile(tiles, from, to);
        int after = order_number(tiles, orders->tiles);
        move_tile(tiles, to, from);
        orders->after[hop * orders->count + order] = (uint16_t)after;
        if (order != first) continue;
        orders->word_hops[hop * orders->words + word] =
            (WordHop){(uint16_t)(after / WORD_BITS * WORD_BYTES), (uint16_t)(after % WORD_BITS)};
      }
    }
  }
}

// A shuffle is named by the order that its hop makes of the sorted one.
void shuffles_fill(Shuffle *shuffles) {
  for (int shuffle = 0; shuffle < WORD_BITS; shuffle++) {
    uint8_t places[WORD_TILES];
    order_tiles(shuffle, WORD_TILES, places);
    for (int bit = 0; bit < WORD_BITS; bit++) {
      uint8_t before[WORD_TILES];
      uint8_t after[WORD_TILES];
      order_tiles(bit, WORD_TILES, after);
      for (int place = 0; place < WORD_TILES; place++) before[places[place]] = after[place];
      uint32_t moved = 1U << order_number(before, WORD_TILES);
      uint32_t *by_byte = shuffles[shuffle][bit / 8];
      by_byte[0] = 0;
      int high = 1 << (bit % 8);
      for (int low = 0; low < high; low++) by_byte[high + low] = by_byte[low] | moved;
    }
  }
}
