#include "exact/patterns/tables.h"

// Each move of a tile changes the colour of its cell on a chequered board.
static int distance_parity(const Puzzle *puzzle, CellMask cells) {
  int sum = 0;
  for (; cells; cells &= cells - 1) sum += puzzle_distance(puzzle, 0, __builtin_ctz(cells));
  return sum & 1;
}

static int walk_downhill(const PatternTables *tables, const Puzzle *puzzle, const Group *group,
                         GroupState state, int blank) {
  const Orders *orders = &group->space->orders;
  int goal_footprint = footprint_number(tables->regions[group->homes], puzzle->home);
  int footprint = footprint_number(tables->regions[state.occupied], blank);
  int low_bits = 2 * group_bit(group, footprint, state.order) +
                 distance_parity(puzzle, state.occupied ^ group->homes);
  int distance = 0;
  for (; footprint != goal_footprint || state.order != 0; distance++) {
    low_bits = (low_bits + 3) % 4;
    FootprintMove moves[MAX_FOOTPRINT_MOVES];
    CellMask targets[MAX_FOOTPRINT_MOVES];
    int count = footprint_moves(puzzle, tables->regions, state.occupied, footprint, moves, targets);
    for (int move = 0; move < count; move++) {
      int order = orders->after[orders->hop_start[moves[move].hop] + state.order];
      if (group_bit(group, moves[move].footprint, order) != low_bits / 2) continue;
      footprint = moves[move].footprint;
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
  uint8_t tiles[MAX_GROUP_TILES];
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
