// A footprint fixes the parity of its distances, so while one sweep adds distance d, everything
// seen in the neighbouring footprints lies below d. The seen set can therefore serve as the
// frontier too.
#include "exact/patterns/builder.h"

#include <assert.h>
#include <string.h>

enum { STEP_WORK = 8000, MAX_ROW_LANES = 315, WORK_A_ROW = 6, FOOTPRINTS_A_WORK = 6 };

typedef struct {
  uint8_t grew; // 1 + the last distance added; 0 before the first
  uint8_t due;  // the distance at which it may grow again
  bool full;
} Progress;

typedef struct Builder {
  int distance;
  int goal_level;
  int cursor; // the footprint
  bool grew;  // in this sweep
  Lane *seen;
  Progress *progress;
  Shuffle shuffles[WORD_BITS];
} Builder;

size_t builder_bytes(int tiles, int footprints) {
  return sizeof(Builder) + database_bytes(tiles, footprints) + sizeof(Progress) * footprints;
}

// Adds to `found` the orders that the link takes to one that has been seen.
static void gather(const Database *database, const Orders *orders, Link link,
                   Lane *restrict found) {
  const Builder *builder = database->builder;
  int lanes = database->row_lanes;
  const Lane *seen = builder->seen + (size_t)link_footprint(link) * lanes;
  Lane shuffled[MAX_ROW_LANES + 1];
  if (link_hop(link) != NO_HOP) {
    const WordHop *hop = orders->word_hops + (size_t)link_hop(link) * orders->words;
    const WordHop *end = hop + orders->words;
    shuffled[lanes - 1] = (Lane){0};
    // Each word is written as four bytes, and the next one covers the fourth.
    for (uint8_t *word = (uint8_t *)shuffled; hop < end; hop++, word += WORD_BYTES) {
      const Shuffle *shuffle = &builder->shuffles[hop->shuffle];
      const uint8_t *bytes = (const uint8_t *)seen + hop->byte;
      uint32_t bits = (*shuffle)[0][bytes[0]] | (*shuffle)[1][bytes[1]] | (*shuffle)[2][bytes[2]];
      memcpy(word, &bits, sizeof bits);
    }
    seen = shuffled;
  }
  for (int lane = 0; lane < lanes; lane++) found[lane] |= seen[lane];
}

// The bits past the last order count as seen, so that a full row is all ones.
static void clear_row(Lane *seen, Lane *bits, int lanes, int orders) {
  for (int lane = 0; lane < lanes; lane++) seen[lane] = bits[lane] = (Lane){0};
  for (int byte = orders / 8; byte < lanes * (int)sizeof(Lane); byte++) {
    ((uint8_t *)seen)[byte] = (uint8_t)(UINT8_MAX << larger(0, orders - 8 * byte));
  }
}

// Records the orders in `found` that are new to the footprint. False if none is.
static bool record(Database *database, const Space *space, int footprint, const Lane *found) {
  Builder *builder = database->builder;
  int lanes = database->row_lanes;
  Lane *seen = builder->seen + (size_t)footprint * lanes;
  Lane *bits = (Lane *)database->bits + (size_t)footprint * lanes;
  Progress *progress = &builder->progress[footprint];
  if (!progress->grew) clear_row(seen, bits, lanes, space->orders.count);
  bool sets_bits = (builder->goal_level + builder->distance) & 2;
  Lane any = {0};
  Lane unseen = {0};
  for (int lane = 0; lane < lanes; lane++) {
    Lane added = found[lane] & ~seen[lane];
    any |= added;
    unseen |= ~(seen[lane] |= added);
    if (sets_bits) bits[lane] |= added;
  }
  if (!(any[0] | any[1])) return false;
  builder->grew = true;
  progress->grew = (uint8_t)(builder->distance + 1);
  progress->full = !(unseen[0] | unseen[1]);
  return true;
}

static int grow(Database *database, const Space *space, int footprint) {
  Builder *builder = database->builder;
  Link links[MAX_EDGES];
  int count = 0;
  for (int edge = 0; edge < space->edges; edge++) {
    links[count] = space_links(space, (uint32_t)footprint)[edge];
    count += links[count] != NO_LINK;
  }
  Lane found[MAX_ROW_LANES];
  found[0] = (Lane){builder->distance == 0};
  for (int lane = 1; lane < database->row_lanes; lane++) found[lane] = (Lane){0};
  int rows = 2;
  for (int index = 0; index < count && builder->distance > 0; index++) {
    if (builder->progress[link_footprint(links[index])].grew != builder->distance) continue;
    gather(database, &space->orders, links[index], found);
    rows++;
  }
  if (record(database, space, footprint, found)) {
    for (int index = 0; index < count; index++) {
      builder->progress[link_footprint(links[index])].due = (uint8_t)(builder->distance + 1);
    }
  }
  return rows * (space->orders.words + WORK_A_ROW) / 16 + 1;
}

static int begin(Database *database, const Space *space, const Puzzle *puzzle) {
  Pool *scratch = &database->table.scratch;
  Builder *builder = pool_zeroed(scratch, sizeof *builder);
  if (!builder) return 1;
  builder->seen = pool_take(scratch, database_bytes(space->orders.tiles, space->footprints));
  builder->progress = pool_zeroed(scratch, sizeof(Progress) * space->footprints);
  if (scratch->failed) return 1;
  database->builder = builder;
  shuffles_fill(builder->shuffles);
  Pattern pattern = database->pattern;
  builder->goal_level = mask_parity(puzzle, pattern.homes);
  builder->cursor = space->footprints;
  return grow(database, space, space_footprint(space, pattern.homes, pattern.blank));
}

int database_build(Database *database, const Space *space, const Puzzle *puzzle) {
  assert(space->table.ready && !database->table.ready && database->row_lanes <= MAX_ROW_LANES);
  Builder *builder = database->builder;
  if (!builder) return begin(database, space, puzzle);
  int work = 1;
  int first = builder->cursor;
  for (; builder->cursor < space->footprints && work < STEP_WORK; builder->cursor++) {
    Progress progress = builder->progress[builder->cursor];
    if (progress.due != builder->distance || progress.full) continue;
    work += grow(database, space, builder->cursor);
  }
  work += (builder->cursor - first) / FOOTPRINTS_A_WORK;
  if (builder->cursor < space->footprints) return work;
  if (builder->grew) {
    assert(builder->distance < UINT8_MAX - 1);
    builder->distance++;
    builder->cursor = 0;
    builder->grew = false;
  } else {
    database->builder = NULL;
    table_finish(&database->table);
  }
  return work;
}
