// A puzzle is one value: a board with its rules. Which sizes can be shown, and which rules fit.
import { badOption } from '../../api/errors.ts';
import {
  type Board,
  formatBoard,
  type Game,
  goalBoard,
  isSolved,
  PuzzleError,
  parseBoard,
  parseGame,
  scramble,
} from '../../api/index.ts';
import { GOALS } from '../../engine/abi.ts';
import { alikeOf, freeTilesOf, writeAlike } from '../../svg/alike.ts';
import { readSpelt, readSpeltGoal, type Spelling } from '../../svg/labels.ts';
import type { PuzzleState } from '../types.ts';
import { mistake } from './mistakes.ts';
import { choose, DEFAULT_GOAL, isGoalInBox, PLAIN, type Rules, type WantedGoal } from './rules.ts';
import { type Shape, same, shapeOf } from './values.ts';

export const MAX_SIDE = 20;

export interface Puzzle extends Rules {
  readonly board: Board;
  readonly goalRows: Board;
  readonly waitingGoal?: Board;
}

/** A board, or how to deal one once its rules are known. */
export interface Start {
  shape: Shape;
  boardFor(rules: Rules): Board;
  /** One that was written with the board. */
  goal?: Board;
}

function checkShown([rows, cols]: Shape): Shape {
  if (rows <= MAX_SIDE && cols <= MAX_SIDE) return [rows, cols];
  throw mistake('TOO_LARGE', ['errorNotShown', { size: `${rows}x${cols}`, limit: MAX_SIDE }]);
}

export function readSize(given: unknown): Shape {
  const match = /^(\d{1,9}) ?[x×] ?(\d{1,9})$/i.exec(String(given).trim());
  if (!match) throw badOption('size', 'rows x columns, such as 3x3', given);
  const shape = checkShown([Number(match[1]), Number(match[2])]);
  return shapeOf(goalBoard(...shape)); // which refuses a size without a tile
}

export const startOf = ({ board, goal }: Pick<Game, 'board' | 'goal'>): Start => ({
  shape: checkShown(shapeOf(board)),
  boardFor: () => board,
  goal: goal ?? undefined,
});

/** Any moves in the text are left aside, right or wrong. */
export function readStart(given: unknown, spelling: Spelling = {}): Start {
  try {
    return startOf(readSpelt(given, spelling, parseGame));
  } catch (error) {
    if (!(error instanceof PuzzleError) || !error.details.board) throw error;
    return startOf(error.details as Game);
  }
}

/** A single row may have no board but those that were seen. */
const MAX_TRIES_FOR_UNSEEN = 100;

/** Deals again where a scramble looks solved, as it may with twins, or looks like one just `seen`. */
export function dealtStart(shape: Shape, seed: string, seen: Board[] = []): Start {
  const [rows, cols] = shape;
  const stale = seen.filter((board) => same(shapeOf(board), shape));
  const boardFor = ({ goal, labels, alike: named }: Rules) => {
    const alike = alikeOf(labels, named);
    const isAlwaysSolved = freeTilesOf(alike).length === rows * cols;
    for (let tries = 0; ; tries++) {
      const board = scramble({ rows, cols, goal, seed: seed + '+'.repeat(tries) });
      if (isAlwaysSolved) return board;
      const unwanted = tries < MAX_TRIES_FOR_UNSEEN ? [goal, ...stale] : [goal];
      if (!unwanted.some((other) => isSolved(board, { goal: other, alike }))) return board;
    }
  };
  return { shape, boardFor };
}

/** Null where the input is refused. */
export function unlessRefused<Value>(read: () => Value): Value | null {
  try {
    return read();
  } catch (error) {
    if (error instanceof PuzzleError) return null;
    throw error;
  }
}

/** A board of any size that can be shown; null for a goal's name or a mistake. */
export const boardIn = (given: unknown, spelling?: Spelling): Board | null =>
  unlessRefused(() => readStart(given, spelling).boardFor(PLAIN));

/** Prefers a reading of this shape, since a flat list has none of its own. */
export function readGoal(goal: unknown, shape: Shape, spelling?: Spelling): WantedGoal {
  return readSpeltGoal(goal, { ...spelling, cols: shape[1] }, (given) => {
    try {
      const rows = goalBoard(...shape, given);
      return GOALS.find((name) => name === given) ?? rows;
    } catch (error) {
      const other = unlessRefused(() => boardIn(parseBoard(given)));
      if (other) return other;
      throw error;
    }
  });
}

export const fitsLabels = ([rows, cols]: Shape, { labels }: Rules): boolean =>
  !labels || labels.length === rows * cols - 1;

const fitsAlike = ([rows, cols]: Shape, { alike = [] }: Rules): boolean =>
  alike.flat().every((tile) => tile < rows * cols);

/** A goal that was written with its board is temporary, unless it is the one in force already. */
function withWrittenGoal(rules: Rules, rows: Board): Rules {
  const isIt = (goal: WantedGoal) =>
    same(typeof goal === 'string' ? goalBoard(...shapeOf(rows), goal) : goal, rows);
  if (isIt(rules.waitingGoal ?? rules.goal)) return rules;
  const { temporary } = choose(rules, { goal: rows });
  return {
    ...rules,
    goal: GOALS.find(isIt) ?? rows,
    waitingGoal: undefined,
    temporary: ['goal', ...temporary],
  };
}

/** The board takes those of the rules that fit it. A goal that does not fit waits. */
export function setUp({ shape, boardFor, goal: written }: Start, before: Rules): Puzzle {
  const asked = written ? withWrittenGoal(before, written) : before;
  const fits = (goal: WantedGoal) => typeof goal === 'string' || same(shapeOf(goal), shape);
  const wanted = asked.waitingGoal ?? asked.goal;
  const isTaken = asked.waitingGoal && fits(wanted);
  const { goal, metric, image, temporary } = isTaken ? choose(asked, { goal: wanted }) : asked;
  const rules = {
    goal: fits(goal) ? goal : (DEFAULT_GOAL as WantedGoal),
    waitingGoal: fits(wanted) ? undefined : (wanted as Board),
    labels: fitsLabels(shape, asked) ? asked.labels : undefined,
    alike: fitsAlike(shape, asked) ? asked.alike : undefined,
    metric,
    image,
    temporary,
  };
  return {
    ...rules,
    temporary: temporary.filter((name) => rules[name] !== PLAIN[name]),
    board: boardFor(rules),
    goalRows: goalBoard(...shape, rules.goal),
  };
}

/** The same tiles go to the same places, even where one names its goal and the other spells it. */
export const isSameProblem = (a: Puzzle, b: Puzzle): boolean =>
  same(a.board, b.board) && same(a.goalRows, b.goalRows);

export const hasSameAnswer = (a: Puzzle, b: Puzzle): boolean =>
  isSameProblem(a, b) && same([a.labels, a.alike], [b.labels, b.alike]) && a.metric === b.metric;

export const isSamePuzzle = (a: Puzzle, b: Puzzle): boolean =>
  a === b || (a.image === b.image && same(writePuzzle(a), writePuzzle(b)));

/** What a text box shows. */
export function textOfPuzzle(puzzle: Puzzle): string {
  const board = formatBoard(puzzle.board, { labels: puzzle.labels });
  return isGoalInBox(puzzle) ? `${board} -> ${formatBoard(puzzle.goalRows)}` : board;
}

/** All but the picture, which a state may not name. */
export function writePuzzle(puzzle: Puzzle): PuzzleState {
  const { board, goal, waitingGoal, labels, alike, metric, temporary } = puzzle;
  return {
    board: formatBoard(board),
    ...(goal !== DEFAULT_GOAL && { goal: typeof goal === 'string' ? goal : formatBoard(goal) }),
    ...(waitingGoal && { waitingGoal: formatBoard(waitingGoal) }),
    ...(labels && { labels: labels.join(' ') }),
    ...(alike && { alike: writeAlike(alike) }),
    ...(metric && { metric }),
    ...(temporary.length && { temporary: temporary.join(' ') }),
  };
}

/** Whether the host is told of a `boardchange`. */
export const looksOther = (a: Puzzle, b: Puzzle): boolean =>
  a !== b && !same([a.board, a.goal, a.labels, a.alike], [b.board, b.goal, b.labels, b.alike]);
