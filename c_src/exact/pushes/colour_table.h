// Distances in pushes, for a board whose tiles are known only by one of three colours (after
// T. Rokicki). Tables of groups cannot be added here, since one push moves several groups.
//
// A push along a row changes neither the tiles' reading order nor the blank's row, and the same
// holds for columns. So an entry stands for all the boards of one such order and line, and pushes
// lead from an entry of one axis to an entry of the other. The last push is along a row.
#ifndef SW_COLOUR_TABLE_H
#define SW_COLOUR_TABLE_H

#include "exact/table_key.h"

enum { COLOURS = 3, ALONG_ROWS = 0, ALONG_COLS = 1 };

// The colours of the tiles, line by line and without the blank: two bits each, the first lowest.
typedef uint32_t Colours;

enum { LOW_BITS = 16, LOW_HALVES = 1 << LOW_BITS, HIGH_HALVES = 1 << 14 };

typedef struct {
  Table table;
  int lines[AXES];
  int orders;                  // of the colours
  uint8_t *distances[AXES];    // by order and line; one too high, so that 0 is "not met"
  Colours turns[AXES][4][256]; // each byte of a board, read along the other axis
  int32_t high_ranks[HIGH_HALVES];
  uint16_t low_ranks[LOW_HALVES];
  Colours *by_rank;
  int distance; // being expanded
  int cursor;
  bool has_grown;
} ColourTable;

typedef struct {
  Colours cells; // along the rows, with a colour for the blank too
  uint16_t ends; // a bit for each cell that the blank may end in
} ColourGoal;

static inline uint64_t colour_table_key(const Puzzle *puzzle, ColourGoal goal) {
  return table_key(COLOUR_TABLE, puzzle, (uint64_t)goal.ends << 32 | goal.cells);
}

ColourTable *colour_table_hold(const Puzzle *puzzle, ColourGoal goal, Budget *budget);

// Builds a little more, and returns the work done.
int colour_table_build(ColourTable *table);

// The same board along the other axis, with the blank at `place` in `line`.
static inline Colours colours_turned(const ColourTable *table, Colours colours, int axis, int line,
                                     int place) {
  Colours after = ~(Colours)0 << 2 * (line * table->lines[!axis] + place);
  colours += 3 * (colours & after);
  const Colours(*turns)[256] = table->turns[axis];
  colours = turns[0][colours & 255] | turns[1][colours >> 8 & 255] | turns[2][colours >> 16 & 255] |
            turns[3][colours >> 24];
  after = ~(Colours)0 << 2 * (place * table->lines[axis] + line);
  return (colours & ~after) | (colours >> 2 & after);
}

static inline uint8_t *colour_entry(const ColourTable *table, Colours colours, int axis, int line) {
  int rank = table->high_ranks[colours >> LOW_BITS] + table->low_ranks[colours % LOW_HALVES];
  return &table->distances[axis][rank * table->lines[axis] + line];
}

#endif
