// A first solution where the blank is free, which leaves the free tiles wherever they fall.
//
// It fetches the other tiles one by one, around those that it has placed. That can fail, as in the
// corner at the end of a row. The construction then mends what is left, and is told of each free
// cell that the nearest free tile is the one that belongs there.
#ifndef SW_FETCH_H
#define SW_FETCH_H

#include "improve/construction.h"

typedef struct {
  const Puzzle *puzzle;
  Puzzle plain; // the construction's, with the blank's home far from the tiles that matter
  Construction *construction;
  bool *is_waiting; // by cell: its tile is still to be fetched
  SwTile *steps;    // by cell: from the home of the tile being fetched
  bool is_mending;
  int spares[2]; // two free tiles that trade names to set the parity right
} Fetch;

// It needs two free tiles, and more than a single line.
bool fetch_suits(const Puzzle *puzzle);

// Moves the blank's home to the free cell that is farthest from the tiles that matter. `plain` is
// the construction's puzzle, and suits a fetch.
void fetch_move_home(Construction *construction, Puzzle *plain);

// Takes the place of construction_init and construction_restart. False if the pool failed.
bool fetch_init(Fetch *fetch, const Puzzle *puzzle, Construction *construction, Pool *pool);

// Takes the place of construction_step.
int fetch_step(Fetch *fetch);

#endif
