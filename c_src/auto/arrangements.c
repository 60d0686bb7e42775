#include "auto/arrangements.h"

#include "rules/alike.h"
#include "textbook/heuristic.h"

#include <limits.h>

enum { MAX_ARRANGEMENTS = 40320, WORK_A_CELL = 4, ESTIMATES_A_WORK = 8 };

// In place of an estimate: it has been begun, or is out of reach or of no use.
enum { TRIED = INT_MAX };

// The last slide of a shortest solution moves a tile that is not free.
static bool may_end_at(const Puzzle *puzzle, int cell) {
  for (int direction = 0; direction < DIRECTIONS; direction++) {
    int beside = puzzle->grid[cell].source[direction];
    if (beside != NO_CELL && !puzzle_is_free(puzzle, beside)) return true;
  }
  return false;
}

// Writes that arrangement's tiles to `plain`, and returns its estimate, or TRIED.
static int aim_at(const Puzzle *puzzle, int number, Puzzle *plain) {
  SwTile homes[SW_MAX_CELLS];
  if (!arrangement_write(puzzle, number, homes)) return TRIED;
  plain->home = homes[puzzle->home];
  if (number && !may_end_at(puzzle, plain->home)) return TRIED;
  for (int cell = 0; cell < puzzle->cells; cell++) plain->tiles[cell] = homes[puzzle->tiles[cell]];
  return heuristic_estimate(SW_LINEAR_CONFLICT, plain, plain->tiles);
}

bool arrangements_init(Arrangements *all, const Puzzle *puzzle, Pool *pool) {
  int count = arrangement_count(puzzle, MAX_ARRANGEMENTS);
  *all = (Arrangements){.puzzle = puzzle, .plain = *puzzle, .estimated = 1};
  all->is_complete = !puzzle->pushes && count <= MAX_ARRANGEMENTS;
  all->count = all->is_complete ? count : 1;
  all->plain.kinds = NULL;
  all->plain.tiles = puzzle_copy_tiles(puzzle, pool);
  all->estimates = pool_take(pool, sizeof(int) * all->count);
  if (pool->failed) return false;
  all->estimate = aim_at(puzzle, 0, &all->plain);
  all->estimates[0] = TRIED;
  return true;
}

bool arrangements_estimate(Arrangements *all, int *work) {
  if (all->estimated == all->count) return false;
  SwTile tiles[SW_MAX_CELLS];
  Puzzle plain = all->plain;
  plain.tiles = tiles;
  int number = all->estimated++;
  all->estimates[number] = aim_at(all->puzzle, number, &plain);
  if (all->estimates[number] < all->estimates[all->next]) all->next = number;
  *work += WORK_A_CELL * plain.cells;
  return true;
}

int arrangements_rest_bound(const Arrangements *all) {
  return all->is_complete && all->estimated == all->count ? all->estimates[all->next] : 0;
}

void arrangements_advance(Arrangements *all, int *work) {
  all->estimate = aim_at(all->puzzle, all->next, &all->plain);
  all->estimates[all->next] = TRIED;
  for (int number = all->count - 1; number >= 0; number--) {
    if (all->estimates[number] <= all->estimates[all->next]) all->next = number;
  }
  *work += all->count / ESTIMATES_A_WORK;
}
