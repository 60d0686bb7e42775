// Runs a `slidingPuzzle` on every board, and says how it did.
import { readNumber, readOutcome, readText } from '../run/messages.ts';
import { type Attempt, supervise, type Trial } from '../run/supervise.ts';
import { allCases, type Case, isRight, passes, type Result, simplestFirst } from './cases.ts';
import { diagnose, type Mistake } from './diagnose.ts';
import type { Input } from './minimum-worker.ts';
import worker from './minimum-worker.ts?inline';

export interface Verdict extends Trial {
  total: number;
  answered: number;
  passed: number;
  /** The simplest board that failed. */
  failure: Result | null;
  /** The board that the program was on when it was stopped. */
  pending: Case | null;
  mistakes: Mistake[];
  /** The logs come from a run on the failing board alone. */
  areLogsOfFailure: boolean;
}

async function runOn(cases: Case[], attempt: Attempt): Promise<Trial & { results: Result[] }> {
  const results: Result[] = [];
  const input: Input = { boards: cases.map(({ board }) => board) };
  const run = await supervise(attempt, { worker, input }, ({ outcome, modified, milliseconds }) => {
    if (results.length === cases.length) return;
    results.push({
      ...cases[results.length],
      outcome: readOutcome(outcome),
      modified: readText(modified) || null,
      milliseconds: readNumber(milliseconds),
    });
    attempt.onProgress?.(results.length / cases.length);
  });
  return { ...run, results };
}

/** Whether a program in JavaScript slides the blank off this board. If so, it does so at once. */
async function straysOn({ board }: Case, attempt: Attempt): Promise<boolean> {
  const input: Input = { boards: [board], watchesEdges: true };
  const limits = { ...attempt.limits, call: attempt.limits.call / 4 };
  let hasStrayed = false;
  await supervise({ ...attempt, limits }, { worker, input }, (step) => {
    hasStrayed ||= step.hasStrayed === true;
  });
  return hasStrayed;
}

export async function judge(attempt: Attempt): Promise<Verdict> {
  const cases = allCases();
  const { results, ending, logs, choice } = await runOn(cases, attempt);
  const failures = results.filter((result) => !passes(result)).sort(simplestFirst);
  const failure = failures.find((result) => !isRight(result)) ?? failures[0] ?? null;
  const pending = ending.kind === 'stalled-loading' ? null : (cases[results.length] ?? null);
  const { language, signal } = attempt;

  // A fresh run shows whether earlier calls were to blame, and logs nothing about other boards.
  const alone =
    failure && !signal?.aborted
      ? await runOn([failure], { ...attempt, onProgress: undefined })
      : null;
  const isRightAlone = !!failure && !isRight(failure) && !!alone?.results.some(isRight);
  const areLogsOfFailure = alone?.ending.kind === 'finished' && !isRightAlone;
  const suspect = failure && !isRight(failure) ? failure : pending;
  const isWatched = language === 'javascript' && results.some(isRight) && !signal?.aborted;
  const hasStrayed = isWatched && !!suspect && (await straysOn(suspect, attempt));

  return {
    ending,
    choice,
    logs: areLogsOfFailure ? alone.logs : logs,
    areLogsOfFailure,
    total: cases.length,
    answered: results.length,
    passed: results.length - failures.length,
    failure,
    pending,
    mistakes: diagnose({ language, results, ending, pending, isRightAlone, hasStrayed }),
  };
}
