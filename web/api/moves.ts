// Moves, and the core's code for one: tile * 4 + direction.
import { DIRECTIONS, type Grid, MAX_CELLS } from '../engine/abi.ts';
import { engine } from './runtime.ts';
import type { Move } from './types.ts';

// By count, where a slide has 0, and then by code. Not a Map: the largest solutions look up a
// million moves.
const shared: Move[][] = [];

/** With `count`, a push whose farthest tile makes that slide. Equal moves are one object. */
export function moveOf(code: number, count = 0): Move {
  shared[count] ??= new Array(MAX_CELLS * DIRECTIONS.length);
  const moves = shared[count];
  moves[code] ??= Object.freeze({
    tile: code >> 2,
    direction: DIRECTIONS[code & 3],
    ...(count > 0 && { count }),
  });
  return moves[code];
}

export function movesOf(codes: Uint16Array): Move[] {
  const moves = new Array<Move>(codes.length);
  for (let index = 0; index < codes.length; index++) moves[index] = moveOf(codes[index]);
  return moves;
}

/** The run of slides in one direction that begins at `start`, as one push. */
export function pushAt(codes: Uint16Array, start: number): Move {
  let end = start + 1;
  while (end < codes.length && (codes[end] & 3) === (codes[start] & 3)) end++;
  return moveOf(codes[end - 1], end - start);
}

export function pushesIn(codes: Uint16Array): Move[] {
  const pushes: Move[] = [];
  for (let start = 0; start < codes.length; ) {
    const push = pushAt(codes, start);
    pushes.push(push);
    start += push.count ?? 1;
  }
  return pushes;
}

/** From the blank to the tile that can slide into it, in the order of DIRECTIONS. */
export const stridesOf = (cols: number): number[] => [cols, -cols, 1, -1];

/** The grid after slides that are known to be legal. */
export function gridAfter(start: Grid, codes: Uint16Array): Grid {
  const tiles = start.tiles.slice();
  const strides = stridesOf(start.cols);
  let blank = tiles.indexOf(0);
  for (const code of codes) {
    tiles[blank] = code >> 2;
    blank += strides[code & 3];
  }
  tiles[blank] = 0;
  return { ...start, tiles };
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
      pushes.push({ move: moveOf(grid.tiles[source] * 4 + way, count), way, source });
    }
  }
  return pushes;
}
