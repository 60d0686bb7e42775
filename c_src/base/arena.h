// WebAssembly's `malloc` and `free`. That memory never shrinks, so a limit on it holds only if the
// core can ask whether a block fits before it grows, and Emscripten's allocators cannot tell.
// Native builds keep their own, which the sanitizers watch.
#ifndef SW_ARENA_H
#define SW_ARENA_H

#include <stdbool.h>
#include <stddef.h>

// The memory's ceiling is a fifth above this, or above the bytes in use where those are more.
void arena_set_limit(size_t bytes);

// Whether `malloc` could give this much without growing the memory past its ceiling.
bool arena_has_room(size_t bytes);

#endif
