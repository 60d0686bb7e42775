// What is known about one board's solution, and whether the search for more goes on.
import { applyMoves, isSolvable, type Move, type Solution, solveSync } from '../../../api/index.ts';
import { defaultTimeLimit, PROVABLE_CELLS } from '../../../api/limits.ts';
import { MAX_TABLE_CELLS } from '../../../engine/abi.ts';
import type { Puzzle } from '../../shared/puzzle.ts';
import { optionsOf } from '../../shared/rules.ts';
import { cellsOf } from '../../shared/values.ts';

// Up to here a proof takes about a millisecond, so the answer comes with the edit.
const INSTANT_CELLS = 8;
const MIN_LONGER_MS = 10_000;
const LONGER_FACTOR = 3;

// After its usual time, a search goes on by itself where a proof is likely: on a small board, or on
// one that has pattern databases and little left to rule out.
const OVERTIME_MS = 29_000;
const LIKELY_CELLS = 20;
const PATTERN_CELLS = 25;
const LIKELY_SLACK = 14;

export interface Answer {
  /** Its identity ties the results of a search to this answer. */
  readonly puzzle: Puzzle;
  readonly best: Solution | null;
  /** True until the search has ended, even while it sleeps. */
  readonly working: boolean;
  readonly round: 'usual' | 'overtime' | 'longer';
  readonly timeLimit: number;
  /** Whether it has come out of hiding. Like all that is known, Undo does not take that back. */
  readonly isRevealed?: boolean;
}

export const isInstant = ({ board }: Puzzle): boolean => cellsOf(board) <= INSTANT_CELLS;
const isProvable = ({ board }: Puzzle): boolean => cellsOf(board) <= PROVABLE_CELLS;

/** `nearby` is the solution of a board a few moves away, which gives an answer at once. */
export function beginAnswer(puzzle: Puzzle, nearby?: Solution | null): Answer {
  const { board } = puzzle;
  const options = optionsOf(puzzle);
  let best: Solution | null = null;
  if (isInstant(puzzle) || !isSolvable(board, options)) best = solveSync(board, options);
  else if (nearby) best = solveSync(board, { ...options, reuse: nearby, timeLimit: 0 });
  const isOnTrack = best?.stats.algorithm === 'reuse' && nearby && best.length < nearby.length;
  const working = !best?.optimal && (isProvable(puzzle) || !isOnTrack);
  return { puzzle, best, working, round: 'usual', timeLimit: defaultTimeLimit(cellsOf(board)) };
}

/** Keeps the shorter moves and the higher bound. Moves give way only to shorter ones. */
export function learn(answer: Answer, found: Solution): Answer {
  const known = answer.best ?? found;
  const shorter = found.length < known.length ? found : known;
  const lowerBound = Math.max(found.lowerBound, known.lowerBound);
  const optimal = lowerBound === shorter.length;
  const stats = { ...found.stats, algorithm: shorter.stats.algorithm };
  const best =
    lowerBound === shorter.lowerBound ? shorter : { ...shorter, lowerBound, optimal, stats };
  return best === answer.best ? answer : { ...answer, best, working: answer.working && !optimal };
}

/** Moves that are known to reach the goal, as a solution, and the answer once it knows them. */
export function learnMoves(answer: Answer, moves: Move[], claimedBound = 0): [Answer, Solution] {
  const { board } = answer.puzzle;
  const options = optionsOf(answer.puzzle);
  const { length } = moves;
  const stats = { algorithm: 'reuse', expanded: 0, milliseconds: 0 };
  const reuse = {
    board,
    ...options,
    goal: applyMoves(board, moves),
    solvable: true,
    length,
    optimal: false,
    lowerBound: claimedBound,
    moves,
    stats,
  };
  const { lowerBound } = solveSync(board, { ...options, reuse, timeLimit: 0 });
  const solution = { ...reuse, lowerBound, optimal: lowerBound === length };
  const begun = { ...answer, best: solution, working: answer.working && !solution.optimal };
  return [answer.best ? learn(begun, answer.best) : begun, solution];
}

/** The solution that is worth showing. Where a proof is in reach, the reader waits for that. */
export function offerOf({ puzzle, best, working }: Answer): Solution | null {
  return working && isProvable(puzzle) ? null : best;
}

export const ended = (answer: Answer): Answer =>
  answer.working ? { ...answer, working: false } : answer;

function isProofLikely({ puzzle, best }: Answer): boolean {
  const cells = cellsOf(puzzle.board);
  const { metric, alike } = optionsOf(puzzle);
  if (!best || metric || alike || isProvable(puzzle) || cells > PATTERN_CELLS) return false;
  return cells <= LIKELY_CELLS || best.length - best.lowerBound <= LIKELY_SLACK;
}

export function outOfTime(answer: Answer): Answer {
  if (!answer.working || answer.round !== 'usual' || !isProofLikely(answer)) return ended(answer);
  return { ...answer, round: 'overtime', timeLimit: OVERTIME_MS };
}

/** Whether to wait before acting on the solution. Nobody is kept waiting through overtime. */
export const isUnsettled = ({ working, round }: Answer): boolean => working && round !== 'overtime';

/** A hint waits for a proof that is sure to come soon. With pushes or alike tiles, a 4x4's is not. */
export function isWorthHinting({ puzzle, working }: Answer): boolean {
  const { metric, alike } = optionsOf(puzzle);
  return !working || cellsOf(puzzle.board) > (metric || alike ? MAX_TABLE_CELLS : PROVABLE_CELLS);
}

export function extended(answer: Answer): Answer {
  if (answer.best?.optimal) return answer;
  const timeLimit = Math.max(MIN_LONGER_MS, LONGER_FACTOR * answer.timeLimit);
  return { ...answer, working: true, round: 'longer', timeLimit };
}
