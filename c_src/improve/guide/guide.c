#include "improve/guide/guide.h"

#include <string.h>

// A beam that fills a side is also charged for the side's tiles, and for the blank's steps away
// from the next of them. The trainer cannot learn these, since finishing a side sooner may cost the
// rest of the block more. They are fitted by random search, on seeded boards from 14x14 to 32x32.
// Being astray earns a rebate: a tile that is home early is in the way.
enum { REQUIRED_STEP = 48, REQUIRED_ASTRAY = -125, DETOUR_TENTHS = 24 };

void guide_init(Guide *guide, const Weights *weights, Pool *pool, Block block) {
  size_t cells = guide_cells(block);
  *guide = (Guide){
      .weights = weights,
      .network = pool_take(pool, sizeof(Network)),
      .spots = pool_take(pool, sizeof(Spot) * cells),
      .biases = pool_take(pool, sizeof(Sums) * VIEWS * cells),
      .way_room = pool_take(pool, sizeof(Way) * 4 * cells),
  };
  if (!pool->failed) network_unfold(guide->network, weights);
}

static float weighted_sum(const float *weights, const float *features, int count) {
  float sum = 0;
  for (int index = 0; index < count; index++) sum += weights[index] * features[index];
  return sum;
}

typedef struct {
  float by_axis[AXES][CHARGES];
} Charges;

static Charges charges_for_shape(const Guide *guide) {
  Charges charges = {0};
  for (int axis = 0; axis < AXES; axis++) {
    float shape[SHAPE_FEATURES];
    shape_features(guide->axes[axis], shape);
    for (int charge = 0; charge < CHARGES; charge++) {
      for (int feature = 0; feature < SHAPE_FEATURES; feature++) {
        charges.by_axis[axis][charge] +=
            shape[feature] * (float)guide->weights->charges[charge][feature] / CHARGE_UNIT;
      }
    }
  }
  return charges;
}

static Way price_way(const Guide *guide, const Charges *charges, const int steps[AXES]) {
  Way way = {.steps = (uint8_t)(steps[0] + steps[1])};
  for (int axis = 0; axis < AXES; axis++) {
    float features[WAY_FEATURES];
    way_features(guide->axes[axis], steps[axis], steps[!axis], features);
    way.charge += (int)weighted_sum(charges->by_axis[axis] + FOR_WAY, features, WAY_FEATURES);
    way.if_remote +=
        (int)weighted_sum(charges->by_axis[axis] + FOR_REMOTE_WAY, features, WAY_FEATURES);
    way.squares[axis] = (int16_t)(steps[axis] * steps[axis]);
  }
  return way;
}

static void price_ways(Guide *guide, const Charges *charges) {
  int rows = guide->block.rows;
  int cols = guide->block.cols;
  int span = rows + cols - 2;
  int stride = 2 * cols - 1;
  Way *ways = guide->way_room + (ptrdiff_t)(rows - 1) * stride + cols - 1;
  guide->ways = ways;
  for (int down = 0; down < rows; down++) {
    for (int across = 0; across < cols; across++) {
      Way way = price_way(guide, charges, (int[]){down, across});
      way.if_required = (REQUIRED_STEP + span) * way.steps + REQUIRED_ASTRAY * (way.steps > 0);
      for (int mirror = 0; mirror < 4; mirror++) {
        int signed_down = mirror & 1 ? -down : down;
        int right = mirror & 2 ? -across : across;
        way.code = (uint8_t)way_code(signed_down, right);
        ways[signed_down * stride + right] = way;
      }
    }
  }
  guide->detour_charge = DETOUR_TENTHS * span / 10;
}

static void price_blank(const Guide *guide, const Charges *charges, const int lines[AXES],
                        Spot *spot) {
  for (int axis = 0; axis < AXES; axis++) {
    float features[BLANK_FEATURES];
    blank_features(guide->axes[axis], lines[axis], features);
    spot->blank_charge +=
        weighted_sum(charges->by_axis[axis] + FOR_BLANK, features, BLANK_FEATURES);
    spot->drift[axis] = weighted_sum(charges->by_axis[axis] + FOR_DRIFT, features, BLANK_FEATURES) /
                        shuffled_disorder(guide->axes[axis]);
  }
}

static void weigh_place(const Guide *guide, int view, int axis, int line, float *sums) {
  float features[PLACE_FEATURES];
  place_features(guide->axes[axis], line, features);
  for (int sum = 0; sum < SUMS; sum++) {
    int from = place_sum(sum, axis);
    sums[sum] = 0;
    for (int feature = 0; feature < PLACE_FEATURES; feature++) {
      sums[sum] += features[feature] * (float)guide->weights->places[view][feature][from];
    }
  }
}

static void set_biases(Guide *guide, int view) {
  Block block = guide->block;
  float by_col[SW_MAX_SIDE + 1][SUMS];
  for (int col = 0; col <= block.cols; col++) {
    weigh_place(guide, view, 1, col, by_col[col]);
  }
  int8_t *bias = (int8_t *)(guide->biases + (ptrdiff_t)view * guide->cells);
  for (int row = 0; row <= block.rows; row++) {
    float by_row[SUMS];
    weigh_place(guide, view, 0, row, by_row);
    for (int col = 0; col <= block.cols; col++) {
      for (int sum = 0; sum < SUMS; sum++) {
        int total = (int)(by_row[sum] + by_col[col][sum]);
        *bias++ = (int8_t)larger(-MAX_BIAS, smaller(total, MAX_BIAS));
      }
    }
  }
}

static int block_cell(const Guide *guide, const Puzzle *puzzle, int cell) {
  const Cell *place = &puzzle->grid[cell];
  return (place->row - guide->block.top + 1) * guide->stride + place->col - guide->block.left + 1;
}

static int puzzle_cell(const Guide *guide, const Puzzle *puzzle, int row, int col) {
  return (guide->block.top + row) * puzzle->cols + guide->block.left + col;
}

// All that depends on the block alone.
static void lay_out(Guide *guide, const Puzzle *puzzle, Block block) {
  guide->block = block;
  Cell home = puzzle->grid[puzzle->home];
  guide->axes[0] = (Axis){block.rows, block.cols, home.row - block.top};
  guide->axes[1] = (Axis){block.cols, block.rows, home.col - block.left};
  guide->stride = block.cols + 1;
  guide->cells = guide_cells(block);
  guide->home = block_cell(guide, puzzle, puzzle->home);
  Charges charges = charges_for_shape(guide);
  price_ways(guide, &charges);

  int farthest = 0;
  for (int axis = 0; axis < AXES; axis++) {
    farthest +=
        larger(guide->axes[axis].home, guide->axes[axis].lines - 1 - guide->axes[axis].home);
  }
  memset(guide->spots, 0, sizeof(Spot) * guide->cells);
  for (int row = 0; row < block.rows; row++) {
    for (int col = 0; col < block.cols; col++) {
      int outer = puzzle_cell(guide, puzzle, row, col);
      int steps = puzzle_distance(puzzle, outer, puzzle->home);
      Spot *spot = &guide->spots[block_cell(guide, puzzle, outer)];
      *spot =
          (Spot){.place = (int16_t)(row * (2 * block.cols - 1) + col),
                 .remoteness = (int8_t)(2 * MAX_REMOTENESS * steps / farthest - MAX_REMOTENESS)};
      price_blank(guide, &charges, (int[]){row, col}, spot);
    }
  }
  for (int view = 0; view < VIEWS; view++) set_biases(guide, view);
}

void guide_aim(Guide *guide, const Construction *construction, bool whole_block,
               Position *position) {
  const Puzzle *puzzle = construction->puzzle;
  Block block = construction->block;
  if (memcmp(&block, &guide->block, sizeof block) != 0) lay_out(guide, puzzle, block);
  guide->whole_block = whole_block;
  guide->side = construction->side;
  guide->side.first = block_cell(guide, puzzle, construction->side.first);
  guide->side.along =
      block_cell(guide, puzzle, side_cell(&construction->side, 1)) - guide->side.first;

  uint8_t *by_cell = position_codes(guide, position, BY_CELL);
  uint8_t *by_home = position_codes(guide, position, BY_HOME);
  memset(position, 0, position_bytes(guide->cells));
  memset(by_cell, WALL_CODE, (size_t)VIEWS * guide->cells);
  for (int row = 0; row < block.rows; row++) {
    for (int col = 0; col < block.cols; col++) {
      int outer = puzzle_cell(guide, puzzle, row, col);
      int cell = block_cell(guide, puzzle, outer);
      int tile = position->tiles[cell] =
          (SwTile)block_cell(guide, puzzle, construction->tiles[outer]);
      const Way *way = guide_way(guide, tile, cell);
      by_cell[cell] = by_home[tile] = tile == guide->home ? BLANK_CODE : way->code;
      for (int axis = 0; axis < AXES && tile != guide->home; axis++) {
        position->disorder[axis] += way->squares[axis];
      }
      Spot *spot = &guide->spots[cell];
      spot->required = whole_block && cell != guide->home;
      for (int direction = 0; direction < DIRECTIONS; direction++) {
        int source = puzzle->grid[outer].source[direction];
        bool is_open =
            board_source(block.rows, block.cols, row * block.cols + col, direction) != NO_CELL &&
            (whole_block || !construction->locked[source]);
        spot->source[direction] = (int16_t)(is_open ? block_cell(guide, puzzle, source) : NO_CELL);
      }
    }
  }
  for (int index = 0; index < guide->side.length; index++) {
    guide->spots[side_cell(&guide->side, index)].required = true;
  }
}
