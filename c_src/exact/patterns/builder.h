// Fills a pattern database by breadth-first search from the goal, a row of orders at a time.
#ifndef SW_BUILDER_H
#define SW_BUILDER_H

#include "exact/patterns/database.h"

// The memory that building takes beside the database's own.
size_t builder_bytes(int tiles, int footprints);

// Builds a little more, and returns the work done. A failure shows in the database's table.
int database_build(Database *database, const Space *space, const Puzzle *puzzle);

#endif
