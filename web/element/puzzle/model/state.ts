// All that Undo brings back, as one immutable value, and the ways from one such value to the next.
import {
  applyMoves,
  type Board,
  formatMoves,
  isSolved,
  type Metric,
  type Move,
  parseMoves,
  type Solution,
} from '../../../api/index.ts';
import { isSameProblem, optionsOf, type Puzzle, type Setup } from '../../shared/puzzle.ts';
import { clamp, same } from '../../shared/values.ts';
import { type Answer, beginAnswer, learnMoves, offerOf } from './answer.ts';
import type { Entry } from './entry.ts';

export interface State extends Setup {
  /** The reader's own moves, from the puzzle's board. */
  readonly played: readonly Move[];
  /** For the puzzle's board. */
  readonly answer: Answer;
  /** For the board that the played moves reach. Without any, it is `answer` itself. */
  readonly onward: Answer;
  /** The one being followed, from that board. It lags behind the best while it is in use. */
  readonly solution: Solution | null;
  /** Whether the reader has copied it or read on in it, which is a use even at step 0. */
  readonly isKept: boolean;
  /** How far it has been followed, or is to be as soon as there is one. */
  readonly step: number;
  readonly position: Board;
  readonly entry: Entry | null;
}

export const notation = 'tile-directions';

export const reachedBy = ({ onward }: State): Board => onward.puzzle.board;

/** Undefined for single tiles, as the API's default is. */
export const metricOf = ({ answer }: State): Metric | undefined => answer.puzzle.metric;

/** Alike tiles may stand in each other's places. */
export const isGoal = ({ puzzle }: State, board: Board): boolean =>
  isSolved(board, optionsOf(puzzle));

function freshState(
  { puzzle, waitingGoal }: Setup,
  metric: Metric,
  answer = beginAnswer(metric === 'multi-tile' ? { ...puzzle, metric } : { ...puzzle }),
): State {
  const progress = { played: [], solution: null, isKept: false, step: 0, position: puzzle.board };
  return { puzzle, waitingGoal, answer, onward: answer, ...progress, entry: null };
}

/** Carries the reader's progress over to the same board, with other labels or in another metric. */
function carried(from: State, fresh: State): State {
  const { played, solution, step, position, entry } = from;
  const metric = metricOf(fresh);
  const recounted = (board: Board, moves: readonly Move[]) =>
    parseMoves(board, formatMoves(moves, notation, { compact: true }), { notation, metric });
  const state = withRevealed(
    withPlayed({ ...fresh, entry }, played.length ? recounted(fresh.position, played) : played),
    !!from.answer.isRevealed,
  );
  // A proven solution that is not in use is soon found again.
  if (!solution?.moves.length || (!step && solution.optimal) || !isGoal(state, solution.goal))
    return state;
  const done = recounted(state.position, solution.moves.slice(0, step));
  const plan = [...done, ...recounted(position, solution.moves.slice(step))];
  return atStep(withPlan(state, plan, 0), done.length);
}

/** `answer` is one in that metric, if it is known already. */
export function withMetric(state: State, metric: Metric, answer?: Answer): State {
  const isSame = metric === (metricOf(state) ?? 'single-tile');
  return isSame ? state : carried(state, freshState(state, metric, answer));
}

/** Progress stays for as long as the board and its goal do. */
export function withSetup(state: State | null, setup: Setup, metric: Metric): State {
  const { puzzle, waitingGoal } = setup;
  if (!state || !isSameProblem(state.puzzle, puzzle)) return freshState(setup, metric);
  if (!same(state.puzzle.labels, puzzle.labels)) return carried(state, freshState(setup, metric));
  const isSame = same([puzzle.goal, waitingGoal], [state.puzzle.goal, state.waitingGoal]);
  return isSame ? state : { ...state, puzzle, waitingGoal };
}

/** `board` is what the moves reach. */
export function withPlayed(
  state: State,
  played: readonly Move[],
  board = applyMoves(state.puzzle.board, played),
): State {
  const onward = played.length
    ? beginAnswer({ ...state.answer.puzzle, board }, state.onward.best)
    : state.answer;
  const position = onward.puzzle.board;
  return { ...state, played, onward, solution: null, isKept: false, step: 0, position };
}

/** The same moves again disturb nothing. */
export const withMoves = (state: State, played: readonly Move[]): State =>
  same(played, state.played) ? state : withPlayed(state, played);

export function takenBackTo(state: State, count: number): State {
  return count < state.played.length ? withPlayed(state, state.played.slice(0, count)) : state;
}

/** Changes whichever of the answers is about that very puzzle. */
export function withAnswer(
  state: State,
  puzzle: Puzzle,
  change: (answer: Answer) => Answer,
): State {
  const before = [state.answer, state.onward].find((answer) => answer.puzzle === puzzle);
  const after = before && change(before);
  if (!after || after === before) return state;
  const either = (answer: Answer) => (answer === before ? after : answer);
  return { ...state, answer: either(state.answer), onward: either(state.onward) };
}

export function withRevealed(state: State, isRevealed: boolean): State {
  if (isRevealed === !!state.answer.isRevealed) return state;
  return withAnswer(state, state.answer.puzzle, (answer) => ({ ...answer, isRevealed }));
}

export function atStep(state: State, wanted: number): State {
  const { solution, step: from } = state;
  const step = clamp(wanted, 0, solution?.moves.length ?? Infinity);
  if (step === from) return state;
  if (!solution) return { ...state, step };
  const moves = solution.moves.slice(Math.min(step, from), Math.max(step, from));
  // Backwards, the tiles go the way that the blank went.
  const letters =
    step < from ? formatMoves(moves.reverse(), 'blank-directions') : formatMoves(moves, notation);
  return { ...state, step, position: applyMoves(state.position, letters, { notation }) };
}

export const kept = (state: State): State =>
  state.solution && !state.isKept ? { ...state, isKept: true } : state;

export function withSolution(state: State, solution: Solution, step = 0): State {
  return atStep({ ...state, solution, isKept: false, step: 0, position: reachedBy(state) }, step);
}

/** Follows moves that are known to reach the goal. After the played ones they solve the start too. */
export function withPlan(before: State, moves: Move[], claimedBound: number): State {
  const { played, answer } = before;
  const [onward, solution] = learnMoves(before.onward, moves, claimedBound);
  const whole = played.length ? learnMoves(answer, [...played, ...moves])[0] : onward;
  return withSolution({ ...before, answer: whole, onward }, solution);
}

/** A solution that is shorter than the one being followed. */
export function shorterThanShown({ solution, onward: { best } }: State): Solution | null {
  return solution && best && best.length < solution.length ? best : null;
}

/** Takes what the search has found, unless that would change the moves under the reader. */
export function caughtUp(state: State, playing: boolean): State {
  const { solution, onward, step } = state;
  const best = solution ? onward.best : offerOf(onward);
  if (!best || best === solution) return state;
  if (!solution) return withSolution(state, best, step);
  // An equal length means the same moves, with a better bound.
  if (best.length === solution.length) return { ...state, solution: best };
  return playing || step > 0 || state.isKept ? state : withSolution(state, best);
}
