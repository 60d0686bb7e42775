// IDA* in pushes, for 11 to 16 cells, bounded by the greatest of several colour tables. It takes
// one more table whenever its search has earned it.
#ifndef SW_PUSH_SEARCH_H
#define SW_PUSH_SEARCH_H

#include "exact/pushes/colouring.h"
#include "rules/path.h"

enum { MAX_PUSHES = 80, PUSHES_A_BATCH = 128 };

// The puzzle, or its transpose. Each is searched for solutions that end along one of its rows.
typedef struct {
  Puzzle puzzle;
  ColourTable *tables[MAX_COLOURINGS];
  Colours start[MAX_COLOURINGS]; // along the rows
} PushView;

// A push to be chosen: the blank is in `line`, and came in at `entry`.
typedef struct {
  Colours colours[MAX_COLOURINGS];
  uint8_t line;
  uint8_t entry;
  uint8_t parent; // in the batch before
} Push;

// Many are weighed together, so that their reads from the tables overlap.
typedef struct {
  Push pushes[PUSHES_A_BATCH];
  uint8_t open[PUSHES_A_BATCH]; // those within the bound that are still to be expanded
  int count;
} PushBatch;

typedef struct {
  Budget *budget;
  PushView views[AXES];
  int colourings;
  int64_t price; // the work still to be done before the next table
  bool building;
  int bound;
  int view;
  int depth;          // -1 between two searches
  PushBatch *batches; // by depth
} PushSearch;

bool push_search_suits(const Puzzle *puzzle);

// NULL if the pool failed.
PushSearch *push_search_new(const Puzzle *puzzle, Pool *pool, Budget *budget);

// Works a little more, and adds that to `work`. False if there is no memory to go on.
bool push_search_step(PushSearch *search, Findings *findings, int *work);

// NULL is allowed.
void push_search_free(PushSearch *search);

#endif
