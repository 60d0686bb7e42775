#include "improve/pattern_beam.h"

#include "base/random.h"
#include "improve/beam.h"

#include <assert.h>

enum { WORK_A_DEPTH = 40, WORK_A_CHILD = 2 };

// A score is so much for each move of the mean estimate, plus the tiles' charges. Those are named
// as in beam_guide.c, and fitted on 5x5. The floor keeps them positive.
enum { MOVE = 128, SQUARE = 30, STEP = -35, ASTRAY = -15, DIAGONAL = -12, TILT = 16 };
enum { FITTED_SPAN = 8, FLOOR = 100 };

struct PatternBeam {
  Estimator *estimator;
  Beam beam;
  Change *changes; // each candidate's, for each grouping
  int move_weight;
  // By tile and cell. Far tiles should travel first, while there are many useful moves to choose
  // from.
  uint16_t charges[MAX_PATTERN_CELLS][MAX_PATTERN_CELLS];
};

static int charge(const Puzzle *puzzle, int tile, int cell) {
  int rows = gap(puzzle->grid[tile].row, puzzle->grid[cell].row);
  int cols = gap(puzzle->grid[tile].col, puzzle->grid[cell].col);
  int span = puzzle->rows + puzzle->cols - 2;
  int remoteness = puzzle_distance(puzzle, tile, puzzle->home);
  int steps = rows + cols;
  int sum = SQUARE * (rows * rows + cols * cols) + STEP * steps + ASTRAY * (steps > 0) +
            DIAGONAL * (rows * cols > 0) + TILT * steps * remoteness / span;
  return sum * FITTED_SPAN / span + FLOOR;
}

PatternBeam *pattern_beam_new(const Puzzle *puzzle, Estimator *estimator, int width, int longest,
                              Pool *pool) {
  assert(longest > 0);
  PatternBeam *search = pool_take(pool, sizeof *search);
  if (!search) return NULL;
  search->estimator = estimator;
  search->move_weight = MOVE / estimator->groupings;
  search->changes = pool_take(pool, sizeof(Change) * estimator->groupings *
                                        beam_most_candidates(width, DIRECTIONS));
  beam_init(&search->beam, pool, width, DIRECTIONS, estimator->node_lanes, longest);
  if (pool->failed) return NULL;

  PatternNode *start = (PatternNode *)search->beam.nodes;
  copy_lanes(start, estimator->start, estimator->node_lanes);
  for (int cell = 0; cell < puzzle->cells; cell++) {
    for (int tile = 0; tile < puzzle->cells; tile++) {
      search->charges[tile][cell] = (uint16_t)charge(puzzle, tile, cell);
    }
    if (cell != puzzle->blank) start->charge += search->charges[puzzle->tiles[cell]][cell];
  }
  beam_start(&search->beam);
  return search;
}

static inline int charge_after(const PatternBeam *search, const PatternNode *node, int direction) {
  int source = search->estimator->source[node->blank * DIRECTIONS + direction];
  const uint16_t *charges = search->charges[node->tiles[source]];
  return node->charge + charges[node->blank] - charges[source];
}

static void score_batch(PatternBeam *search, int *work, uint64_t *expanded) {
  Estimator *estimator = search->estimator;
  Beam *beam = &search->beam;
  const PatternNode *nodes = pattern_node_at(estimator, beam->nodes, beam->cursor);
  int parents = smaller(beam->count - beam->cursor, BATCH);
  int count = estimator_weigh(estimator, nodes, parents, beam->max_depth - beam->depth - 1, work);
  int groupings = estimator->groupings;
  Cut cut = beam->cut;
  Change *changes = search->changes + (size_t)cut.count * groupings;
  for (int index = 0; index < count; index++) {
    unsigned move = estimator->moves[index];
    int moves = 0;
    for (int grouping = 0; grouping < groupings; grouping++, changes++) {
      *changes = estimator->changes[move][grouping];
      moves += estimate_moves(changes->estimate);
    }
    const PatternNode *node = pattern_node_at(estimator, nodes, (int)(move / DIRECTIONS));
    int score = search->move_weight * moves + charge_after(search, node, (int)(move % DIRECTIONS));
    beam_offer(beam, &cut, score, beam->cursor * DIRECTIONS + (int)move);
  }
  beam->cut = cut;
  beam->cursor += parents;
  *expanded += (uint64_t)parents;
  *work += count;
}

// One grouping's stands fix every tile, and so the board.
static uint32_t hash_after(const Stand *stands, Change change) {
  static const uint64_t factors[MAX_GROUPS] = {0x9e3779b97f4a7c15U, 0xbf58476d1ce4e5b9U,
                                               0x94d049bb133111ebU, 0xd6e8feb86659fd93U};
  uint64_t sum = ((uint64_t)change.stand - stands[change.group]) * factors[change.group];
  for (int group = 0; group < MAX_GROUPS; group++) sum += stands[group] * factors[group];
  return (uint32_t)(sum >> 32);
}

// True on meeting the goal, which is then the last child.
static bool keep_moves(PatternBeam *search, int *work) {
  const Estimator *estimator = search->estimator;
  Beam *beam = &search->beam;
  int admitted[BATCH_MOVES];
  int count = beam_shortlist(beam, admitted, BATCH_MOVES);
  *work += WORK_A_CHILD * count;
  for (int index = 0; index < count; index++) {
    Candidate candidate = beam->candidates[admitted[index]];
    if (!beam_admits(beam, candidate)) continue;
    const Change *changes = search->changes + (size_t)admitted[index] * estimator->groupings;
    const PatternNode *node =
        pattern_node_at(estimator, beam->nodes, (int)(candidate.move / DIRECTIONS));
    PatternNode *child = pattern_node_at(estimator, beam->children, beam->cut.kept);
    int direction = (int)(candidate.move % DIRECTIONS);
    estimator_follow(estimator, node, direction, changes, child);
    child->charge = (uint16_t)charge_after(search, node, direction);
    bool is_kept = beam_keep(beam, candidate, hash_after(stands_of(estimator, node), *changes));
    if (estimate_moves(changes->estimate) == 0 && is_kept) return true;
  }
  return false;
}

bool pattern_beam_step(PatternBeam *search, int *work, uint64_t *expanded, Path *found) {
  Beam *beam = &search->beam;
  if (!beam->keeping) {
    score_batch(search, work, expanded);
    if (beam->cursor == beam->count) beam_choose(beam);
    return true;
  }
  if (keep_moves(search, work)) {
    if (path_resize(found, beam->depth + 1)) {
      beam_trace(beam, found->length, beam->cut.kept - 1, found->directions);
    }
    return false;
  }
  if (beam->cursor < beam->cut.count) return true;
  *work += WORK_A_DEPTH;
  beam_descend(beam);
  return beam->count > 0;
}
