// Tiles that may take each other's places. They share a kind, and a goal has many arrangements.
// The blank may be one of them.
#ifndef SW_ALIKE_H
#define SW_ALIKE_H

#include "rules/puzzle.h"

// As SwRequest's `alike`, which may be NULL.
bool alike_is_valid(int cells, const SwTile *alike);

// Trades alike tiles within `goal`, to an arrangement that lies near the board, and that the board
// reaches if it reaches any.
void alike_arrange(int rows, int cols, const SwTile *board, SwTile *goal, const SwTile *alike);

// Gives the puzzle its kinds. `goal` is the one that it was made with. False if the pool failed.
bool puzzle_set_kinds(Puzzle *puzzle, Pool *pool, int rows, int cols, const SwTile *goal,
                      const SwTile *alike);

// How many arrangements the goal has, or some number above `most`.
int arrangement_count(const Puzzle *puzzle, int most);

// Writes one of them, as the cell for each tile; number 0 is the puzzle's own goal. False if parity
// keeps slides from leading from that one to this.
bool arrangement_write(const Puzzle *puzzle, int number, SwTile *homes);

#endif
