// Beam search: breadth first, keeping only the most promising boards of each depth. This is the
// part that knows nothing of boards: which moves to keep, and the way back.
//
// Each depth takes two rounds: score every move, then keep the best. A histogram finds the cut, so
// nothing is sorted. The way back is one bit a move: the nth kept board is the nth set bit.
#ifndef SW_BEAM_H
#define SW_BEAM_H

#include "base/lane.h"
#include "base/memory.h"
#include "rules/board.h"

typedef struct {
  int32_t score; // the lower the better
  uint32_t move; // parent * ways + way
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

typedef struct {
  int width;
  int ways; // from a node, of which three quarters at most are offered after the first depth
  int max_depth;
  Lane *nodes;
  Lane *children;
  Candidate *candidates;
  uint32_t *met; // hashes of recent boards; a collision only costs a duplicate
  uint32_t met_mask;
  uint64_t *trail;
  int *trail_start; // by depth
  int depth;
  int count;  // of nodes
  int cursor; // into the nodes, then the candidates
  bool keeping;
  Cut cut;
} Beam;

static inline size_t beam_most_candidates(int width, int ways) {
  return (3 * (size_t)width + 1) * (ways / DIRECTIONS);
}

// Room for `width` nodes of `lanes` each. A failure shows in the pool.
void beam_init(Beam *beam, Pool *pool, int width, int ways, int lanes, int max_depth);

// Starts at depth 0, from the first node.
void beam_start(Beam *beam);

// In the first round, for each move in rising order. `cut` may be a copy, to be put back.
static inline void beam_offer(const Beam *beam, Cut *cut, int score, int move) {
  beam->candidates[cut->count++] = (Candidate){score, (uint32_t)move};
  cut->low = smaller(cut->low, score);
  cut->high = larger(cut->high, score);
}

// Ends the first round.
void beam_choose(Beam *beam);

// In the second round: takes up to `most` more candidates, and lists those that may be good enough.
int beam_shortlist(Beam *beam, int *listed, int most);

// For each of those in turn: whether it is.
static inline bool beam_admits(const Beam *beam, Candidate candidate) {
  const Cut *cut = &beam->cut;
  return (candidate.score - cut->low) >> cut->shift <= cut->last_bucket - (cut->room == 0);
}

// Gives an admitted candidate the next child's place, unless its board was met before.
static inline bool beam_keep(Beam *beam, Candidate candidate, uint32_t hash) {
  Cut *cut = &beam->cut;
  bool is_new = beam->met[hash & beam->met_mask] != hash;
  beam->met[hash & beam->met_mask] = hash;
  // A duplicate's place goes to the last bucket.
  cut->room += ((candidate.score - cut->low) >> cut->shift < cut->last_bucket) - is_new;
  cut->kept += is_new;
  uint64_t *trail = beam->trail + beam->trail_start[beam->depth];
  trail[candidate.move / 64] |= (uint64_t)is_new << (candidate.move % 64);
  return is_new;
}

// Ends the second round: the children become the nodes.
void beam_descend(Beam *beam);

// Writes the `depth` ways that lead to a board that was kept.
void beam_trace(const Beam *beam, int depth, int index, uint8_t *ways);

#endif
