// JavaScript reads and writes the public structs as lists of 32-bit words.
#include "slidewise.h"

#ifdef __wasm__
#define ENDS_AT_WORD(type, field, word)                                                            \
  _Static_assert(offsetof(type, field) == 4 * (word) && sizeof(type) == 4 * ((word) + 1),          \
                 #type " has changed: change web/engine/abi.ts with it")

ENDS_AT_WORD(SwRequest, shares, 16);
ENDS_AT_WORD(SwReport, reused, 6);
ENDS_AT_WORD(SwExpansion, seen, 9);
#endif

_Static_assert(SW_MAX_CELLS * 4 - 1 <= (SwMove)-1, "a move holds a tile and a direction");
