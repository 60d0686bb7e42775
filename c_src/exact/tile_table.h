// The slides that a few tiles need to get home, from any cells and with the blank on any cell.
//
// Unlike a pattern database it counts the slides of all other tiles too. So two cannot be added,
// but one knows what it costs to bring the blank round, which is most of the work where few tiles
// matter.
#ifndef SW_TILE_TABLE_H
#define SW_TILE_TABLE_H

#include "rules/puzzle.h"

enum { MAX_TABLE_TILES = 4, MAX_TILE_TABLE_CELLS = 32 };

// A placement is a number with a digit for each tile's cell, in base `cells`.
typedef struct {
  int count;
  SwTile tiles[MAX_TABLE_TILES];
  int placements;
  uint8_t *distances; // by placement, then the blank's cell

  // While building. Each of these holds cells of the blank, a bit each.
  uint32_t beside[MAX_TILE_TABLE_CELLS]; // by cell
  uint32_t *met;                         // by placement
  uint32_t *reached[2];                  // by placement, at even and at odd distances
  int distance;                          // being expanded
  int cursor;
  bool has_grown;
} TileTable;

// About the work of building one of `count` tiles, or 0 where there can be none.
int tile_table_cost(const Puzzle *puzzle, int count);

// The tiles are alike with no others. A failure shows in the pools.
void tile_table_init(TileTable *table, const Puzzle *puzzle, const SwTile *tiles, int count,
                     Pool *pool, Pool *scratch);

// Builds a little more, and adds that to `work`. False once it is ready.
bool tile_table_build(TileTable *table, int cells, int *work);

// `cell_of` is by tile.
static inline int tile_table_lookup(const TileTable *table, int cells, const SwTile *cell_of,
                                    int blank) {
  int placement = 0;
  for (int at = table->count - 1; at >= 0; at--)
    placement = placement * cells + cell_of[table->tiles[at]];
  return table->distances[placement * cells + blank];
}

#endif
