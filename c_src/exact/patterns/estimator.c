#include "exact/patterns/estimator.h"

#include <assert.h>
#include <string.h>

enum { ONE_MOVE = 1 << MAX_GROUPS, WORK_A_BATCH = 10, WORK_A_LOOKUP = 1, SAMPLE_STRIDE = 8 };

_Static_assert(sizeof(PatternNode) == sizeof(Lane) &&
                   sizeof(Placement) * MAX_GROUPS == sizeof(Lane),
               "a node is made of whole lanes");

static void aim_lookups(Estimator *estimator, const Tier *tier, const Group *group) {
  const Puzzle *puzzle = tier->puzzle;
  const Space *space = group->space;
  uint8_t *edge_of = estimator->edge_of[group - tier->groups];
  int order_bits = 32 - __builtin_clz((unsigned)space->orders.count);
  assert((uint64_t)space->footprints << order_bits <= UINT32_MAX);
  for (int cell = 0; cell < puzzle->cells; cell++) {
    int seen = puzzle_oriented_cell(puzzle, group->orientation, cell);
    for (int direction = 0; direction < DIRECTIONS; direction++) {
      edge_of[cell * DIRECTIONS + direction] =
          space->edge_of[seen][oriented_direction(group->orientation, direction)];
    }
    if (!(group->pattern.homes >> seen & 1)) continue;
    estimator->lookups[group->grouping][cell] = (Lookup){
        .bits = group->database->bits,
        .after = space->orders.after,
        .links = space->links,
        .edge_of = edge_of,
        .row_bytes = (uint32_t)(sizeof(Lane) * group->database->row_lanes),
        .orders = (uint32_t)space->orders.count,
        .order_mask = (1U << order_bits) - 1,
        .order_bits = (uint8_t)order_bits,
        .group = (uint8_t)group->index,
    };
  }
  estimator->edges = (uint32_t)space->edges;
}

static void measure_start(Estimator *estimator, const Puzzle *puzzle, const Group *group) {
  CellMask homes = group->pattern.homes;
  CellMask occupied = 0;
  uint8_t seen_tiles[MAX_PATTERN_CELLS];
  int member = 0;
  for (int cell = 0; cell < puzzle->cells; cell++) {
    int tile = puzzle_oriented_cell(puzzle, group->orientation, puzzle->tiles[cell]);
    if (!(homes >> tile & 1)) continue;
    int seen = puzzle_oriented_cell(puzzle, group->orientation, cell);
    occupied |= 1U << seen;
    seen_tiles[seen] = (uint8_t)place_of(homes, tile);
    member = puzzle->tiles[cell];
  }
  uint8_t tiles[MAX_GROUP_TILES];
  int count = 0;
  for (CellMask left = occupied; left; left &= left - 1)
    tiles[count++] = seen_tiles[__builtin_ctz(left)];
  int order = order_number(tiles, count);
  int blank = puzzle_oriented_cell(puzzle, group->orientation, puzzle->blank);
  uint32_t footprint = (uint32_t)space_footprint(group->space, occupied, blank);
  int parity = mask_parity(puzzle, occupied);
  int distance = database_distance(group->database, group->space, footprint, order, parity);
  int bit_if_away = database_bit(group->database, footprint, order) ^ parity;

  PatternNode *start = (PatternNode *)estimator->start;
  start->estimates[group->grouping] += distance * ONE_MOVE + (bit_if_away << group->index);
  placements_of(estimator, start)[group->grouping * MAX_GROUPS + group->index] =
      footprint << estimator->lookups[group->grouping][member].order_bits | (uint32_t)order;
}

int estimator_init(Estimator *estimator, const Tier *tier) {
  const Puzzle *puzzle = tier->puzzle;
  memset(estimator, 0, offsetof(Estimator, changes));
  int board_lanes = lanes_for(sizeof(PatternNode) + puzzle->cells);
  estimator->groupings = tier->groupings;
  estimator->node_lanes = board_lanes + tier->groupings;
  estimator->placements_at = board_lanes * (int)sizeof(Lane);
  estimator->home = (uint8_t)puzzle->home;
  PatternNode *start = (PatternNode *)estimator->start;
  for (int cell = 0; cell < puzzle->cells; cell++) {
    start->tiles[cell] = (uint8_t)puzzle->tiles[cell];
    for (int direction = 0; direction < DIRECTIONS; direction++) {
      int source = puzzle->grid[cell].source[direction];
      estimator->source[cell * DIRECTIONS + direction] = (uint8_t)source;
      estimator->open[cell] |= (source != NO_CELL) << direction;
    }
  }
  start->blank = (uint8_t)puzzle->blank;
  start->open = estimator->open[puzzle->blank];
  for (const Group *group = tier->groups; group < tier->groups + tier->group_count; group++) {
    aim_lookups(estimator, tier, group);
    measure_start(estimator, puzzle, group);
  }
  int most = 0;
  for (int grouping = 0; grouping < tier->groupings; grouping++) {
    most = larger(most, estimate_moves(start->estimates[grouping]));
  }
  return most;
}

static int list_moves(Estimator *estimator, const PatternNode *nodes, int count) {
  // The set bits of each index, a byte apiece, the lowest first.
  static const uint32_t directions[1 << DIRECTIONS] = {
      0, 0,     1,     0x100,   2,     0x200,   0x201,   0x20100,
      3, 0x300, 0x301, 0x30100, 0x302, 0x30200, 0x30201, 0x3020100};
  const Lane *node = (const Lane *)nodes;
  int lanes = estimator->node_lanes;
  int moves = 0;
  for (int parent = 0; parent < count; parent++, node += lanes) {
    unsigned open = ((const PatternNode *)node)->open;
    uint32_t four = directions[open] + (uint32_t)parent * DIRECTIONS * 0x01010101U;
    memcpy(estimator->moves + moves, &four, sizeof four);
    moves += __builtin_popcount(open);
  }
  return moves;
}

// One move's way through a database. Each load that may miss the cache has a short loop of its own,
// so that many are under way at once.
typedef struct {
  const Lookup *lookup;
  const uint8_t *entry;
  uint32_t link; // first its index
  uint32_t order;
  uint32_t estimate;
  uint32_t byte;
} Probe;

static void find_links(const Estimator *estimator, const PatternNode *nodes, int grouping,
                       int count, Probe *restrict probe) {
  const Lookup *lookups = estimator->lookups[grouping];
  size_t node_bytes = sizeof(Lane) * estimator->node_lanes;
  size_t placements_at = estimator->placements_at + sizeof(Lane) * grouping;
  uint32_t edges = estimator->edges;
  for (int index = 0; index < count; index++, probe++) {
    unsigned move = estimator->moves[index];
    const uint8_t *bytes = (const uint8_t *)nodes + move / DIRECTIONS * node_bytes;
    const PatternNode *node = (const PatternNode *)bytes;
    unsigned slide = node->blank * DIRECTIONS + move % DIRECTIONS;
    const Lookup *lookup = probe->lookup = &lookups[node->tiles[estimator->source[slide]]];
    Placement placement = ((const Placement *)(bytes + placements_at))[lookup->group];
    probe->link = (placement >> lookup->order_bits) * edges + lookup->edge_of[slide];
    probe->order = placement & lookup->order_mask;
    probe->estimate = node->estimates[grouping];
  }
}

static void read_entries(Probe *probes, const Probe *end) {
  for (Probe *probe = probes; probe < end; probe++) probe->link = probe->lookup->links[probe->link];
  for (Probe *probe = probes; probe < end; probe++) {
    const Lookup *lookup = probe->lookup;
    Link link = probe->link;
    uint32_t order = probe->order = lookup->after[link_hop(link) * lookup->orders + probe->order];
    probe->entry = lookup->bits + (size_t)link_footprint(link) * lookup->row_bytes + order / 8;
  }
  for (Probe *probe = probes; probe < end; probe++) probe->byte = *probe->entry;
}

static int keep_within(Estimator *estimator, const PatternNode *nodes, int grouping, int count,
                       int most) {
  Probe probes[BATCH_MOVES];
  find_links(estimator, nodes, grouping, count, probes);
  read_entries(probes, probes + count);
  int kept = 0;
  for (int index = 0; index < count; index++) {
    const Probe probe = probes[index];
    unsigned move = estimator->moves[index];
    unsigned group = probe.lookup->group;
    // The entry is bit 1 of the new level. If it is not what a move away would find, this move
    // leads home. A further move away adds 1, which carries into bit 1 where the level is odd: so
    // the next such entry is this one, flipped by the parity.
    unsigned leads_home = (probe.byte >> probe.order % 8 ^ probe.estimate >> group) & 1;
    unsigned estimate = probe.estimate ^ (leads_home ^ link_parity(probe.link)) << group;
    estimate += ONE_MOVE - 2 * ONE_MOVE * leads_home;
    estimator->changes[move][grouping] =
        (Change){link_footprint(probe.link) << probe.lookup->order_bits | probe.order,
                 (Estimate)estimate, (uint16_t)group};
    estimator->moves[kept] = (uint8_t)move;
    kept += (int)estimate < (most + 1) * ONE_MOVE;
  }
  return kept;
}

// Boards of a batch are close kin, so the grouping that is highest on a few cuts off most of all.
static int highest_grouping(const Estimator *estimator, const PatternNode *nodes, int count) {
  int sums[MAX_GROUPINGS] = {0};
  for (int index = 0; index < count; index += SAMPLE_STRIDE) {
    const Estimate *estimates = pattern_node_at(estimator, nodes, index)->estimates;
    for (int grouping = 0; grouping < MAX_GROUPINGS; grouping++)
      sums[grouping] += estimates[grouping];
  }
  int highest = 0;
  for (int grouping = 1; grouping < estimator->groupings; grouping++) {
    if (sums[grouping] > sums[highest]) highest = grouping;
  }
  return highest;
}

int estimator_weigh(Estimator *estimator, const PatternNode *nodes, int count, int most,
                    int *work) {
  assert(count <= BATCH);
  int moves = list_moves(estimator, nodes, count);
  *work += WORK_A_BATCH + count;
  int grouping = highest_grouping(estimator, nodes, count);
  for (int left = estimator->groupings; left > 0; left--) {
    *work += moves * WORK_A_LOOKUP;
    moves = keep_within(estimator, nodes, grouping, moves, most);
    if (++grouping == estimator->groupings) grouping = 0;
  }
  return moves;
}
