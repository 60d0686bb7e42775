#include "improve/block_beam.h"

#include "base/random.h"

enum { ITEMS_A_STEP = 512 };
enum { WORK_A_STEP = 10, WORK_A_PARENT = 16, WORK_A_CHILD = 3, LANES_A_WORK = 8 };

// How many depths without a better board mean that the beam is stuck.
enum { BLOCK_PATIENCE = 40, SIDE_PATIENCE = 5 };

static int node_lanes(int cells) { return lanes_for(sizeof(BlockNode) + position_bytes(cells)); }

BlockBeam *block_beam_new(const Construction *construction, const Weights *weights, int width,
                          int longest, Pool *pool) {
  Block block = construction->block;
  int cells = guide_cells(block);
  BlockBeam *search = pool_zeroed(pool, sizeof *search);
  if (!search) return NULL;
  search->reach = construction->puzzle->pushes ? larger(2, larger(block.rows, block.cols) - 1) : 1;
  guide_init(&search->guide, weights, pool, block);
  beam_init(&search->beam, pool, width, DIRECTIONS * search->reach, node_lanes(cells),
            smaller(longest, MAX_BEAM_DEPTH));
  return pool->failed ? NULL : search;
}

static void find_focus(const Side *side, BlockNode *node) {
  int tile = side_cell(side, node->focus);
  while (node->focus < side->length - 1 && position_of(node)->tiles[tile] == tile) {
    tile = side_cell(side, ++node->focus);
  }
  node->focus_cell = 0;
  while (position_of(node)->tiles[node->focus_cell] != tile) node->focus_cell++;
}

void block_beam_start(BlockBeam *search, Construction *construction, bool whole_block,
                      int most_depth) {
  const Guide *guide = &search->guide;
  int cells = guide_cells(construction->block);
  BlockNode *start = (BlockNode *)search->beam.nodes;
  // A new hash each start, so that earlier searches' boards do not count as met.
  *start =
      (BlockNode){.hash = (uint32_t)mix((uint64_t)++search->starts), .direction = NO_DIRECTION};
  guide_aim(&search->guide, construction, whole_block, position_of(start));
  find_focus(&guide->side, start);
  for (int cell = 0; cell < cells; cell++) {
    if (position_of(start)->tiles[cell] == guide->home) start->blank = (uint16_t)cell;
    start->wanted += guide->spots[cell].required && position_of(start)->tiles[cell] != cell;
  }
  search->construction = construction;
  search->most_depth = smaller(most_depth, search->beam.max_depth);
  search->node_lanes = node_lanes(cells);
  search->best.score = search->best.depth = 0;
  beam_start(&search->beam);
}

static int score_moves(BlockBeam *search) {
  const Guide guide = search->guide;
  Beam *beam = &search->beam;
  Cut cut = beam->cut;
  int first = beam->cursor;
  int end = beam->cursor = smaller(beam->count, first + ITEMS_A_STEP);
  for (int index = first; index < end; index++) {
    BlockNode *node = block_node_at(search, beam->nodes, index);
    for (int direction = 0; direction < DIRECTIONS; direction++) {
      int source = guide.spots[node->blank].source[direction];
      if (source == NO_CELL || direction == opposite(node->direction)) continue;
      int change = guide_change(&guide, position_of(node), node->blank, source, node->focus_cell);
      beam_offer(beam, &cut, node->score + change, index * DIRECTIONS + direction);
    }
  }
  beam->cut = cut;
  return end - first;
}

// All but the node's score and hash.
static inline void slide(const Guide *guide, BlockNode *node, int direction) {
  int blank = node->blank;
  int source = guide->spots[blank].source[direction];
  int tile = position_of(node)->tiles[source];
  guide_slide(guide, position_of(node), blank, source);
  node->blank = (uint16_t)source;
  node->direction = (uint8_t)direction;
  node->wanted += guide->spots[tile].required * ((tile == source) - (tile == blank));
  if (!guide->whole_block && source == node->focus_cell) {
    node->focus_cell = (uint16_t)blank;
    if (blank == tile) find_focus(&guide->side, node);
  }
}

static int score_pushes(BlockBeam *search) {
  const Guide *guide = &search->guide;
  Beam *beam = &search->beam;
  BlockNode *pushed = (BlockNode *)beam->children; // free until the second round
  int first = beam->cursor;
  int end = beam->cursor = smaller(beam->count, first + ITEMS_A_STEP / search->reach);
  for (int index = first; index < end; index++) {
    const BlockNode *node = block_node_at(search, beam->nodes, index);
    for (int direction = 0; direction < DIRECTIONS; direction++) {
      if (!puzzle_may_follow(search->construction->puzzle, node->direction, direction)) continue;
      copy_lanes(pushed, node, search->node_lanes);
      for (int move = (index * DIRECTIONS + direction) * search->reach;; move++) {
        int source = guide->spots[pushed->blank].source[direction];
        if (source == NO_CELL) break;
        pushed->score +=
            guide_change(guide, position_of(pushed), pushed->blank, source, pushed->focus_cell);
        beam_offer(beam, &beam->cut, pushed->score, move);
        slide(guide, pushed, direction);
      }
    }
  }
  return end - first;
}

static inline uint32_t hash_after(const Guide *guide, BlockNode *node, int direction) {
  int source = guide->spots[node->blank].source[direction];
  return node->hash ^ (uint32_t)slide_hash(position_of(node)->tiles[source], source, node->blank);
}

// These two give NULL if the board was met before.
static const BlockNode *add_child(BlockBeam *search, Candidate candidate) {
  Beam *beam = &search->beam;
  BlockNode *node = block_node_at(search, beam->nodes, (int)(candidate.move / DIRECTIONS));
  int direction = (int)(candidate.move % DIRECTIONS);
  uint32_t hash = hash_after(&search->guide, node, direction);
  if (!beam_keep(beam, candidate, hash)) return NULL;
  BlockNode *child = block_node_at(search, beam->children, beam->cut.kept - 1);
  copy_lanes(child, node, search->node_lanes);
  slide(&search->guide, child, direction);
  child->score = candidate.score;
  child->hash = hash;
  return child;
}

static const BlockNode *add_pushed(BlockBeam *search, Candidate candidate) {
  Beam *beam = &search->beam;
  int way = (int)candidate.move % beam->ways;
  BlockNode *child = block_node_at(search, beam->children, beam->cut.kept);
  copy_lanes(child, block_node_at(search, beam->nodes, (int)candidate.move / beam->ways),
             search->node_lanes);
  for (int slides = way % search->reach + 1; slides > 0; slides--) {
    child->hash = hash_after(&search->guide, child, way / search->reach);
    slide(&search->guide, child, way / search->reach);
  }
  child->score = candidate.score;
  return beam_keep(beam, candidate, child->hash) ? child : NULL;
}

// True on arriving.
static bool keep_moves(BlockBeam *search, int *work) {
  Beam *beam = &search->beam;
  int listed[ITEMS_A_STEP];
  int count = beam_shortlist(beam, listed, ITEMS_A_STEP);
  *work += count * (WORK_A_CHILD + search->reach - 1 + search->node_lanes / LANES_A_WORK);
  for (int index = 0; index < count; index++) {
    Candidate candidate = beam->candidates[listed[index]];
    if (!beam_admits(beam, candidate)) continue;
    const BlockNode *child =
        search->reach > 1 ? add_pushed(search, candidate) : add_child(search, candidate);
    if (!child || (child->wanted && child->score >= search->best.score)) continue;
    search->best.score = child->score;
    search->best.depth = beam->depth + 1;
    search->best.index = beam->cut.kept - 1;
    if (!child->wanted) return true;
  }
  return false;
}

static BeamOutcome play_best(BlockBeam *search, BeamOutcome outcome) {
  uint8_t ways[MAX_BEAM_DEPTH];
  beam_trace(&search->beam, search->best.depth, search->best.index, ways);
  for (int depth = 0; depth < search->best.depth; depth++) {
    for (int slides = ways[depth] % search->reach + 1; slides > 0; slides--) {
      construction_slide(search->construction, ways[depth] / search->reach);
    }
  }
  return outcome;
}

BeamOutcome block_beam_step(BlockBeam *search, int *work, uint64_t *expanded) {
  Beam *beam = &search->beam;
  *work += WORK_A_STEP;
  if (!beam->keeping) {
    int count = search->reach > 1 ? score_pushes(search) : score_moves(search);
    *expanded += (uint64_t)count;
    *work += WORK_A_PARENT * count * search->reach;
    if (beam->cursor == beam->count) beam_choose(beam);
    return BEAM_RUNNING;
  }
  if (keep_moves(search, work)) return play_best(search, BEAM_ADVANCED);
  if (beam->cursor < beam->cut.count) return BEAM_RUNNING;
  beam_descend(beam);
  int patience = search->guide.whole_block ? BLOCK_PATIENCE : SIDE_PATIENCE;
  if (!beam->count || beam->depth - search->best.depth > patience) {
    return play_best(search, BEAM_STUCK);
  }
  if (beam->depth < search->most_depth) return BEAM_RUNNING;
  return play_best(search, search->best.depth ? BEAM_ADVANCED : BEAM_STUCK);
}
