#include "improve/beam.h"

#include <assert.h>
#include <limits.h>
#include <string.h>

enum { MIN_BUCKETS = 16, MAX_BUCKETS = 512, MIN_SLOTS = 1024, SLOTS_A_BOARD = 3 };

static int trail_words(const Beam *beam, int boards) { return boards * beam->ways / 64 + 1; }

void beam_init(Beam *beam, Pool *pool, int width, int ways, int lanes, int max_depth) {
  assert(width > 0 && max_depth > 0);
  size_t slots = MIN_SLOTS;
  while (slots < (size_t)SLOTS_A_BOARD * width) slots *= 2;
  size_t node_bytes = sizeof(Lane) * lanes * width;
  *beam =
      (Beam){.width = width, .ways = ways, .max_depth = max_depth, .met_mask = (uint32_t)slots - 1};
  beam->nodes = pool_take(pool, node_bytes);
  beam->children = pool_take(pool, node_bytes);
  beam->candidates = pool_take(pool, sizeof(Candidate) * beam_most_candidates(width, ways));
  beam->trail = pool_take(pool, sizeof(uint64_t) * max_depth * trail_words(beam, width));
  beam->trail_start = pool_zeroed(pool, sizeof(int) * (max_depth + 1));
  beam->met = pool_zeroed(pool, sizeof(uint32_t) * slots);
}

static void begin_depth(Beam *beam, int depth, int count) {
  beam->depth = depth;
  beam->count = count;
  beam->cursor = 0;
  beam->keeping = false;
  beam->cut = (Cut){.low = INT_MAX, .high = INT_MIN};
}

void beam_start(Beam *beam) { begin_depth(beam, 0, 1); }

void beam_choose(Beam *beam) {
  assert(!beam->keeping && beam->depth < beam->max_depth);
  Cut *cut = &beam->cut;
  int buckets = smaller(MAX_BUCKETS, MIN_BUCKETS + beam->width);
  while (cut->count && (cut->high - cut->low) >> cut->shift >= buckets) cut->shift++;
  int counts[MAX_BUCKETS];
  memset(counts, 0, sizeof(int) * buckets);
  for (int index = 0; index < cut->count; index++) {
    counts[(beam->candidates[index].score - cut->low) >> cut->shift]++;
  }
  cut->room = beam->width;
  while (cut->last_bucket < buckets - 1 && counts[cut->last_bucket] < cut->room) {
    cut->room -= counts[cut->last_bucket++];
  }
  int *start = &beam->trail_start[beam->depth];
  start[1] = start[0] + trail_words(beam, beam->count);
  memset(beam->trail + start[0], 0, sizeof(uint64_t) * trail_words(beam, beam->count));
  beam->cursor = 0;
  beam->keeping = true;
}

// Without a branch, since which candidates pass cannot be predicted.
int beam_shortlist(Beam *beam, int *listed, int most) {
  const Cut cut = beam->cut;
  const Candidate *candidates = beam->candidates;
  int end = smaller(cut.count, beam->cursor + most);
  int count = 0;
  for (int index = beam->cursor; index < end; index++) {
    listed[count] = index;
    count += (candidates[index].score - cut.low) >> cut.shift <= cut.last_bucket;
  }
  beam->cursor = end;
  return count;
}

void beam_descend(Beam *beam) {
  assert(beam->keeping && beam->cut.kept <= beam->width);
  Lane *spare = beam->nodes;
  beam->nodes = beam->children;
  beam->children = spare;
  begin_depth(beam, beam->depth + 1, beam->cut.kept);
}

static int nth_set_bit(const uint64_t *words, int nth) {
  int word = 0;
  while (__builtin_popcountll(words[word]) <= nth) nth -= __builtin_popcountll(words[word++]);
  uint64_t bits = words[word];
  for (; nth > 0; nth--) bits &= bits - 1;
  return word * 64 + __builtin_ctzll(bits);
}

void beam_trace(const Beam *beam, int depth, int index, uint8_t *ways) {
  while (depth-- > 0) {
    int move = nth_set_bit(beam->trail + beam->trail_start[depth], index);
    ways[depth] = (uint8_t)(move % beam->ways);
    index = move / beam->ways;
  }
}
