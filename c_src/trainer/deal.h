// The boards that the trainer learns from.
#ifndef SW_DEAL_H
#define SW_DEAL_H

#include "rules/puzzle.h"

// A solvable puzzle of some size and kind that users bring.
Puzzle deal_puzzle(bool pushes, uint64_t *random, Pool *pool);

#endif
