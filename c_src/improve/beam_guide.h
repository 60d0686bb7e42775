// How a beam judges boards. It sees a construction's unfinished block as a board of its own.
//
// The score is no lower bound. It charges distance more than linearly, so that far tiles travel
// first, while there are still many useful moves to choose from. Over a whole block it also charges
// neighbours that pull different ways, since the blank serves tiles best where they flow together.
#ifndef SW_BEAM_GUIDE_H
#define SW_BEAM_GUIDE_H

#include "improve/construction.h"

// A tile's pull is the way to its home, cut off at this many rows and columns.
enum { MAX_PULL = 3, PULL_SIDE = 2 * MAX_PULL + 1, PULLS = PULL_SIDE * PULL_SIDE };

// Weights are in sixteenths.
enum { UNIT_WEIGHT = 16 };

typedef struct {
  int16_t source[DIRECTIONS]; // as board_source, but never a locked cell
  int16_t place;              // two spots' places differ by the index of their offset
  uint8_t row;
  uint8_t col;
  bool required;  // the beam has arrived once every such tile is at home
  uint8_t weight; // of the tile that belongs here; more for those far from the blank's home
} Spot;

// What a tile is charged for being so many rows and columns from home.
typedef struct {
  int32_t charge;
  int32_t if_required; // on top
  uint8_t pull;
  uint8_t steps;
} Offset;

typedef struct {
  int rows;
  int cols;
  int home;
  bool whole_block; // else it aims to finish the side
  Side side;
  int conflict_charge;
  int blank_charge;
  Spot *spots;
  Offset *offset_room;
  const Offset *offsets; // into the middle of that
  // For tiles one above the other, then side by side: by the first one's pull, then the second's.
  int16_t (*pair_charges)[PULLS][PULLS];
} Guide;

// Room for blocks of up to `cells`. A failure shows in the pool.
void guide_init(Guide *guide, Pool *pool, int cells);

// Looks at the construction as it is now, and writes its block to `tiles`.
void guide_aim(Guide *guide, const Construction *construction, bool whole_block, SwTile *tiles);

static inline const Offset *guide_offset(const Guide *guide, int tile, int cell) {
  return &guide->offsets[guide->spots[tile].place - guide->spots[cell].place];
}

// The tiles in the line through `cell` that belong in it, and that `tile` would have to pass.
static inline int guide_conflicts(const Guide *guide, const SwTile *tiles, int tile, int cell,
                                  bool in_row) {
  const Spot *spots = guide->spots;
  int stride = in_row ? 1 : guide->cols;
  int at = in_row ? cell - spots[cell].col : spots[cell].col;
  int count = 0;
  for (int left = in_row ? guide->cols : guide->rows; left > 0; left--, at += stride) {
    int other = tiles[at];
    bool belongs =
        in_row ? spots[other].row == spots[tile].row : spots[other].col == spots[tile].col;
    count += belongs & (at != cell) & (other != guide->home) & ((at < cell) != (other < tile));
  }
  return count;
}

// The charges between a tile with this pull in `cell` and those around it, with `blank` empty.
static inline int guide_pairs(const Guide *guide, const SwTile *tiles, int pull, int cell,
                              int blank) {
  int sum = 0;
  for (int direction = 0; direction < DIRECTIONS; direction++) {
    int beside = guide->spots[cell].source[direction];
    if (beside == NO_CELL || beside == blank) continue;
    int other = guide_offset(guide, tiles[beside], beside)->pull;
    bool is_first = direction == SW_UP || direction == SW_LEFT;
    sum += guide->pair_charges[direction / 2][is_first ? pull : other][is_first ? other : pull];
  }
  return sum;
}

// What sliding the tile at `source` into `blank` adds to the score. `focus` is the cell of the tile
// that the blank should serve.
static inline int guide_change(const Guide *guide, const SwTile *tiles, int blank, int source,
                               int focus) {
  int tile = tiles[source];
  const Spot *home = &guide->spots[tile];
  const Spot *from = &guide->spots[source];
  const Spot *to = &guide->spots[blank];
  const Offset *before = guide_offset(guide, tile, source);
  const Offset *after = guide_offset(guide, tile, blank);
  int change = 0;
  bool vertical = from->col == to->col;
  int enters = vertical ? (to->row == home->row) - (from->row == home->row)
                        : (to->col == home->col) - (from->col == home->col);
  if (enters) {
    int conflicts = guide_conflicts(guide, tiles, tile, enters > 0 ? blank : source, vertical);
    change += guide->conflict_charge * enters * conflicts;
  }
  if (guide->whole_block) {
    change += guide_pairs(guide, tiles, after->pull, blank, source) -
              guide_pairs(guide, tiles, before->pull, source, blank);
  } else {
    change += home->required * (after->if_required - before->if_required);
    int detour =
        guide_offset(guide, focus, source)->steps - guide_offset(guide, focus, blank)->steps;
    change += (source != focus) * guide->blank_charge * detour;
  }
  return home->weight * (after->charge - before->charge) + UNIT_WEIGHT * change;
}

#endif
