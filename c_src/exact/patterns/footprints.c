#include "exact/patterns/footprints.h"

#include "exact/patterns/orders.h"

CellMask next_cell_mask(CellMask occupied) {
  CellMask carried = occupied + (occupied & -occupied);
  return carried | ((occupied ^ carried) >> (__builtin_ctz(occupied) + 2));
}

static CellMask flood(const Puzzle *puzzle, CellMask region, CellMask open) {
  static const CellMask first_column[] = {[2] = 0x5555, [3] = 0x9249, [4] = 0x1111};
  CellMask inner = ~first_column[puzzle->cols];
  for (CellMask before = 0; region != before;) {
    before = region;
    region |= region << puzzle->cols | region >> puzzle->cols;
    region |= (before << 1 & inner) | (before & inner) >> 1;
    region &= open;
  }
  return region;
}

Regions regions_find(const Puzzle *puzzle, CellMask occupied, int *count) {
  Regions regions = (Regions)*count << 48;
  CellMask open = ((1U << puzzle->cells) - 1) & ~occupied;
  for (Regions index = 0; open; index++, ++*count) {
    CellMask region = flood(puzzle, open & -open, open);
    open ^= region;
    for (; index && region; region &= region - 1) regions |= index << (3 * __builtin_ctz(region));
  }
  return regions;
}

int footprints_count(const Puzzle *puzzle, int tiles) {
  int count = 0;
  for (CellMask mask = (1U << tiles) - 1; !(mask >> puzzle->cells); mask = next_cell_mask(mask)) {
    regions_find(puzzle, mask, &count);
  }
  return count;
}

int footprint_moves(const Puzzle *puzzle, const Regions *regions, CellMask occupied, int footprint,
                    FootprintMove *moves, CellMask *targets) {
  int count = 0;
  for (CellMask open = ((1U << puzzle->cells) - 1) & ~occupied; open; open &= open - 1) {
    int blank = __builtin_ctz(open);
    if (footprint_number(regions[occupied], blank) != footprint) continue;
    for (int direction = 0; direction < DIRECTIONS; direction++) {
      int source = puzzle->grid[blank].source[direction];
      if (source == NO_CELL || !(occupied >> source & 1)) continue;
      CellMask after = occupied ^ (1U << source) ^ (1U << blank);
      if (targets) targets[count] = after;
      moves[count++] = (FootprintMove){
          (uint16_t)footprint_number(regions[after], source),
          (uint8_t)hop_of(place_of(occupied, source), place_of(after, blank)),
      };
    }
  }
  return count;
}
