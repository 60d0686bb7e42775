#include "improve/beam_guide.h"

// What a tile is charged.
typedef struct {
  int square; // for the square of its distance, by rows and by columns
  int step;
  int astray;   // for being anywhere but at home
  int diagonal; // for being in neither its row nor its column
  int conflict; // for each tile that it must pass in its line
  int required_step;
  int required_astray;
  int blank_step; // for each step between the blank and the next tile of the side
  int tilt;       // how much more it weighs if it belongs far from the blank's home
} Charges;

// All the charges here are fitted by random search, on seeded boards from 5x5 to 20x20. Being
// astray earns a rebate: the last step home is worth little, since a tile that is there early is in
// the way.
static Charges charges_for(bool whole_block, int span) {
  if (whole_block) {
    return (Charges){
        .square = 66, .step = 85, .astray = -100, .diagonal = 40, .conflict = 520, .tilt = 3};
  }
  return (Charges){
      .square = 16,
      .step = 51,
      .astray = -32,
      .diagonal = 3 * span / 2,
      .conflict = 192,
      .required_step = 9 * span - 24,
      .required_astray = -104,
      .blank_step = 12 * span - 52,
      .tilt = 10,
  };
}

// What two neighbours are charged: for pulling different ways along their line, for pulling into
// each other, for being in each other's way home, for one alone being at home, and for each step
// by which their pulls differ.
enum { PARTING = 50, MEETING = 20, SWAPPED = 60, BORDER = 25, SHEAR = 12, MOST_SHEAR = 4 };

static int sign(int value) { return (value > 0) - (value < 0); }

// Two tiles in a line. `along` is each one's pull in the direction from the first to the second.
static int pair_charge(int along, int across, int next_along, int next_across) {
  int shear = gap(along, next_along) + gap(across, next_across);
  bool is_swapped = along - next_along == 2 && across == next_across;
  bool is_border = (along || across) != (next_along || next_across);
  return PARTING * gap(sign(along), sign(next_along)) + MEETING * (along > 0 && next_along < 0) +
         SWAPPED * is_swapped + BORDER * is_border + SHEAR * smaller(shear, MOST_SHEAR);
}

void guide_init(Guide *guide, Pool *pool, int cells) {
  *guide = (Guide){
      .spots = pool_take(pool, sizeof(Spot) * cells),
      .offset_room = pool_take(pool, sizeof(Offset) * 4 * cells),
      .pair_charges = pool_take(pool, 2 * sizeof *guide->pair_charges),
  };
  for (int first = 0; first < PULLS && !pool->failed; first++) {
    int down = first / PULL_SIDE - MAX_PULL;
    int right = first % PULL_SIDE - MAX_PULL;
    for (int next = 0; next < PULLS; next++) {
      int next_down = next / PULL_SIDE - MAX_PULL;
      int next_right = next % PULL_SIDE - MAX_PULL;
      guide->pair_charges[0][first][next] =
          (int16_t)pair_charge(down, right, next_down, next_right);
      guide->pair_charges[1][first][next] =
          (int16_t)pair_charge(right, down, next_right, next_down);
    }
  }
}

static int pull_of(int distance) {
  return MAX_PULL + larger(-MAX_PULL, smaller(distance, MAX_PULL));
}

static void price_offsets(Guide *guide, const Charges *charges) {
  Offset *offset = guide->offset_room;
  for (int down = 1 - guide->rows; down < guide->rows; down++) {
    for (int right = 1 - guide->cols; right < guide->cols; right++) {
      int steps = gap(down, 0) + gap(right, 0);
      if (steps == 0) guide->offsets = offset;
      *offset++ = (Offset){
          .charge = charges->square * (down * down + right * right) + charges->step * steps +
                    charges->astray * (steps > 0) + charges->diagonal * (down && right),
          .if_required = charges->required_step * steps + charges->required_astray * (steps > 0),
          .pull = (uint8_t)(pull_of(down) * PULL_SIDE + pull_of(right)),
          .steps = (uint8_t)steps,
      };
    }
  }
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
  guide->rows = block.rows;
  guide->cols = block.cols;
  guide->home = block_cell(construction, puzzle->home);
  guide->whole_block = whole_block;
  Charges charges = charges_for(whole_block, span);
  guide->conflict_charge = charges.conflict;
  guide->blank_charge = charges.blank_step;
  price_offsets(guide, &charges);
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
    *spot = (Spot){
        .place = (int16_t)(row * (2 * block.cols - 1) + col),
        .row = (uint8_t)row,
        .col = (uint8_t)col,
        .required = whole_block && cell != guide->home,
        .weight = (uint8_t)(UNIT_WEIGHT - charges.tilt + 2 * charges.tilt * remoteness / span)};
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
