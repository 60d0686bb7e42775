#include "exact/tile_bound.h"

#include <assert.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

// Tables all but end a search, so they are built once it has done an eighth of their work.
enum { COST_OVER_PRICE = 8 };

static int tables_for(const TileBound *bound, int size) {
  assert(size > 0);
  return (bound->tile_count + size - 1) / size;
}

// The least size above the present one at which few enough tables hold all the tiles.
static int next_size(const TileBound *bound) {
  return larger(bound->size + 1, tables_for(bound, MAX_TILE_TABLES));
}

static void price_next(TileBound *bound) {
  int size = next_size(bound);
  int64_t cost = size > bound->tile_count ? 0 : tile_table_cost(bound->puzzle, size);
  bound->price = cost ? tables_for(bound, size) * cost / COST_OVER_PRICE : INT64_MAX;
}

void tile_bound_init(TileBound *bound, const Puzzle *puzzle, Budget *budget) {
  *bound = (TileBound){
      .puzzle = puzzle, .pool = {.budget = budget}, .scratch = {.budget = budget}, .size = 1};
  uint16_t members[SW_MAX_CELLS];
  memset(members, 0, sizeof *members * puzzle->cells);
  for (int tile = 0; tile < puzzle->cells; tile++) members[puzzle_kind(puzzle, tile)]++;
  int count = 0;
  for (int tile = 0; puzzle->kinds && tile < puzzle->cells; tile++) {
    if (tile == puzzle->home || members[puzzle->kinds[tile]] > 1 || puzzle->tiles[tile] == tile)
      continue;
    if (count < MAX_BOUND_TILES) bound->tiles[count] = (SwTile)tile;
    count++;
  }
  bound->tile_count = count > MAX_BOUND_TILES ? 0 : count;
  price_next(bound);
}

bool tile_bound_earn(TileBound *bound, int work) {
  bound->price -= work;
  if (bound->price > 0) return false;
  tile_bound_free(bound);
  bound->size = next_size(bound);
  bound->count = tables_for(bound, bound->size);
  price_next(bound);
  return true;
}

bool tile_bound_build(TileBound *bound, int *work) {
  if (bound->ready == bound->count) return false;
  TileTable *table = &bound->tables[bound->ready];
  if (!bound->scratch.allocations) {
    int first = smaller(bound->ready * bound->size, bound->tile_count - bound->size);
    tile_table_init(table, bound->puzzle, bound->tiles + first, bound->size, &bound->pool,
                    &bound->scratch);
    *work += table->placements;
    if (bound->pool.failed || bound->scratch.failed) tile_bound_free(bound);
  } else if (!tile_table_build(table, bound->puzzle->cells, work)) {
    pool_clear(&bound->scratch);
    bound->ready++;
  }
  return true;
}

// The moves that take a tile `ahead` steps along one axis, beginning with one of those, and `aside`
// steps along the other. The blank is `front` cells before the tile, and `off` cells to its side.
// A step that turns takes 3 moves, and one straight on 5, or 4 pushes.
static int carry_from(bool pushes, int ahead, int aside, int front, int off) {
  // The blank goes to the cell before the tile, round it if need be, and the tile moves.
  int first = gap(front, 1) + off + 2 * (!off && front < 0) + 1;
  if (pushes) first = off ? 2 + (front <= 0) : 1 + 3 * (front < 0);
  int straight = larger(0, larger(ahead - 1 - aside, aside - ahead));
  return first + 3 * (ahead + aside - 1) + (pushes ? 1 : 2) * straight;
}

static int carry(const Puzzle *puzzle, int tile, int cell, int blank) {
  const Cell *grid = puzzle->grid;
  const int way[] = {grid[tile].row - grid[cell].row, grid[tile].col - grid[cell].col};
  const int to_blank[] = {grid[blank].row - grid[cell].row, grid[blank].col - grid[cell].col};
  int least = tile == cell ? 0 : INT_MAX;
  for (int axis = 0; axis < 2; axis++) {
    if (!way[axis]) continue;
    int front = way[axis] > 0 ? to_blank[axis] : -to_blank[axis];
    least = smaller(least, carry_from(puzzle->pushes, abs(way[axis]), abs(way[!axis]), front,
                                      abs(to_blank[!axis])));
  }
  return least;
}

int tile_bound_of(const TileBound *bound, const SwTile *tiles, int blank) {
  if (!bound->tile_count) return 0;
  int cells = bound->puzzle->cells;
  SwTile cell_of[SW_MAX_CELLS];
  board_invert(cells, tiles, cell_of);
  int most = 0;
  for (int index = 0; index < bound->ready; index++) {
    most = larger(most, tile_table_lookup(&bound->tables[index], cells, cell_of, blank));
  }
  // A table knows at least as much as the formula.
  for (int index = 0; !bound->ready && index < bound->tile_count; index++) {
    int tile = bound->tiles[index];
    most = larger(most, carry(bound->puzzle, tile, cell_of[tile], blank));
  }
  return most;
}

void tile_bound_free(TileBound *bound) {
  pool_clear(&bound->pool);
  pool_clear(&bound->scratch);
  bound->count = bound->ready = 0;
  bound->price = INT64_MAX;
}
