// Every shortest solution: a walk over the moves after which one move fewer is needed.
import { MAX_TABLE_CELLS, type Request } from '../engine/abi.ts';
import { assignmentFor, limitReached } from './assignments.ts';
import { pushesOf, slidesOf } from './moves.ts';
import { playMoves } from './notation.ts';
import { checkOptions } from './options.ts';
import { engine } from './runtime.ts';
import type { BoardInput, Move, ShortestOptions } from './types.ts';
import { now } from './work/clock.ts';
import { planOf } from './work/resume.ts';
import { type Assignment, Run } from './work/run.ts';

type Plan = NonNullable<Request['plan']>;

const OPTIONS = ['goal', 'cols', 'metric', 'alike', 'timeLimit', 'memoryLimit'] as const;

/** A shortest solution, unless the board is proven to have none of fewer than `below` moves. */
function prove(whole: Assignment, request: Request, below: number): Plan | undefined {
  const run = new Run(engine(), { ...whole, request, timeLimitOnPlan: whole.timeLimit }, now());
  try {
    while (run.advance(0) !== 'ended' && run.report().lowerBound < below);
    const outcome = run.outcome();
    const { lowerBound, length } = outcome.report;
    if (lowerBound >= below) return undefined;
    if (lowerBound === length) return planOf(request.board, outcome);
    throw limitReached(whole, outcome.status, 'before the next shortest solution was proven');
  } finally {
    run.end();
  }
}

function* solutionsOf(whole: Assignment): Generator<Move[], void, undefined> {
  const { request } = whole;
  const waysOf = request.metric === 'multi-tile' ? pushesOf : slidesOf;
  // A table answers sooner than a plan is adopted.
  const reuses = request.board.tiles.length > MAX_TABLE_CELLS;
  // By board, since many solutions pass through the same ones.
  const onward = new Map<string, [Move, Plan][]>();

  function* from(plan: Plan, before: Move[]): Generator<Move[], void, undefined> {
    if (plan.lowerBound === 0) yield before;
    const key = plan.board.tiles.join();
    const known = onward.get(key) ?? [];
    for (const [move, next] of known) yield* from(next, [...before, move]);
    if (known.length || plan.lowerBound === 0) return;
    onward.set(key, known);
    for (const { move } of waysOf(plan.board, plan.board.tiles.indexOf(0))) {
      const [board] = playMoves(plan.board, [move], request);
      const next = prove(whole, { ...request, board, ...(reuses && { plan }) }, plan.lowerBound);
      if (!next) continue;
      known.push([move, next]);
      yield* from(next, [...before, move]);
    }
  }

  const first = prove(whole, request, Infinity);
  if (first) yield* from(first, []);
}

/** Each shortest solution once, found as it is asked for. It works on the calling thread. */
export function shortestSolutions(
  board: BoardInput,
  options?: ShortestOptions,
): IterableIterator<Move[]> {
  return solutionsOf(assignmentFor(board, checkOptions(options, OPTIONS)));
}
