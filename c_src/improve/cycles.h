// Solves a board on which only a few tiles are astray, however far, and disturbs no others. It
// gathers three tiles in a square, turns them once, and undoes the gathering.
#ifndef SW_CYCLES_H
#define SW_CYCLES_H

#include "improve/construction.h"

// The square needs a ring of cells around it.
static inline bool cycles_have_room(const Puzzle *puzzle) {
  return puzzle->rows >= 4 && puzzle->cols >= 4;
}

// Takes the place of construction_step, and sends at least one more tile home.
int cycles_step(Construction *construction);

#endif
