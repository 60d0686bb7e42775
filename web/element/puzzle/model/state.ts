// All that Undo brings back, as one immutable value, and the ways from one such value to the next.
import { type Board, isSolved, type Method, type Move, type Solution } from '../../../api/index.ts';
import { hasSameAnswer, isSameProblem, isSamePuzzle, type Puzzle } from '../../shared/puzzle.ts';
import { optionsOf } from '../../shared/rules.ts';
import { clamp, same } from '../../shared/values.ts';
import type { Reviewed } from '../../types.ts';
import { type Answer, beginAnswer, learn, learnMoves, offerOf } from './answer.ts';
import { solvedByHand } from './by-hand.ts';
import type { Entry } from './entry.ts';
import { countedIn, firstSlides, type Game, NO_GAME, playedOn, slidesIn } from './game.ts';
import { afterMoves } from './places.ts';

export interface State {
  readonly puzzle: Puzzle;
  /** What the reader has played, from the puzzle's board. */
  readonly game: Game;
  /** That game, as the puzzle's metric counts it. */
  readonly played: readonly Move[];
  /** For the puzzle's board. */
  readonly answer: Answer;
  /**
   * A look back, which leaves the game whole: at the game itself, or at the solution that branches
   * off it after so many moves.
   */
  readonly review: Reviewed;
  /** For the board that the played moves reach, up to any branch. Without any, it is `answer` itself. */
  readonly onward: Answer;
  /** The one in force, which the solution and the hints follow. */
  readonly method: Method | null;
  /** The one being followed, from that board. It lags behind the best while it is in use. */
  readonly solution: Solution | null;
  /** Whether it is in use even at step 0: it was given as a plan, or copied, or read on in. */
  readonly isKept: boolean;
  /** How far it, or the game in review, has been followed, or is to be as soon as there is one. */
  readonly step: number;
  readonly position: Board;
  /** The place that was left for another method, to come back to. */
  readonly otherSide: Pick<State, 'method' | 'solution' | 'isKept' | 'step' | 'position'> | null;
  readonly entry: Entry | null;
  /** On this board. Neither Undo nor Restart gives one back. */
  readonly hintsTaken: number;
}

export const reachedBy = ({ onward }: State): Board => onward.puzzle.board;

/** The played moves that lead to the solution's start. */
export const leadOf = ({ played, review }: State): readonly Move[] =>
  typeof review === 'number' ? played.slice(0, review) : played;

/** The moves that `step` goes through. */
export const followed = ({ review, played, solution }: State): readonly Move[] | undefined =>
  review === 'game' ? played : solution?.moves;

/** Alike tiles may stand in each other's places. */
export const isGoal = ({ puzzle }: State, board: Board): boolean =>
  isSolved(board, optionsOf(puzzle));

/** The two differ at most in a board that is being tapped in, and in the solution. */
export const isSameGame = (a: State, b: State): boolean =>
  isSamePuzzle(a.puzzle, b.puzzle) && same(a.game, b.game);

/** How a state stands before anything is followed from this answer's board. */
const startingAt = (onward: Answer) => ({
  onward,
  solution: null,
  isKept: false,
  step: 0,
  position: onward.puzzle.board,
  otherSide: null,
});

function freshState(puzzle: Puzzle): State {
  const answer = beginAnswer({ ...puzzle });
  const progress = { game: NO_GAME, played: [], review: null, entry: null, hintsTaken: 0 };
  return { puzzle, answer, method: null, ...progress, ...startingAt(answer) };
}

/** Carries the reader's progress over to the same board, with other labels, alike tiles or metric. */
function carried(from: State, puzzle: Puzzle): State {
  const { game, solution, step, position, entry, hintsTaken, answer } = from;
  const start = { ...freshState(puzzle), entry, hintsTaken };
  const played = withRevealed(withGame(start, game), !!answer.isRevealed);
  const recount = (count: number) =>
    countedIn(puzzle.metric, firstSlides(game, slidesIn(from.played.slice(0, count)))).length;
  if (from.review === 'game') return atStep(withReview(played, 'game'), recount(step));
  const state = from.review === null ? played : withReview(played, recount(from.review));
  // A branch that began within what is now one push begins after it.
  if (!same(reachedBy(state), reachedBy(from))) return state;
  // With other tiles alike, the old moves may stop short of the goal or run past it.
  if (!same(optionsOf(from.puzzle).alike, optionsOf(puzzle).alike)) return state;
  // A proven solution that is not in use is soon found again.
  if (!solution?.moves.length || (!step && solution.optimal)) return state;
  const recounted = (board: Board, moves: Move[]) =>
    countedIn(puzzle.metric, playedOn(NO_GAME, board, moves));
  const done = recounted(state.position, solution.moves.slice(0, step));
  const plan = [...done, ...recounted(position, solution.moves.slice(step))];
  const isKept = from.isKept && !!shorterThanShown(from);
  return { ...atStep(withPlan(state, plan, 0), done.length), isKept };
}

/** Progress stays for as long as the board and its goal do. */
export function withPuzzle(state: State | null, puzzle: Puzzle): State {
  if (!state || !isSameProblem(state.puzzle, puzzle)) return freshState(puzzle);
  if (!hasSameAnswer(state.puzzle, puzzle)) return carried(state, puzzle);
  return isSamePuzzle(state.puzzle, puzzle) ? state : { ...state, puzzle };
}

function answerAfter({ puzzle, answer, onward }: State, moves: readonly Move[]): Answer {
  if (!moves.length) return answer;
  return beginAnswer({ ...answer.puzzle, board: afterMoves(puzzle.board, moves) }, onward.best);
}

export function withGame(state: State, game: Game): State {
  const played = countedIn(state.puzzle.metric, game);
  return { ...state, game, played, review: null, ...startingAt(answerAfter(state, played)) };
}

/** The game is shown from where the solution that is left began. */
export function withReview(state: State, review: Reviewed): State {
  if (review === state.review || !state.played.length) return state;
  const [from, to] = [state, { ...state, review }].map(leadOf);
  const onward = from.length === to.length ? state.onward : answerAfter(state, to);
  const next = { ...state, review, ...startingAt(onward) };
  return review === 'game' ? atStep({ ...next, step: to.length }, from.length) : next;
}

/** A method knows only slides, so it waits while pushes are counted. */
export function withMethod(state: State, wanted: Method | null): State {
  const method = state.puzzle.metric ? null : wanted;
  if (method === state.method) return state;
  if (state.review === 'game') return { ...state, method };
  const { solution, isKept, step, position } = state;
  const otherSide = solution && { method: state.method, solution, isKept, step, position };
  const back = state.otherSide?.method === method && state.otherSide;
  return { ...state, ...startingAt(state.onward), ...back, method, otherSide };
}

/** The same moves again disturb nothing. */
export const withMoves = (state: State, moves: readonly Move[]): State =>
  same(moves, state.played) ? state : withGame(state, playedOn(NO_GAME, state.puzzle.board, moves));

export function takenBackTo(state: State, count: number): State {
  const { game, played } = state;
  if (count >= played.length) return state;
  return withGame(state, firstSlides(game, slidesIn(played.slice(0, count))));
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

export const withHintsTaken = (state: State, hintsTaken: number): State =>
  hintsTaken === state.hintsTaken ? state : { ...state, hintsTaken };

export function atStep(state: State, wanted: number): State {
  const [all, from] = [followed(state), state.step];
  const step = clamp(wanted, 0, all?.length ?? Infinity);
  if (step === from) return state;
  if (!all) return { ...state, step };
  const moves = all.slice(Math.min(step, from), Math.max(step, from));
  return { ...state, step, position: afterMoves(state.position, moves, step < from) };
}

export const kept = (state: State): State =>
  state.solution && !state.isKept ? { ...state, isKept: true } : state;

export function withSolution(state: State, solution: Solution, step = 0): State {
  return atStep({ ...state, solution, isKept: false, step: 0, position: reachedBy(state) }, step);
}

/** Follows moves that are known to reach the goal. After the played ones they solve the start too. */
export function withPlan(before: State, moves: Move[], claimedBound: number): State {
  const { answer } = before;
  const played = leadOf(before);
  const [onward, solution] = learnMoves(before.onward, moves, claimedBound);
  const whole = played.length ? learnMoves(answer, [...played, ...moves])[0] : onward;
  return withSolution({ ...before, answer: whole, onward }, solution);
}

/** A solution that is shorter than the one being followed. */
export function shorterThanShown({ solution, onward: { best } }: State): Solution | null {
  return solution && !solution.stages && best && best.length < solution.length ? best : null;
}

/** Takes what the search has found, unless that would change the moves under the reader. */
export function caughtUp(state: State, playing: boolean): State {
  const { solution, onward, step, method } = state;
  if (state.review === 'game' || solution?.stages) return state;
  if (method && !solution && onward.best?.solvable !== false)
    return withSolution(state, solvedByHand(onward.puzzle, method), step);
  const best = solution ? onward.best : offerOf(onward);
  if (!best || best === solution) return state;
  if (!solution) return withSolution(state, best, step);
  if (best.length >= solution.length) {
    const proven = learn({ ...onward, best: solution }, best).best;
    return proven === solution ? state : { ...state, solution: proven };
  }
  return playing || step > 0 || state.isKept ? state : withSolution(state, best);
}
