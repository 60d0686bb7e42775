import { DONE, type ExpansionRecord, type Request, SEARCHES, WORKING } from '../engine/abi.ts';
import type { Engine, Job } from '../engine/engine.ts';
import { assignmentFor, limitReached } from './assignments.ts';
import { PuzzleError } from './errors.ts';
import { swapped, toBoard } from './grid.ts';
import { slidesOf } from './moves.ts';
import { checkOptions, TRACE_OPTIONS } from './options.ts';
import { engine } from './runtime.ts';
import type { BoardInput, Expansion, FrontierEntry, Neighbour, TraceOptions } from './types.ts';
import { stepAnswering } from './work/answers.ts';
import { now } from './work/clock.ts';
import type { Assignment } from './work/run.ts';

interface OpenJob {
  core: Engine;
  job: Job;
}

// A generator that is merely dropped never runs its `finally`.
let abandoned: FinalizationRegistry<OpenJob> | undefined;

function outcomeOf({ seen, shorter, cut }: ExpansionRecord, way: number): Neighbour['outcome'] {
  const bit = 1 << way;
  return shorter & bit ? 'shorter' : seen & bit ? 'seen' : cut & bit ? 'cut' : 'new';
}

function readExpansion({ core, job }: OpenJob, { board: size, order }: Request): Expansion {
  const record = core.expansion(job);
  const { id, parent, depth, estimate, bound, frontier, visited } = record;
  const grid = core.board(job, size);
  const blank = grid.tiles.indexOf(0);
  const { entries, boards } = core.entries(job, size);
  let next: FrontierEntry[] | undefined;
  return {
    id,
    parent: parent < 0 ? null : parent,
    board: toBoard(grid),
    depth,
    estimate,
    bound: bound < 0 ? null : bound,
    isGoal: record.is_goal === 1,
    fromGoal: record.from_goal === 1,
    neighbours: slidesOf(grid, blank)
      .filter(({ way }) => record.generated & (1 << way))
      .sort((a, b) => (order ? order.indexOf(a.way) - order.indexOf(b.way) : 0))
      .map(({ move, way, source }) => ({
        move,
        board: toBoard(swapped(grid, blank, source)),
        seen: (record.seen & (1 << way)) !== 0,
        estimate: record[`estimates[${way as 0 | 1 | 2 | 3}]`],
        outcome: outcomeOf(record, way),
      })),
    // As rows, these would take three times the memory of all the rest.
    get next() {
      next ??= entries.map(({ depth, estimate }, index) => ({
        board: toBoard({ ...size, tiles: boards.subarray(index * size.tiles.length) }),
        depth,
        estimate,
      }));
      return next;
    },
    frontier,
    visited,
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
      const status = stepAnswering(core, open, assignment, 0);
      if (status === DONE) return;
      if (status !== WORKING) throw limitReached(assignment, status, `after ${count} boards`);
      const expansion = readExpansion(open, assignment.request);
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
    throw new PuzzleError('INVALID_OPTION', `a trace needs one of ${SEARCHES.join(', ')}`, {
      option: 'algorithm',
    });
  }
  const assignment = assignmentFor(board, { ...checked, algorithm: checked.algorithm ?? 'bfs' });
  assignment.request.task = 'trace';
  return expansions(engine(), assignment);
}
