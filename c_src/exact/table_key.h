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

// `detail`, of up to 48 bits, tells apart the tables of one kind and size. Sides are below 64.
static inline uint64_t table_key(TableKind kind, const Puzzle *puzzle, uint64_t detail) {
  return detail << 16 | (uint32_t)(puzzle->rows << 10 | puzzle->cols << 4) | kind;
}

#endif
