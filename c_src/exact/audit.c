#include "exact/audit.h"

#include <math.h>

enum { NO_JUMP = -1 };

// A sum of square roots that should change by 1 may change by a little more.
static const double ROUNDING = 1e-9;

static void unpack(const Audit *audit, Packed board, SwTile *tiles) {
  for (int cell = 0; cell < audit->puzzle->cells; cell++) {
    tiles[cell] = (SwTile)packed_tile(board, cell);
  }
}

bool audit_init(Audit *audit, const Puzzle *puzzle, Pool *pool) {
  *audit = (Audit){.puzzle = puzzle};
  distance_table_init(&audit->table, puzzle, pool, pool);
  audit->estimates = pool_take(pool, sizeof(double) * puzzle->cells * audit->table.orders);
  return !pool->failed;
}

bool audit_next(Audit *audit, SwTile *tiles) {
  if (audit->fault_count == 2 ||
      !distance_table_expand(&audit->table, audit->puzzle, &audit->board))
    return false;
  unpack(audit, audit->board, tiles);
  return true;
}

static void note_fault(Audit *audit, Packed board, SwEntry entry) {
  for (int index = 0; index < audit->fault_count; index++) {
    if ((audit->faults[index].entry.jump == NO_JUMP) == (entry.jump == NO_JUMP)) return;
  }
  audit->faults[audit->fault_count++] = (Fault){board, entry};
}

void audit_judge(Audit *audit, double estimate) {
  const Puzzle *puzzle = audit->puzzle;
  const DistanceTable *table = &audit->table;
  Packed board = audit->board;
  int blank = 0;
  while (packed_tile(board, blank) != puzzle->home) blank++;
  int index = distance_table_index(table, puzzle->cells, board, blank);
  int distance = table->distances[index] - 1;
  audit->estimates[index] = estimate;
  if (estimate > distance + ROUNDING)
    note_fault(audit, board, (SwEntry){estimate, distance, NO_JUMP});
  for (int direction = 0; direction < DIRECTIONS; direction++) {
    int source = puzzle->grid[blank].source[direction];
    if (source == NO_CELL) continue;
    int other =
        distance_table_index(table, puzzle->cells, packed_swap(board, blank, source), source);
    bool is_judged = table->distances[other] < table->distances[index];
    if (is_judged && fabs(estimate - audit->estimates[other]) > 1 + ROUNDING) {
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
