// A footprint fixes the parity of its distances, so while one sweep adds distance d, everything
// seen in the neighbouring footprints lies below d. The seen set can therefore serve as the
// frontier too.
#include "exact/patterns/builder.h"

#include <string.h>

enum { STEP_WORK = 8000, MAX_WORDS = 1680, MOVES_A_FOOTPRINT = 12 };

typedef enum { LIST_ORDERS, LIST_FOOTPRINTS, LIST_MOVES, SWEEP } Stage;

typedef struct {
  uint8_t grew; // 1 + the last distance added; 0 before the first
  uint8_t due;  // the distance at which it may grow again
  bool full;
} Progress;

typedef struct PatternBuilder {
  Stage stage;
  int item;   // the space, or in SWEEP the group
  int cursor; // the word, the mask or the footprint; 0 at an item's start
  int count;  // of footprints so far
  int distance;
  bool grew; // in this sweep
  uint32_t *seen;
  Progress *progress;
  Shuffle shuffles[WORD_BITS];
} PatternBuilder;

static size_t pattern_builder_bytes(const int *tiles, const int *footprints) {
  size_t seen = 0;
  size_t bytes = sizeof(PatternBuilder);
  for (int group = 0; group < MAX_GROUPS; group++) {
    size_t words = (size_t)footprints[group] * (factorial(tiles[group]) / WORD_BITS + 1);
    if (words > seen) seen = words;
    bytes += (sizeof(FootprintMove) * MOVES_A_FOOTPRINT + sizeof(int) + sizeof(Progress)) *
             footprints[group];
  }
  return bytes + sizeof(uint32_t) * seen;
}

static void pattern_builder_init(PatternTables *tables) {
  Pool *scratch = &tables->table.scratch;
  int words = 0;
  int footprints = 0;
  for (int index = 0; index < tables->space_count; index++) {
    Space *space = &tables->spaces[index];
    space->first_move = pool_take(scratch, sizeof(int) * (space->footprints + 1));
    space->moves =
        pool_take(scratch, sizeof(FootprintMove) * MOVES_A_FOOTPRINT * space->footprints);
    words = larger(words, space->footprints * space->orders.words);
    footprints = larger(footprints, space->footprints);
  }
  PatternBuilder *builder = tables->builder = pool_zeroed(scratch, sizeof *builder);
  if (!builder) return;
  builder->seen = pool_take(scratch, sizeof(uint32_t) * words);
  builder->progress = pool_take(scratch, sizeof(Progress) * footprints);
  shuffles_fill(builder->shuffles);
}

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

// Also writes each group's size and count of footprints.
static size_t measure_tier(const Puzzle *puzzle, int tier, int *tiles, int *footprints) {
  uint8_t group_of[MAX_PACKED_CELLS];
  groups_choose(puzzle, tier, group_of);
  size_t bytes = sizeof(Regions) << puzzle->cells;
  for (int group = 0; group < MAX_GROUPS; group++) {
    tiles[group] = __builtin_popcount(homes_of(puzzle, group_of, group));
    footprints[group] = tiles[group] ? footprints_count(puzzle, tiles[group]) : 0;
    bytes += (size_t)footprints[group] * row_bytes(tiles[group]);
    bytes += orders_bytes(tiles[group], puzzle->cols);
  }
  return bytes + pattern_builder_bytes(tiles, footprints);
}

size_t pattern_tables_bytes(const Puzzle *puzzle, int tier) {
  int tiles[MAX_GROUPS];
  int footprints[MAX_GROUPS];
  return measure_tier(puzzle, tier, tiles, footprints);
}

static const Space *space_for(PatternTables *tables, const Puzzle *puzzle, int tiles,
                              int footprints) {
  for (int index = 0; index < tables->space_count; index++) {
    if (tables->spaces[index].orders.tiles == tiles) return &tables->spaces[index];
  }
  Space *space = &tables->spaces[tables->space_count++];
  space->footprints = footprints;
  orders_init(&space->orders, tiles, puzzle->cols, &tables->table.pool, &tables->table.scratch);
  return space;
}

PatternTables *pattern_tables_hold(const Puzzle *puzzle, int tier, Budget *budget) {
  uint32_t key = table_key(PATTERN_TABLES, puzzle, tier);
  if (cache_find(key)) return cache_hold(budget, key, 0, 0);

  int tiles[MAX_GROUPS];
  int footprints[MAX_GROUPS];
  size_t bytes = measure_tier(puzzle, tier, tiles, footprints);
  PatternTables *tables = cache_hold(budget, key, sizeof *tables, bytes);
  if (!tables) return NULL;

  Pool *pool = &tables->table.pool;
  groups_choose(puzzle, tier, tables->group_of);
  tables->regions = pool_take(pool, sizeof(Regions) << puzzle->cells);
  for (int group = 0; group < MAX_GROUPS && tiles[group]; group++) {
    tables->groups[tables->group_count++] = (Group){
        .homes = homes_of(puzzle, tables->group_of, group),
        .space = space_for(tables, puzzle, tiles[group], footprints[group]),
        .row_bytes = row_bytes(tiles[group]),
        .bits = pool_take(pool, (size_t)footprints[group] * row_bytes(tiles[group])),
    };
  }
  pattern_builder_init(tables);
  if (!table_failed(&tables->table)) return tables;
  cache_let_go(budget, tables);
  return NULL;
}

static void next_item(PatternBuilder *builder, int items) {
  builder->cursor = builder->count = builder->distance = 0;
  if (++builder->item < items) return;
  builder->item = 0;
  builder->stage++;
}

static int list_orders(PatternTables *tables) {
  PatternBuilder *builder = tables->builder;
  Orders *orders = &tables->spaces[builder->item].orders;
  orders_fill(orders, builder->cursor++);
  if (builder->cursor == orders->words) next_item(builder, tables->space_count);
  return 1000;
}

// One mask of LIST_FOOTPRINTS or LIST_MOVES.
static int list_mask(PatternTables *tables, const Puzzle *puzzle) {
  PatternBuilder *builder = tables->builder;
  Space *space = &tables->spaces[builder->item];
  CellMask mask = builder->cursor ? (CellMask)builder->cursor : (1U << space->orders.tiles) - 1;
  int footprint = builder->count;
  tables->regions[mask] = regions_find(puzzle, mask, &builder->count);
  space->first_move[0] = 0;
  for (; builder->stage == LIST_MOVES && footprint < builder->count; footprint++) {
    int first = space->first_move[footprint];
    space->first_move[footprint + 1] =
        first +
        footprint_moves(puzzle, tables->regions, mask, footprint, space->moves + first, NULL);
  }
  builder->cursor = (int)next_cell_mask(mask);
  if (builder->cursor >> puzzle->cells) next_item(builder, tables->space_count);
  return 20;
}

static void gather(const PatternBuilder *builder, const Orders *orders, FootprintMove move,
                   uint32_t *restrict found) {
  int words = orders->words;
  const uint32_t *seen = builder->seen + (size_t)move.footprint * words;
  if (!orders->hop_start[move.hop]) {
    for (int word = 0; word < words; word++) found[word] |= seen[word];
    return;
  }
  int back = hop_of(move.hop % MAX_GROUP_TILES, move.hop / MAX_GROUP_TILES);
  const WordMove *word_moves = orders->word_moves + (size_t)back * words;
  for (int word = 0; word < words; word++) {
    const Shuffle *shuffle = &builder->shuffles[word_moves[word].shuffle];
    uint32_t bits = seen[word];
    found[word_moves[word].word] |=
        (*shuffle)[0][bits & 255] | (*shuffle)[1][bits >> 8 & 255] | (*shuffle)[2][bits >> 16];
  }
}

// Records the orders in `found` that are new to the footprint. Spoils `found`.
static void record(PatternBuilder *builder, const Group *group, int footprint,
                   uint32_t *restrict found) {
  const Space *space = group->space;
  int words = space->orders.words;
  uint32_t *seen = builder->seen + (size_t)footprint * words;
  uint8_t *bits = group->bits + (size_t)footprint * group->row_bytes;
  Progress *progress = &builder->progress[footprint];
  if (!progress->grew) {
    memset(seen, 0, sizeof *seen * words);
    memset(bits, 0, (size_t)group->row_bytes);
  }
  uint32_t any = 0;
  uint32_t all = UINT32_MAX;
  for (int word = 0; word < words; word++) {
    any |= found[word] &= ~seen[word];
    all &= seen[word] |= found[word];
  }
  if (!any) return;
  for (int word = 0; builder->distance & 2 && word < words; word++, bits += WORD_BYTES) {
    for (int byte = 0; byte < WORD_BYTES; byte++)
      bits[byte] |= (uint8_t)(found[word] >> (8 * byte));
  }
  builder->grew = true;
  progress->grew = (uint8_t)(builder->distance + 1);
  progress->full = __builtin_popcount(all) == smaller(WORD_BITS, space->orders.count);
  for (int move = space->first_move[footprint]; move < space->first_move[footprint + 1]; move++) {
    builder->progress[space->moves[move].footprint].due = progress->grew;
  }
}

static int grow_footprint(PatternTables *tables, const Group *group, int footprint) {
  PatternBuilder *builder = tables->builder;
  const Space *space = group->space;
  uint32_t found[MAX_WORDS];
  memset(found, 0, sizeof *found * space->orders.words);
  found[0] = builder->distance == 0;
  int passes = 2;
  for (int move = space->first_move[footprint]; move < space->first_move[footprint + 1]; move++) {
    bool fresh = builder->progress[space->moves[move].footprint].grew == builder->distance;
    if (!fresh || builder->distance == 0) continue;
    gather(builder, &space->orders, space->moves[move], found);
    passes++;
  }
  record(builder, group, footprint, found);
  return passes * (space->orders.words + 10) / 8;
}

static int sweep(PatternTables *tables, const Puzzle *puzzle) {
  PatternBuilder *builder = tables->builder;
  const Group *group = &tables->groups[builder->item];
  int footprints = group->space->footprints;
  int work = 1;
  if (builder->distance == 0) {
    memset(builder->progress, 0, sizeof(Progress) * footprints);
    grow_footprint(tables, group, footprint_number(tables->regions[group->homes], puzzle->home));
    builder->cursor = footprints;
  }
  for (; builder->cursor < footprints && work < STEP_WORK; builder->cursor++) {
    Progress progress = builder->progress[builder->cursor];
    if (progress.due != builder->distance || progress.full) continue;
    work += grow_footprint(tables, group, builder->cursor);
  }
  if (builder->cursor < footprints) return work;
  builder->cursor = 0;
  builder->distance++;
  if (!builder->grew) next_item(builder, tables->group_count);
  builder->grew = false;
  return work;
}

int pattern_builder_step(PatternTables *tables, const Puzzle *puzzle) {
  const PatternBuilder *builder = tables->builder;
  int work = 0;
  while (work < STEP_WORK) {
    if (builder->stage == LIST_ORDERS) {
      work += list_orders(tables);
    } else if (builder->stage < SWEEP) {
      work += list_mask(tables, puzzle);
    } else if (builder->stage == SWEEP) {
      work += sweep(tables, puzzle);
    } else {
      tables->builder = NULL;
      table_finish(&tables->table);
      break;
    }
  }
  return work;
}
