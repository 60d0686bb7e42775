// The reader's changes to the puzzle, made at once or typed key by key.
import { type Move, PuzzleError } from '../../../api/index.ts';
import { checkLabelCount } from '../../../api/text/labels.ts';
import { alikeOf, freeTilesOf, readAlike } from '../../../svg/alike.ts';
import { attempt, failed, rulesOf, withoutErrors } from '../../shared/model.ts';
import {
  boardIn,
  dealtStart,
  fitsLabels,
  isSameProblem,
  type Puzzle,
  readGoal,
  readSize,
  readStart,
  type Start,
  setUp,
  unlessRefused,
} from '../../shared/puzzle.ts';
import {
  choose,
  DEFAULT_GOAL,
  isGoalInBox,
  PLAIN,
  READ_RULE,
  RULE_NAMES,
  type Rules,
  withoutTemporary,
} from '../../shared/rules.ts';
import { cellsOf, type Shape, same, shapeOf } from '../../shared/values.ts';
import type { PuzzleEdit } from '../../types.ts';
import { emptyEntry } from './entry.ts';
import { committed, replaced, withoutText } from './history.ts';
import { spelledOut } from './labelling.ts';
import { isLoaded, type Model, shownOf } from './model.ts';
import { isAboutMoves, readGame } from './pasted-game.ts';
import {
  atStep,
  isSameGame,
  type State,
  withGame,
  withMoves,
  withPuzzle,
  withReview,
} from './state.ts';

export interface Manner {
  /** Seeds any board that is dealt. */
  chance?: string;
  /** The change is a whole puzzle, whose rules are temporary. */
  replace?: boolean;
  /** The same tiles lie otherwise, so even temporary rules stay. */
  rearranges?: boolean;
  /** The goal suits this board alone, and goes with it. */
  isGoalTemporary?: boolean;
  /** The board is taken with no game, whatever moves are written with it. */
  withoutMoves?: boolean;
}

const isNewBoard = ({ board, size }: PuzzleEdit) => board !== undefined || size !== undefined;

/** The present rules, with those of the change that need no board. */
function rulesFor(model: Model, change: PuzzleEdit): Rules {
  let rules = rulesOf(model);
  // A picture that came with its board suits that goal alone, and its twins suit that picture.
  if (rules.temporary.includes('image') && (change.goal ?? change.image) !== undefined)
    rules = withoutTemporary(rules, ['image', 'labels', 'alike']);
  if (!model.state)
    rules = {
      ...rules,
      labels: unlessRefused(() => READ_RULE.labels(model.pending.labels)) ?? undefined,
    };
  for (const name of ['labels', 'metric', 'image'] as const)
    if (change[name] !== undefined)
      rules = choose(rules, { [name]: READ_RULE[name](change[name]) });
  return rules;
}

/** `alike` names tiles by number, and on a board of another shape those are other tiles. */
function withAlike(rules: Rules, { state, pending }: Model, given: unknown, shape: Shape): Rules {
  if (given !== undefined) {
    const alike = readAlike(given, ...shape);
    // Groups that are built on a picture's twins still go with that picture.
    const isOfPicture = rules.temporary.includes('image') && rules.temporary.includes('alike');
    return isOfPicture ? { ...rules, alike } : choose(rules, { alike });
  }
  if (state) return same(shapeOf(state.position), shape) ? rules : { ...rules, alike: undefined };
  return { ...rules, alike: unlessRefused(() => readAlike(pending.alike, ...shape)) ?? undefined };
}

/**
 * New labels can make a free tile the twin of one that matters, and would so free that one too.
 * Such a tile leaves the blank's group.
 */
function withTwinsPicked(rules: Rules, before: Rules, shape: Shape): Rules {
  const { labels, alike } = rules;
  const free = freeTilesOf(alike);
  if (!alike || !free.length || !fitsLabels(shape, rules)) return rules;
  const wereFree = freeTilesOf(alikeOf(before.labels, alike));
  const others = alike.filter((group) => group !== free);
  const picked = alikeOf(labels, others)
    ?.filter((twins) => twins.some((tile) => !wereFree.includes(tile)))
    .flat();
  const stillFree = free.filter((tile) => !picked?.includes(tile));
  return { ...rules, alike: readAlike([stillFree, ...others], ...shape) };
}

/** A bare list with as many cells as the board on show has that board's shape. Words may give another. */
function flatColsFor(given: unknown, shape: Shape): number | undefined {
  if (typeof given !== 'string' || /^.*\p{L}/u.test(given.trim())) return undefined;
  const board = boardIn(given, { flatCols: shape[1] });
  return board && same(shapeOf(board), shape) ? shape[1] : undefined;
}

/** Throws where the change is bad. */
function puzzleFor(before: Model, change: PuzzleEdit, manner: Manner): [Puzzle, played?: Move[]] {
  const model = manner.replace ? { ...before, state: null, rules: PLAIN, pending: {} } : before;
  const { board = before.state?.puzzle.board, size, notation } = change;
  if (board === undefined && size === undefined)
    throw new PuzzleError('INVALID_BOARD', 'there is no board yet');
  const asked = rulesFor(model, change);
  const isLabelling = change.labels !== undefined;
  const cols = isLabelling ? undefined : model.state?.position[0].length;
  const flatCols = model.state ? flatColsFor(board, shapeOf(model.state.position)) : undefined;
  const spellingOf = ({ labels }: Rules) => ({ labels, cols, prefersLabels: true });
  const gameUnder = (rules: Rules): [Start?, Move[]?] => {
    if (size !== undefined) return [];
    const spelling = { ...spellingOf(rules), flatCols };
    if (manner.withoutMoves) return [readStart(board, spelling), []];
    const options = { metric: rules.metric, notation };
    return readGame(board, spelling, options, model.settings.notation);
  };

  let rules = asked;
  let [written, played] = gameUnder(asked);
  const isSameBoard =
    typeof board === 'string' &&
    !isGoalInBox(asked) &&
    same(written?.boardFor(asked), model.state?.puzzle.board);
  if (asked.temporary.length && isNewBoard(change) && !manner.rearranges && !isSameBoard) {
    // Temporary rules go, unless the text needs them: it may be written in their labels.
    const chosen = withoutTemporary(asked);
    const game = unlessRefused(() => gameUnder(chosen));
    if (game && same(game[0]?.boardFor(chosen), written?.boardFor(asked)))
      [rules, played] = [chosen, game[1]];
  }
  const seen = isLoaded(before) ? [before.state.puzzle.board, shownOf(before).position] : [];
  const start = written ?? dealtStart(readSize(size), manner.chance ?? '', seen);
  rules = withAlike(rules, model, change.alike, start.shape);
  if (isLabelling && change.alike === undefined)
    rules = withTwinsPicked(rules, rulesOf(model), start.shape);
  // A goal that was written in labels means nothing without them.
  if (!fitsLabels(start.shape, rules) && typeof rules.goal !== 'string')
    rules = { ...rules, goal: DEFAULT_GOAL };
  const readIn = (goal: unknown) => readGoal(goal, start.shape, spellingOf(rules));
  // The host's goal was refused aloud when it was given, and must not stand in the way of a board.
  const pending = !!model.pending.goal && unlessRefused(() => readIn(model.pending.goal));
  const goal = change.goal === undefined ? pending : readIn(change.goal);
  const puzzle = setUp(
    change.goal === undefined ? start : { ...start, goal: undefined },
    goal ? { ...rules, waitingGoal: goal } : rules,
  );
  if (isLabelling) checkLabelCount(rules.labels, cellsOf(puzzle.board));
  if (!manner.replace && !manner.isGoalTemporary) return [puzzle, played];
  const temporary = RULE_NAMES.filter(
    (name) => manner.replace || name === 'goal' || puzzle.temporary.includes(name),
  );
  return [setUp(readStart(puzzle.board), { ...puzzle, temporary }), played];
}

function byReader(model: Model, state: State): Model {
  return { ...committed(model, state), chosen: { ...model.chosen, byReader: true } };
}

/** A board that is half tapped in stays. Another metric shows its own answer, from the start. */
function withRules(state: State | null, puzzle: Puzzle): State {
  const carried = withPuzzle(state, puzzle);
  const stays = state?.puzzle.metric === puzzle.metric || carried.review === 'game';
  const next = stays ? carried : withReview(withGame(carried, carried.game), carried.review);
  return state?.entry && !next.entry ? { ...next, entry: state.entry } : next;
}

/** A board that is asked for is shown from its start, even if it is the present one. */
export function edited(model: Model, given: PuzzleEdit, manner: Manner = {}): Model {
  const change = spelledOut(model, given);
  const [puzzle, played = []] = puzzleFor(model, change, manner);
  const { state } = model;
  if (!isNewBoard(change) && !manner.replace) return byReader(model, withRules(state, puzzle));
  const start = atStep(withMoves(withPuzzle(state, puzzle), played), 0);
  // Someone who picks a size while tapping in is still about to tap.
  const goesOn = state?.entry && given.size !== undefined && !manner.replace && !manner.rearranges;
  const entry = goesOn ? emptyEntry(cellsOf(puzzle.board)) : null;
  const next = byReader(model, entry === start.entry ? start : { ...start, entry });
  return { ...withoutText(next), editing: model.editing && !!manner.rearranges };
}

/** Takes back whatever the text typed so far has done. */
export function untyped(model: Model): Model {
  const { beforeTyping } = model;
  if (!beforeTyping) return model;
  return { ...(model.state ? replaced(model, model.state) : model), ...beforeTyping };
}

/**
 * A reload or a look elsewhere ends the typing, perhaps at a smaller board, which has no labels or
 * `alike`. A board that goes on from that one takes the rules of the step before, if they fit it.
 */
function beforeInterruption({ state, past }: Model, { board }: Puzzle): State | undefined {
  if (!state || state.played.length) return undefined;
  const begun = state.puzzle.board.flat();
  const goesOn = cellsOf(board) > begun.length && same(board.flat().slice(0, begun.length), begun);
  const last = goesOn ? past.at(-1)?.state() : undefined;
  return last && same(shapeOf(last.position), shapeOf(board)) ? last : undefined;
}

/** The beginning of a board is often a smaller board, so each key starts over from before the first. */
export function typed(model: Model, given: PuzzleEdit, manner: Manner = {}): Model {
  const before = untyped(model);
  const { state, past, future, pending } = before;
  const change = spelledOut(before, given);
  const read = puzzleFor(before, change, manner);
  const last = beforeInterruption(before, read[0]);
  const [puzzle, played] = last ? puzzleFor({ ...before, state: last }, change, manner) : read;
  // The game from before the typing stays while the text is its board alone.
  const keepsMoves = !played && state && isSameProblem(state.puzzle, puzzle);
  const start = (isNewBoard(change) ? withPuzzle : withRules)(state, puzzle);
  const next = keepsMoves ? start : withMoves(start, played ?? []);
  if (model.state && isSameGame(next, model.state))
    return isNewBoard(change) ? withoutErrors(model, 'board', 'text') : model;
  return { ...byReader(before, next), beforeTyping: { state, past, future, pending } };
}

/** What is in the text box. An empty one is no mistake. Of a game with a wrong move, the board is taken. */
export function withText(model: Model, text: string, takesBoard = true): Model {
  const before = withoutErrors(withoutText(untyped(model)), 'board');
  // Text that one more key has finished or mended is no draft for Undo to bring back.
  const isOneKey = Math.abs(text.length - (model.text?.length ?? 0)) <= 1;
  const from = isOneKey ? withoutText(model) : model;
  const take = (manner?: Manner) =>
    attempt(before, 'text', () => typed(from, { board: text }, manner));
  let next = text.trim() ? take() : before;
  const error = next.errors.text;
  if (takesBoard && isAboutMoves(error) && error.code === 'ILLEGAL_MOVE')
    next = failed(take({ withoutMoves: true }), 'text', error);
  return { ...withoutErrors(next, 'finished'), text, finished: null };
}

/** What is in the box for the finished puzzle. */
export const withFinished = (model: Model, finished: string): Model => ({
  ...withoutErrors(model, 'finished'),
  finished,
});

/** Takes the text in the box for a board in the labels of this finished puzzle. */
export const withLabelsTaken = (model: Model, finished: string): Model =>
  attempt(model, 'finished', (model) => edited(model, { finished, board: model.text ?? '' }));
