// A growing list of directions, and the best of them that a job has found.
#ifndef SW_PATH_H
#define SW_PATH_H

#include "rules/puzzle.h"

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

// Makes it the way back.
void path_reverse(Path *path);

void path_free(Path *path);

// Whether it is legal and reaches the goal. If so, it is cut where it first does.
bool path_solves(Path *path, const Puzzle *puzzle);

// Writes it as the caller sees it. `board` and `cols` are those that the puzzle was made with.
void path_write_moves(const Path *path, const Puzzle *puzzle, int cols, const SwTile *board,
                      SwMove *moves);

// How many moves these slides are in the puzzle's metric.
int moves_in(const Puzzle *puzzle, const uint8_t *directions, int slides);

typedef struct {
  const Puzzle *variant; // the puzzle, if it counts pushes or has alike tiles; else NULL
  Path path;
  int length; // in moves
  bool found;
  SwFinder finder;
  int lower_bound;
  uint64_t expanded;
} Findings;

// Keeps `path` if it is the shortest so far. Either way `path` comes back empty.
// False if the path was void.
bool findings_offer(Findings *findings, Path *path, SwFinder finder);

static inline void findings_raise(Findings *findings, int lower_bound) {
  findings->lower_bound = larger(findings->lower_bound, lower_bound);
}

static inline bool findings_are_proven(const Findings *findings) {
  return findings->found && findings->length <= findings->lower_bound;
}

#endif
