// Picks up an earlier solution from a board on its path or a few moves off it.
#ifndef SW_REUSE_H
#define SW_REUSE_H

#include "rules/path.h"
#include "rules/puzzle.h"

// `goal` is the one that the puzzle was made with.
// Offers the shortest way onto the request's plan and along it, and what the plan's lower bound
// implies here. False, with nothing changed, where the plan is too far away or is no solution.
bool reuse_plan(const Puzzle *puzzle, const SwRequest *request, const SwTile *goal,
                Findings *findings);

#endif
