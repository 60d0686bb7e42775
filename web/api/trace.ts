import { DONE, type Grid, SEARCHES, WORKING } from '../engine/abi.ts';
import type { Engine, Job } from '../engine/engine.ts';
import { assignmentFor, limitReached } from './assignments.ts';
import { PuzzleError } from './errors.ts';
import { swapped, toBoard } from './grid.ts';
import { slidesOf } from './moves.ts';
import { checkOptions, TRACE_OPTIONS } from './options.ts';
import { engine } from './runtime.ts';
import type { BoardInput, Expansion, TraceOptions } from './types.ts';
import { now } from './work/clock.ts';
import type { Assignment } from './work/run.ts';

interface OpenJob {
  core: Engine;
  job: Job;
}

// A generator that is merely dropped never runs its `finally`.
let abandoned: FinalizationRegistry<OpenJob> | undefined;

function readExpansion({ core, job }: OpenJob, size: Grid): Expansion {
  const { generated, seen, parent, bound, ...counts } = core.expansion(job);
  const grid = core.board(job, size);
  const blank = grid.tiles.indexOf(0);
  return {
    ...counts,
    parent: parent < 0 ? null : parent,
    bound: bound < 0 ? null : bound,
    board: toBoard(grid),
    neighbours: slidesOf(grid, blank)
      .filter(({ way }) => generated & (1 << way))
      .map(({ move, way, source }) => ({
        move,
        board: toBoard(swapped(grid, blank, source)),
        seen: (seen & (1 << way)) !== 0,
      })),
  };
}

function* expansions(core: Engine, assignment: Assignment): Generator<Expansion, void, undefined> {
  const open = { core, job: core.begin(assignment.request) };
  // Only this generator holds the assignment, so they are collected together.
  abandoned ??= new FinalizationRegistry(({ core, job }) => core.end(job));
  abandoned.register(assignment, open, assignment);
  try {
    for (let worked = 0, count = 0; ; count++) {
      const began = now();
      const status = core.step(open.job, 0);
      if (status === DONE) return;
      if (status !== WORKING) throw limitReached(assignment, status, `after ${count} boards`);
      const expansion = readExpansion(open, assignment.request.board);
      worked += now() - began;
      yield expansion;
      if (expansion.isGoal) return;
      if (worked > assignment.timeLimit)
        throw limitReached(assignment, status, `after ${count + 1} boards`);
    }
  } finally {
    abandoned.unregister(assignment);
    core.end(open.job);
  }
}

/** The real search, one expansion at a time. Throws `LIMIT_REACHED` if a limit ends it. */
export function traceSearch(
  board: BoardInput,
  options?: TraceOptions,
): Generator<Expansion, void, undefined> {
  const checked = checkOptions(options, TRACE_OPTIONS);
  if ((checked.algorithm as string) === 'auto') {
    throw new PuzzleError('INVALID_OPTION', `a trace needs one of ${SEARCHES.join(', ')}`);
  }
  const assignment = assignmentFor(board, checked);
  assignment.request.task = 'trace';
  return expansions(engine(), assignment);
}
