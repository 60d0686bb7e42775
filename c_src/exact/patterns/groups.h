// Which tiles share a pattern table. Higher tiers have larger groups: slower to build, faster to
// use.
#ifndef SW_PATTERN_GROUPS_H
#define SW_PATTERN_GROUPS_H

#include "rules/puzzle.h"

enum { MAX_GROUPS = 3, TIERS = 4 };

// Writes each tile's group, from 0, to `group_of`; the blank gets MAX_GROUPS. False if the size has
// no such tier. The puzzle has 11 to 16 cells, two columns or more, and the standard orientation.
bool groups_choose(const Puzzle *puzzle, int tier, uint8_t *group_of);

#endif
