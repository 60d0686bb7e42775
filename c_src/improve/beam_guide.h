// How a beam judges boards. It sees a construction's unfinished block as a board of its own.
//
// The score is no lower bound. It charges distance more than linearly, so that far tiles travel
// first, while there are still many useful moves to choose from.
#ifndef SW_BEAM_GUIDE_H
#define SW_BEAM_GUIDE_H

#include "improve/construction.h"

typedef struct {
  int16_t source[DIRECTIONS]; // as board_source, but never a locked cell
  uint8_t row;
  uint8_t col;
  bool required;  // the beam has arrived once every such tile is at home
  uint8_t weight; // of the tile that belongs here; more for those far from the blank's home
} Spot;

// What a tile is charged, in sixteenths of a squared step.
typedef struct {
  int step;
  int astray;   // for being anywhere but at home
  int diagonal; // for being in neither its row nor its column
  int conflict; // for each tile that it must pass in its line
  int required_step;
  int required_astray;
  int blank_step; // for each step between the blank and the next tile of the side
} Charges;

typedef struct {
  int rows;
  int cols;
  int home;
  bool whole_block; // else it aims to finish the side
  Side side;
  Charges charges;
  Spot *spots;
} Guide;

// Looks at the construction as it is now, and writes its block to `tiles`. Both that and `spots`
// must hold the block.
void guide_aim(Guide *guide, const Construction *construction, bool whole_block, SwTile *tiles);

static inline int guide_steps(const Guide *guide, int a, int b) {
  const Spot *spots = guide->spots;
  return gap(spots[a].row, spots[b].row) + gap(spots[a].col, spots[b].col);
}

static inline int guide_charge(const Guide *guide, const Spot *home, const Spot *spot) {
  const Charges *charges = &guide->charges;
  int rows = gap(home->row, spot->row);
  int cols = gap(home->col, spot->col);
  int steps = rows + cols;
  int charge = 16 * (rows * rows + cols * cols) + charges->step * steps +
               charges->astray * (steps > 0) + charges->diagonal * (rows * cols > 0);
  int extra = charges->required_step * steps + charges->required_astray * (steps > 0);
  return home->weight * charge + 16 * home->required * extra;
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

// What sliding the tile at `source` into `blank` adds to the score. `focus` is the cell of the tile
// that the blank should serve.
static inline int guide_change(const Guide *guide, const SwTile *tiles, int blank, int source,
                               int focus) {
  int tile = tiles[source];
  const Spot *home = &guide->spots[tile];
  const Spot *from = &guide->spots[source];
  const Spot *to = &guide->spots[blank];
  int change = guide_charge(guide, home, to) - guide_charge(guide, home, from);
  bool vertical = from->col == to->col;
  int enters = vertical ? (to->row == home->row) - (from->row == home->row)
                        : (to->col == home->col) - (from->col == home->col);
  if (enters) {
    int conflicts = guide_conflicts(guide, tiles, tile, enters > 0 ? blank : source, vertical);
    change += 16 * guide->charges.conflict * enters * conflicts;
  }
  if (guide->whole_block || source == focus) return change;
  int detour = guide_steps(guide, source, focus) - guide_steps(guide, blank, focus);
  return change + 16 * guide->charges.blank_step * detour;
}

#endif
