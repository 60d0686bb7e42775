// The shortest way to bring one tile to a cell, around the locked cells, whatever the others do.
//
// Until the blank comes next to the tile, it only walks. After that it never gains by leaving the
// ring of eight cells round the tile, since no locked cell stands free. So a breadth-first search
// from the target needs only eight states a cell: where the tile is, and where on its ring the
// blank is. Of equal ways the first by direction is taken, so the rest of a way is the way that
// would be found from there.
#ifndef SW_WAY_H
#define SW_WAY_H

#include "improve/construction.h"

typedef struct {
  const Construction *construction;
  SwTile *ranks;   // by cell, for the caller to fill: 0 unless its tile would do
  SwTile *walks;   // by cell: the blank's moves to it
  bool *is_on_way; // by cell: the blank may walk through it
  uint16_t *moves; // by state: those that are left
  uint16_t *queue;
} Way;

// False if the pool failed.
bool way_init(Way *way, const Construction *construction, Pool *pool);

// Finds the tile that gets to `target` soonest, and of several the lowest in rank. One of them must
// be able to. Adds to `work`.
int way_find(Way *way, int target, int *work);

// The next move for that tile, which is on its way.
int way_direction(const Way *way, int tile);

#endif
