// A board with its goal: which sizes can be shown, and which goal a board takes.

import { badOption } from '../../api/errors.ts';
import {
  type Alike,
  type Board,
  formatBoard,
  type Goal,
  type GoalName,
  goalBoard,
  type Metric,
  PuzzleError,
  parseBoard,
  scramble,
} from '../../api/index.ts';
import { alikeOf, type LabelList, readSpelt, type Spelling } from '../../svg/labels.ts';
import type { PuzzleState } from '../types.ts';
import { mistake } from './mistakes.ts';
import { type Shape, same, shapeOf } from './values.ts';

export const MAX_SIDE = 20;
export const DEFAULT_GOAL = 'blank-last';

export type WantedGoal = GoalName | Board;

export interface Puzzle {
  readonly board: Board;
  readonly goal: WantedGoal;
  readonly goalRows: Board;
  readonly labels?: LabelList;
  /** Only on a puzzle that is being solved, and only where that is in pushes. */
  readonly metric?: Metric;
}

/** What the API needs to know of a puzzle, besides its board. */
export interface PuzzleOptions {
  goal: Goal;
  metric?: Metric;
  alike?: Alike;
}

export function optionsOf({
  goalRows,
  labels,
  metric,
}: Pick<Puzzle, 'labels' | 'metric'> & { goalRows: Goal }): PuzzleOptions {
  const alike = alikeOf(labels);
  return { goal: goalRows, ...(metric && { metric }), ...(alike && { alike }) };
}

export interface Setup {
  readonly puzzle: Puzzle;
  /** A goal of another size, which the next board of that size will take. */
  readonly waitingGoal: Board | null;
}

/** A board, or how to deal one once its goal is known. */
export interface Start {
  shape: Shape;
  boardFor(goal: WantedGoal): Board;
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

export function readStart(given: unknown, spelling: Spelling = {}): Start {
  const board = readSpelt(given, spelling, parseBoard);
  return { shape: checkShown(shapeOf(board)), boardFor: () => board };
}

export function dealtStart(shape: Shape, seed: string): Start {
  const [rows, cols] = shape;
  return { shape, boardFor: (goal) => scramble({ rows, cols, goal, seed }) };
}

/** A board of any size that can be shown; null for a goal's name or a mistake. */
export function boardIn(given: unknown, spelling?: Spelling): Board | null {
  try {
    return readStart(given, spelling).boardFor(DEFAULT_GOAL);
  } catch (error) {
    if (error instanceof PuzzleError) return null;
    throw error;
  }
}

/** Prefers a reading of this shape, since a flat list has none of its own. */
export function readGoal(goal: unknown, shape: Shape, spelling?: Spelling): WantedGoal {
  return readSpelt(goal, { ...spelling, cols: shape[1] }, (given: WantedGoal) => {
    try {
      const rows = goalBoard(...shape, given);
      return typeof given === 'string' && /^[a-z-]+$/.test(given) ? given : rows;
    } catch (error) {
      const other = boardIn(given);
      if (other) return other;
      throw error;
    }
  });
}

/** The goals that carry over to the next board, the most wanted first. */
export function goalsOf(setup: Setup | null): WantedGoal[] {
  return setup ? [setup.waitingGoal ?? setup.puzzle.goal, setup.puzzle.goal] : [];
}

/**
 * The board takes the first of `goals` that fits it. The most wanted one waits if it does not.
 * It takes the labels if there is one for each tile.
 */
export function setUp({ shape, boardFor }: Start, goals: WantedGoal[], labels?: LabelList): Setup {
  const fits = (goal: WantedGoal) => typeof goal === 'string' || same(shapeOf(goal), shape);
  const goal = goals.find(fits) ?? DEFAULT_GOAL;
  return {
    puzzle: {
      board: boardFor(goal),
      goal,
      goalRows: goalBoard(...shape, goal),
      ...(labels?.length === shape[0] * shape[1] - 1 && { labels }),
    },
    waitingGoal: goals.length && !fits(goals[0]) ? (goals[0] as Board) : null,
  };
}

/** True even where one names its goal and the other spells it out. */
export function isSameProblem(a: Puzzle, b: Puzzle): boolean {
  return same(a.board, b.board) && same(a.goalRows, b.goalRows);
}

export function writeSetup({ puzzle: { board, goal, labels }, waitingGoal }: Setup): PuzzleState {
  return {
    board: formatBoard(board),
    ...(goal !== DEFAULT_GOAL && { goal: typeof goal === 'string' ? goal : formatBoard(goal) }),
    ...(waitingGoal && { waitingGoal: formatBoard(waitingGoal) }),
    ...(labels && { labels: labels.join(' ') }),
  };
}
