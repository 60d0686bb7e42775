#include "improve/method/way.h"

#include <assert.h>
#include <string.h>

// A ring's even places are beside the tile, and its odd ones are the corners between them.
enum { RING = 8, UNMET = UINT16_MAX };

// By half of a place, going round.
static const uint8_t SIDES[] = {SW_UP, SW_LEFT, SW_DOWN, SW_RIGHT, SW_UP};

bool way_init(Way *way, const Construction *construction, Pool *pool) {
  size_t cells = (size_t)construction->puzzle->cells;
  *way = (Way){.construction = construction,
               .ranks = pool_take(pool, sizeof(SwTile) * cells),
               .walks = pool_take(pool, sizeof(SwTile) * cells),
               .is_on_way = pool_take(pool, cells),
               .moves = pool_take(pool, sizeof(uint16_t) * RING * cells),
               .queue = pool_take(pool, sizeof(uint16_t) * RING * cells)};
  return !pool->failed;
}

// NO_CELL if it is off the board or locked.
static int ring_cell(const Construction *construction, int cell, unsigned place) {
  const Cell *grid = construction->puzzle->grid;
  cell = grid[cell].source[SIDES[place / 2]];
  if (cell != NO_CELL && place % 2) cell = grid[cell].source[SIDES[place / 2 + 1]];
  return cell == NO_CELL || construction->locked[cell] ? NO_CELL : cell;
}

static int count_walks(Way *way) {
  const Construction *construction = way->construction;
  memset(way->walks, 0xff, sizeof(SwTile) * construction->puzzle->cells);
  way->queue[0] = (uint16_t)construction_blank(construction);
  way->walks[way->queue[0]] = 0;
  int count = 1;
  for (int head = 0; head < count; head++) {
    int cell = way->queue[head];
    for (int direction = 0; direction < DIRECTIONS; direction++) {
      int next = construction->puzzle->grid[cell].source[direction];
      if (next == NO_CELL || construction->locked[next] || way->walks[next] != UNMET) continue;
      way->walks[next] = way->walks[cell] + 1;
      way->queue[count++] = (uint16_t)next;
    }
  }
  return count;
}

// All the moves for the tile in `cell`, if the blank first walks to that place. UNMET or more if it
// cannot, or if the walk could lead through the tile.
static int length_by(const Way *way, int cell, int place) {
  int entry = ring_cell(way->construction, cell, place);
  if (entry == NO_CELL || way->walks[entry] > way->walks[cell]) return UNMET;
  return way->walks[entry] + way->moves[cell * RING + place];
}

// Marks every walk with which the tile in `cell` takes `length` moves.
static void mark_walks(Way *way, int cell, int length) {
  const Puzzle *puzzle = way->construction->puzzle;
  memset(way->is_on_way, 0, (size_t)puzzle->cells);
  int count = 0;
  for (int place = 0; place < RING; place++) {
    if (length_by(way, cell, place) != length) continue;
    way->queue[count] = (uint16_t)ring_cell(way->construction, cell, place);
    way->is_on_way[way->queue[count++]] = true;
  }
  for (int head = 0; head < count; head++) {
    int later = way->queue[head];
    for (int direction = 0; direction < DIRECTIONS; direction++) {
      int next = puzzle->grid[later].source[direction];
      if (next == NO_CELL || way->is_on_way[next] || way->walks[next] + 1 != way->walks[later])
        continue;
      way->is_on_way[next] = true;
      way->queue[count++] = (uint16_t)next;
    }
  }
}

// Queues a state, unless it has been met or the blank cannot be there. Returns the new count.
static int meet(Way *way, int count, int cell, unsigned place, int moves) {
  int state = cell * RING + (int)place;
  if (way->moves[state] != UNMET || ring_cell(way->construction, cell, place) == NO_CELL)
    return count;
  way->moves[state] = (uint16_t)moves;
  way->queue[count] = (uint16_t)state;
  return count + 1;
}

int way_find(Way *way, int target, int *work) {
  const Construction *construction = way->construction;
  *work += count_walks(way);
  memset(way->moves, 0xff, sizeof(uint16_t) * RING * construction->puzzle->cells);
  int count = 0;
  for (int place = 0; place < RING; place++) count = meet(way, count, target, place, 0);
  int best = NO_CELL;
  int least = UNMET;
  for (int head = 0; head < count && way->moves[way->queue[head]] <= least; head++) {
    int cell = way->queue[head] / RING;
    unsigned place = way->queue[head] % RING;
    int length = way->ranks[cell] ? length_by(way, cell, (int)place) : UNMET + 1;
    if (length < least ||
        (length == least && best != NO_CELL && way->ranks[cell] < way->ranks[best])) {
      least = length;
      best = cell;
    }
    int moves = way->moves[way->queue[head]] + 1;
    count = meet(way, count, cell, (place + 1) % RING, moves);
    count = meet(way, count, cell, (place - 1) % RING, moves);
    if (place % 2) continue;
    count = meet(way, count, ring_cell(construction, cell, place), place ^ RING / 2, moves);
  }
  assert(best != NO_CELL);
  *work += count;
  mark_walks(way, best, least);
  return construction->tiles[best];
}

// The moves that are left with the tile and the blank in these cells. UNMET off the ring.
static int moves_left(const Way *way, int cell, int blank) {
  for (int place = 0; place < RING; place++) {
    if (ring_cell(way->construction, cell, place) == blank) return way->moves[cell * RING + place];
  }
  return UNMET;
}

int way_direction(const Way *way, int tile) {
  const Construction *construction = way->construction;
  int cell = construction->cell_of[tile];
  int blank = construction_blank(construction);
  int left = moves_left(way, cell, blank);
  int direction = 0;
  for (; direction < DIRECTIONS - 1; direction++) {
    int next = construction->puzzle->grid[blank].source[direction];
    if (next == NO_CELL) continue;
    if (left == UNMET ? way->is_on_way[next] && way->walks[next] > way->walks[blank]
                      : moves_left(way, next == cell ? blank : cell, next) < left) {
      break;
    }
  }
  return direction;
}
