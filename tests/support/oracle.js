// Slow, plain solvers that share no code with the product. Boards here are arrays of rows.
import assert from 'node:assert/strict';

const STEPS = { up: [-1, 0], down: [1, 0], left: [0, -1], right: [0, 1] };

export const keyOf = (board) => board.flat().join();

export function rowsOf(tiles, cols) {
  return Array.from({ length: tiles.length / cols }, (_, row) =>
    tiles.slice(row * cols, (row + 1) * cols),
  );
}

export function blankLast(rows, cols) {
  return rowsOf(
    Array.from({ length: rows * cols }, (_, cell) => (cell + 1) % (rows * cols)),
    cols,
  );
}

function cellsBeside(cell, count, cols) {
  const beside = [cell - cols, cell + cols].filter((other) => other >= 0 && other < count);
  if (cell % cols > 0) beside.push(cell - 1);
  if (cell % cols < cols - 1) beside.push(cell + 1);
  return beside;
}

export function neighboursOf(board) {
  const tiles = board.flat();
  const blank = tiles.indexOf(0);
  return cellsBeside(blank, tiles.length, board[0].length).map((cell) =>
    rowsOf(tiles.with(blank, tiles[cell]).with(cell, 0), board[0].length),
  );
}

/** The distance from `start` of every board that it reaches, by key. Stops early at `target`. */
export function distancesFrom(start, target) {
  const cols = start[0].length;
  const wanted = target && keyOf(target);
  const distances = new Map([[keyOf(start), 0]]);
  for (const [key, distance] of distances) {
    if (key === wanted) break;
    const tiles = key.split(',');
    const blank = tiles.indexOf('0');
    for (const cell of cellsBeside(blank, tiles.length, cols)) {
      const next = tiles.with(blank, tiles[cell]).with(cell, '0').join();
      if (!distances.has(next)) distances.set(next, distance + 1);
    }
  }
  return distances;
}

/** IDA* with Manhattan distance, for a board that can reach the goal. */
export function minimumOf(board, goal) {
  const cols = board[0].length;
  const tiles = board.flat();
  const homes = tiles.map((_, tile) => goal.flat().indexOf(tile));
  const away = homes.map((home) =>
    tiles.map(
      (_, cell) =>
        Math.abs(Math.floor(home / cols) - Math.floor(cell / cols)) +
        Math.abs((home % cols) - (cell % cols)),
    ),
  );
  const beside = tiles.map((_, cell) => cellsBeside(cell, tiles.length, cols));
  const search = (blank, previous, estimate, left) => {
    if (estimate === 0) return true;
    for (const cell of beside[blank]) {
      const tile = tiles[cell];
      const next = estimate + away[tile][blank] - away[tile][cell];
      if (cell === previous || next >= left) continue;
      [tiles[blank], tiles[cell]] = [tile, 0];
      if (search(cell, blank, next, left - 1)) return true;
      [tiles[blank], tiles[cell]] = [0, tile];
    }
    return false;
  };
  const estimate = tiles.reduce((sum, tile, cell) => sum + (tile ? away[tile][cell] : 0), 0);
  let bound = estimate;
  while (!search(tiles.indexOf(0), -1, estimate, bound)) bound++;
  return bound;
}

/** The board after the moves; fails on one that is not legal. */
export function replay(board, moves) {
  const rows = board.map((row) => [...row]);
  let row = rows.findIndex((cells) => cells.includes(0));
  let col = rows[row].indexOf(0);
  for (const { tile, direction } of moves) {
    const [down, right] = STEPS[direction];
    if (rows[row - down]?.[col - right] !== tile) assert.fail(`${tile} cannot slide ${direction}`);
    rows[row][col] = tile;
    row -= down;
    col -= right;
    rows[row][col] = 0;
  }
  return rows;
}

/** Checks all that a solution claims, short of its being the shortest. */
export function assertSolves(solution, board, goal) {
  assert.equal(keyOf(solution.board), keyOf(board));
  assert.equal(keyOf(replay(board, solution.moves)), keyOf(goal));
  assert.equal(solution.length, solution.moves.length);
  assert.ok(solution.solvable && solution.lowerBound <= solution.length);
  assert.equal(solution.optimal, solution.lowerBound === solution.length);
}
