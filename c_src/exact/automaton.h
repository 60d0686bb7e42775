// Spots strings of moves that have a shorter or alphabetically earlier equivalent, so that a
// depth-first search can skip them without remembering boards.
// L. Taylor and R. Korf, Pruning Duplicate Nodes in Depth-First Search (1993).
#ifndef SW_AUTOMATON_H
#define SW_AUTOMATON_H

#include "exact/table_key.h"
#include "textbook/search.h"

enum { AUTOMATON_COST = 2000000 };

typedef struct {
  Table table;
  Transitions *states;
  struct MoveString *strings;
  int32_t *buckets;
  int string_count;
  int extended;
} Automaton;

bool automaton_is_ready(void);
Automaton *automaton_hold(Budget *budget);

// Builds a little more, and returns the work done.
int automaton_build(Automaton *automaton);

#endif
