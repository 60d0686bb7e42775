// What the cache knows each of the prover's tables by.
#ifndef SW_TABLE_KEY_H
#define SW_TABLE_KEY_H

#include "base/cache.h"
#include "rules/puzzle.h"

typedef enum {
  DISTANCE_TABLE,
  AUTOMATON_TABLE,
  SPACE_TABLE,
  DATABASE_TABLE,
  COLOUR_TABLE
} TableKind;

// `detail` tells apart the tables of one kind and size.
static inline uint64_t table_key(TableKind kind, const Puzzle *puzzle, uint32_t detail) {
  return (uint64_t)detail << 32 | (uint32_t)(puzzle->rows << 16 | puzzle->cols << 8) | kind;
}

#endif
