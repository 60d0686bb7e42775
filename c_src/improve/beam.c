// Each depth takes two rounds: score every move, then keep the best. A histogram finds the cut, so
// nothing is sorted. The way back is one bit a candidate: the nth kept board is the nth set bit.
#include "improve/beam.h"

#include "base/random.h"
#include "improve/beam_guide.h"

#include <limits.h>
#include <string.h>

enum { MAX_DEPTH = 256, BUCKETS = 512, ITEMS_A_STEP = 2048 };

// How many depths without a better board mean that the beam is stuck.
enum { BLOCK_PATIENCE = 40, SIDE_PATIENCE = 7 };

typedef uint8_t Lane __attribute__((vector_size(16), aligned(1), may_alias));

typedef struct {
  int32_t score;
  uint32_t hash;
  uint16_t blank;
  uint16_t wanted;     // required tiles that are not at home
  uint16_t focus_cell; // where the first such tile of the side is
  uint8_t focus;       // its place on the side
  uint8_t direction;
  SwTile tiles[];
} Node;

typedef struct {
  int32_t score;
  uint32_t move; // parent * 4 + direction
} Candidate;

// The candidates of one depth, and where the best `width` of them end.
typedef struct {
  int count;
  int low;
  int high;
  int shift; // from a score above `low` to its bucket
  int last_bucket;
  int room; // in the last bucket
  int kept;
} Cut;

struct Beam {
  Construction *construction;
  Guide guide;
  int width;
  int starts;
  size_t node_size;
  char *nodes;
  char *children;
  Candidate *candidates;
  uint32_t *met; // hashes of recent boards; a collision only costs a duplicate
  uint32_t met_mask;
  uint64_t *trail;
  int trail_start[MAX_DEPTH + 1];
  int depth;
  int count;
  int cursor;
  bool keeping;
  Cut cut;
  struct {
    int score;
    int depth;
    int index;
  } best;
};

static size_t node_bytes(int cells) {
  return (sizeof(Node) + sizeof(SwTile) * cells + sizeof(Lane) - 1) / sizeof(Lane) * sizeof(Lane);
}

static int trail_words(int boards) { return boards * DIRECTIONS / 64 + 1; }

Beam *beam_new(Pool *pool, int width, int cells) {
  Beam *beam = pool_zeroed(pool, sizeof *beam);
  if (!beam) return NULL;
  size_t slots = (size_t)larger(4096, 4 * width);
  beam->width = width;
  beam->nodes = pool_take(pool, node_bytes(cells) * width);
  beam->children = pool_take(pool, node_bytes(cells) * width);
  beam->candidates = pool_take(pool, sizeof(Candidate) * (3 * (size_t)width + DIRECTIONS));
  beam->trail = pool_take(pool, sizeof(uint64_t) * MAX_DEPTH * trail_words(width));
  beam->guide.spots = pool_take(pool, sizeof(Spot) * cells);
  beam->met = pool_zeroed(pool, sizeof(uint32_t) * slots);
  beam->met_mask = (uint32_t)slots - 1;
  return pool->failed ? NULL : beam;
}

static Node *node_at(const Beam *beam, char *nodes, int index) {
  return (Node *)(nodes + beam->node_size * index);
}

static void find_focus(const Side *side, Node *node) {
  int tile = side_cell(side, node->focus);
  while (node->focus < side->length - 1 && node->tiles[tile] == tile) {
    tile = side_cell(side, ++node->focus);
  }
  node->focus_cell = 0;
  while (node->tiles[node->focus_cell] != tile) node->focus_cell++;
}

static void begin_depth(Beam *beam, int depth, int count) {
  beam->depth = depth;
  beam->count = count;
  beam->cursor = 0;
  beam->keeping = false;
  beam->cut = (Cut){.low = INT_MAX, .high = INT_MIN};
}

void beam_start(Beam *beam, Construction *construction, bool whole_block) {
  const Guide *guide = &beam->guide;
  int cells = construction->block.rows * construction->block.cols;
  Node *start = (Node *)beam->nodes;
  // A new hash each start, so that earlier searches' boards do not count as met.
  *start = (Node){.hash = (uint32_t)mix((uint64_t)++beam->starts), .direction = NO_DIRECTION};
  guide_aim(&beam->guide, construction, whole_block, start->tiles);
  find_focus(&guide->side, start);
  for (int cell = 0; cell < cells; cell++) {
    if (start->tiles[cell] == guide->home) start->blank = (uint16_t)cell;
    start->wanted += guide->spots[cell].required && start->tiles[cell] != cell;
  }
  beam->construction = construction;
  beam->node_size = node_bytes(cells);
  beam->best.score = beam->best.depth = 0;
  begin_depth(beam, 0, 1);
}

static void score_moves(Beam *beam, int end) {
  const Guide guide = beam->guide;
  Cut cut = beam->cut;
  for (int index = beam->cursor; index < end; index++) {
    const Node *node = node_at(beam, beam->nodes, index);
    for (int direction = 0; direction < DIRECTIONS; direction++) {
      int source = guide.spots[node->blank].source[direction];
      if (source == NO_CELL || direction == opposite(node->direction)) continue;
      int score =
          node->score + guide_change(&guide, node->tiles, node->blank, source, node->focus_cell);
      beam->candidates[cut.count++] =
          (Candidate){score, (uint32_t)(index * DIRECTIONS + direction)};
      cut.low = smaller(cut.low, score);
      cut.high = larger(cut.high, score);
    }
  }
  beam->cut = cut;
}

static void choose_cut(Beam *beam) {
  Cut *cut = &beam->cut;
  int buckets = smaller(BUCKETS, 16 + beam->width);
  while (cut->count && (cut->high - cut->low) >> cut->shift >= buckets) cut->shift++;
  int counts[BUCKETS];
  memset(counts, 0, sizeof(int) * buckets);
  for (int index = 0; index < cut->count; index++) {
    counts[(beam->candidates[index].score - cut->low) >> cut->shift]++;
  }
  cut->room = beam->width;
  while (cut->last_bucket < buckets - 1 && counts[cut->last_bucket] < cut->room) {
    cut->room -= counts[cut->last_bucket++];
  }
  int *start = &beam->trail_start[beam->depth];
  start[1] = start[0] + trail_words(beam->count);
  memset(beam->trail + start[0], 0, sizeof(uint64_t) * trail_words(beam->count));
  beam->cursor = 0;
  beam->keeping = true;
}

// NULL if the board was met before.
static const Node *add_child(Beam *beam, Candidate candidate) {
  const Guide *guide = &beam->guide;
  const Node *node = node_at(beam, beam->nodes, (int)(candidate.move / DIRECTIONS));
  int direction = (int)(candidate.move % DIRECTIONS);
  int blank = node->blank;
  int source = guide->spots[blank].source[direction];
  int tile = node->tiles[source];
  uint32_t hash = node->hash ^ (uint32_t)slide_hash(tile, source, blank);
  if (beam->met[hash & beam->met_mask] == hash) return NULL;
  beam->met[hash & beam->met_mask] = hash;

  Node *child = node_at(beam, beam->children, beam->cut.kept++);
  for (size_t lane = 0; lane < beam->node_size / sizeof(Lane); lane++) {
    ((Lane *)child)[lane] = ((const Lane *)node)[lane];
  }
  child->tiles[blank] = (SwTile)tile;
  child->tiles[source] = (SwTile)guide->home;
  child->score = candidate.score;
  child->hash = hash;
  child->blank = (uint16_t)source;
  child->direction = (uint8_t)direction;
  child->wanted += guide->spots[tile].required * ((tile == source) - (tile == blank));
  if (!guide->whole_block && source == node->focus_cell) {
    child->focus_cell = (uint16_t)blank;
    if (blank == tile) find_focus(&guide->side, child);
  }
  beam->trail[beam->trail_start[beam->depth] + candidate.move / 64] |= (uint64_t)1
                                                                       << (candidate.move % 64);
  return child;
}

// True on arriving.
static bool keep_moves(Beam *beam, int end) {
  Cut *cut = &beam->cut;
  for (int index = beam->cursor; index < end; index++) {
    Candidate candidate = beam->candidates[index];
    int bucket = (candidate.score - cut->low) >> cut->shift;
    if (bucket > cut->last_bucket - (cut->room == 0)) continue;
    const Node *child = add_child(beam, candidate);
    // A duplicate's place goes to the last bucket.
    cut->room += (bucket < cut->last_bucket) - (child != NULL);
    if (!child || (child->wanted && child->score >= beam->best.score)) continue;
    beam->best.score = child->score;
    beam->best.depth = beam->depth + 1;
    beam->best.index = cut->kept - 1;
    if (!child->wanted) return true;
  }
  return false;
}

static int nth_set_bit(const uint64_t *words, int nth) {
  int word = 0;
  while (__builtin_popcountll(words[word]) <= nth) nth -= __builtin_popcountll(words[word++]);
  uint64_t bits = words[word];
  for (; nth > 0; nth--) bits &= bits - 1;
  return word * 64 + __builtin_ctzll(bits);
}

static BeamOutcome play_best(Beam *beam, BeamOutcome outcome) {
  uint8_t directions[MAX_DEPTH];
  int length = beam->best.depth;
  int index = beam->best.index;
  for (int depth = length - 1; depth >= 0; depth--) {
    int move = nth_set_bit(beam->trail + beam->trail_start[depth], index);
    directions[depth] = (uint8_t)(move % DIRECTIONS);
    index = move / DIRECTIONS;
  }
  for (int depth = 0; depth < length; depth++) {
    construction_slide(beam->construction, directions[depth]);
  }
  return outcome;
}

static BeamOutcome descend(Beam *beam) {
  char *spare = beam->nodes;
  beam->nodes = beam->children;
  beam->children = spare;
  begin_depth(beam, beam->depth + 1, beam->cut.kept);
  int patience = beam->guide.whole_block ? BLOCK_PATIENCE : SIDE_PATIENCE;
  if (!beam->count || beam->depth - beam->best.depth > patience) return play_best(beam, BEAM_STUCK);
  return beam->depth < MAX_DEPTH ? BEAM_RUNNING : play_best(beam, BEAM_ADVANCED);
}

BeamOutcome beam_step(Beam *beam, int *work, uint64_t *expanded) {
  int total = beam->keeping ? beam->cut.count : beam->count;
  int end = smaller(total, beam->cursor + ITEMS_A_STEP);
  *work += (end - beam->cursor) * (beam->keeping ? 3 + (int)beam->node_size / 256 : 8) + 10;
  if (!beam->keeping) {
    *expanded += (uint64_t)(end - beam->cursor);
    score_moves(beam, end);
  } else if (keep_moves(beam, end)) {
    return play_best(beam, BEAM_ADVANCED);
  }
  beam->cursor = end;
  if (end < total) return BEAM_RUNNING;
  if (beam->keeping) return descend(beam);
  choose_cut(beam);
  return BEAM_RUNNING;
}
