// From a call's arguments to an assignment for the core, and from its outcome to a Solution.
import { EXPANSION_LIMIT, MAX_SIDE, NO_MEMORY, type Request, UNREACHABLE } from '../engine/abi.ts';
import { groupsOf, readAlike } from './alike.ts';
import { DIRECTION_LETTERS } from './directions.ts';
import { PuzzleError } from './errors.ts';
import { isGrid, toBoard } from './grid.ts';
import { readAnyForm, readBoardAndGoal } from './input.ts';
import { DEFAULT_MEMORY_LIMIT, defaultReuseTimeLimit, defaultTimeLimit } from './limits.ts';
import { codeOf, gridAfter, movesOf, pushesIn } from './moves.ts';
import { checkCombination, checkOption } from './options.ts';
import { stagesOf } from './staging.ts';
import type {
  BoardInput,
  ErrorDetails,
  Move,
  Progress,
  Solution,
  SolveSyncOptions,
} from './types.ts';
import { now } from './work/clock.ts';
import type { Assignment, Outcome } from './work/run.ts';

/** Undefined for a solution of another puzzle. The core replays the plan before it relies on it. */
function readPlan(reuse: Solution, { goal, metric, alike }: Request): Request['plan'] {
  const refusal = () =>
    new PuzzleError('INVALID_OPTION', 'reuse must be an earlier solution', { option: 'reuse' });
  const board = readAnyForm(reuse.board);
  const planGoal = readAnyForm(reuse.goal);
  if (!isGrid(board) || !isGrid(planGoal) || board.tiles.length !== planGoal.tiles.length) {
    throw refusal();
  }
  if (!Array.isArray(reuse.moves) || !Number.isInteger(reuse.lowerBound)) throw refusal();
  const codes: number[] = [];
  for (const move of reuse.moves) {
    const code = codeOf(move);
    const count = move?.count ?? 1;
    if (code < 0 || !(count >= 1 && count < MAX_SIDE)) throw refusal();
    // The core reads only the directions.
    for (let left = count; left > 0; left--) codes.push(code);
  }
  const kindOf = (tile: number) => alike?.[tile] ?? tile;
  const isSamePuzzle =
    planGoal.rows === goal.rows &&
    planGoal.cols === goal.cols &&
    planGoal.tiles.every((tile, cell) => kindOf(tile) === kindOf(goal.tiles[cell])) &&
    (reuse.metric === 'multi-tile') === (metric === 'multi-tile');
  if (!isSamePuzzle || reuse.lowerBound < 0) return undefined;
  if (reuse.alike !== undefined) checkOption('alike', reuse.alike);
  if (`${readAlike(goal, reuse.alike)}` !== `${alike}`) return undefined;
  const lowerBound = reuse.lowerBound <= reuse.moves.length ? reuse.lowerBound : 0;
  return { board, moves: Uint16Array.from(codes), lowerBound };
}

/** The options have passed `checkOptions`. */
export function assignmentFor(input: BoardInput, options: SolveSyncOptions): Assignment {
  checkCombination(options);
  const { heuristic, weight, order, ties, expansionLimit, metric, method } = options;
  const isOwn = typeof heuristic === 'function';
  const [board, goal] = readBoardAndGoal(input, options.cols, options.goal);
  const algorithm = options.algorithm === 'auto' ? undefined : options.algorithm;
  const request: Request = {
    task: algorithm ? 'search' : method ? 'method' : 'solve',
    board,
    goal,
    memoryLimit: options.memoryLimit ?? DEFAULT_MEMORY_LIMIT,
    algorithm,
    heuristic: isOwn ? 'asked' : heuristic,
    weight,
    order: order
      ? [...order.toUpperCase()].map((letter) => DIRECTION_LETTERS.indexOf(letter))
      : undefined,
    ties,
    expansionLimit,
    metric,
    method,
    alike: readAlike(board, options.alike),
  };
  if (options.reuse) request.plan = readPlan(options.reuse, request);
  return {
    request,
    estimate: isOwn ? heuristic : undefined,
    timeLimit: options.timeLimit ?? defaultTimeLimit(board.tiles.length),
    timeLimitOnPlan: options.timeLimit ?? defaultReuseTimeLimit(board.tiles.length),
    countsWaiting: options.timeLimit !== undefined,
    wantsProgress: options.onProgress !== undefined,
  };
}

/** For a caller that wants the minimum, which a method does not look for. */
export function withoutMethod(assignment: Assignment): Assignment {
  const { request } = assignment;
  if (!request.method) return assignment;
  return { ...assignment, request: { ...request, task: 'solve', method: undefined } };
}

export function limitReached(
  { request, timeLimit }: Assignment,
  status: number,
  when: string,
  known?: ErrorDetails,
): PuzzleError {
  const limits: Record<number, [ErrorDetails['limit'], string]> = {
    [NO_MEMORY]: ['memoryLimit', `memory ran out (memoryLimit is ${request.memoryLimit} bytes)`],
    [EXPANSION_LIMIT]: [
      'expansionLimit',
      `the search stopped (expansionLimit is ${request.expansionLimit})`,
    ],
  };
  const [limit, cause] = limits[status] ?? [
    'timeLimit',
    `time ran out (timeLimit is ${timeLimit} ms)`,
  ];
  return new PuzzleError('LIMIT_REACHED', `${cause} ${when}`, { limit, ...known });
}

// A run's best solution changes only by getting shorter, and copying one is quicker than decoding it.
const reported = new WeakMap<Request, Move[]>();

function bestSolution(
  { request }: Assignment,
  { report, moves, stages }: Outcome,
  began: number,
): Solution | null {
  const solvable = report.lowerBound !== UNREACHABLE;
  if (solvable && !moves) return null;
  const { metric, alike } = request;
  const decode = metric === 'multi-tile' ? pushesIn : movesOf;
  const known = reported.get(request);
  return {
    board: toBoard(request.board),
    goal: toBoard(alike && moves ? gridAfter(request.board, moves) : request.goal),
    ...(metric && { metric }),
    ...(alike && { alike: groupsOf(alike) }),
    solvable,
    length: report.length,
    optimal: report.lowerBound === report.length,
    lowerBound: report.lowerBound,
    moves: known?.length === report.length ? [...known] : moves ? decode(moves) : [],
    ...(stages && { stages: stagesOf(request.board, moves ?? [], stages) }),
    stats: {
      algorithm: report.finder,
      expanded: report.expanded,
      ...(request.algorithm && { stored: report.stored }),
      milliseconds: now() - began,
    },
  };
}

export function solutionOf(assignment: Assignment, outcome: Outcome, began: number): Solution {
  const solution = bestSolution(assignment, outcome, began);
  if (solution) return solution;
  const { expanded, lowerBound } = outcome.report;
  const when = `after ${expanded} boards; the minimum is at least ${lowerBound}`;
  throw limitReached(assignment, outcome.status, when);
}

export function progressOf(assignment: Assignment, outcome: Outcome, began: number): Progress {
  const { phase, lowerBound, expanded } = outcome.report;
  const best = bestSolution(assignment, outcome, began);
  if (best) reported.set(assignment.request, [...best.moves]);
  return { phase, lowerBound, best, expanded };
}
