// Seeded boards, made without the product.
import { blankLast, neighboursOf, rowsOf } from './oracle.js';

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

/**
 * The 4x4 goal in one of its 7 other mirror images and rotations, with a few swaps: the kind of
 * board that pattern databases underrate most. Every other swap is of neighbours.
 */
export function mirroredGoal(image, random) {
  const goal = blankLast(4, 4).flat();
  const tiles = goal.map((_, cell) => {
    const flipped = cell ^ (image & 1 ? 12 : 0) ^ (image & 2 ? 3 : 0);
    return goal[image & 4 ? (flipped % 4) * 4 + (flipped >> 2) : flipped];
  });
  const isSolvable = () => {
    const order = tiles.filter(Boolean);
    const pairs = order.flatMap((tile, at) => order.slice(at).filter((later) => later < tile));
    return (pairs.length + (tiles.indexOf(0) >> 2)) % 2 === 1;
  };
  for (let swaps = random(3); swaps > 0 || !isSolvable(); swaps--) {
    const a = random(16);
    const b = random(2) ? random(16) : a ^ (random(2) ? 1 : 4);
    [tiles[a], tiles[b]] = [tiles[b], tiles[a]];
  }
  return rowsOf(tiles, 4);
}

export const SEVENTY_MOVES = '0 15 8 3/12 11 7 4/14 10 6 5/9 13 2 1';

/** Needs 72 moves, and several seconds. */
export const SLOW_BOARD = '1 5 9 13/2 6 10 14/3 7 11 15/4 8 12 0';
