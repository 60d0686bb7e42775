// The construction as a person can repeat it: one tile at a time by its shortest way, and the last
// two of a line always by the same trick. Its moves fall into stages.
//
// What it does next depends on the position alone. So from any position on its way it goes on as
// it would have, and hints that ask it afresh after each move never lead in a circle.
#ifndef SW_METHOD_H
#define SW_METHOD_H

#include "improve/method/way.h"

typedef struct {
  Puzzle puzzle; // the construction's. With free tiles, the blank's home is far from the others.
  Construction construction;
  Way way;
  Pool *pool;
  SwTile *numbers; // by tile: the caller's name for it
  int astray;      // the cells that matter and lack their kind of tile. At 0 it is done.
  Block needed;    // the cells outside it are free, and are left open

  int window[WINDOW_CELLS]; // it begins with the cells that are due
  int due;                  // how many those are; 0 between one lot and the next

  // Of the open cells, besides those that are due.
  SwTile *counts; // by kind
  int twins;      // how many of them there are beyond one of each kind
  int wanted;     // how many of them matter

  SwStage *stages;
  int stage_count;
  int stage_capacity;
  int staged; // the moves in those stages
} Method;

// `goal` is the one that the puzzle was made with, and the puzzle is not transposed. False if the
// pool failed. The caller frees the construction's path.
bool method_init(Method *method, const Puzzle *puzzle, const SwTile *goal, SwMethod name,
                 Pool *pool);

// As sw_lines. Call it before the first step.
void method_write_lines(const Method *method, SwTile *lines);

// Makes the moves of one stage at most, on a solvable puzzle, and returns the work done. A failure
// shows in the pool or in the path's.
int method_step(Method *method);

#endif
