#include "exact/pushes/colour_table.h"

#include "base/lane.h"
#include "rules/rank.h"

enum { ORDERS_A_STEP = 512, MAX_LINES = 8, WORK_A_NEIGHBOUR = 1, ENTRIES_A_WORK = 32 };

// How many tiles have each colour but the first: four bits each. A fourth colour makes it too high.
enum { TALLIES = 256 };

typedef uint8_t Bytes __attribute__((vector_size(sizeof(Lane)), aligned(1), may_alias));

static int tally_of(Colours colours) {
  return __builtin_popcount(colours & 0x55555555) + 16 * __builtin_popcount(colours & 0xaaaaaaaa) +
         TALLIES * ((colours & colours >> 1 & 0x55555555) != 0);
}

static int count_orders(Colours goal, int tiles) {
  int met[COLOURS] = {0};
  int orders = 1;
  for (int tile = 1; tile <= tiles; tile++, goal >>= 2) orders = orders * tile / ++met[goal & 3];
  return orders;
}

// An order's rank is that of its high half, plus that of its low half among those of equal tally.
static void rank_orders(ColourTable *table, Colours goal, int tiles, int32_t *earlier) {
  int counts[TALLIES] = {0};
  int last[TALLIES] = {0};
  for (int low = 0; low < LOW_HALVES; low++) {
    int tally = tally_of(low);
    if (tally >= TALLIES) continue;
    table->low_ranks[low] = (uint16_t)counts[tally]++;
    earlier[low] = last[tally];
    last[tally] = low;
  }
  int rank = 0;
  for (Colours high = 0; high < 1U << (2 * tiles - LOW_BITS); high++) {
    int tally = tally_of(goal) - tally_of(high);
    if (tally < 0) continue;
    table->high_ranks[high] = rank;
    for (int left = counts[tally], low = last[tally]; left > 0; left--, low = earlier[low]) {
      table->by_rank[rank + left - 1] = high << LOW_BITS | low;
    }
    rank += counts[tally];
  }
}

static void list_turns(ColourTable *table, int axis, int cells) {
  int length = table->lines[!axis];
  for (int at = 0; at < cells; at++) {
    int turned = at % length * table->lines[axis] + at / length;
    for (Colours byte = 0; byte < 256; byte++) {
      table->turns[axis][at / 4][byte] |= (byte >> 2 * (at % 4) & 3) << 2 * turned;
    }
  }
}

static Colours without_cell(Colours colours, int cell) {
  Colours after = ~(Colours)0 << 2 * cell;
  return (colours & ~after) | (colours >> 2 & after);
}

ColourTable *colour_table_hold(const Puzzle *puzzle, ColourGoal goal, Budget *budget) {
  Colours tiles = without_cell(goal.cells, puzzle->home);
  size_t orders = (size_t)count_orders(tiles, puzzle->cells - 1);
  size_t scratch_bytes = sizeof(Colours) * orders + sizeof(int32_t) * LOW_HALVES;
  ColourTable *table = cache_hold(budget, colour_table_key(puzzle, goal), sizeof *table,
                                  orders * (puzzle->rows + puzzle->cols) + scratch_bytes);
  if (!table || table->orders) return table;

  table->orders = (int)orders;
  table->lines[ALONG_ROWS] = puzzle->rows;
  table->lines[ALONG_COLS] = puzzle->cols;
  for (int axis = 0; axis < AXES; axis++) {
    table->distances[axis] =
        pool_zeroed(&table->table.pool, orders * table->lines[axis] + sizeof(Bytes));
    list_turns(table, axis, puzzle->cells);
  }
  table->by_rank = pool_take(&table->table.scratch, scratch_bytes);
  if (!cache_keep_if_whole(budget, table)) return NULL;
  rank_orders(table, tiles, puzzle->cells - 1, (int32_t *)table->by_rank + orders);
  for (unsigned ends = goal.ends; ends; ends &= ends - 1) {
    int end = __builtin_ctz(ends);
    *colour_entry(table, without_cell(goal.cells, end), ALONG_ROWS, end / puzzle->cols) = 1;
  }
  return table;
}

static bool has_byte(const uint8_t *bytes, uint8_t value) {
  Lane equal = (Lane)(*(const Bytes *)bytes == value);
  return equal[0] | equal[1];
}

// Breadth-first search with no queue: the table is read through for each distance. Entries are
// listed first and marked after, so that the reads from memory overlap.
int colour_table_build(ColourTable *table) {
  int axis = table->distance % AXES;
  int lines = table->lines[axis];
  int length = table->lines[!axis];
  int first = table->cursor;
  int end = table->cursor = smaller(table->orders, first + ORDERS_A_STEP);
  const uint8_t *distance = table->distances[axis] + first * lines;
  uint8_t mark = (uint8_t)(table->distance + 1);
  uint16_t listed[ORDERS_A_STEP * MAX_LINES];
  int count = 0;
  for (int at = 0; at < (end - first) * lines; at += sizeof(Bytes)) {
    if (!has_byte(distance + at, mark)) continue;
    for (int index = at; index < at + (int)sizeof(Bytes); index++) {
      listed[count] = (uint16_t)index;
      count += distance[index] == mark;
    }
  }
  while (count && listed[count - 1] >= (end - first) * lines) count--;
  uint8_t *neighbours[ORDERS_A_STEP * MAX_PACKED_CELLS];
  int found = 0;
  for (int index = 0; index < count; index++) {
    Colours colours = table->by_rank[first + listed[index] / lines];
    int line = listed[index] % lines;
    for (int place = 0; place < length; place++) {
      Colours turned = colours_turned(table, colours, axis, line, place);
      neighbours[found++] = colour_entry(table, turned, !axis, place);
    }
  }
  for (int index = 0; index < found; index++) {
    uint8_t *entry = neighbours[index];
    *entry |= (uint8_t)((*entry == 0) * (mark + 1));
  }
  table->has_grown |= count > 0;
  if (end == table->orders) {
    if (!table->has_grown) table_finish(&table->table);
    table->distance++;
    table->cursor = 0;
    table->has_grown = false;
  }
  return found * WORK_A_NEIGHBOUR + (end - first) * lines / ENTRIES_A_WORK + 1;
}
