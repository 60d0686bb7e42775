// What the searches that expand one board at a time have in common.
#ifndef SW_SEARCH_H
#define SW_SEARCH_H

typedef enum {
  SEARCH_EXPANDED,
  SEARCH_FOUND,     // the board just expanded is the goal
  SEARCH_EXHAUSTED, // nothing was left to expand
  SEARCH_NO_MEMORY,
} SearchStep;

#endif
