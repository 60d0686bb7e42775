// A method's solution, and how its stages stand on the board.
import {
  type Board,
  type Method,
  type Solution,
  type Stage,
  solveSync,
} from '../../../api/index.ts';
import { asTold, type Told } from '../../../api/stages.ts';
import { isHomeOf, kindsOf } from '../../../svg/alike.ts';
import type { Puzzle } from '../../shared/puzzle.ts';
import { optionsOf } from '../../shared/rules.ts';
import { cellsOf, placeOf } from '../../shared/values.ts';
import { afterMoves } from './places.ts';

export type Staged = Solution & { stages: Stage[] };

const solutions = new WeakMap<Puzzle, Partial<Record<Method, Staged>>>();

/** It needs no search, so it is there at once. */
export function solvedByHand(puzzle: Puzzle, method: Method): Staged {
  const known = solutions.get(puzzle) ?? {};
  solutions.set(puzzle, known);
  known[method] ??= solveSync(puzzle.board, { ...optionsOf(puzzle), method }) as Staged;
  return known[method];
}

export const isStaged = (solution: Solution | null): solution is Staged =>
  !!solution?.stages?.length;

/** The stage that the move after `step` belongs to. At the end, their count. */
export function stageAt({ stages }: Staged, step: number): number {
  const index = stages.findIndex(({ start, length }) => step < start + length);
  return index < 0 ? stages.length : index;
}

export interface Aim extends Told, Pick<Stage, 'start' | 'length'> {
  /** The board once it is reached. */
  after: Board;
  /** A tile of the right kind was there already, but parity calls for its twin. */
  replacesTwin: boolean;
}

const aims = new WeakMap<Staged, Aim[]>();

function workOutAims({ board, moves, stages, alike }: Staged): Aim[] {
  const kinds = kindsOf(cellsOf(board), alike);
  let after = board;
  return stages.map(({ kind, tiles, start, length }) => {
    const [before, own] = [after, moves.slice(start, start + length)];
    after = afterMoves(before, own);
    const { row, col } = placeOf(after, tiles[0]);
    const replacesTwin = kind === 'place' && isHomeOf(kinds, before[row][col], tiles[0]);
    const told = asTold({ kind, tiles, moved: own.map(({ tile }) => tile) });
    return { ...told, start, length, after, replacesTwin };
  });
}

export function aimsOf(solution: Staged): Aim[] {
  const all = aims.get(solution) ?? workOutAims(solution);
  aims.set(solution, all);
  return all;
}

/** The tiles that are home, and that no move from this stage on will touch. */
export function finishedBefore(puzzle: Puzzle, { moves }: Staged, { start, after }: Aim): number[] {
  const moving = new Set(moves.slice(start).map(({ tile }) => tile));
  const kinds = kindsOf(cellsOf(after), optionsOf(puzzle).alike);
  const goal = puzzle.goalRows.flat();
  return after
    .flat()
    .filter((tile, cell) => !moving.has(tile) && isHomeOf(kinds, tile, goal[cell]));
}
