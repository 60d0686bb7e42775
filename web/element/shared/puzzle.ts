// A board with its goal: which sizes can be shown, and which goal a board takes.
import {
  type Board,
  type BoardInput,
  formatBoard,
  type Goal,
  type GoalName,
  goalBoard,
  PuzzleError,
  parseBoard,
  scramble,
} from '../../api/index.ts';
import type { PuzzleState } from '../types.ts';
import { mistake } from './mistakes.ts';
import { refuse } from './settings.ts';
import { type Shape, same, shapeOf } from './values.ts';

export const MAX_SIDE = 20;
export const DEFAULT_GOAL = 'blank-last';

export type WantedGoal = GoalName | Board;

export interface Puzzle {
  readonly board: Board;
  readonly goal: WantedGoal;
  readonly goalRows: Board;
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
  if (!match) throw refuse('size', 'rows x columns, such as 3x3', given);
  const shape = checkShown([Number(match[1]), Number(match[2])]);
  return shapeOf(goalBoard(...shape)); // which refuses a size without a tile
}

export function readStart(given: unknown): Start {
  const board = parseBoard(given as BoardInput);
  return { shape: checkShown(shapeOf(board)), boardFor: () => board };
}

export function dealtStart(shape: Shape, seed: string): Start {
  const [rows, cols] = shape;
  return { shape, boardFor: (goal) => scramble({ rows, cols, goal, seed }) };
}

/** A board of any size that can be shown; null for a goal's name or a mistake. */
export function boardIn(given: unknown): Board | null {
  try {
    return readStart(given).boardFor(DEFAULT_GOAL);
  } catch (error) {
    if (error instanceof PuzzleError) return null;
    throw error;
  }
}

/** Prefers a reading of this shape, since a flat list has none of its own. */
export function readGoal(given: unknown, shape: Shape): WantedGoal {
  try {
    const rows = goalBoard(...shape, given as Goal);
    return typeof given === 'string' && /^[a-z-]+$/.test(given) ? (given as GoalName) : rows;
  } catch (error) {
    const other = boardIn(given);
    if (other) return other;
    throw error;
  }
}

/** The goals that carry over to the next board, the most wanted first. */
export function goalsOf(setup: Setup | null): WantedGoal[] {
  return setup ? [setup.waitingGoal ?? setup.puzzle.goal, setup.puzzle.goal] : [];
}

/** The board takes the first of `goals` that fits it. The most wanted one waits if it does not. */
export function setUp({ shape, boardFor }: Start, goals: WantedGoal[]): Setup {
  const fits = (goal: WantedGoal) => typeof goal === 'string' || same(shapeOf(goal), shape);
  const goal = goals.find(fits) ?? DEFAULT_GOAL;
  return {
    puzzle: { board: boardFor(goal), goal, goalRows: goalBoard(...shape, goal) },
    waitingGoal: goals.length && !fits(goals[0]) ? (goals[0] as Board) : null,
  };
}

/** True even where one names its goal and the other spells it out. */
export function isSameProblem(a: Puzzle, b: Puzzle): boolean {
  return same(a.board, b.board) && same(a.goalRows, b.goalRows);
}

export function writeSetup({ puzzle: { board, goal }, waitingGoal }: Setup): PuzzleState {
  return {
    board: formatBoard(board),
    ...(goal !== DEFAULT_GOAL && { goal: typeof goal === 'string' ? goal : formatBoard(goal) }),
    ...(waitingGoal && { waitingGoal: formatBoard(waitingGoal) }),
  };
}
