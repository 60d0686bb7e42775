// Every shortest solution: a walk over the moves after which one move fewer is needed.
import { MAX_TABLE_CELLS, type Request } from '../engine/abi.ts';
import { assignmentFor, limitReached } from './assignments.ts';
import { Cursor } from './cursor.ts';
import { moveOf, pushAt, pushesOf, slidesOf } from './moves.ts';
import { checkOptions } from './options.ts';
import { engine } from './runtime.ts';
import type { BoardInput, Move, ShortestOptions } from './types.ts';
import { now } from './work/clock.ts';
import { type Assignment, withRun } from './work/run.ts';

const OPTIONS = ['goal', 'cols', 'metric', 'alike', 'timeLimit', 'memoryLimit'] as const;

/** A board on a shortest solution. */
interface Position {
  /** Its minimum. */
  left: number;
  /** The slides of one shortest solution. */
  slides: Uint16Array;
  /** Kept, since many solutions pass through the same boards. */
  onward?: Onward[];
}

type Onward = [Move, Position];

/** Undefined if the board is proven to have no solution of fewer than `below` moves. */
function prove(whole: Assignment, request: Request, below: number): Position | undefined {
  const part = { ...whole, request, timeLimitOnPlan: whole.timeLimit };
  return withRun(engine(), part, now(), (run) => {
    while (run.advance(0) !== 'ended' && run.report().lowerBound < below);
    const { report, moves, status } = run.outcome();
    const { lowerBound, length } = report;
    if (lowerBound >= below || lowerBound < 0) return undefined;
    if (lowerBound === length && moves) return { left: length, slides: moves };
    throw limitReached(whole, status, 'before the next shortest solution was proven');
  });
}

/** Gives how far a tile in a cell is from home. A tile that may have several homes counts 0. */
function distancesOf({ goal, alike }: Request): (tile: number, cell: number) => number {
  const { cols, tiles } = goal;
  const homes: number[] = [];
  for (const [cell, tile] of tiles.entries()) homes[tile] = cell;
  homes[0] = -1;
  for (const [tile, kind] of alike?.entries() ?? [])
    if (kind !== tile) homes[tile] = homes[kind] = -1;
  const rowOf = (cell: number) => Math.floor(cell / cols);
  return (tile, cell) => {
    const home = homes[tile];
    if (home < 0) return 0;
    return Math.abs(rowOf(cell) - rowOf(home)) + Math.abs((cell % cols) - (home % cols));
  };
}

function* solutionsOf(whole: Assignment): Generator<Move[], void, undefined> {
  const { request } = whole;
  const inPushes = request.metric === 'multi-tile';
  // A table answers sooner than a plan is adopted.
  const reuses = request.board.tiles.length > MAX_TABLE_CELLS;
  const distanceOf = distancesOf(request);
  const proofs = new Map<string, Position | undefined>();
  const cursor = new Cursor(request.board);

  function proveAfter(move: Move, { left, slides }: Position): Position | undefined {
    const plan = reuses ? { board: cursor.copy(), moves: slides, lowerBound: left } : undefined;
    cursor.play(move);
    const board = cursor.copy();
    cursor.takeBack(move);
    const key = `${left}:${board.tiles}`;
    if (!proofs.has(key)) proofs.set(key, prove(whole, { ...request, board, plan }, left));
    return proofs.get(key);
  }

  /** The Manhattan distance after a slide, from that before it. It bounds no pushes. */
  const distanceAfter = (distance: number, { tile }: Move, from: number, to: number): number =>
    inPushes ? 0 : distance - distanceOf(tile, from) + distanceOf(tile, to);

  // A proof reads the whole board and plan, so one at each move of a long solution would take
  // quadratic time. The plan's own move needs none, and on such a solution the Manhattan distance
  // rules out the others.
  function* onwardFrom(position: Position, distance: number): Generator<Onward, void, undefined> {
    const { left, slides } = position;
    if (position.onward) return yield* position.onward;
    if (left === 0) return;
    const planned = inPushes ? pushAt(slides, 0) : moveOf(slides[0]);
    position.onward = [[planned, { left: left - 1, slides: slides.subarray(planned.count ?? 1) }]];
    yield position.onward[0];
    const { grid, blank } = cursor;
    for (const { move, source } of (inPushes ? pushesOf : slidesOf)(grid, blank)) {
      if (move === planned || distanceAfter(distance, move, source, blank) >= left) continue;
      const next = proveAfter(move, position);
      if (!next) continue;
      position.onward.push([move, next]);
      yield [move, next];
    }
  }

  const first = prove(whole, request, Infinity);
  if (!first) return;
  if (first.left === 0) yield [];
  const start = request.board.tiles.reduce((sum, tile, cell) => sum + distanceOf(tile, cell), 0);
  // Not recursion, which thousands of moves would overflow.
  const stack = [{ ways: onwardFrom(first, start), distance: start }];
  const moves: Move[] = [];
  while (stack.length) {
    const top = stack[stack.length - 1];
    const { value } = top.ways.next();
    if (!value) {
      stack.pop();
      const last = moves.pop();
      if (last) cursor.takeBack(last);
      continue;
    }
    const [move, next] = value;
    const to = cursor.blank;
    cursor.play(move);
    moves.push(move);
    const distance = distanceAfter(top.distance, move, cursor.blank, to);
    stack.push({ ways: onwardFrom(next, distance), distance });
    if (next.left === 0) yield [...moves];
  }
}

/** Each shortest solution once, found as it is asked for. It works on the calling thread. */
export function shortestSolutions(
  board: BoardInput,
  options?: ShortestOptions,
): IterableIterator<Move[]> {
  return solutionsOf(assignmentFor(board, checkOptions(options, OPTIONS)));
}
