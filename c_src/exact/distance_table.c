#include "exact/distance_table.h"

#include "rules/alike.h"

// A queue entry holds the blank's cell and the last move above the board.
enum { BLANK_SHIFT = 4 * MAX_TABLE_CELLS, MOVE_SHIFT = BLANK_SHIFT + 4, DISTANCE_SHIFT = 56 };
enum { BOARDS_A_STEP = 1024, WORK_A_BOARD = 4 };

static uint64_t key_of(const Puzzle *puzzle) {
  uint32_t kinds = 0;
  for (int tile = 0; puzzle->kinds && tile < puzzle->cells; tile++) {
    kinds = kinds * (tile + 1) + puzzle->twins[tile] + 1;
  }
  return table_key(DISTANCE_TABLE, puzzle,
                   (kinds * 2 + puzzle->pushes) * MAX_TABLE_CELLS + puzzle->home);
}

static uint8_t *slot(const DistanceTable *table, int cells, Packed board, int blank) {
  return &table->distances[distance_table_index(table, cells, board, blank)];
}

static void enqueue(DistanceTable *table, Packed board, int blank, int move, int distance) {
  board &= ((Packed)1 << BLANK_SHIFT) - 1;
  table->queue[table->tail++] = board | (Packed)blank << BLANK_SHIFT | (Packed)move << MOVE_SHIFT |
                                (Packed)distance << DISTANCE_SHIFT;
  if (table->tail == table->queue_size) table->tail = 0;
  table->counts[distance]++;
}

static int orders_of(const Puzzle *puzzle) { return (factorial(puzzle->cells - 1) + 1) / 2; }

// The queue spans two distances at most, and in a plain puzzle no two hold a third of the boards.
static int queue_size_of(const Puzzle *puzzle) {
  return puzzle->cells * orders_of(puzzle) / (puzzle_is_plain(puzzle) ? 3 : 1) + 16;
}

void distance_table_init(DistanceTable *table, const Puzzle *puzzle, Pool *pool, Pool *scratch) {
  table->orders = orders_of(puzzle);
  table->queue_size = queue_size_of(puzzle);
  table->distances = pool_zeroed(pool, (size_t)puzzle->cells * table->orders);
  table->queue = pool_take(scratch, sizeof(Packed) * table->queue_size);
  table->goals = arrangement_count(puzzle, factorial(puzzle->cells));
}

DistanceTable *distance_table_hold(const Puzzle *puzzle, Budget *budget) {
  size_t bytes = (size_t)puzzle->cells * orders_of(puzzle) + sizeof(Packed) * queue_size_of(puzzle);
  DistanceTable *table = cache_hold(budget, key_of(puzzle), sizeof *table, bytes);
  if (!table || table->orders) return table;
  distance_table_init(table, puzzle, &table->table.pool, &table->table.scratch);
  return cache_keep_if_whole(budget, table);
}

static void enqueue_goal(DistanceTable *table, const Puzzle *puzzle) {
  SwTile homes[MAX_TABLE_CELLS];
  SwTile tiles[MAX_TABLE_CELLS];
  if (!arrangement_write(puzzle, --table->goals, homes)) return;
  board_invert(puzzle->cells, homes, tiles);
  Packed goal = pack(&(Puzzle){.cells = puzzle->cells, .tiles = tiles});
  *slot(table, puzzle->cells, goal, homes[puzzle->home]) = 1;
  enqueue(table, goal, homes[puzzle->home], NO_DIRECTION, 0);
}

const DistanceTable *distance_table_find(const Puzzle *puzzle) {
  const Table *table = cache_find(key_of(puzzle));
  return table && table->ready ? (const DistanceTable *)table : NULL;
}

static inline bool slide(const Puzzle *puzzle, Packed *board, int *blank, int direction) {
  int source = puzzle->grid[*blank].source[direction];
  if (source == NO_CELL) return false;
  *board = packed_swap(*board, *blank, source);
  *blank = source;
  return true;
}

bool distance_table_expand(DistanceTable *table, const Puzzle *puzzle, Packed *expanded) {
  while (table->goals) enqueue_goal(table, puzzle);
  if (table->head == table->tail) return false;
  Packed board = *expanded = table->queue[table->head++];
  if (table->head == table->queue_size) table->head = 0;
  int blank = (int)(board >> BLANK_SHIFT) & 15;
  int last = (int)(board >> MOVE_SHIFT) & 7;
  int distance = (int)(board >> DISTANCE_SHIFT) + 1;
  for (int direction = 0; direction < DIRECTIONS; direction++) {
    if (!puzzle_may_follow(puzzle, last, direction)) continue;
    Packed neighbour = board;
    int cell = blank;
    while (slide(puzzle, &neighbour, &cell, direction)) {
      uint8_t *entry = slot(table, puzzle->cells, neighbour, cell);
      if (!*entry) {
        *entry = (uint8_t)(distance + 1);
        enqueue(table, neighbour, cell, direction, distance);
      }
      if (!puzzle->pushes) break;
    }
  }
  return true;
}

int distance_table_build(DistanceTable *table, const Puzzle *puzzle) {
  int boards = 0;
  Packed board = 0;
  for (; boards < BOARDS_A_STEP && table->goals; boards++) enqueue_goal(table, puzzle);
  while (boards < BOARDS_A_STEP && distance_table_expand(table, puzzle, &board)) boards++;
  if (table->head == table->tail && !table->goals) table_finish(&table->table);
  return boards * WORK_A_BOARD;
}

int distance_table_lookup(const DistanceTable *table, const Puzzle *puzzle) {
  return *slot(table, puzzle->cells, pack(puzzle), puzzle->blank) - 1;
}

void distance_table_walk(const DistanceTable *table, const Puzzle *puzzle, Path *path) {
  Packed board = pack(puzzle);
  int blank = puzzle->blank;
  int last = NO_DIRECTION;
  int direction = 0;
  for (int distance = distance_table_lookup(table, puzzle); distance > 0; direction++) {
    if (!puzzle_may_follow(puzzle, last, direction)) continue;
    Packed neighbour = board;
    int cell = blank;
    for (int slides = 1; slide(puzzle, &neighbour, &cell, direction); slides++) {
      if (*slot(table, puzzle->cells, neighbour, cell) == distance) {
        while (slides--) path_push(path, direction);
        board = neighbour;
        blank = cell;
        last = direction;
        direction = -1;
        distance--;
        break;
      }
      if (!puzzle->pushes) break;
    }
  }
}
