// Work that goes on in another run: after waiting, or as several shares.
import type { Grid, Request } from '../../engine/abi.ts';
import type { Assignment, Outcome } from './run.ts';

export function planOf(board: Grid, { report, moves }: Outcome): Request['plan'] {
  return moves ? { board, moves, lowerBound: report.lowerBound } : undefined;
}

/** The assignment, starting from the solution and the bound of an earlier run of it. */
export function resumed(assignment: Assignment, outcome: Outcome): Assignment {
  const { request, timeLimitOnPlan } = assignment;
  const plan = planOf(request.board, outcome);
  if (!plan) return assignment;
  const timeLimit = outcome.report.reused ? timeLimitOnPlan : assignment.timeLimit;
  return { ...assignment, request: { ...request, plan }, timeLimit, timeLimitOnPlan: timeLimit };
}

/** `later`, with the work of both, and with the solution of `earlier` unless it has a shorter. */
export function joined(earlier: Outcome | undefined, later: Outcome): Outcome {
  if (!earlier?.moves) return later;
  const best = later.moves && later.report.length < earlier.report.length ? later : earlier;
  const { length, slides, finder } = best.report;
  const expanded = earlier.report.expanded + later.report.expanded;
  const { reused } = earlier.report;
  const report = { ...later.report, length, slides, finder, expanded, reused };
  return { ...later, moves: best.moves, report };
}
