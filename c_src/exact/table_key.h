// What the cache knows each of the prover's tables by.
#ifndef SW_TABLE_KEY_H
#define SW_TABLE_KEY_H

#include "base/cache.h"
#include "rules/puzzle.h"

typedef enum { DISTANCE_TABLE, AUTOMATON_TABLE, PATTERN_TABLES } TableKind;

// `puzzle` is NULL for a table that serves every board.
static inline uint32_t table_key(TableKind kind, const Puzzle *puzzle, int tier) {
  int shape = puzzle ? puzzle->rows << 16 | puzzle->cols << 8 | puzzle->home : 0;
  return (uint32_t)(shape << 8 | tier << 4) | kind;
}

#endif
