// SW_SEARCH and SW_TRACE: one named algorithm.
#include "api/job.h"
#include "textbook/best_first.h"
#include "textbook/heuristic.h"
#include "textbook/idastar.h"

#include <string.h>

enum { DEPTH_FIRST_WORK = 8, BEST_FIRST_WORK = 30 }; // an expansion

typedef enum { UNBEGUN, ASKED_OF_START, BETWEEN_BOARDS, ASKED_OF_NEIGHBOUR } Stage;

typedef struct {
  Pool pool;
  SwAlgorithm algorithm;
  SwHeuristic heuristic;
  double weight;
  SwTies ties;
  uint32_t expansion_limit;
  Stage stage;
  int direction;          // of the neighbour last asked about
  SwTile *neighbour;      // its tiles
  SwExpansion *expansion; // these two are the search's own
  SwTile *tiles;
  union {
    BestFirst best_first;
    Idastar idastar;
  };
} NamedSearch;

static bool deepens(const NamedSearch *search) {
  return search->algorithm == SW_IDASTAR || search->algorithm == SW_IDDFS;
}

// Whether the first way that it finds to the goal must be a shortest.
static bool proves(const NamedSearch *search) {
  return search->algorithm != SW_DFS && search->algorithm != SW_GREEDY && search->weight == 1 &&
         search->heuristic != SW_ASKED;
}

// False unless the request names each direction once, or none.
static bool take_order(Puzzle *puzzle, const SwRequest *request) {
  int named = 0;
  for (int turn = 0; turn < DIRECTIONS; turn++) {
    named |= 1 << smaller(request->order[turn], NO_DIRECTION);
  }
  bool names_each = named == (1 << DIRECTIONS) - 1;
  if (names_each) memcpy(puzzle->order, request->order, sizeof puzzle->order);
  return names_each || named == 1;
}

static int begin_trace(SwJob *job, const SwRequest *request) {
  // The caller's orientation stays, so that neighbours come in the stated order.
  if (!job_load_puzzle(job, request, (Orientation){0})) return SW_NO_MEMORY;
  if (!take_order(&job->puzzle, request)) return SW_BAD_OPTION;
  SwAlgorithm algorithm = request->algorithm;
  bool is_informed = algorithm == SW_ASTAR || algorithm == SW_IDASTAR || algorithm == SW_GREEDY;
  NamedSearch *search = job->state;
  search->pool.budget = &job->budget;
  search->algorithm = algorithm;
  search->heuristic = is_informed ? request->heuristic : SW_ZERO;
  search->weight = algorithm == SW_ASTAR && request->weight > 1 ? request->weight : 1;
  search->ties = is_informed ? request->ties : SW_NEWEST;
  search->expansion_limit = request->expansion_limit;
  search->neighbour = puzzle_copy_tiles(&job->puzzle, &job->pool);
  job->findings.finder = (SwFinder)algorithm;
  if (!proves(search)) {
    job->findings.lower_bound =
        heuristic_estimate(SW_LINEAR_CONFLICT, &job->puzzle, job->puzzle.tiles);
  }
  return search->neighbour ? SW_WORKING : SW_NO_MEMORY;
}

static int begin_search(SwJob *job, const SwRequest *request) {
  if ((request->metric || request->alike) && request->algorithm != SW_BFS) return SW_BAD_OPTION;
  return job_settle_by_parity(job) ? SW_DONE : begin_trace(job, request);
}

static bool set_out(SwJob *job, NamedSearch *search) {
  const Puzzle *puzzle = &job->puzzle;
  SwHeuristic heuristic = search->heuristic;
  double estimate =
      heuristic == SW_ASKED ? job->answer : heuristic_estimate(heuristic, puzzle, puzzle->tiles);
  if (deepens(search)) {
    idastar_init(&search->idastar, puzzle, &search->pool, heuristic, estimate, NULL, 0);
    search->expansion = &search->idastar.expansion;
    search->tiles = search->idastar.tiles;
  } else {
    BestFirstOptions options = {.algorithm = search->algorithm,
                                .weight = search->weight,
                                .ties = search->ties,
                                .reopens = search->algorithm == SW_ASTAR,
                                .heuristic = heuristic};
    best_first_init(&search->best_first, puzzle, &search->pool, options, estimate);
    search->expansion = &search->best_first.expansion;
    search->tiles = search->best_first.tiles;
  }
  job->expansion = search->expansion;
  search->stage = BETWEEN_BOARDS;
  return !search->pool.failed;
}

// What a search that proves has ruled out, once it has taken a board.
static int ruled_out(const NamedSearch *search) {
  const SwExpansion *expansion = search->expansion;
  if (deepens(search)) return (int)expansion->bound;
  return expansion->depth + (int)expansion->estimate;
}

static int arrive(SwJob *job, NamedSearch *search) {
  Path path = {0};
  if (deepens(search)) {
    idastar_path(&search->idastar, &path);
  } else {
    best_first_path(&search->best_first, &path);
  }
  return findings_offer(&job->findings, &path, job->findings.finder) ? SW_WORKING : SW_NO_MEMORY;
}

static bool ask_of_next_neighbour(SwJob *job, NamedSearch *search) {
  const Puzzle *puzzle = &job->puzzle;
  int blank = 0;
  while (search->tiles[blank] != puzzle->home) blank++;
  while (++search->direction < DIRECTIONS) {
    int source = puzzle->grid[blank].source[search->direction];
    if (source == NO_CELL) continue;
    memcpy(search->neighbour, search->tiles, sizeof(SwTile) * puzzle->cells);
    swap_tiles(search->neighbour, blank, source);
    job->shown_tiles = search->neighbour;
    search->stage = ASKED_OF_NEIGHBOUR;
    return true;
  }
  return false;
}

static int weigh(SwJob *job, NamedSearch *search) {
  if (search->heuristic == SW_ASKED && ask_of_next_neighbour(job, search)) return SW_ASKING;
  search->stage = BETWEEN_BOARDS;
  job->shown_tiles = search->tiles;
  if (!deepens(search)) return best_first_weigh(&search->best_first) ? SW_WORKING : SW_NO_MEMORY;
  idastar_weigh(&search->idastar);
  return SW_WORKING;
}

static int take(SwJob *job, NamedSearch *search) {
  Findings *findings = &job->findings;
  SearchStep step =
      deepens(search) ? idastar_take(&search->idastar) : best_first_take(&search->best_first);
  if (step == SEARCH_NO_MEMORY) return SW_NO_MEMORY;
  if (step == SEARCH_EXHAUSTED) {
    findings->lower_bound = SW_UNREACHABLE;
    return SW_DONE;
  }
  if (search->expansion_limit && findings->expanded == search->expansion_limit) {
    return SW_EXPANSION_LIMIT;
  }
  findings->expanded++;
  if (proves(search)) findings->lower_bound = ruled_out(search);
  job->shown_tiles = search->tiles;
  search->direction = -1;
  return step == SEARCH_FOUND ? arrive(job, search) : weigh(job, search);
}

// The goal's expansion is one too, so the job is done only at the step after it.
static int step_trace(SwJob *job, int *work) {
  if (job->findings.found) return SW_DONE;
  NamedSearch *search = job->state;
  if (search->stage == UNBEGUN && search->heuristic == SW_ASKED) {
    search->stage = ASKED_OF_START;
    return SW_ASKING;
  }
  if (search->stage < BETWEEN_BOARDS && !set_out(job, search)) return SW_NO_MEMORY;
  *work += deepens(search)
               ? DEPTH_FIRST_WORK
               : (BEST_FIRST_WORK + job->puzzle.cells) * best_first_breadth(&job->puzzle) / 2;
  SwExpansion *expansion = search->expansion;
  bool has_answer = search->stage == ASKED_OF_NEIGHBOUR;
  if (has_answer) expansion->estimates[search->direction] = job->answer;
  int status = has_answer ? weigh(job, search) : take(job, search);
  int stored = expansion->visited + (deepens(search) ? expansion->frontier : 0);
  job->report.stored = larger(job->report.stored, stored);
  return status;
}

static int step_search(SwJob *job, int *work) {
  int status = step_trace(job, work);
  return job->findings.found ? SW_DONE : status;
}

static int list_frontier(SwJob *job, SwEntry *entries, SwTile *boards) {
  NamedSearch *search = job->state;
  if (search->stage != BETWEEN_BOARDS) return 0;
  return deepens(search) ? idastar_list(&search->idastar, entries, boards)
                         : best_first_list(&search->best_first, entries, boards);
}

static void free_search(SwJob *job) { pool_clear(&((NamedSearch *)job->state)->pool); }

const JobKind SEARCH_JOB = {.state_bytes = sizeof(NamedSearch),
                            .reads_board = true,
                            .takes_metric = true,
                            .takes_alike = true,
                            .begin = begin_search,
                            .step = step_search,
                            .free = free_search};

const JobKind TRACE_JOB = {.state_bytes = sizeof(NamedSearch),
                           .reads_board = true,
                           .single_steps = true,
                           .begin = begin_trace,
                           .step = step_trace,
                           .list = list_frontier,
                           .free = free_search};
