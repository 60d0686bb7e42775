#include "exact/patterns/database.h"

#include "rules/rank.h"

#include <assert.h>

static int row_lanes(int tiles) { return lanes_for((size_t)(factorial(tiles) + 7) / 8); }

size_t database_bytes(int tiles, int footprints) {
  return sizeof(Lane) * row_lanes(tiles) * footprints;
}

Database *database_hold(const Puzzle *puzzle, Pattern pattern, int footprints, Budget *budget) {
  int tiles = __builtin_popcount(pattern.homes);
  size_t bytes = database_bytes(tiles, footprints);
  Database *database = cache_hold(budget, database_key(puzzle, pattern), sizeof *database, bytes);
  if (!database || database->bits) return database;

  database->pattern = pattern;
  database->row_lanes = row_lanes(tiles);
  database->bits = pool_take(&database->table.pool, bytes);
  return cache_keep_if_whole(budget, database);
}

int database_distance(const Database *database, const Space *space, uint32_t footprint, int order,
                      int parity) {
  assert(database->table.ready);
  const Orders *orders = &space->orders;
  uint32_t goal =
      (uint32_t)space_footprint(space, database->pattern.homes, database->pattern.blank);
  int level = 2 * database_bit(database, footprint, order) + parity; // its two low bits
  int distance = 0;
  for (; footprint != goal || order != 0; distance++) {
    level = (level + 3) % 4;
    // Some move leads down, and it is the one whose entry is bit 1 of the lower level.
    for (const Link *link = space_links(space, footprint);; link++) {
      if (*link == NO_LINK) continue;
      int after = orders->after[link_hop(*link) * orders->count + order];
      if (database_bit(database, link_footprint(*link), after) != level / 2) continue;
      footprint = link_footprint(*link);
      order = after;
      break;
    }
  }
  return distance;
}
