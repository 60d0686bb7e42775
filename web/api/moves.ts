// Moves, and the core's code for one: tile * 4 + direction.
import { DIRECTIONS, type Grid, MAX_CELLS } from '../engine/abi.ts';
import { engine } from './runtime.ts';
import type { Move } from './types.ts';

// By code. Not a Map: the largest solutions look up a million moves.
let shared: (Move | undefined)[] | undefined;

export function moveOf(code: number): Move {
  shared ??= new Array(MAX_CELLS * DIRECTIONS.length);
  shared[code] ??= Object.freeze({ tile: code >> 2, direction: DIRECTIONS[code & 3] });
  return shared[code];
}

export function movesOf(codes: Uint16Array): Move[] {
  const moves = new Array<Move>(codes.length);
  for (let index = 0; index < codes.length; index++) moves[index] = moveOf(codes[index]);
  return moves;
}

/** -1 for anything that is not a move. */
export function codeOf(value: unknown): number {
  const { tile, direction } = Object(value) as Move;
  const way = DIRECTIONS.indexOf(direction);
  return Number.isInteger(tile) && tile > 0 && tile < MAX_CELLS && way >= 0 ? tile * 4 + way : -1;
}

export interface Slide {
  move: Move;
  way: number;
  source: number;
}

export function slidesOf(grid: Grid, blank: number): Slide[] {
  const slides: Slide[] = [];
  for (let way = 0; way < DIRECTIONS.length; way++) {
    const source = engine().source(grid, blank, way);
    if (source >= 0) slides.push({ move: moveOf(grid.tiles[source] * 4 + way), way, source });
  }
  return slides;
}

/** Every push towards the blank. `source` is the cell of its farthest tile. */
export function pushesOf(grid: Grid, blank: number): Slide[] {
  const pushes: Slide[] = [];
  for (let { way, source } of slidesOf(grid, blank)) {
    for (let count = 1; source >= 0; source = engine().source(grid, source, way), count++) {
      const move = Object.freeze({ ...moveOf(grid.tiles[source] * 4 + way), count });
      pushes.push({ move, way, source });
    }
  }
  return pushes;
}
