// The tests' core is compiled with malloc renamed to this, so that a program can replace it.
#include <stdlib.h>

__attribute__((weak)) void *core_malloc(size_t bytes) { return malloc(bytes); }
