// One proof, split among workers. The best solution is the shortest of theirs, and the bound is the
// least of theirs: a share that has not reported still has the bound that it started from.
import { DONE } from '../../engine/abi.ts';
import { now } from './clock.ts';
import { joined, resumed } from './resume.ts';
import { type Assignment, type Outcome, PROGRESS_MS } from './run.ts';
import type { Cancel, Listener } from './scheduler.ts';
import type { PoolWorker } from './worker.ts';

/** Carries on from `start`, an outcome of the whole assignment that holds a solution. */
export function scheduleShares(
  workers: PoolWorker[],
  whole: Assignment,
  start: Outcome,
  began: number,
  listener: Listener,
): Cancel {
  const assignment = resumed(whole, start);
  const timeLimit = assignment.timeLimit - (whole.countsWaiting ? 0 : start.worked);
  const count = workers.length;
  const shares = workers.map(() => ({ lowerBound: start.report.lowerBound, expanded: 0 }));
  const cancels: Cancel[] = [];
  let best = start;
  let running = count;
  let progressDue = now() + PROGRESS_MS;

  const cancel = () => {
    for (const cancelShare of cancels) cancelShare();
  };

  function hear(share: (typeof shares)[number], outcome: Outcome): void {
    // One that is being done again, for a worker that died, starts from less.
    share.lowerBound = Math.max(share.lowerBound, outcome.report.lowerBound);
    share.expanded = Math.max(share.expanded, outcome.report.expanded);
    best = joined(best, outcome);
    const { length } = best.report;
    const lowerBound = Math.min(length, ...shares.map((each) => each.lowerBound));
    const expanded = shares.reduce((sum, each) => sum + each.expanded, start.report.expanded);
    best = { ...best, report: { ...best.report, lowerBound, expanded } };
    if (lowerBound === length || running === 0) {
      cancel();
      listener.ended(lowerBound === length ? { ...best, status: DONE } : best);
    } else if (now() >= progressDue) {
      progressDue = now() + PROGRESS_MS;
      listener.progress(best);
    }
  }

  for (const [index, share] of shares.entries()) {
    const request = { ...assignment.request, share: { index, count } };
    const part = { ...assignment, request, timeLimit, timeLimitOnPlan: timeLimit };
    const ended = (outcome: Outcome) => {
      running--;
      hear(share, outcome);
    };
    const progress = (outcome: Outcome) => hear(share, outcome);
    cancels.push(workers[index].schedule(part, began, { ...listener, progress, ended }));
  }
  return cancel;
}
