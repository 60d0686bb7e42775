// Seeded boards. A seed fixes a sequence of candidates, and the first that fits is the result. The
// solver only measures them, so tuning it cannot change a seed's board; changing this file would.
#ifndef SW_SCRAMBLE_H
#define SW_SCRAMBLE_H

#include "auto/solver.h"

typedef struct {
  int rows;
  int cols;
  bool pushes;
  int distance; // -1 for any
  uint64_t random;
  int candidates; // drawn so far
  const SwTile *goal;
  SwTile *board; // the candidate, and in the end the result
  SwTile *home;  // by tile
  Budget *budget;
  Pool pool; // of the candidate being measured
  Puzzle puzzle;
  Findings findings;
  Solver solver;
  DistanceTable *table;
} Scramble;

// `board` and `goal` must outlive the scramble. Returns SW_STARTING or an error.
int scramble_init(Scramble *scramble, const SwRequest *request, SwTile *board, const SwTile *goal,
                  Pool *pool, Budget *budget);

// Works a little more, and adds that to `work`. Returns SW_WORKING, SW_DONE or an error.
int scramble_step(Scramble *scramble, int *work);

// After SW_DONE, sets out for another board. One that was not `kept` counts as a failed candidate.
void scramble_go_on(Scramble *scramble, bool kept);

// Up to 10 cells: as scramble_step, until `table` is ready.
int scramble_build_table(Scramble *scramble, int *work);

void scramble_free(Scramble *scramble);

#endif
