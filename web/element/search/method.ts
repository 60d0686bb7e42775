// A way to search, and what follows from it.

import { DIRECTION_LETTERS } from '../../api/directions.ts';
import {
  type Heuristic,
  type HeuristicFunction,
  isSolvable,
  type SearchAlgorithm,
  type Ties,
  type TraceOptions,
} from '../../api/index.ts';
import { TIES } from '../../engine/abi.ts';
import type { Puzzle } from '../shared/puzzle.ts';
import { shapeOf } from '../shared/values.ts';

export interface Method {
  readonly algorithm: SearchAlgorithm;
  readonly heuristic: Heuristic | HeuristicFunction;
  readonly weight: number;
  /** In capitals. */
  readonly order: string;
  readonly ties: Ties;
}

/** The defaults come first. */
export const ALGORITHMS = [
  'bfs',
  'dfs',
  'iddfs',
  'bidirectional',
  'greedy',
  'astar',
  'idastar',
] as const;
export const HEURISTICS = ['manhattan', 'misplaced', 'linear-conflict'] as const;
export const USUAL_ORDER = DIRECTION_LETTERS;

export const isInformed = ({ algorithm }: Method): boolean => /star|greedy/.test(algorithm);
export const hasPriorities = ({ algorithm }: Method): boolean =>
  algorithm === 'astar' || algorithm === 'greedy';
export const deepens = ({ algorithm }: Method): boolean => algorithm.startsWith('id');

/** With no visited set, only a single line of tiles can be used up. */
export const isEndless = ({ board, goalRows: goal }: Puzzle, method: Method): boolean =>
  deepens(method) && Math.min(...shapeOf(board)) > 1 && !isSolvable(board, { goal });

/** Sets what the algorithm has no use for to its default, so that equal searches are equal. */
export function methodOf(given: Method): Method {
  const { algorithm, heuristic, weight, order, ties } = given;
  return {
    algorithm,
    heuristic: isInformed(given) ? heuristic : HEURISTICS[0],
    weight: algorithm === 'astar' ? weight : 1,
    order,
    ties: hasPriorities(given) ? ties : TIES[0],
  };
}

export const isSameMethod = (a: Method, b: Method): boolean =>
  (Object.keys(a) as (keyof Method)[]).every((key) => a[key] === b[key]);

/** Whether the first way that it finds to the goal must be a shortest. */
export const proves = ({ algorithm, heuristic, weight }: Method): boolean =>
  algorithm !== 'dfs' && algorithm !== 'greedy' && weight === 1 && typeof heuristic === 'string';

/** The view caps a search by its boards, so that every device shows the same. */
export const traceOptionsOf = (method: Method): TraceOptions => ({
  ...method,
  weight: method.weight > 1 ? method.weight : undefined,
  ties: hasPriorities(method) ? method.ties : undefined,
  timeLimit: Infinity,
});
