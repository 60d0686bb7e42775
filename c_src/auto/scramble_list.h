// Different boards from one seed. A scramble goes on drawing, and a board that it has dealt before
// is passed over, so a longer list begins with every shorter one. The draws would never end where
// too few boards exist, and so those are counted first.
#ifndef SW_SCRAMBLE_LIST_H
#define SW_SCRAMBLE_LIST_H

#include "auto/scramble.h"
#include "textbook/best_first.h"

typedef struct {
  Scramble scramble;
  const Puzzle *goal;
  int wanted;
  int existing; // -1 until they are counted; no more than `wanted`
  Pool pool;
  BestFirst spread; // from the goal, to count the boards at a distance
  Visited dealt;
} ScrambleList;

// The caller has set up `scramble`, and `goal` is the solved puzzle in its metric.
void scramble_list_init(ScrambleList *list, const Puzzle *goal, int wanted);

// As scramble_step. SW_NO_SUCH_BOARD if fewer exist than are wanted, or else SW_BAD_SIZE if they
// would be too many.
int scramble_list_step(ScrambleList *list, int *work);

void scramble_list_free(ScrambleList *list);

#endif
