// Every way that a group of some number of tiles can stand on a board of one size, as a footprint
// and an order, and where each move leads. All groups of that many tiles share it.
#ifndef SW_SPACE_H
#define SW_SPACE_H

#include "exact/patterns/footprints.h"
#include "exact/patterns/orders.h"
#include "exact/table_key.h"

// An edge joins two cells that are side by side. A move takes a tile across one.
enum { MAX_EDGES = 2 * MAX_PATTERN_CELLS };

// What a move does: the new footprint, the hop, and the parity of the new footprint's cells.
typedef uint32_t Link;

enum { NO_LINK = 0, IS_LINK = 2, LINK_HOP_SHIFT = 2, LINK_FOOTPRINT_SHIFT = 8 };

static inline uint32_t link_footprint(Link link) { return link >> LINK_FOOTPRINT_SHIFT; }
static inline uint32_t link_hop(Link link) { return (uint8_t)link >> LINK_HOP_SHIFT; }
static inline uint32_t link_parity(Link link) { return link & 1; }

typedef struct {
  Table table;
  Orders orders;
  int footprints;
  int edges;
  Link *links;          // at footprint * edges + edge
  int *first_footprint; // by the mask's rank among those of its size
  Plane plane;
  uint8_t edge_of[MAX_PATTERN_CELLS][DIRECTIONS];
  int choose[MAX_PATTERN_CELLS + 1][MAX_GROUP_TILES + 1];
  struct {
    int words;
    int masks;
    int footprints;
    CellMask next_mask;
  } listed;
} Space;

static inline uint64_t space_key(const Puzzle *puzzle, int tiles) {
  return table_key(SPACE_TABLE, puzzle, (uint32_t)tiles);
}

// `footprints` is footprints_count of the same puzzle and tiles.
size_t space_bytes(const Puzzle *puzzle, int tiles, int footprints);
Space *space_hold(const Puzzle *puzzle, int tiles, int footprints, Budget *budget);

// Builds a little more, and returns the work done.
int space_build(Space *space, const Puzzle *puzzle);

// These two need a finished space.
int space_footprint(const Space *space, CellMask occupied, int blank);

static inline const Link *space_links(const Space *space, uint32_t footprint) {
  return space->links + (size_t)footprint * space->edges;
}

#endif
