#include "exact/patterns/orders.h"

#include "rules/rank.h"

enum { WORD_TILES = 4 };

static int word_count(int tiles) { return (factorial(tiles) + WORD_BITS - 1) / WORD_BITS; }

static int most_hops(int tiles, int cols) { return 1 + 2 * tiles * (cols - 1); }

size_t orders_bytes(int tiles, int cols) {
  return sizeof(uint16_t) * most_hops(tiles, cols) * factorial(tiles) +
         sizeof(WordMove) * HOPS * word_count(tiles);
}

void orders_init(Orders *orders, int tiles, int cols, Pool *pool, Pool *scratch) {
  *orders = (Orders){
      .tiles = tiles, .count = factorial(tiles), .words = word_count(tiles), .reach = cols - 1};
  int rows = 1; // the first is for every hop that changes nothing
  for (int from = 0; from < tiles; from++) {
    for (int to = 0; to < tiles; to++) {
      if (from == to || gap(from, to) > orders->reach) continue;
      orders->hop_start[hop_of(from, to)] = rows++ * orders->count;
    }
  }
  orders->after = pool_take(pool, sizeof(uint16_t) * rows * orders->count);
  orders->word_moves = pool_take(scratch, sizeof(WordMove) * HOPS * orders->words);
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
      for (int to = from + 1; to < smaller(orders->tiles, from + 1 + orders->reach); to++) {
        move_tile(tiles, from, to);
        int hopped = order_number(tiles, orders->tiles);
        move_tile(tiles, to, from);
        orders->after[orders->hop_start[hop_of(from, to)] + order] = (uint16_t)hopped;
        orders->after[orders->hop_start[hop_of(to, from)] + hopped] = (uint16_t)order;
        if (order == first) {
          orders->word_moves[hop_of(from, to) * orders->words + word] =
              (WordMove){(uint16_t)(hopped / WORD_BITS), (uint16_t)(hopped % WORD_BITS)};
        }
        if (hopped % WORD_BITS == 0) {
          orders->word_moves[hop_of(to, from) * orders->words + hopped / WORD_BITS] =
              (WordMove){(uint16_t)word, (uint16_t)(order - first)};
        }
      }
    }
  }
}

// A shuffle is named by the order that it makes of the sorted one.
void shuffles_fill(Shuffle *shuffles) {
  for (int shuffle = 0; shuffle < WORD_BITS; shuffle++) {
    uint8_t places[WORD_TILES];
    order_tiles(shuffle, WORD_TILES, places);
    for (int bit = 0; bit < WORD_BITS; bit++) {
      uint8_t before[WORD_TILES];
      uint8_t after[WORD_TILES];
      order_tiles(bit, WORD_TILES, before);
      for (int place = 0; place < WORD_TILES; place++) after[place] = before[places[place]];
      uint32_t moved = 1U << order_number(after, WORD_TILES);
      uint32_t *by_byte = shuffles[shuffle][bit / 8];
      by_byte[0] = 0;
      int high = 1 << (bit % 8);
      for (int low = 0; low < high; low++) by_byte[high + low] = by_byte[low] | moved;
    }
  }
}
