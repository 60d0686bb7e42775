// A plain breadth-first search for pushes and for alike tiles. It shares no code with the product.
// A board here is a string with a character a cell, the same for alike tiles, and '.' for the blank.
import assert from 'node:assert/strict';

const STEPS = { up: [-1, 0], down: [1, 0], left: [0, -1], right: [0, 1] };

export function lettersOf(board, alike = []) {
  const kind = (tile) => alike.find((group) => group.includes(tile))?.[0] ?? tile;
  return board
    .flat()
    .map((tile) => (tile ? String.fromCharCode(64 + kind(tile)) : '.'))
    .join('');
}

function* nextOf(letters, cols, metric) {
  const rows = letters.length / cols;
  const blank = letters.indexOf('.');
  for (const [down, right] of Object.values(STEPS)) {
    const cells = letters.split('');
    let [row, col] = [Math.floor(blank / cols), blank % cols];
    while (row + down >= 0 && row + down < rows && col + right >= 0 && col + right < cols) {
      cells[row * cols + col] = cells[(row + down) * cols + col + right];
      [row, col] = [row + down, col + right];
      cells[row * cols + col] = '.';
      yield cells.join('');
      if (metric !== 'multi-tile') break;
    }
  }
}

/** What counts as this goal: the blank may be in any place of a group that holds 0. */
function endsOf(goal, alike = []) {
  const free = alike.find((group) => group.includes(0)) ?? [0];
  const traded = (end) => goal.flat().map((tile) => (tile === end ? 0 : tile || end));
  return free.map((end) => lettersOf(traded(end), alike));
}

function spread(starts, cols, metric, deepest) {
  const found = new Map(starts.map((letters) => [letters, { distance: 0, ways: 1 }]));
  for (const [letters, { distance, ways }] of found) {
    if (distance === deepest) break;
    for (const next of nextOf(letters, cols, metric)) {
      const known = found.get(next);
      if (!known) found.set(next, { distance: distance + 1, ways });
      else if (known.distance === distance + 1) known.ways += ways;
    }
  }
  return found;
}

/** For each board within `deepest` of this goal: its distance, and how many shortest ways there are. */
export function spreadFrom(goal, { metric, alike }, deepest = Infinity) {
  return spread(endsOf(goal, alike), goal[0].length, metric, deepest);
}

/** The same two figures between a board and its goal, which are at most `most` apart. */
export function between(board, goal, options, most) {
  for (let half = 0; half <= Math.ceil(most / 2); half++) {
    const near = spread([lettersOf(board, options.alike)], board[0].length, options.metric, half);
    const far = spreadFrom(goal, options, half);
    for (const rest of [half - 1, half]) {
      let ways = 0;
      for (const [letters, out] of near) {
        const back = far.get(letters);
        if (out.distance === half && back?.distance === rest) ways += out.ways * back.ways;
      }
      if (ways) return { distance: half + rest, ways };
    }
  }
  assert.fail(`more than ${most} moves apart`);
}

/** The board after moves that may be pushes; fails on one that is not legal. */
export function replayPushes(board, moves) {
  const rows = board.map((row) => [...row]);
  let row = rows.findIndex((cells) => cells.includes(0));
  let col = rows[row].indexOf(0);
  for (const { tile, direction, count = 1 } of moves) {
    const [down, right] = STEPS[direction];
    assert.equal(rows[row - count * down]?.[col - count * right], tile);
    for (let left = count; left > 0; left--, row -= down, col -= right) {
      rows[row][col] = rows[row - down][col - right];
    }
    rows[row][col] = 0;
  }
  return rows;
}

/** Checks all that a solution claims, short of its being the shortest. */
export function assertReaches(solution, board, goal, { metric, alike }) {
  assert.deepEqual(replayPushes(board, solution.moves), solution.goal);
  const kinds = new Map(alike?.flatMap((group) => group.map((tile) => [tile, group[0]])));
  const kindsOf = (rows) => rows.flat().map((tile) => kinds.get(tile) ?? tile);
  assert.deepEqual(kindsOf(solution.goal), kindsOf(goal));
  assert.equal(solution.length, solution.moves.length);
  assert.ok(solution.moves.every((move) => 'count' in move === (metric === 'multi-tile')));
  assert.ok(solution.solvable && solution.lowerBound <= solution.length);
  assert.equal(solution.optimal, solution.lowerBound === solution.length);
}

/** The `alike` under which only these tiles matter, on a board of `cells`. */
export function onlyTiles(cells, tiles) {
  const kept = new Set(tiles);
  return [Array.from({ length: cells }, (_, tile) => tile).filter((tile) => !kept.has(tile))];
}

/** `count` groups of `size` tiles, drawn from those of a board of `cells`. */
export function anyGroups(cells, count, size, random) {
  const left = Array.from({ length: cells - 1 }, (_, index) => index + 1);
  const draw = () => left.splice(random(left.length), 1)[0];
  return Array.from({ length: count }, () => Array.from({ length: size }, draw));
}
