// Seeded boards, made without the product.
import { neighboursOf, rowsOf } from './oracle.js';

/** `random(n)` gives a whole number below n: a Lehmer generator. */
export function seeded(seed) {
  let state = (seed * 7919 + 104729) % 2147483647;
  return (count) => {
    state = (state * 48271) % 2147483647;
    return state % count;
  };
}

export const tilesUpTo = (count) => Array.from({ length: count }, (_, tile) => tile);

/** Any arrangement, so half of them are unsolvable. */
export function anyBoard(rows, cols, random) {
  const left = tilesUpTo(rows * cols);
  return rowsOf(
    Array.from({ length: rows * cols }, () => left.splice(random(left.length), 1)[0]),
    cols,
  );
}

/** A random walk that turns back only at a dead end. */
export function walk(start, moves, random) {
  let [previous, board] = [start, start];
  for (let move = 0; move < moves; move++) {
    const ways = neighboursOf(board).filter((next) => `${next}` !== `${previous}`);
    [previous, board] = [board, ways.length ? ways[random(ways.length)] : previous];
  }
  return board;
}

export function* permutations(tiles) {
  if (tiles.length === 0) yield [];
  for (const [at, tile] of tiles.entries()) {
    for (const rest of permutations(tiles.toSpliced(at, 1))) yield [tile, ...rest];
  }
}

/** Every [rows, cols] with this many cells. */
export function shapes(least, most) {
  const all = [];
  for (let rows = 1; rows <= most; rows++) {
    for (let cols = 1; rows * cols <= most; cols++)
      if (rows * cols >= least) all.push([rows, cols]);
  }
  return all;
}

/** Needs 72 moves, and many seconds. */
export const SLOW_BOARD = '1 5 9 13/2 6 10 14/3 7 11 15/4 8 12 0';
