// Effort follows hope: the nearer a proof is, the more of the work goes to the prover.
#ifndef SW_EFFORT_H
#define SW_EFFORT_H

#include "exact/prover.h"

enum { WHOLE_EFFORT = 64 };

// Of each WHOLE_EFFORT units of work, how many go to the prover. The findings hold a solution.
int effort_to_prove(const Prover *prover, const Findings *findings);

// The same for a distance table that has had so much work.
int effort_to_build(const Puzzle *puzzle, int64_t work);

// The prover's work that is all but certain to come, and so counts towards its next tier now.
int64_t effort_foreseen(const Prover *prover, const Findings *findings);

#endif
