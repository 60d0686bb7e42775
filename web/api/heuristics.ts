import { DONE, type Grid } from '../engine/abi.ts';
import { limitReached } from './assignments.ts';
import { complete, fromGoal, smallGoal } from './generate.ts';
import { toBoard } from './grid.ts';
import { slidesOf } from './moves.ts';
import { checkOption, checkOptions } from './options.ts';
import type {
  Heuristic,
  HeuristicCheck,
  HeuristicCheckOptions,
  HeuristicFunction,
} from './types.ts';
import type { Run } from './work/run.ts';

function faultsOf(run: Run, goal: Grid): Pick<HeuristicCheck, 'overestimate' | 'jump'> {
  const faults: ReturnType<typeof faultsOf> = { overestimate: null, jump: null };
  const { entries, boards } = run.engine.entries(run.job, goal);
  for (const [index, { estimate, depth, jump }] of entries.entries()) {
    const grid = { ...goal, tiles: boards.subarray(index * goal.tiles.length) };
    const board = toBoard(grid);
    const slide = slidesOf(grid, grid.tiles.indexOf(0)).find(({ way }) => way === jump);
    if (slide) faults.jump = { board, move: slide.move };
    else faults.overestimate = { board, estimate, minimum: depth };
  }
  return faults;
}

/** Holds a heuristic against the minimum of every solvable board, for up to 10 cells. */
export function checkHeuristic(
  heuristic: Heuristic | HeuristicFunction,
  options: HeuristicCheckOptions,
): HeuristicCheck {
  checkOption('heuristic', heuristic);
  const { rows, cols, goal } = checkOptions(options, ['rows', 'cols', 'goal']) as typeof options;
  const grid = smallGoal('checks of a heuristic', rows, cols, goal);
  const isOwn = typeof heuristic === 'function';
  const assignment = fromGoal(
    grid,
    { task: 'audit', heuristic: isOwn ? 'asked' : heuristic },
    Infinity,
  );
  return complete({ ...assignment, estimate: isOwn ? heuristic : undefined }, (run) => {
    const { status } = run.outcome();
    if (status !== DONE) throw limitReached(assignment, status, 'before the boards were checked');
    const faults = faultsOf(run, grid);
    return { admissible: !faults.overestimate, consistent: !faults.jump, ...faults };
  });
}
