// A growing list of directions, and the best of them that a job has found.
#ifndef SW_PATH_H
#define SW_PATH_H

#include "base/memory.h"
#include "rules/board.h"

// Zeroed, it is empty. A failed allocation shows in pool.failed, and voids the path.
typedef struct {
  Pool pool;
  uint8_t *directions;
  int length;
  int capacity;
} Path;

bool path_resize(Path *path, int length);

// A move that undoes the last one removes it.
void path_push(Path *path, int direction);

void path_free(Path *path);

typedef struct {
  Path path;
  bool found;
  SwMethod method;
  int lower_bound;
  uint64_t expanded;
} Answer;

// Keeps `path` if it is the shortest so far. Either way `path` comes back empty.
// False if the path was void.
bool answer_offer(Answer *answer, Path *path, SwMethod method);

static inline bool answer_is_proven(const Answer *answer) {
  return answer->found && answer->path.length <= answer->lower_bound;
}

#endif
