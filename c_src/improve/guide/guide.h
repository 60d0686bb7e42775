// How a beam judges boards. It sees a construction's unfinished block as a board of its own, with a
// wall of cells around it.
//
// The score is learned, and is no lower bound: it only says which boards to keep. It is the
// network's windows, a charge for each tile's way home, and one for the blank's place.
//
// The blank's charge grows with the disorder of the whole block. On a shuffled one, most tiles near
// an edge belong farther in, so every step of the blank towards that edge looks like a gain. It
// would drift into a corner and stay there.
#ifndef SW_GUIDE_H
#define SW_GUIDE_H

#include "improve/construction.h"
#include "improve/guide/features.h"
#include "improve/guide/network.h"

// Remoteness runs from minus this, at the blank's home, to this at the farthest corner.
enum { MAX_REMOTENESS = 64 };

typedef struct {
  int16_t source[DIRECTIONS]; // as board_source, but never a locked cell
  int16_t place;              // two spots' places differ by the index of their way
  bool required;              // the beam has arrived once every such tile is at home
  int8_t remoteness;
  float blank_charge;
  float drift[AXES]; // on top, for each unit of disorder
} Spot;

// So many rows and columns from a tile to its home.
typedef struct {
  int32_t charge;
  int32_t if_remote; // on top, at MAX_REMOTENESS
  int32_t if_required;
  int16_t squares[AXES];
  uint8_t code;
  uint8_t steps;
} Way;

typedef struct {
  const Weights *weights;
  Network *network;
  Block block;
  Axis axes[AXES];
  int stride; // one wall cell parts each row from the next
  int cells;  // with the wall
  int home;
  bool whole_block; // else it aims to finish the side
  Side side;
  int detour_charge;
  Spot *spots;
  Sums *biases; // by view, and then by a window's top left cell
  Way *way_room;
  const Way *ways; // into the middle of that
} Guide;

static inline int guide_cells(Block block) { return (block.rows + 2) * (block.cols + 1) + 1; }

typedef struct {
  int32_t disorder[AXES]; // the squares of the tiles' ways, added up
  SwTile tiles[];         // by cell, and after them the codes of each view
} Position;

static inline size_t position_bytes(int cells) {
  return sizeof(Position) + (sizeof(SwTile) + VIEWS) * cells;
}

static inline uint8_t *position_codes(const Guide *guide, Position *position, int view) {
  return (uint8_t *)(position->tiles + guide->cells) + (ptrdiff_t)view * guide->cells;
}

// Room for this block and smaller ones. A failure shows in the pool.
void guide_init(Guide *guide, const Weights *weights, Pool *pool, Block block);

// Looks at the construction as it is now, and writes its block to `position`.
void guide_aim(Guide *guide, const Construction *construction, bool whole_block,
               Position *position);

static inline const Way *guide_way(const Guide *guide, int tile, int cell) {
  return &guide->ways[guide->spots[tile].place - guide->spots[cell].place];
}

static inline int way_charge(const Way *way, const Spot *home) {
  return way->charge + home->remoteness * way->if_remote / MAX_REMOTENESS;
}

static inline int blank_charge(const Spot *spot, int row_disorder, int col_disorder) {
  return (int)(spot->blank_charge + spot->drift[0] * (float)row_disorder +
               spot->drift[1] * (float)col_disorder);
}

static inline __attribute__((always_inline)) int
windows_change(const Guide *guide, Position *position, int blank, int source, int code) {
  const Network *network = guide->network;
  const Sums *biases = guide->biases;
  uint8_t *by_cell = position_codes(guide, position, BY_CELL);
  int tile = position->tiles[source];
  int stride = guide->stride;
  volatile Half changes[3][CORNERS];
  cell_change(network->views[BY_HOME], biases + guide->cells + tile,
              position_codes(guide, position, BY_HOME) + tile, stride, code, changes[0]);
  // The tile arrives, and then it leaves.
  cell_change(network->views[BY_CELL], biases + blank, by_cell + blank, stride, code, changes[1]);
  by_cell[blank] = (uint8_t)code;
  cell_change(network->views[BY_CELL], biases + source, by_cell + source, stride, BLANK_CODE,
              changes[2]);
  by_cell[blank] = BLANK_CODE;
  return total_of(cell_totals(changes[0]) + cell_totals(changes[1]) + cell_totals(changes[2]));
}

// What sliding the tile at `source` into `blank` adds to the score. `focus` is the cell of the tile
// that the blank should serve. The position is left as it was.
static inline __attribute__((always_inline)) int
guide_change(const Guide *guide, Position *position, int blank, int source, int focus) {
  int tile = position->tiles[source];
  const Spot *home = &guide->spots[tile];
  const Way *before = guide_way(guide, tile, source);
  const Way *after = guide_way(guide, tile, blank);
  const int32_t *disorder = position->disorder;
  int change =
      way_charge(after, home) - way_charge(before, home) +
      blank_charge(&guide->spots[source], disorder[0] + after->squares[0] - before->squares[0],
                   disorder[1] + after->squares[1] - before->squares[1]) -
      blank_charge(&guide->spots[blank], disorder[0], disorder[1]);
  if (!guide->whole_block) {
    int detour = guide_way(guide, focus, source)->steps - guide_way(guide, focus, blank)->steps;
    change += home->required * (after->if_required - before->if_required) +
              (source != focus) * guide->detour_charge * detour;
  }
  return change + windows_change(guide, position, blank, source, after->code);
}

static inline void guide_slide(const Guide *guide, Position *position, int blank, int source) {
  int tile = position->tiles[source];
  uint8_t *by_cell = position_codes(guide, position, BY_CELL);
  position->tiles[blank] = (SwTile)tile;
  position->tiles[source] = (SwTile)guide->home;
  const Way *before = guide_way(guide, tile, source);
  const Way *after = guide_way(guide, tile, blank);
  by_cell[blank] = position_codes(guide, position, BY_HOME)[tile] = after->code;
  by_cell[source] = BLANK_CODE;
  for (int axis = 0; axis < AXES; axis++) {
    position->disorder[axis] += after->squares[axis] - before->squares[axis];
  }
}

#endif
