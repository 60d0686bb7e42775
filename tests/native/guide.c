// The guide's running score against a full evaluation, which works from the tiles and the stored
// weights in 64 bits, with no vectors and nothing kept.
#include "support.h"

#include "base/random.h"
#include "improve/guide/guide.h"

static uint64_t seed = 1;

typedef struct {
  int down;
  int right;
} Step;

static Step mirrored(int symmetry, Step step) {
  if (symmetry & 2) step.down = -step.down;
  if (symmetry & 4) step.right = -step.right;
  return symmetry & 1 ? (Step){step.right, step.down} : step;
}

static int cut_off(int steps) {
  return abs(steps) > MAX_PULL ? MAX_PULL * steps / abs(steps) : steps;
}

static Step way_home(const Guide *guide, int tile, int cell) {
  int stride = guide->stride;
  return (Step){tile / stride - cell / stride, tile % stride - cell % stride};
}

// `cells` gives each tile's cell. The wall holds tile 0, and tile 0 is nowhere.
static int code_at(const Guide *guide, const SwTile *tiles, const int *cells, int view, int at,
                   int symmetry) {
  if (!tiles[at]) return WALL_CODE;
  int tile = view == BY_CELL ? tiles[at] : at;
  if (tile == guide->home) return BLANK_CODE;
  Step way = mirrored(symmetry, way_home(guide, tile, cells[tile]));
  return (cut_off(way.down) + MAX_PULL) * PULL_SIDE + cut_off(way.right) + MAX_PULL;
}

static int window_score(const Guide *guide, const SwTile *tiles, const int *cells, int view,
                        int window) {
  int score = 0;
  for (int sum = 0; sum < SUMS; sum++) {
    int total = (int)((const int8_t *)&guide->biases[view * guide->cells + window])[sum];
    for (int corner = 0; corner < CORNERS; corner++) {
      Step from_middle = mirrored(sum, (Step){corner / 2 * 2 - 1, corner % 2 * 2 - 1});
      int at = window + corner / 2 * guide->stride + corner % 2;
      total += guide->weights->filters[view][sum / SYMMETRIES]
                                      [(from_middle.down > 0) * 2 + (from_middle.right > 0)]
                                      [code_at(guide, tiles, cells, view, at, sum)];
    }
    if (total > 0) score += sum < SUMS / 2 ? total : -total;
  }
  return score;
}

static int64_t full_score(const Guide *guide, const SwTile *tiles) {
  static int cells[2 * SW_MAX_CELLS];
  int64_t score = 0;
  Step disorder = {0, 0};
  for (int cell = 0; cell < guide->cells; cell++) {
    int tile = tiles[cell];
    cells[tile] = cell;
    if (!tile || tile == guide->home) continue;
    Step way = way_home(guide, tile, cell);
    disorder.down += way.down * way.down;
    disorder.right += way.right * way.right;
    score += way_charge(guide_way(guide, tile, cell), &guide->spots[tile]);
  }
  for (int view = 0; view < VIEWS; view++) {
    for (int window = 0; window < guide->cells - guide->stride - 1; window++) {
      score += window_score(guide, tiles, cells, view, window);
    }
  }
  return score + blank_charge(&guide->spots[cells[guide->home]], disorder.down, disorder.right);
}

static void check_walk(const Guide *guide, Position *position, int slides_between_checks) {
  int blank = 0;
  while (position->tiles[blank] != guide->home) blank++;
  int64_t first = full_score(guide, position->tiles);
  int score = 0;
  int changes = 0;
  for (int slides = 1; slides <= 4 * slides_between_checks;) {
    int source = guide->spots[blank].source[random_below(&seed, DIRECTIONS)];
    if (source == NO_CELL) continue;
    int change = guide_change(guide, position, blank, source, blank);
    score += change;
    changes += change != 0;
    guide_slide(guide, position, blank, source);
    blank = source;
    if (slides++ % slides_between_checks) continue;
    CHECK(first + score == full_score(guide, position->tiles));
  }
  CHECK(changes > slides_between_checks);
}

// The goal is a shuffle, so the blank's home is anywhere. Reversed, it has every tile as far from
// home as can be.
static void check_shape(const Weights *weights, int rows, int cols, bool is_reversed) {
  int cells = rows * cols;
  SwTile goal[SW_MAX_CELLS] = {0};
  SwTile board[SW_MAX_CELLS];
  for (int cell = 0; cell < cells; cell++) {
    goal[cell] = (SwTile)cell;
    swap_tiles(goal, cell, random_below(&seed, cell + 1));
  }
  for (int cell = 0; cell < cells; cell++) {
    board[cell] = is_reversed ? goal[cells - 1 - cell] : (SwTile)cell;
  }
  Pool pool = {0};
  Puzzle puzzle = {0};
  Construction construction;
  CHECK(puzzle_init(&puzzle, &pool, rows, cols, board, goal, (Orientation){0}));
  CHECK(construction_init(&construction, &puzzle, &pool));
  construction_restart(&construction, puzzle.tiles);
  Guide guide;
  guide_init(&guide, weights, &pool, construction.block);
  Position *position = pool_take(&pool, position_bytes(guide_cells(construction.block)));
  CHECK(!pool.failed);
  guide_aim(&guide, &construction, true, position);
  check_walk(&guide, position, cells < 100 ? 25 : 5000);
  pool_clear(&pool);
}

// Every byte at its limit, with the trained charges.
static Weights extreme_weights(int percent_positive) {
  Weights weights = WEIGHTS_FOR_SLIDES;
  for (size_t index = 0; index < offsetof(Weights, charges); index++) {
    bool is_positive = random_below(&seed, 100) < percent_positive;
    ((int8_t *)&weights)[index] = is_positive ? MAX_WEIGHT : -MAX_WEIGHT;
  }
  return weights;
}

int main(void) {
  static const int shapes[][2] = {{3, 2}, {2, 9}, {4, 4}, {7, 7}, {12, 3}, {64, 2}, {64, 64}};
  const Weights all[] = {WEIGHTS_FOR_SLIDES, WEIGHTS_FOR_PUSHES, extreme_weights(10),
                         extreme_weights(50), extreme_weights(90)};
  for (size_t set = 0; set < sizeof all / sizeof *all; set++) {
    for (size_t index = 0; index < offsetof(Weights, charges); index++) {
      CHECK(abs(((const int8_t *)&all[set])[index]) <= MAX_WEIGHT);
    }
    for (size_t shape = 0; shape < sizeof shapes / sizeof *shapes; shape++) {
      check_shape(&all[set], shapes[shape][0], shapes[shape][1], (set + shape) % 2);
    }
  }
  return 0;
}
