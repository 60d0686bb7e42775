// Ways to give each tile one of three colours. Alike tiles get the same.
#ifndef SW_COLOURING_H
#define SW_COLOURING_H

#include "exact/pushes/colour_table.h"

// No search begins with fewer: together they tell most tiles apart.
enum { FIRST_COLOURINGS = 2, MAX_COLOURINGS = 10 };

// Writes the puzzle's board and its goal in the colouring of that number, along the rows.
void colouring_apply(const Puzzle *puzzle, int number, Colours *board, ColourGoal *goal);

#endif
