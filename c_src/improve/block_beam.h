// A beam that works on a construction's unfinished block, and makes its moves there when it ends.
#ifndef SW_BLOCK_BEAM_H
#define SW_BLOCK_BEAM_H

#include "improve/beam.h"
#include "improve/guide/guide.h"

typedef enum {
  BEAM_RUNNING,
  BEAM_ADVANCED, // it arrived, or reached its greatest depth while still gaining
  BEAM_STUCK,
} BeamOutcome;

typedef struct {
  int32_t score;
  uint32_t hash;
  uint16_t blank;
  uint16_t wanted;     // required tiles that are not at home
  uint16_t focus_cell; // where the first such tile of the side is
  uint8_t focus;       // its place on the side
  uint8_t direction;
} BlockNode;

// Each node is followed by its position.
static inline Position *position_of(BlockNode *node) { return (Position *)(node + 1); }

typedef struct {
  Construction *construction;
  Guide guide;
  Beam beam;
  int starts;
  int most_depth;
  int reach; // the most slides in one move; a way is direction * reach + slides - 1
  int node_lanes;
  struct {
    int score;
    int depth;
    int index;
  } best;
} BlockBeam;

enum { MAX_BEAM_DEPTH = 1024 };

static inline BlockNode *block_node_at(const BlockBeam *search, Lane *nodes, int index) {
  return (BlockNode *)(nodes + (size_t)search->node_lanes * index);
}

// Room for `width` boards of the construction's block, at up to `longest` depths. NULL if the pool
// failed.
BlockBeam *block_beam_new(const Construction *construction, const Weights *weights, int width,
                          int longest, Pool *pool);

// Aims to finish the construction's whole block, or only its side. It ends by `most_depth`.
void block_beam_start(BlockBeam *search, Construction *construction, bool whole_block,
                      int most_depth);

// Searches a little more, and adds that to `work` and `expanded`.
BeamOutcome block_beam_step(BlockBeam *search, int *work, uint64_t *expanded);

#endif
