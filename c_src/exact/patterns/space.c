#include "exact/patterns/space.h"

#include <assert.h>

enum { MASKS_A_STEP = 256, WORK_A_MASK = 30, WORK_A_WORD = 1500 };

static int edge_count(const Puzzle *puzzle) {
  return 2 * puzzle->cells - puzzle->rows - puzzle->cols;
}

// There are more footprints than masks, so that count bounds both arrays.
size_t space_bytes(const Puzzle *puzzle, int tiles, int footprints) {
  return orders_bytes(tiles, puzzle->cols) +
         (sizeof(Link) * edge_count(puzzle) + sizeof(int)) * footprints;
}

static void number_edges(Space *space, const Puzzle *puzzle) {
  for (int cell = 0; cell < puzzle->cells; cell++) {
    for (int direction = 0; direction < DIRECTIONS; direction++) {
      int other = puzzle->grid[cell].source[direction];
      if (other < cell) continue;
      space->edge_of[cell][direction] = space->edge_of[other][opposite(direction)] =
          (uint8_t)space->edges++;
    }
  }
}

static void fill_binomials(Space *space) {
  for (int cells = 0; cells <= MAX_PATTERN_CELLS; cells++) {
    space->choose[cells][0] = 1;
    for (int tiles = 1; cells > 0 && tiles <= MAX_GROUP_TILES; tiles++) {
      const int *fewer = space->choose[cells - 1];
      space->choose[cells][tiles] = fewer[tiles] + fewer[tiles - 1];
    }
  }
}

Space *space_hold(const Puzzle *puzzle, int tiles, int footprints, Budget *budget) {
  Space *space = cache_hold(budget, space_key(puzzle, tiles), sizeof *space,
                            space_bytes(puzzle, tiles, footprints));
  if (!space || space->footprints) return space;

  Pool *pool = &space->table.pool;
  space->footprints = footprints;
  space->plane = plane_of(puzzle);
  space->listed.next_mask = (1U << tiles) - 1;
  number_edges(space, puzzle);
  fill_binomials(space);
  orders_init(&space->orders, tiles, puzzle->cols, pool);
  space->links = pool_take(pool, sizeof(Link) * space->edges * footprints);
  space->first_footprint = pool_take(pool, sizeof(int) * space->choose[puzzle->cells][tiles]);
  return cache_keep_if_whole(budget, space);
}

// Masks are ranked in rising order, by the combinatorial number system.
static int first_footprint(const Space *space, CellMask occupied) {
  int rank = 0;
  for (int place = 1; occupied; occupied &= occupied - 1) {
    rank += space->choose[__builtin_ctz(occupied)][place++];
  }
  return space->first_footprint[rank];
}

int space_footprint(const Space *space, CellMask occupied, int blank) {
  assert(space->table.ready && !(occupied >> blank & 1));
  int footprint = first_footprint(space, occupied);
  for (CellMask open = space->plane.all ^ occupied;; footprint++) {
    open ^= flood(&space->plane, open & -open, open);
    if (!(open >> blank & 1)) return footprint;
  }
}

static Link link_to(int footprint, int hop, int parity) {
  return (Link)(footprint << LINK_FOOTPRINT_SHIFT | hop << LINK_HOP_SHIFT | IS_LINK | parity);
}

// A move to a later mask is only marked. That mask finds the mark, and links both ways.
static void link_footprint_at(Space *space, const Puzzle *puzzle, CellMask occupied,
                              CellMask region, int parity) {
  int footprint = space->listed.footprints++;
  Link *links = space->links + (size_t)footprint * space->edges;
  for (int edge = 0; edge < space->edges; edge++) links[edge] = NO_LINK;
  for (int direction = 0; direction < DIRECTIONS; direction++) {
    for (CellMask tiles = occupied; tiles; tiles &= tiles - 1) {
      int source = __builtin_ctz(tiles);
      int blank = puzzle->grid[source].source[direction];
      if (blank == NO_CELL || !(region >> blank & 1)) continue;
      int edge = space->edge_of[source][direction];
      links[edge] = IS_LINK;
      if (blank > source) continue;
      CellMask after = occupied ^ 1U << source ^ 1U << blank;
      int other = first_footprint(space, after);
      while (space_links(space, other)[edge] == NO_LINK) other++;
      int from = place_of(occupied, source);
      int to = place_of(after, blank);
      links[edge] = link_to(other, space->orders.hops[from][to], !parity);
      space->links[other * space->edges + edge] =
          link_to(footprint, space->orders.hops[to][from], parity);
    }
  }
}

static void list_mask(Space *space, const Puzzle *puzzle) {
  CellMask occupied = space->listed.next_mask;
  int parity = mask_parity(puzzle, occupied);
  space->first_footprint[space->listed.masks++] = space->listed.footprints;
  for (CellMask open = space->plane.all ^ occupied; open;) {
    CellMask region = flood(&space->plane, open & -open, open);
    link_footprint_at(space, puzzle, occupied, region, parity);
    open ^= region;
  }
  space->listed.next_mask = next_cell_mask(occupied);
}

int space_build(Space *space, const Puzzle *puzzle) {
  assert(!space->table.ready);
  if (space->listed.words < space->orders.words) {
    orders_fill(&space->orders, space->listed.words++);
    return WORK_A_WORD;
  }
  int masks = 0;
  for (; masks < MASKS_A_STEP && space->listed.footprints < space->footprints; masks++) {
    list_mask(space, puzzle);
  }
  if (space->listed.footprints == space->footprints) table_finish(&space->table);
  return masks * WORK_A_MASK;
}
