// Work that goes on in another run: after waiting, or as several shares.
import type { Assignment, Outcome } from './run.ts';

/** The assignment, starting from the solution and the bound of an earlier run of it. */
export function resumed(assignment: Assignment, { report, moves }: Outcome): Assignment {
  const { request, timeLimitOnPlan } = assignment;
  if (!moves) return assignment;
  const plan = { board: request.board, moves, lowerBound: report.lowerBound };
  const timeLimit = report.reused ? timeLimitOnPlan : assignment.timeLimit;
  return { ...assignment, request: { ...request, plan }, timeLimit, timeLimitOnPlan: timeLimit };
}

/** `later`, with the work of both, and with the solution of `earlier` unless it has a shorter. */
export function joined(earlier: Outcome | undefined, later: Outcome): Outcome {
  if (!earlier?.moves) return later;
  const best = later.moves && later.moves.length < earlier.moves.length ? later : earlier;
  const { length, method } = best.report;
  const expanded = earlier.report.expanded + later.report.expanded;
  const { reused } = earlier.report;
  const report = { ...later.report, length, method, expanded, reused };
  return { ...later, moves: best.moves, report };
}
