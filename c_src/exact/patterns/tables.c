#include "exact/patterns/tables.h"

#include "exact/patterns/builder.h"

static CellMask homes_of(const Puzzle *puzzle, const uint8_t *group_of, int group) {
  CellMask homes = 0;
  for (int tile = 0; tile < puzzle->cells; tile++)
    homes |= (CellMask)(group_of[tile] == group) << tile;
  return homes;
}

int64_t pattern_tables_cost(const Puzzle *puzzle, int tier) {
  uint8_t group_of[MAX_PACKED_CELLS];
  if (!groups_choose(puzzle, tier, group_of)) return 0;
  int64_t cost = 0;
  for (int group = 0; group < MAX_GROUPS; group++) {
    int tiles = __builtin_popcount(homes_of(puzzle, group_of, group));
    int64_t placements = 1;
    for (int tile = 0; tile < tiles; tile++) placements *= puzzle->cells - tile;
    cost += placements * 4 / 5 + placements / factorial(tiles) * 60;
  }
  return cost;
}

bool pattern_tables_ready(const Puzzle *puzzle, int tier) {
  return cache_is_ready(table_key(PATTERN_TABLES, puzzle, tier));
}

static int row_bytes(int tiles) {
  return (factorial(tiles) + WORD_BITS - 1) / WORD_BITS * WORD_BYTES;
}

// Also writes each group's size and count of layouts.
static size_t measure_tier(const Puzzle *puzzle, int tier, int *tiles, int *layouts) {
  uint8_t group_of[MAX_PACKED_CELLS];
  groups_choose(puzzle, tier, group_of);
  size_t bytes = sizeof(Regions) << puzzle->cells;
  for (int group = 0; group < MAX_GROUPS; group++) {
    tiles[group] = __builtin_popcount(homes_of(puzzle, group_of, group));
    layouts[group] = tiles[group] ? layouts_count(puzzle, tiles[group]) : 0;
    bytes += (size_t)layouts[group] * row_bytes(tiles[group]);
    bytes += orders_bytes(tiles[group], puzzle->cols);
  }
  return bytes + pattern_builder_bytes(tiles, layouts);
}

size_t pattern_tables_bytes(const Puzzle *puzzle, int tier) {
  int tiles[MAX_GROUPS];
  int layouts[MAX_GROUPS];
  return measure_tier(puzzle, tier, tiles, layouts);
}

static const Space *space_for(PatternTables *tables, const Puzzle *puzzle, int tiles, int layouts) {
  for (int index = 0; index < tables->space_count; index++) {
    if (tables->spaces[index].orders.tiles == tiles) return &tables->spaces[index];
  }
  Space *space = &tables->spaces[tables->space_count++];
  space->layouts = layouts;
  orders_init(&space->orders, tiles, puzzle->cols, &tables->table.pool, &tables->table.scratch);
  return space;
}

PatternTables *pattern_tables_hold(const Puzzle *puzzle, int tier, Budget *budget) {
  uint32_t key = table_key(PATTERN_TABLES, puzzle, tier);
  if (cache_find(key)) return cache_hold(budget, key, 0, 0);

  int tiles[MAX_GROUPS];
  int layouts[MAX_GROUPS];
  size_t bytes = measure_tier(puzzle, tier, tiles, layouts);
  PatternTables *tables = cache_hold(budget, key, sizeof *tables, bytes);
  if (!tables) return NULL;

  Pool *pool = &tables->table.pool;
  groups_choose(puzzle, tier, tables->group_of);
  tables->regions = pool_take(pool, sizeof(Regions) << puzzle->cells);
  for (int group = 0; group < MAX_GROUPS && tiles[group]; group++) {
    tables->groups[tables->group_count++] = (Group){
        .homes = homes_of(puzzle, tables->group_of, group),
        .space = space_for(tables, puzzle, tiles[group], layouts[group]),
        .row_bytes = row_bytes(tiles[group]),
        .bits = pool_take(pool, (size_t)layouts[group] * row_bytes(tiles[group])),
    };
  }
  pattern_builder_init(tables);
  if (!table_failed(&tables->table)) return tables;
  cache_let_go(budget, tables);
  return NULL;
}

// Each move of a tile changes the colour of its cell on a chequered board.
static int distance_parity(const Puzzle *puzzle, CellMask cells) {
  int sum = 0;
  for (; cells; cells &= cells - 1) sum += puzzle_distance(puzzle, 0, __builtin_ctz(cells));
  return sum & 1;
}

static int walk_downhill(const PatternTables *tables, const Puzzle *puzzle, const Group *group,
                         GroupState state, int blank) {
  const Orders *orders = &group->space->orders;
  int goal_layout = layout_number(tables->regions[group->homes], puzzle->home);
  int layout = layout_number(tables->regions[state.occupied], blank);
  int low_bits = 2 * group_bit(group, layout, state.order) +
                 distance_parity(puzzle, state.occupied ^ group->homes);
  int distance = 0;
  for (; layout != goal_layout || state.order != 0; distance++) {
    low_bits = (low_bits + 3) % 4;
    LayoutMove moves[MAX_LAYOUT_MOVES];
    CellMask targets[MAX_LAYOUT_MOVES];
    int count = layout_moves(puzzle, tables->regions, state.occupied, layout, moves, targets);
    for (int move = 0; move < count; move++) {
      int order = orders->after[orders->turn_start[moves[move].turn] + state.order];
      if (group_bit(group, moves[move].layout, order) != low_bits / 2) continue;
      layout = moves[move].layout;
      state = (GroupState){.occupied = targets[move], .order = order};
      break;
    }
  }
  return distance;
}

GroupState pattern_tables_measure(const PatternTables *tables, const Puzzle *puzzle, int group,
                                  Packed board, int blank) {
  if (group >= tables->group_count) return (GroupState){0};
  GroupState state = {0};
  uint8_t tiles[MAX_GROUP];
  int count = 0;
  for (int cell = 0; cell < puzzle->cells; cell++) {
    int tile = packed_tile(board, cell);
    if (tables->group_of[tile] != group) continue;
    state.occupied |= 1U << cell;
    tiles[count++] = (uint8_t)place_of(tables->groups[group].homes, tile);
  }
  state.order = order_number(tiles, count);
  state.distance = walk_downhill(tables, puzzle, &tables->groups[group], state, blank);
  return state;
}
