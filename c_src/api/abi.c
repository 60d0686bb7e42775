// JavaScript reads and writes the public structs by their offsets.
#include "slidewise.h"

#ifdef __wasm__
#define ENDS_AT_WORD(type, field, word)                                                            \
  _Static_assert(offsetof(type, field) == 4 * (word) && sizeof(type) <= 4 * ((word) + 2),          \
                 #type " has changed: change web/engine/abi.ts with it")

ENDS_AT_WORD(SwRequest, count, 25);
ENDS_AT_WORD(SwReport, stages, 9);
ENDS_AT_WORD(SwStage, tiles[2], 4);
ENDS_AT_WORD(SwExpansion, cut, 22);
ENDS_AT_WORD(SwEntry, jump, 3);
#endif

_Static_assert(SW_MAX_CELLS * 4 - 1 <= (SwMove)-1, "a move holds a tile and a direction");
