#include "auto/scramble_list.h"

#include "base/random.h"

enum { UNCOUNTED = -1, BOARD_WORK = 30 };

static bool is_line(const Puzzle *goal) { return goal->rows == 1 || goal->cols == 1; }

// Up to `most`. Half of all arrangements are solvable, but on a line only the blank moves.
static int count_unsolved(const Puzzle *goal, int most) {
  if (is_line(goal)) return smaller(goal->cells - 1, most);
  int64_t solvable = 1;
  for (int factor = 3; factor <= goal->cells && solvable <= most; factor++) solvable *= factor;
  return solvable > most ? most : (int)solvable - 1;
}

void scramble_list_init(ScrambleList *list, const Puzzle *goal, int wanted) {
  wanted = smaller(wanted, SW_MAX_DEALT_CELLS / goal->cells + 1);
  list->goal = goal;
  list->wanted = wanted;
  list->pool.budget = list->scramble.budget;
  list->dealt = visited_of(goal, &list->pool);
  // A scramble knows by itself where there is not one board.
  list->existing = wanted == 1                   ? 1
                   : list->scramble.distance < 0 ? count_unsolved(goal, wanted)
                                                 : UNCOUNTED;
}

static int count_by_table(ScrambleList *list, int *work) {
  Scramble *scramble = &list->scramble;
  int status = scramble_build_table(scramble, work);
  if (status != SW_DONE) return status;
  list->existing = smaller(scramble->table->counts[scramble->distance], list->wanted);
  return SW_WORKING;
}

// Breadth-first search holds one whole depth as it takes the first board of it. On all but a line,
// each depth is larger than the last, out to far beyond what memory holds.
static int count_by_search(ScrambleList *list, int *work) {
  BestFirst *spread = &list->spread;
  BestFirstOptions options = {.algorithm = SW_BFS, .heuristic = SW_ZERO};
  if (!spread->puzzle && !best_first_init(spread, list->goal, &list->pool, options, 0)) {
    return SW_NO_MEMORY;
  }
  *work += (BOARD_WORK + list->goal->cells) * best_first_breadth(list->goal);
  int depth_before = spread->expansion.id == NO_NODE ? -1 : spread->expansion.depth;
  int boards = spread->expansion.frontier;
  bool has_run_out = best_first_take(spread) == SEARCH_EXHAUSTED;
  int depth = spread->expansion.depth;
  bool is_enough = boards >= list->wanted && !is_line(list->goal);
  if (has_run_out || (depth > depth_before && (depth == list->scramble.distance || is_enough))) {
    list->existing = smaller(boards, list->wanted);
    pool_clear(&list->pool);
    return SW_WORKING;
  }
  return best_first_weigh(spread) ? SW_WORKING : SW_NO_MEMORY;
}

static int deal(ScrambleList *list, int *work) {
  Scramble *scramble = &list->scramble;
  int status = scramble_step(scramble, work);
  if (status != SW_DONE) return status;
  Visited *dealt = &list->dealt;
  *work += BOARD_WORK + 4 * dealt->cells;
  Node header = {0};
  for (int cell = 0; cell < dealt->cells; cell++) {
    header.hash ^= (uint32_t)placement_hash(scramble->board[cell], cell);
  }
  bool is_new = !dealt->nodes.count || visited_find(dealt, header.hash, scramble->board) == NO_NODE;
  if (is_new && !visited_add(dealt, &header, scramble->board)) return SW_NO_MEMORY;
  scramble_go_on(scramble, is_new);
  return dealt->nodes.count == list->wanted ? SW_DONE : SW_WORKING;
}

int scramble_list_step(ScrambleList *list, int *work) {
  if (list->existing == UNCOUNTED) {
    bool has_table = list->goal->cells <= MAX_TABLE_CELLS && !is_line(list->goal);
    return has_table ? count_by_table(list, work) : count_by_search(list, work);
  }
  if (list->existing < list->wanted) return SW_NO_SUCH_BOARD;
  return list->wanted * list->goal->cells > SW_MAX_DEALT_CELLS ? SW_BAD_SIZE : deal(list, work);
}

void scramble_list_free(ScrambleList *list) {
  scramble_free(&list->scramble);
  pool_clear(&list->pool);
}
