// Follows a tier's estimates from a board to its neighbours.
//
// A lookup is a cache miss, and whether it cuts off is a coin toss for the processor. So boards are
// weighed a batch at a time, in loops without branches, where the misses overlap.
#ifndef SW_ESTIMATOR_H
#define SW_ESTIMATOR_H

#include "exact/patterns/tier.h"

enum { BATCH = 64, BATCH_MOVES = BATCH * DIRECTIONS };

// One grouping's sum of distances, above a bit for each group: the entry that its next move will
// find if that move leads away from the goal.
typedef uint16_t Estimate;

static inline int estimate_moves(Estimate estimate) { return estimate >> MAX_GROUPS; }

// A board. Its tiles follow it as bytes, then for each grouping a lane of its groups' placements.
typedef struct {
  Estimate estimates[MAX_GROUPINGS];
  uint8_t blank;
  uint8_t open;   // a bit for each direction that is still to be tried
  uint16_t move;  // that led here, from the depth above
  uint16_t state; // of the automaton
  uint16_t unused;
  uint8_t tiles[];
} PatternNode;

// A group's footprint, above its order.
typedef uint32_t Placement;

// What a move does to one grouping.
typedef struct {
  Placement placement;
  Estimate estimate;
  uint16_t group;
} Change;

// All that a move of one tile needs from its group, in one place.
typedef struct {
  const uint8_t *bits;
  const uint16_t *after;
  const Link *links;
  const uint8_t *edge_of; // by blank * 4 + direction, as the database sees the board
  uint32_t row_bytes;
  uint32_t orders;
  uint32_t order_mask;
  uint8_t order_bits;
  uint8_t group;
} Lookup;

// A move is a parent's index in the batch, times 4, plus a direction.
typedef struct {
  int groupings;
  int node_lanes;
  int placements_at; // in bytes from a node's start
  uint32_t edges;
  uint8_t home;
  uint8_t open[MAX_PATTERN_CELLS];                // by blank: the directions that exist
  uint8_t source[MAX_PATTERN_CELLS * DIRECTIONS]; // by blank * 4 + direction
  uint8_t edge_of[MAX_GROUPINGS * MAX_GROUPS][MAX_PATTERN_CELLS * DIRECTIONS];
  Lookup lookups[MAX_GROUPINGS][MAX_PATTERN_CELLS]; // by tile
  Lane start[3 + MAX_GROUPINGS];                    // the puzzle's own node

  // The result of the last weighing.
  uint8_t moves[BATCH_MOVES + DIRECTIONS];
  Change changes[BATCH_MOVES][MAX_GROUPINGS]; // by move
} Estimator;

// The tier is built. Returns the greatest of the puzzle's estimates.
int estimator_init(Estimator *estimator, const Tier *tier);

// Lists in `moves` the open moves of `count` nodes after which no grouping's estimate is above
// `most`, and returns their number. Adds to `work`.
int estimator_weigh(Estimator *estimator, const PatternNode *nodes, int count, int most, int *work);

static inline PatternNode *pattern_node_at(const Estimator *estimator, const void *nodes,
                                           int index) {
  return (PatternNode *)((Lane *)nodes + (size_t)index * estimator->node_lanes);
}

static inline Placement *placements_of(const Estimator *estimator, const PatternNode *node) {
  return (Placement *)((uint8_t *)node + estimator->placements_at);
}

// Writes the board after a move that was weighed. Its `open` forbids only the way back.
static inline void estimator_follow(const Estimator *estimator, const PatternNode *node,
                                    int direction, const Change *changes, PatternNode *child) {
  int blank = node->blank;
  int source = estimator->source[blank * DIRECTIONS + direction];
  int groupings = estimator->groupings;
  Placement *placements = placements_of(estimator, child);
  copy_lanes(child, node, estimator->node_lanes);
  for (int grouping = 0; grouping < groupings; grouping++, placements += MAX_GROUPS) {
    child->estimates[grouping] = changes[grouping].estimate;
    placements[changes[grouping].group] = changes[grouping].placement;
  }
  child->tiles[blank] = node->tiles[source];
  child->tiles[source] = estimator->home;
  child->blank = (uint8_t)source;
  child->open = (uint8_t)(estimator->open[source] & ~(1 << opposite(direction)));
}

#endif
