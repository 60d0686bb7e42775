#include "exact/audit.h"

#include <math.h>

enum { NO_JUMP = -1 };

// A sum of square roots that should change by 1 may change by a little more.
static const double ROUNDING = 1e-9;

// Ranks 2n and 2n + 1 differ by one swap, so only one of them is reachable and they share a slot.
static int slot_of(const Audit *audit, Packed board, int blank) {
  return blank * audit->orders + packed_rank(board, audit->puzzle->cells, blank) / 2;
}

static void unpack(const Audit *audit, Packed board, SwTile *tiles) {
  for (int cell = 0; cell < audit->puzzle->cells; cell++) {
    tiles[cell] = (SwTile)packed_tile(board, cell);
  }
}

bool audit_init(Audit *audit, const Puzzle *puzzle, Pool *pool) {
  int orders = (factorial(puzzle->cells - 1) + 1) / 2;
  size_t boards = (size_t)puzzle->cells * orders;
  *audit = (Audit){.puzzle = puzzle, .orders = orders, .tail = 1};
  audit->distances = pool_zeroed(pool, boards);
  audit->estimates = pool_take(pool, sizeof(double) * boards);
  audit->queue = pool_take(pool, sizeof(Packed) * boards);
  if (pool->failed) return false;
  audit->queue[0] = pack(puzzle);
  audit->distances[slot_of(audit, audit->queue[0], puzzle->blank)] = 1;
  return true;
}

bool audit_next(const Audit *audit, SwTile *tiles) {
  if (audit->head == audit->tail || audit->fault_count == 2) return false;
  unpack(audit, audit->queue[audit->head], tiles);
  return true;
}

static void note_fault(Audit *audit, Packed board, SwEntry entry) {
  for (int index = 0; index < audit->fault_count; index++) {
    if ((audit->faults[index].entry.jump == NO_JUMP) == (entry.jump == NO_JUMP)) return;
  }
  audit->faults[audit->fault_count++] = (Fault){board, entry};
}

void audit_judge(Audit *audit, double estimate) {
  Packed board = audit->queue[audit->head++];
  int blank = 0;
  while (packed_tile(board, blank) != audit->puzzle->home) blank++;
  int slot = slot_of(audit, board, blank);
  int distance = audit->distances[slot] - 1;
  audit->estimates[slot] = estimate;
  if (estimate > distance + ROUNDING)
    note_fault(audit, board, (SwEntry){estimate, distance, NO_JUMP});
  for (int direction = 0; direction < DIRECTIONS; direction++) {
    int source = audit->puzzle->grid[blank].source[direction];
    if (source == NO_CELL) continue;
    Packed neighbour = packed_swap(board, blank, source);
    int other = slot_of(audit, neighbour, source);
    if (!audit->distances[other]) {
      audit->distances[other] = (uint8_t)(distance + 2);
      audit->queue[audit->tail++] = neighbour;
    } else if (audit->distances[other] == distance &&
               fabs(estimate - audit->estimates[other]) > 1 + ROUNDING) {
      note_fault(audit, board, (SwEntry){estimate, distance, direction});
    }
  }
}

int audit_list(const Audit *audit, SwEntry *entries, SwTile *boards) {
  for (int index = 0; index < audit->fault_count; index++, boards += audit->puzzle->cells) {
    entries[index] = audit->faults[index].entry;
    unpack(audit, audit->faults[index].board, boards);
  }
  return audit->fault_count;
}
