// Slidewise: a sliding-puzzle solver. C11, no I/O, one thread.
//
// A board is rows * cols tiles in reading order, 0 for the blank. Every function checks what it is
// given and reads its buffers only during the call. A negative SwError reports a refusal.
//
// Long work is a job: sw_begin, sw_step until it stops working, sw_report, sw_end. The core has no
// clock; the caller keeps time between steps. How the work is sliced never changes a result.
#ifndef SLIDEWISE_H
#define SLIDEWISE_H

#include <stddef.h>
#include <stdint.h>

// The small core names its few exports when it is linked.
#if defined(__wasm__) && !defined(SW_SMALL)
#define SW_EXPORT __attribute__((used, visibility("default")))
#else
#define SW_EXPORT
#endif

enum { SW_MAX_SIDE = 64, SW_MAX_CELLS = SW_MAX_SIDE * SW_MAX_SIDE, SW_MAX_ENTRIES = 12 };

enum { SW_MAX_DEALT_CELLS = 1 << 22 }; // of all the boards of one scramble

typedef uint16_t SwTile;

// The way the tile slides.
typedef enum { SW_UP, SW_DOWN, SW_LEFT, SW_RIGHT } SwDirection;

// tile * 4 + direction.
typedef uint16_t SwMove;

typedef enum {
  SW_UNREACHABLE = -1,
  SW_BAD_SIZE = -2,
  SW_BAD_BOARD = -3,
  SW_BAD_OPTION = -4,
  SW_NO_MEMORY = -5,
  SW_NO_TABLE = -6,
  SW_NO_SUCH_BOARD = -7,
  SW_EXPANSION_LIMIT = -8,
} SwError;

typedef enum { SW_BLANK_LAST, SW_BLANK_FIRST, SW_SPIRAL } SwGoal;

// Writes a named goal to `goal`, which holds rows * cols tiles. 0, SW_BAD_SIZE or SW_BAD_OPTION.
SW_EXPORT int sw_goal(int rows, int cols, int name, SwTile *goal);

// 1 if slides can turn `board` into `goal`, else 0. Or SW_BAD_SIZE, SW_BAD_BOARD.
SW_EXPORT int sw_solvable(int rows, int cols, const SwTile *board, const SwTile *goal);

// `alike` gives each tile a kind, below rows * cols. Tiles of one kind may take each other's
// places. The blank's kind is 0, and it may end in the place of any tile that has that kind too.
//
// Trades such tiles within `goal`, to an arrangement that `board` reaches if it reaches any, and
// that is `board` if any is. 0, SW_BAD_SIZE, SW_BAD_BOARD or SW_BAD_OPTION.
SW_EXPORT int sw_arrange(int rows, int cols, const SwTile *board, SwTile *goal,
                         const SwTile *alike);

// The pairs of tiles that `board` and `goal` list in opposite orders. Or SW_BAD_SIZE, SW_BAD_BOARD.
SW_EXPORT int sw_inversions(int rows, int cols, const SwTile *board, const SwTile *goal);

// The cell whose tile can slide in `direction` into the cell `blank`.
// Or SW_UNREACHABLE at an edge, SW_BAD_SIZE, SW_BAD_OPTION.
SW_EXPORT int sw_source(int rows, int cols, int blank, int direction);

// The minimum, looked up with no search and no allocation, or SW_UNREACHABLE. SW_NO_TABLE until a
// job has built the distance table of this size and goal. Or SW_BAD_SIZE, SW_BAD_BOARD.
SW_EXPORT int sw_minimum(int rows, int cols, const SwTile *board, const SwTile *goal);

enum { SW_MAX_SMALL_MOVES = 63 };

// Solves a board of up to 10 cells in one call, building its table first if need be. Writes a
// shortest solution to `moves`, which holds SW_MAX_SMALL_MOVES, and returns its length. Or
// SW_UNREACHABLE, SW_BAD_SIZE, SW_BAD_BOARD, SW_NO_MEMORY.
int sw_solve_small(int rows, int cols, const SwTile *board, const SwTile *goal, SwMove *moves);

typedef enum {
  SW_SOLVE,    // the fastest way to a proof, holding the best solution so far on the way
  SW_SEARCH,   // one named algorithm
  SW_TRACE,    // the same, one expansion a step, on unsolvable boards too
  SW_SCRAMBLE, // seeded boards, all different
  SW_CENSUS,   // how many boards lie at each distance from the goal
  SW_AUDIT,    // where a heuristic overestimates or jumps, over every board of up to 10 cells
  SW_METHOD,   // a solution that a person can repeat, in stages
} SwTask;

typedef enum {
  SW_BFS,
  SW_ASTAR,
  SW_IDASTAR,
  SW_DFS,
  SW_IDDFS,
  SW_GREEDY,
  SW_BIDIRECTIONAL,
} SwAlgorithm;

typedef enum {
  SW_MISPLACED,
  SW_MANHATTAN,
  SW_LINEAR_CONFLICT,
  SW_ZERO,
  SW_ASKED, // the caller's own: see SW_ASKING
} SwHeuristic;

// Which of two boards with the same priority is taken first.
typedef enum { SW_NEWEST, SW_OLDEST } SwTies;

// Under SW_MULTI_TILE a push, which is a run of slides in one direction, counts as one move.
typedef enum { SW_SINGLE_TILE, SW_MULTI_TILE } SwMetric;

// The order of the lines: rows until two are left, and then columns; or the shorter side each time.
typedef enum { SW_ROWS, SW_FRINGE } SwMethod;

// JavaScript reads and writes each struct below as its doubles, and then a 32-bit word a field.
typedef struct {
  double weight; // of the estimate in SW_ASTAR: 1 or more, or 0 for 1
  int32_t task;
  int32_t rows;
  int32_t cols;
  const SwTile *board; // not read by SW_SCRAMBLE, SW_CENSUS and SW_AUDIT
  const SwTile *goal;
  uint32_t memory_limit;    // bytes for tables and search; the board and its solution are extra
  int32_t algorithm;        // SW_SEARCH and SW_TRACE
  int32_t heuristic;        // those two and SW_AUDIT
  uint32_t expansion_limit; // SW_SEARCH and SW_TRACE; 0 for none
  uint32_t seed_low;        // SW_SCRAMBLE
  uint32_t seed_high;
  int32_t distance; // the scramble's minimum, or -1 for any
  // SW_SOLVE: an earlier solution for the same goal, or NULL. One that does not fit is ignored.
  const SwTile *plan_board;
  const SwMove *plan_moves;
  int32_t plan_length;
  int32_t plan_lower_bound;
  // SW_SOLVE: with `shares` above 1, the job searches only one part of the proof, numbered from 0.
  // Its lower bound, and SW_DONE, then speak of that part alone. The least of all the shares'
  // bounds is the board's.
  int32_t share;
  int32_t shares;
  // These two are for SW_SOLVE in one share, and SW_SEARCH by SW_BFS.
  int32_t metric;      // also for SW_SCRAMBLE and SW_CENSUS
  const SwTile *alike; // as for sw_arrange, or NULL. Also for SW_METHOD.
  int32_t method;      // SW_METHOD
  // SW_SEARCH and SW_TRACE: each direction once, as neighbours are made. All 0 for SwDirection's.
  uint8_t order[4];
  int32_t ties;  // SW_ASTAR and SW_GREEDY
  int32_t count; // of boards, for SW_SCRAMBLE; 0 for 1
} SwRequest;

typedef enum {
  SW_STARTING, // no solution yet
  SW_WORKING,
  SW_DONE,
  SW_ASKING, // for the estimate of sw_board. Give it to sw_answer, and step again.
} SwStatus;

typedef enum { SW_SEARCHING, SW_BUILDING, SW_IMPROVING } SwPhase;

// What gave the solution.
typedef enum {
  SW_BY_BFS,
  SW_BY_ASTAR,
  SW_BY_IDASTAR,
  SW_BY_DFS,
  SW_BY_IDDFS,
  SW_BY_GREEDY,
  SW_BY_BIDIRECTIONAL,
  SW_BY_PARITY,
  SW_BY_DISTANCE_TABLE,
  SW_BY_PATTERN_DATABASES,
  SW_BY_CONSTRUCTION,
  SW_BY_BEAM,
  SW_BY_REUSE,
} SwFinder;

typedef struct {
  int32_t phase;
  int32_t finder;
  int32_t length;      // of the best solution; -1 if there is none
  int32_t lower_bound; // equal to length once that is proven; -1 if the goal is unreachable
  uint32_t expanded_low;
  uint32_t expanded_high;
  int32_t reused; // 1 if the request's plan applied
  // SW_SEARCH and SW_TRACE: the most boards held at once. SW_SCRAMBLE: those dealt so far, or after
  // SW_NO_SUCH_BOARD all that exist.
  int32_t stored;
  int32_t slides; // of the best solution, which is its length but for pushes
  int32_t stages; // of a finished SW_METHOD
} SwReport;

// Of a line's last two tiles, B belongs in the corner and A before it.
typedef enum {
  SW_PLACE,   // a tile goes home
  SW_LINE_UP, // A is parked in B's home; or B comes beside it, and the tiles are B and A
  SW_FREE,    // B gets out of A's home. The tiles are B and A.
  SW_TURN_IN, // A and B go home
  SW_ROTATE,  // the last 2x2
} SwStageKind;

typedef struct {
  int32_t kind;
  int32_t length;   // 1 or more
  int32_t tiles[3]; // the first is the tile in hand; 0 past the last
} SwStage;

typedef struct {
  double estimate;
  double bound;        // -1 but for SW_IDASTAR and SW_IDDFS
  double estimates[4]; // the neighbours', by direction
  int32_t id;
  int32_t parent; // -1 for a board that a search begins at
  int32_t depth;
  int32_t is_goal;
  int32_t from_goal; // 1 on the side of SW_BIDIRECTIONAL that begins at the goal
  int32_t frontier;
  int32_t visited;
  int32_t generated; // a bit for each direction that gave a neighbour
  int32_t seen;      // the same, for the neighbours met before
  int32_t shorter;   // for those of them that this is a shorter way to
  int32_t cut;       // for the neighbours past the bound
} SwExpansion;

typedef struct {
  double estimate;
  int32_t depth; // in an audit, the board's minimum
  int32_t jump;  // in an audit, the direction that changes the estimate by more than 1; else -1
} SwEntry;

typedef struct SwJob SwJob;

// Starts a job, which the caller must pass to sw_end. NULL if there is no memory even for that.
// A bad request shows as the result of the first step.
SW_EXPORT SwJob *sw_begin(const SwRequest *request);

// Does about `work` units, of roughly ten nanoseconds each. Returns a SwStatus or, for good,
// SW_BAD_SIZE, SW_BAD_BOARD, SW_BAD_OPTION, SW_NO_SUCH_BOARD, SW_EXPANSION_LIMIT or SW_NO_MEMORY.
// After SW_NO_MEMORY the report still holds the best solution found. A trace is SW_WORKING after
// each new expansion.
SW_EXPORT int sw_step(SwJob *job, int work);

// An estimate that is negative or not finite ends the job with SW_BAD_OPTION. NULL is allowed.
SW_EXPORT void sw_answer(SwJob *job, double estimate);

// The job owns what these two return, until its next step.
SW_EXPORT const SwReport *sw_report(SwJob *job);
SW_EXPORT const SwExpansion *sw_expansion(const SwJob *job);

// Writes the best solution to `moves`, which holds the report's slides.
SW_EXPORT void sw_moves(const SwJob *job, SwMove *moves);

// The stages of the best solution, as many as the report says. The job owns them.
SW_EXPORT const SwStage *sw_stages(const SwJob *job);

// SW_METHOD, from its beginning on: for each cell, which line it is in, counted from 1 in the
// method's order. The last 2x2 counts as a line. 0 for a cell that the blank may end in.
// The job owns them. NULL for another job, or one that could not begin.
SW_EXPORT const SwTile *sw_lines(const SwJob *job);

// Writes the job's board to rows * cols tiles: a trace's last expanded, or the one asked about.
SW_EXPORT void sw_board(const SwJob *job, SwTile *board);

// Writes one of a scramble's boards, numbered from 0. Returns 0, SW_NO_SUCH_BOARD past the last, or
// SW_BAD_OPTION for another job.
SW_EXPORT int sw_dealt(const SwJob *job, int index, SwTile *board);

// Lists the head of a trace's frontier, in the order in which it will be taken, or the faults that
// an audit has found. Both buffers hold SW_MAX_ENTRIES. Returns how many there are.
SW_EXPORT int sw_entries(SwJob *job, SwEntry *entries, SwTile *boards);

// A finished census: the boards at `distance`, 0 past the last.
SW_EXPORT int sw_count(const SwJob *job, int distance);

// Frees the job. Its tables stay cached, even half built. NULL is allowed.
SW_EXPORT void sw_end(SwJob *job);

// Frees every table that no job is using.
SW_EXPORT void sw_release(void);

// The bytes that jobs and tables hold now.
SW_EXPORT size_t sw_memory_used(void);

#endif
