// Everything that can happen to a board on show: a model and some details in, the next model out.
import {
  type Goal,
  legalMoves,
  type Move,
  type PuzzleError,
  parseBoard,
  type Solution,
} from '../../../api/index.ts';
import { mistake } from '../../shared/mistakes.ts';
import { attempt, doneTyping, failed, withoutErrors } from '../../shared/model.ts';
import type { Puzzle } from '../../shared/puzzle.ts';
import { cellsOf, clamp, shapeOf } from '../../shared/values.ts';
import type { Reviewed } from '../../types.ts';
import { type Answer, ended, extended, learn, outOfTime } from './answer.ts';
import { edited, withText } from './edits.ts';
import { completed, type Entry, emptyEntry, erased, isEmpty, mayGoOn, placed } from './entry.ts';
import { playedOn } from './game.ts';
import { askedForHint } from './hints.ts';
import { committed, nextStep, travelled, type Way } from './history.ts';
import {
  isFinished,
  isInGame,
  isLoaded,
  type Loaded,
  type Model,
  revealed,
  shownOf,
} from './model.ts';
import { tilesOf, withSwap } from './places.ts';
import {
  atStep,
  followed,
  isSameGame,
  kept,
  reachedBy,
  type State,
  shorterThanShown,
  takenBackTo,
  withAnswer,
  withGame,
  withReview,
  withSolution,
} from './state.ts';

/** A change that is not worth an Undo of its own. */
const amended = (model: Loaded, state: State): Loaded =>
  state === model.state ? model : { ...model, state };

const answered = (model: Loaded, puzzle: Puzzle, change: (answer: Answer) => Answer): Loaded =>
  amended(model, withAnswer(model.state, puzzle, change));

const watching = (model: Loaded): Loaded => ({
  ...doneTyping(model),
  editing: false,
  swapped: null,
});

function seek(model: Loaded, step: number): Model {
  if (!followed(model.state)) return model;
  return {
    ...withoutErrors(watching(model), 'step'),
    state: atStep(model.state, step),
    playing: 'no',
  };
}

function place(model: Loaded, tile: number): Model {
  const { state } = model;
  if (!state.entry) return model;
  const before = { ...state.entry, digits: '' };
  return attempt<Model>(state.entry.digits ? withEntry(model, before) : model, 'entry', (model) => {
    const entry = placed(before, tile);
    const tiles = completed(entry);
    if (!tiles) return committed(model, { ...state, entry });
    const board = parseBoard(tiles, { cols: shapeOf(state.position)[1] });
    // As with typing, keys that show labels mean the puzzle that has them.
    return { ...edited(model, { board }, { rearranges: !!state.puzzle.labels }), editing: false };
  });
}

const withEntry = (model: Loaded, entry: Entry | null): Loaded =>
  amended(model, { ...model.state, entry });

function endNumber(model: Loaded): Model {
  const digits = model.state.entry?.digits;
  return digits ? place(model, Number(digits)) : model;
}

/** A number is placed as soon as no tile has a longer one that begins so. */
function typeDigit(model: Loaded, digit: string): Model {
  const { entry } = model.state;
  if (!entry) return model;
  const digits = entry.digits + digit;
  return mayGoOn(entry, digits)
    ? withEntry(model, { ...entry, digits })
    : place(model, Number(digits));
}

/** Text that was no board comes back with its step. */
function travel(model: Loaded, way: Way): Model {
  const text = nextStep(model, way)?.text;
  const next = travelled(model, way);
  return text && !next.errors.text ? doneTyping(withText(next, text, false)) : next;
}

function swap(model: Loaded, a: number, b: number): Model {
  const board = withSwap(shownOf(model).position, a, b);
  return { ...edited(model, { board }, { rearranges: true }), swapped: [a, b] };
}

/** A tile that is dragged the way of the next move, or back the way of the last, edits nothing. */
function drop(model: Loaded, tile: number, onto: number): Model {
  if (!tile) return drop(model, onto, tile);
  const { moves, step, position } = shownOf(model);
  const follows = (move: Move | undefined, isBackwards: boolean) => {
    const line = move && !model.editing ? [0, ...tilesOf(position, move, isBackwards)] : [];
    return line.slice(0, line.indexOf(tile) + 1).includes(onto);
  };
  if (follows(moves[step], false)) return seek(model, step + 1);
  return follows(moves[step - 1], true) ? seek(model, step - 1) : swap(model, tile, onto);
}

const ACTIONS = {
  undo: (model: Loaded) => travel(model, 'undo'),
  redo: (model: Loaded) => travel(model, 'redo'),
  shuffle: (model: Loaded, chance: string) =>
    edited(model, { size: shapeOf(model.state.position).join('x') }, { chance, rearranges: true }),
  swap,
  drop,
  edit: (model: Loaded, editing: boolean): Model => ({
    ...model,
    editing,
    swapped: null,
    playing: 'no',
  }),
  chooseGoal: (model: Loaded, goal: Goal) => edited(model, { goal }, { isGoalTemporary: true }),

  seek,
  review: (model: Loaded, review: Reviewed): Model => ({
    ...watching(model),
    state: withReview(model.state, review),
    playing: 'no',
  }),
  reveal: revealed,
  play(model: Loaded): Model {
    if (isInGame(model)) return model;
    const { state } = model.state.review === 'game' ? model : revealed(model);
    const isOver = state.step === followed(state)?.length;
    return { ...watching(model), state: isOver ? atStep(state, 0) : state, playing: 'asked' };
  },
  pause: (model: Loaded): Model => ({ ...model, playing: 'no' }),
  advance: (model: Loaded, steps: number) =>
    amended(model, atStep(model.state, model.state.step + steps)),
  /** The next tile goes on, and the one that has just moved goes back. */
  follow(model: Loaded, tile: number): Model {
    const { moves, step } = shownOf(model);
    if (moves[step]?.tile === tile) return seek(model, step + 1);
    return moves[step - 1]?.tile === tile ? seek(model, step - 1) : model;
  },

  /** A key moves one tile, so with `goesOn` it lengthens a push that went the same way. */
  slide(model: Loaded, tile: number, goesOn?: boolean): Model {
    const { state } = model;
    const board = reachedBy(state);
    const move = legalMoves(board, { metric: state.puzzle.metric }).find(
      (legal) => legal.tile === tile,
    );
    if (!move || state.review !== null || isFinished(model)) return model;
    return committed(model, withGame(state, playedOn(state.game, board, [move], goesOn)));
  },
  restart: (model: Loaded) => committed(model, takenBackTo(model.state, 0)),
  hint: askedForHint,

  openEntry(model: Loaded): Model {
    const { state } = model;
    return state.entry
      ? model
      : committed(model, { ...state, entry: emptyEntry(cellsOf(state.position)) });
  },
  closeEntry(model: Loaded): Model {
    const { state, past } = model;
    if (!state.entry) return model;
    const closed = committed(model, { ...state, entry: null });
    // A look that entered nothing leaves nothing to undo.
    const last = nextStep(model, 'undo')?.state();
    const wasLook = isEmpty(state.entry) && last?.entry === null && isSameGame(last, state);
    return wasLook ? { ...closed, past: past.slice(0, -1) } : closed;
  },
  place,
  typeDigit,
  endNumber,
  chooseCell(model: Loaded, cell: number): Model {
    const { entry } = model.state;
    return entry
      ? withEntry(model, { ...entry, cell: clamp(cell, 0, entry.tiles.length - 1), digits: '' })
      : model;
  },
  erase(model: Loaded): Model {
    const { entry } = model.state;
    if (entry?.digits) return withEntry(model, { ...entry, digits: entry.digits.slice(0, -1) });
    return entry && !isEmpty(entry)
      ? committed(model, { ...model.state, entry: erased(entry) })
      : model;
  },

  cancel: (model: Loaded) => answered(model, model.state.onward.puzzle, ended),
  searchLonger: (model: Loaded) =>
    answered(withoutErrors(model, 'search'), model.state.onward.puzzle, extended),
  keep: (model: Loaded) => amended(model, kept(model.state)),
  useShorter(model: Loaded): Model {
    const shorter = shorterThanShown(model.state);
    return shorter ? committed(model, withSolution(model.state, shorter)) : model;
  },
  found: (model: Loaded, puzzle: Puzzle, solution: Solution, isLast: boolean) =>
    answered(model, puzzle, (answer) =>
      isLast ? outOfTime(learn(answer, solution)) : learn(answer, solution),
    ),
  searchFailed: (model: Loaded, puzzle: Puzzle, error: PuzzleError) =>
    failed(answered(model, puzzle, ended), 'search', error),
  imageFailed: (model: Loaded) =>
    failed(model, 'image', mistake('INVALID_OPTION', ['imageFailed'])),
};

export type ActionName = keyof typeof ACTIONS;
type Details<Name extends ActionName> =
  Parameters<(typeof ACTIONS)[Name]> extends [unknown, ...infer Rest] ? Rest : never;

/** How a view or a clock reports what happened. */
export type Act = <Name extends ActionName>(name: Name, ...details: Details<Name>) => void;

export function acted(model: Model, name: ActionName, details: unknown[]): Model {
  const action = ACTIONS[name] as (model: Loaded, ...details: unknown[]) => Model;
  return isLoaded(model) ? action(model, ...details) : model;
}
