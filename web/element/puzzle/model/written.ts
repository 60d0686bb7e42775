// A state as text, and back: for attributes, the property `state`, links and a saved history.
import { badOption } from '../../../api/errors.ts';
import {
  applyMoves,
  type Board,
  formatMoves,
  type Move,
  type MovesInput,
  PuzzleError,
  parseMoves,
} from '../../../api/index.ts';
import { type Given, writeSettings } from '../../shared/model.ts';
import { readStart, setUp, unlessRefused, writePuzzle } from '../../shared/puzzle.ts';
import { PLAIN, READ_RULE } from '../../shared/rules.ts';
import { flag, wholeNumber } from '../../shared/settings.ts';
import { givenPuzzle } from '../../shared/source.ts';
import { cellsOf, same } from '../../shared/values.ts';
import type { MoveNotation, PuzzleState, SavedStep } from '../../types.ts';
import { ended, isInstant, learnMoves } from './answer.ts';
import { readEntry, writeEntry } from './entry.ts';
import { hasBadText, INITIAL, type Model, SETTINGS } from './model.ts';
import { readGame } from './pasted-game.ts';
import {
  atStep,
  caughtUp,
  isGoal,
  kept,
  reachedBy,
  type State,
  shorterThanShown,
  withAnswer,
  withGame,
  withHintsTaken,
  withMethod,
  withMoves,
  withPlan,
  withPuzzle,
  withRevealed,
  withReview,
} from './state.ts';

const LETTERS = 'tile-directions';

// A playback writes the same 20,000 moves at every step.
const letters = new WeakMap<readonly Move[], string>();

export function writeMoves(moves: readonly Move[]): string {
  const text = letters.get(moves) ?? formatMoves(moves, LETTERS, { compact: true });
  letters.set(moves, text);
  return text;
}

function readMoves({ puzzle: { metric } }: State, board: Board, given: unknown, name: string) {
  try {
    return parseMoves(board, (given ?? '') as MovesInput, { notation: LETTERS, metric });
  } catch (error) {
    if (!(error instanceof PuzzleError)) throw error;
    throw new PuzzleError(error.code, `in the ${name}, ${error.message}`, error.details);
  }
}

function readPlan(state: State, given: unknown): Move[] {
  const board = reachedBy(state);
  const moves = readMoves(state, board, given, 'plan');
  if (isGoal(state, applyMoves(board, moves))) return moves;
  throw new PuzzleError('ILLEGAL_MOVE', 'the plan does not end at the goal');
}

function withPlanRead(state: State, { plan, lowerBound = null }: Given): State {
  const moves = plan ? readPlan(state, plan) : null;
  if (!moves || same(moves, state.solution?.moves)) return state;
  const start = state.review === 'game' ? withReview(state, null) : state;
  const planned = kept(withPlan(start, moves, wholeNumber(lowerBound, 'lowerBound')));
  return lowerBound === null ? planned : withAnswer(planned, planned.onward.puzzle, ended);
}

/** The place on the other side of the switch of methods, if the reader has one there. */
function writeOtherSide({ otherSide }: State): PuzzleState {
  if (!otherSide?.solution || !(otherSide.step || otherSide.isKept)) return {};
  const { method, solution, step } = otherSide;
  return {
    ...(method && { otherMethod: method }),
    ...(!solution.stages && { otherPlan: writeMoves(solution.moves) }),
    otherStep: `${step}`,
  };
}

/** Goes over to that side, takes the place, and comes back. */
function withOtherSideRead(state: State, given: Given): State {
  const { otherMethod = null, otherPlan = null, otherStep } = given;
  const own = writeOtherSide(state);
  const isSame = same(
    [otherMethod, otherPlan, otherStep],
    [own.otherMethod, own.otherPlan, own.otherStep],
  );
  if (isSame) return state;
  const here = { ...state, otherSide: null };
  const there = withMethod(here, SETTINGS.method(otherMethod, 'otherMethod'));
  if (otherStep === null || there === here) return here;
  const followed = caughtUp(withPlanRead(there, { plan: otherPlan }), false);
  const { otherSide } = withMethod(
    atStep(followed, wholeNumber(otherStep, 'otherStep')),
    state.method,
  );
  return { ...state, otherSide };
}

/** Reads each key into a state. In this order, since each builds on those before it. */
export const PROGRESS: Record<string, (state: State, given: Given) => State> = {
  revealed: (state, { revealed }) => withRevealed(state, flag(revealed, 'revealed')),
  hintsTaken: (state, { hintsTaken }) =>
    withHintsTaken(state, wholeNumber(hintsTaken, 'hintsTaken')),
  moves: (state, { moves }) =>
    withMoves(state, readMoves(state, state.puzzle.board, moves, 'moves')),
  board(state, { board, moves, notation }) {
    if (typeof board !== 'string' || moves) return state;
    const { labels, metric } = state.puzzle;
    const [, played] = readGame(board, { labels }, { metric }, notation as MoveNotation);
    return played ? withMoves(state, played) : state;
  },
  pushEnds(state, given) {
    const { slides } = state.game;
    const pushEnds = `${given.pushEnds ?? ''}`.match(/[^ ,]+/g)?.map(Number) ?? [];
    if (state.puzzle.metric || same(pushEnds, state.game.pushEnds)) return state;
    if (pushEnds.every((end) => slides[end])) return withGame(state, { slides, pushEnds });
    throw badOption('pushEnds', `counts of slides, below ${slides.length}`, given.pushEnds);
  },
  review(state, { review }) {
    if (review === null || review === 'game') return withReview(state, review);
    const { length } = state.played;
    if (/^\d+$/.test(`${review}`) && Number(review) <= length)
      return withReview(state, Number(review));
    throw badOption('review', `game, or a count of moves from 0 to ${length}`, review);
  },
  plan: withPlanRead,
  shorterPlan(state, { shorterPlan }) {
    if (!shorterPlan) return state;
    const moves = readPlan(state, shorterPlan);
    const { puzzle, best } = state.onward;
    if (same(moves, best?.moves)) return state;
    return withAnswer(state, puzzle, (answer) => learnMoves(answer, moves, best?.lowerBound)[0]);
  },
  step: (state, { step }) => atStep(state, wholeNumber(step, 'step')),
  otherStep: withOtherSideRead,
  entry(state, given) {
    const entry = given.entry === null ? null : readEntry(given.entry, cellsOf(state.position));
    return same(entry?.tiles, state.entry?.tiles) ? state : { ...state, entry };
  },
};

/** What is damaged in a saved step is left out. */
export function readState(saved: SavedStep): State {
  const metric = unlessRefused(() => READ_RULE.metric(saved.metric ?? null)) ?? undefined;
  const rules = { ...PLAIN, metric, image: READ_RULE.image(saved.image) };
  const [, puzzle] = givenPuzzle({ ...INITIAL, rules }, { ...saved }, '');
  let state = withPuzzle(null, puzzle ?? setUp(readStart('1 2 3/4 5 0'), PLAIN));
  state = withMethod(state, unlessRefused(() => SETTINGS.method(saved.method, 'method')) ?? null);
  for (const [name, read] of Object.entries(PROGRESS))
    if (name in saved) state = unlessRefused(() => read(state, { ...saved })) ?? state;
  return state;
}

function writeSolution(state: State): PuzzleState {
  const { solution, onward } = state;
  if (!solution?.moves.length) return {};
  // A method gives the same solution every time, at once, and so do the smallest boards.
  if (solution.stages || (isInstant(onward.puzzle) && solution.stats.algorithm !== 'reuse'))
    return {};
  const shorter = shorterThanShown(state);
  return {
    plan: writeMoves(solution.moves),
    ...(shorter && { shorterPlan: writeMoves(shorter.moves) }),
    ...(!onward.working && { lowerBound: `${onward.best?.lowerBound}` }),
  };
}

export function writeState(state: State): PuzzleState {
  const { puzzle, game, played, review, method, step, entry, answer, hintsTaken } = state;
  return {
    ...writePuzzle(puzzle),
    ...(played.length && { moves: writeMoves(played) }),
    // In pushes, the moves tell where each one ends.
    ...(!puzzle.metric && game.pushEnds.length && { pushEnds: game.pushEnds.join(' ') }),
    ...(review !== null && { review: `${review}` }),
    ...(method && { method }),
    ...writeSolution(state),
    ...(step && { step: `${step}` }),
    ...writeOtherSide(state),
    ...(entry && { entry: writeEntry(entry) }),
    ...(answer.isRevealed && { revealed: 'true' }),
    ...(hintsTaken && { hintsTaken: `${hintsTaken}` }),
  };
}

export function write(model: Model): PuzzleState {
  const { state, rules, settings, text, finished, hint } = model;
  return {
    ...(state ? writeState(state) : rules.metric && { metric: rules.metric }),
    ...(hasBadText(model) && text && { text, ...(finished !== null && { finished }) }),
    ...(hint?.isTaken && { hint: hint.tells }),
    ...writeSettings(settings, SETTINGS, [
      'mode',
      'controls',
      'answer',
      'numbers',
      'method',
      'hints',
      'takebacks',
      'autoplay',
      'speed',
      'theme',
      'notation',
    ]),
  };
}
