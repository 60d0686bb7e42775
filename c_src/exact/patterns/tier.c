#include "exact/patterns/tier.h"

#include "exact/patterns/builder.h"
#include "rules/rank.h"

#include <assert.h>

enum { ORIENTATIONS = 8 };

// What building costs, for each set of cells that a group can occupy.
enum { SPACE_WORK = 40, DATABASE_WORK = 100, ORDERS_A_WORK = 2 };

static CellMask oriented_mask(const Puzzle *puzzle, Orientation orientation, CellMask cells) {
  CellMask mask = 0;
  for (; cells; cells &= cells - 1) {
    mask |= 1U << puzzle_oriented_cell(puzzle, orientation, __builtin_ctz(cells));
  }
  return mask;
}

// Of all the ways to see the group, the one with the least key.
static void orient(Group *group, const Puzzle *puzzle, CellMask homes) {
  Plane plane = plane_of(puzzle);
  CellMask region = flood(&plane, 1U << puzzle->home, plane.all ^ homes);
  for (int way = 0; way < (puzzle->rows == puzzle->cols ? ORIENTATIONS : ORIENTATIONS / 2); way++) {
    Orientation orientation = {way & 1, way & 2, way & 4};
    Pattern pattern = {oriented_mask(puzzle, orientation, homes),
                       __builtin_ctz(oriented_mask(puzzle, orientation, region))};
    if (way && database_key(puzzle, pattern) >= database_key(puzzle, group->pattern)) continue;
    group->orientation = orientation;
    group->pattern = pattern;
  }
}

bool tier_plan(Tier *tier, const Puzzle *puzzle, int number) {
  Grouping groupings[MAX_GROUPINGS];
  *tier = (Tier){.puzzle = puzzle, .groupings = groupings_of(puzzle, number, groupings)};
  for (int grouping = 0; grouping < tier->groupings; grouping++) {
    for (int index = 0; index < MAX_GROUPS && groupings[grouping].groups[index]; index++) {
      Group *group = &tier->groups[tier->group_count++];
      *group = (Group){.grouping = grouping, .index = index};
      orient(group, puzzle, groupings[grouping].groups[index]);
    }
  }
  return tier->groupings > 0;
}

static int tiles_of(const Group *group) { return __builtin_popcount(group->pattern.homes); }

// Of the groups that share a space or a database, the first holds it and pays for it.
static const Group *first_with_space(const Tier *tier, const Group *group) {
  const Group *first = tier->groups;
  while (tiles_of(first) != tiles_of(group)) first++;
  return first;
}

static const Group *first_with_database(const Tier *tier, const Group *group) {
  const Group *first = tier->groups;
  while (first->pattern.homes != group->pattern.homes ||
         first->pattern.blank != group->pattern.blank) {
    first++;
  }
  return first;
}

int64_t tier_cost(const Tier *tier) {
  const Puzzle *puzzle = tier->puzzle;
  int64_t cost = 0;
  for (const Group *group = tier->groups; group < tier->groups + tier->group_count; group++) {
    int tiles = tiles_of(group);
    int64_t masks = 1;
    for (int tile = 0; tile < tiles; tile++) masks = masks * (puzzle->cells - tile) / (tile + 1);
    if (first_with_space(tier, group) == group && !cache_is_ready(space_key(puzzle, tiles))) {
      cost += masks * SPACE_WORK;
    }
    if (first_with_database(tier, group) == group &&
        !cache_is_ready(database_key(puzzle, group->pattern))) {
      cost += masks * (DATABASE_WORK + factorial(tiles) / ORDERS_A_WORK);
    }
  }
  return cost;
}

static int footprints_of(const Tier *tier, const Group *group) {
  return footprints_count(tier->puzzle, tiles_of(group));
}

// Databases are built one after another, so only the largest builder counts.
static size_t building_bytes(const Tier *tier) {
  size_t most = 0;
  for (const Group *group = tier->groups; group < tier->groups + tier->group_count; group++) {
    if (cache_is_ready(database_key(tier->puzzle, group->pattern))) continue;
    size_t bytes = builder_bytes(tiles_of(group), footprints_of(tier, group));
    if (bytes > most) most = bytes;
  }
  return most;
}

size_t tier_bytes(const Tier *tier) {
  size_t bytes = building_bytes(tier);
  for (const Group *group = tier->groups; group < tier->groups + tier->group_count; group++) {
    int tiles = tiles_of(group);
    int footprints = footprints_of(tier, group);
    if (first_with_space(tier, group) == group) {
      bytes += sizeof(Space) + space_bytes(tier->puzzle, tiles, footprints);
    }
    if (first_with_database(tier, group) == group) {
      bytes += sizeof(Database) + database_bytes(tiles, footprints);
    }
  }
  return bytes;
}

// With `cached_only`, it takes only what exists, so that making room for the rest spares that.
static bool hold_group(Tier *tier, Group *group, bool cached_only) {
  const Puzzle *puzzle = tier->puzzle;
  int tiles = tiles_of(group);
  if (!group->space && (!cached_only || cache_find(space_key(puzzle, tiles)))) {
    const Group *first = first_with_space(tier, group);
    group->space = first != group
                       ? first->space
                       : space_hold(puzzle, tiles, footprints_of(tier, group), tier->budget);
    if (!group->space) return false;
  }
  if (group->database || (cached_only && !cache_find(database_key(puzzle, group->pattern)))) {
    return true;
  }
  const Group *first = first_with_database(tier, group);
  group->database = first != group ? first->database
                                   : database_hold(puzzle, group->pattern,
                                                   footprints_of(tier, group), tier->budget);
  return group->database;
}

bool tier_hold(Tier *tier, Budget *budget) {
  assert(tier->groupings > 0 && !tier->budget);
  size_t bytes = building_bytes(tier);
  if (!budget_charge(budget, bytes)) return false;
  tier->budget = budget;
  tier->building_bytes = bytes;
  for (int turn = 0; turn < 2 * tier->group_count; turn++) {
    if (hold_group(tier, &tier->groups[turn % tier->group_count], turn < tier->group_count))
      continue;
    tier_let_go(tier);
    return false;
  }
  return true;
}

static void stop_building(Tier *tier) {
  tier->budget->used -= tier->building_bytes;
  tier->building_bytes = 0;
}

void tier_let_go(Tier *tier) {
  if (!tier->budget) return;
  stop_building(tier);
  for (Group *group = tier->groups; group < tier->groups + tier->group_count; group++) {
    if (first_with_space(tier, group) == group) cache_let_go(tier->budget, group->space);
    if (first_with_database(tier, group) == group) cache_let_go(tier->budget, group->database);
  }
  *tier = (Tier){0};
}

int tier_build(Tier *tier) {
  assert(tier->budget);
  for (Group *group = tier->groups; group < tier->groups + tier->group_count; group++) {
    Database *database = group->database;
    if (!group->space->table.ready) return space_build(group->space, tier->puzzle);
    if (database->table.ready) continue;
    if (table_failed(&database->table)) return SW_NO_MEMORY;
    if (!database->builder) cache_trim(tier->budget->limit - tier->building_bytes);
    return database_build(database, group->space, tier->puzzle);
  }
  stop_building(tier);
  return 0;
}
