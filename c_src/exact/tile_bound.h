// A lower bound for puzzles in which few tiles matter: the most moves that some of them need alone.
// For one tile that is a formula. For several it is a tile table, and a search earns tables of more
// and more tiles, which between them hold all that are astray.
#ifndef SW_TILE_BOUND_H
#define SW_TILE_BOUND_H

#include "exact/tile_table.h"

enum { MAX_TILE_TABLES = 3, MAX_BOUND_TILES = MAX_TILE_TABLES * MAX_TABLE_TILES };

typedef struct {
  const Puzzle *puzzle;
  Pool pool;
  Pool scratch;                  // of the table being built
  SwTile tiles[MAX_BOUND_TILES]; // astray at the start, and alike with no others
  int tile_count;                // 0 if there are too many
  int size;                      // how many tiles each table has
  int count;                     // of tables
  int ready;                     // how many of them are built
  TileTable tables[MAX_TILE_TABLES];
  int64_t price; // the work that is still to be done before the next size
} TileBound;

void tile_bound_init(TileBound *bound, const Puzzle *puzzle, Budget *budget);

// Counts a search's work. True if that has earned larger tables, which are then to be built.
bool tile_bound_earn(TileBound *bound, int work);

// Builds a little more, and adds that to `work`. False if there is nothing to build.
bool tile_bound_build(TileBound *bound, int *work);

// Of a board of kinds.
int tile_bound_of(const TileBound *bound, const SwTile *tiles, int blank);

void tile_bound_free(TileBound *bound);

#endif
