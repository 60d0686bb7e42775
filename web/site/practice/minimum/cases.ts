// All 720 boards of 2x3, with their answers.
import type { Board } from '../../../api/index.ts';
import type { Call } from '../run/program.ts';

export interface Case {
  board: Board;
  expected: number;
}

export interface Result extends Case, Call {
  milliseconds: number;
}

/** Every board this near the goal is run before any that is farther. */
const NEAR = 8;

function arrangements(tiles: number[]): number[][] {
  if (tiles.length === 0) return [[]];
  return tiles.flatMap((first) =>
    arrangements(tiles.filter((tile) => tile !== first)).map((rest) => [first, ...rest]),
  );
}

const difficulty = ({ expected }: Case): number => (expected < 0 ? Number.MAX_VALUE : expected);

export const simplestFirst = (one: Case, other: Case): number =>
  difficulty(one) - difficulty(other);

export const isRight = ({ outcome, expected }: Result): boolean => outcome.value === expected;

export const passes = (result: Result): boolean => isRight(result) && result.modified === null;

/**
 * The near boards, then one of each greater minimum and an unsolvable one, then the rest. So a
 * program that has to be stopped has by then met every kind of board that it could.
 */
export function allCases(): Case[] {
  const cases = arrangements(Slidewise.goalBoard(2, 3).flat())
    .map((tiles) => Slidewise.parseBoard(tiles, { cols: 3 }))
    .map((board) => ({ board, expected: Slidewise.slidingPuzzle(board) }))
    .sort(simplestFirst);
  const early = cases.filter(
    (each, index) => difficulty(each) <= NEAR || each.expected !== cases[index - 1].expected,
  );
  return [...new Set([...early, ...cases])];
}
