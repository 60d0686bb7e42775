#include "improve/beam_guide.h"

// Fitted by the cross-entropy method, on seeded random boards from 5x5 to 20x20. Being astray earns
// a rebate: the last step home is worth little, since a tile that is there early is in the way.
static Charges charges_for(bool whole_block, int span) {
  if (whole_block) return (Charges){.step = 96, .astray = -70, .diagonal = -20, .conflict = 208};
  return (Charges){
      .step = 51,
      .astray = -32,
      .diagonal = 3 * span / 2,
      .conflict = 192,
      .required_step = 9 * span - 24,
      .required_astray = -104,
      .blank_step = 12 * span - 52,
  };
}

static int block_cell(const Construction *construction, int cell) {
  const Block *block = &construction->block;
  const Cell *place = &construction->puzzle->grid[cell];
  return (place->row - block->top) * block->cols + place->col - block->left;
}

void guide_aim(Guide *guide, const Construction *construction, bool whole_block, SwTile *tiles) {
  const Puzzle *puzzle = construction->puzzle;
  Block block = construction->block;
  int span = block.rows + block.cols - 2;
  int tilt = whole_block ? 3 : 10;
  guide->rows = block.rows;
  guide->cols = block.cols;
  guide->home = block_cell(construction, puzzle->home);
  guide->whole_block = whole_block;
  guide->charges = charges_for(whole_block, span);
  guide->side = construction->side;
  guide->side.first = block_cell(construction, construction->side.first);
  guide->side.along =
      block_cell(construction, side_cell(&construction->side, 1)) - guide->side.first;

  for (int cell = 0; cell < block.rows * block.cols; cell++) {
    int row = cell / block.cols;
    int col = cell % block.cols;
    int outer = (block.top + row) * puzzle->cols + block.left + col;
    int remoteness = puzzle_distance(puzzle, outer, puzzle->home);
    Spot *spot = &guide->spots[cell];
    *spot = (Spot){.row = (uint8_t)row,
                   .col = (uint8_t)col,
                   .required = whole_block && cell != guide->home,
                   .weight = (uint8_t)(16 - tilt + 2 * tilt * remoteness / span)};
    for (int direction = 0; direction < DIRECTIONS; direction++) {
      int source = board_source(block.rows, block.cols, cell, direction);
      bool locked = source != NO_CELL && !whole_block &&
                    construction->locked[puzzle->grid[outer].source[direction]];
      spot->source[direction] = (int16_t)(locked ? NO_CELL : source);
    }
    tiles[cell] = (SwTile)block_cell(construction, construction->tiles[outer]);
  }
  for (int index = 0; index < guide->side.length; index++) {
    guide->spots[side_cell(&guide->side, index)].required = true;
  }
}
