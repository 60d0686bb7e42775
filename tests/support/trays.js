// A slow, plain model of a tray of labelled tiles that can be pushed. It shares no code with the product.
import assert from 'node:assert/strict';

const WAYS = { up: [-1, 0], down: [1, 0], left: [0, -1], right: [0, 1] };

/** The board as it looks, such as `R A/T _`. */
export const lookOf = (board, labels) =>
  board
    .map((row) => row.map((tile) => (tile ? (labels?.[tile - 1] ?? tile) : '_')).join(' '))
    .join('/');

/** For each cell, its tile of the goal and all that a chain of labels and groups links to that. */
function standInsFor(goal, labels, alike = []) {
  const tiles = goal.flat();
  const areLinked = (a, b) =>
    (labels && a && b && labels[a - 1] === labels[b - 1]) ||
    alike.some((group) => group.includes(a) && group.includes(b));
  return tiles.map((wanted) => {
    const linked = new Set([wanted]);
    for (const one of linked) for (const tile of tiles) if (areLinked(one, tile)) linked.add(tile);
    return linked;
  });
}

const fills = (board, standIns) => board.flat().every((tile, cell) => standIns[cell].has(tile));

export const isFinished = (board, goal, labels, alike) =>
  fills(board, standInsFor(goal, labels, alike));

/** Every push of up to `most` tiles, each with the board that it leaves. */
export function pushesOn(board, most = Infinity) {
  const pushes = [];
  for (const [direction, [down, right]] of Object.entries(WAYS)) {
    let after = board;
    let row = board.findIndex((cells) => cells.includes(0));
    let col = board[row].indexOf(0);
    for (let count = 1; count <= most && after[row - down]?.[col - right]; count++) {
      const tile = after[row - down][col - right];
      after = after.map((cells) => [...cells]);
      after[row][col] = tile;
      [row, col] = [row - down, col - right];
      after[row][col] = 0;
      pushes.push({ tile, direction, count, after });
    }
  }
  return pushes;
}

/** The board after the moves; fails on one that is not legal. */
export const pushed = (start, moves) =>
  moves.reduce((board, { tile, direction, count = 1 }) => {
    const push = pushesOn(board).find(
      (push) => push.direction === direction && push.count === count,
    );
    assert.equal(push?.tile, tile, `${tile} ${direction}, ${count}`);
    return push.after;
  }, start);

/** The fewest moves to a finished board, or -1. */
export function fewestTo(goal, start, labels, metric, alike) {
  const standIns = standInsFor(goal, labels, alike);
  const met = new Map([[lookOf(start, labels), [start, 0]]]);
  for (const [board, depth] of met.values()) {
    if (fills(board, standIns)) return depth;
    for (const { after } of pushesOn(board, metric === 'multi-tile' ? Infinity : 1)) {
      const next = lookOf(after, labels);
      if (!met.has(next)) met.set(next, [after, depth + 1]);
    }
  }
  return -1;
}
