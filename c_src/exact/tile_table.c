#include "exact/tile_table.h"

#include <string.h>

enum { WORK_AN_ENTRY = 2, RUNS_A_STEP = 128, WORK_AN_EXPANSION = 4, PLACEMENTS_A_WORK = 8 };

static int placements_of(const Puzzle *puzzle, int count) {
  int placements = 1;
  while (count-- > 0) placements *= puzzle->cells;
  return placements;
}

int tile_table_cost(const Puzzle *puzzle, int count) {
  if (puzzle->pushes || puzzle->cells > MAX_TILE_TABLE_CELLS || count > MAX_TABLE_TILES) return 0;
  return WORK_AN_ENTRY * placements_of(puzzle, count) * puzzle->cells;
}

void tile_table_init(TileTable *table, const Puzzle *puzzle, const SwTile *tiles, int count,
                     Pool *pool, Pool *scratch) {
  int placements = placements_of(puzzle, count);
  size_t bytes = sizeof(uint32_t) * placements;
  *table = (TileTable){.count = count,
                       .placements = placements,
                       .distances = pool_take(pool, (size_t)placements * puzzle->cells),
                       .met = pool_zeroed(scratch, bytes),
                       .reached = {pool_zeroed(scratch, bytes), pool_zeroed(scratch, bytes)}};
  if (scratch->failed) return;
  memcpy(table->tiles, tiles, sizeof(SwTile) * count);
  int homes = 0;
  while (count-- > 0) homes = homes * puzzle->cells + tiles[count];
  for (int cell = 0; cell < puzzle->cells; cell++) {
    table->reached[0][homes] |= (uint32_t)puzzle_is_free(puzzle, cell) << cell;
    for (int direction = 0; direction < DIRECTIONS; direction++) {
      int source = puzzle->grid[cell].source[direction];
      if (source != NO_CELL) table->beside[cell] |= 1U << source;
    }
  }
}

// Expands a run of placements that differ only in the first tile's cell. Returns how many had news.
static int expand_run(TileTable *table, int cells, int first) {
  uint32_t *reached = table->reached[table->distance % 2];
  uint32_t *next = table->reached[1 - table->distance % 2];
  uint8_t distance = (uint8_t)smaller(table->distance, UINT8_MAX);
  int count = table->count;
  int cell_of[MAX_TABLE_TILES];
  for (int at = 1, rest = first; at < count; at++) cell_of[at] = (rest /= cells) % cells;
  int expanded = 0;
  for (int placement = first; placement < first + cells; placement++) {
    uint32_t blanks = reached[placement] & ~table->met[placement];
    if (!blanks) continue;
    expanded++;
    table->met[placement] |= blanks;
    uint32_t sources = 0;
    for (uint32_t left = blanks; left; left &= left - 1) {
      table->distances[placement * cells + __builtin_ctz(left)] = distance;
      sources |= table->beside[__builtin_ctz(left)];
    }
    cell_of[0] = placement - first;
    for (int at = 0, unit = 1; at < count; at++, unit *= cells) {
      int cell = cell_of[at];
      sources &= ~(1U << cell);
      for (uint32_t left = blanks & table->beside[cell]; left; left &= left - 1) {
        next[placement + (__builtin_ctz(left) - cell) * unit] |= 1U << cell;
      }
    }
    next[placement] |= sources;
  }
  return expanded;
}

// Breadth-first search with no queue: the placements are read through for each distance.
bool tile_table_build(TileTable *table, int cells, int *work) {
  int end = smaller(table->placements, table->cursor + RUNS_A_STEP * cells);
  *work += (end - table->cursor) / PLACEMENTS_A_WORK;
  for (; table->cursor < end; table->cursor += cells) {
    int expanded = expand_run(table, cells, table->cursor);
    table->has_grown |= expanded > 0;
    *work += WORK_AN_EXPANSION * expanded;
  }
  if (end < table->placements) return true;
  bool has_grown = table->has_grown;
  table->distance++;
  table->cursor = 0;
  table->has_grown = false;
  return has_grown;
}
