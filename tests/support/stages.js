// Holds a method's stages to what they claim. The checks share no code with the product.
import assert from 'node:assert/strict';
import { solveSync } from '../../dist/index.js';
import { blankLast, replay } from './oracle.js';

export const METHODS = ['rows', 'fringe'];

/** The cells of each line, in order. The last entry is the last 2x2, or all of a single line. */
export function linesOf(goal, method) {
  const cols = goal[0].length;
  const blank = goal.flat().indexOf(0);
  const [homeRow, homeCol] = [Math.floor(blank / cols), blank % cols];
  let [rowsLeft, colsLeft] = [[...goal.keys()], [...goal[0].keys()]];
  const fromFar = (list, home) => (home - list[0] >= list.at(-1) - home ? list : list.toReversed());
  const lines = [];
  while (Math.min(rowsLeft.length, colsLeft.length) > 1 && rowsLeft.length + colsLeft.length > 4) {
    const [down, across] = [fromFar(rowsLeft, homeRow), fromFar(colsLeft, homeCol)];
    if (method === 'rows' ? down.length > 2 : down.length >= across.length) {
      lines.push(across.map((col) => down[0] * cols + col));
      rowsLeft = rowsLeft.filter((row) => row !== down[0]);
    } else {
      lines.push(down.map((row) => row * cols + across[0]));
      colsLeft = colsLeft.filter((col) => col !== across[0]);
    }
  }
  const rest = rowsLeft.flatMap((row) => colsLeft.map((col) => row * cols + col));
  return [...lines, rest.filter((cell) => cell !== blank)];
}

/** Breadth-first over where the blank and some tiles are: the first entry, and the others. */
function fewestMoves(start, { rows, cols, shut }, isEnd, isBarred = () => false) {
  const keyOf = (cells) => cells.reduce((key, cell) => key * rows * cols + cell);
  const met = new Set([keyOf(start)]);
  for (let moves = 0, layer = [start]; layer.length; moves++) {
    if (layer.some(isEnd)) return moves;
    const next = [];
    for (const state of layer) {
      const blank = state[0];
      const sides = [blank % cols ? blank - 1 : -1, (blank + 1) % cols ? blank + 1 : -1];
      for (const cell of [blank - cols, blank + cols, ...sides]) {
        if (cell < 0 || cell >= rows * cols || shut.has(cell)) continue;
        const after = state.map((at, index) => (index ? (at === cell ? blank : at) : cell));
        if (met.has(keyOf(after)) || isBarred(after)) continue;
        met.add(keyOf(after));
        next.push(after);
      }
    }
    layer = next;
  }
  return Infinity;
}

const SENTENCES = {
  place: /^Bring (\d+) home to row (\d+), column (\d+)\.$/,
  park: /^Park (\d+) at row (\d+), column (\d+), one place past its home\.$/,
  'line-up':
    /^Bring (\d+) just (above|below|to the left of|to the right of) (\d+), which stays parked\.$/,
  'turn-in': /^Bring the blank to the home of (\d+), then slide \1 (\w+) and (\d+) (\w+)\.$/,
  rotate: /^Turn the last tiles round in their square until all are home\.$/,
};

const nameOf = ({ kind, tiles }) => (kind === 'line-up' && tiles.length === 1 ? 'park' : kind);

/** The cure's sentence names the slides that its two tiles make, and no others. */
function checkCure({ tiles: [stuck, parked], reason }, own, isHome) {
  assert.ok(isHome(parked), reason);
  if (own.at(-1)?.tile !== stuck)
    return assert.match(
      reason,
      new RegExp(`^Loosen ${stuck} in the corner, with ${parked} back home`),
    );
  const way = own.findLast(({ tile }) => tile === stuck).direction;
  const steps = {
    [[stuck, parked, stuck]]:
      `slide it ${way}, let ${parked} step back home, then go round and slide ${stuck} ${way} again`,
    [[parked, stuck]]: `let ${parked} step back home, then go round and slide ${stuck} ${way}`,
    [stuck]: `go round and slide it ${way}, clear of ${parked}`,
  };
  assert.equal(reason, `Free ${stuck} from the corner: ${steps[own.map(({ tile }) => tile)]}.`);
}

function checkSentence(stage, moves, after, cols, isHome) {
  const { tiles, reason } = stage;
  const own = moves.filter(({ tile }) => tiles.includes(tile));
  if (stage.kind === 'free') return checkCure(stage, own, isHome);
  if (stage.kind === 'turn-in' && moves.length === 1) {
    assert.ok(isHome(tiles[0]));
    return checkSentence({ kind: 'place', tiles: [tiles[1]], reason }, moves, after, cols, isHome);
  }
  const said = SENTENCES[nameOf(stage)].exec(reason)?.slice(1) ?? assert.fail(reason);
  const told = own.map(({ tile, direction }) => `${tile} ${direction}`).join();
  if (stage.kind !== 'rotate') assert.equal(Number(said[0]), tiles[0]);
  if (tiles.length === 1) assert.equal(after[(said[1] - 1) * cols + (said[2] - 1)], tiles[0]);
  if (nameOf(stage) === 'line-up') {
    const step = { above: -cols, below: cols, 'to the left of': -1, 'to the right of': 1 }[said[1]];
    assert.equal(after[after.indexOf(Number(said[2])) + step], tiles[0]);
    assert.equal(Number(said[2]), tiles[1]);
  } else if (stage.kind === 'turn-in') {
    assert.equal(told, `${said[0]} ${said[1]},${said[2]} ${said[3]}`);
  }
  if (['place', 'turn-in', 'rotate'].includes(stage.kind)) assert.ok(tiles.every(isHome), reason);
}

/** The window at the end of a line: the homes of A and B, and the two pairs of cells inward. */
function windowOf([a, b], home, cols) {
  const isRow = Math.abs(a - b) === 1;
  const inward = isRow ? Math.sign(home - a) * cols : Math.sign((home % cols) - (a % cols));
  return [0, 1, 2].flatMap((depth) => [a + depth * inward, b + depth * inward]);
}

// The places in the window that the blank goes through, from where parking leaves it.
const CURE = [3, 2, 0, 1, 3, 5, 4, 2];

/** For tiles that all differ: the stage is the one that is due, and is as short as it can be. */
function checkWay(stage, before, blanks, goal, lines) {
  const [rows, cols] = [goal.length, goal[0].length];
  const homes = goal.flat();
  const at = (tile) => before.indexOf(tile);
  const lots = lines.flatMap((line, index) =>
    index === lines.length - 1
      ? [line]
      : [...line.slice(0, -2).map((cell) => [cell]), line.slice(-2)],
  );
  const due = lots.findIndex((lot) => lot.some((cell) => before[cell] !== homes[cell]));
  const lot = lots[due];
  const shut = new Set(lots.slice(0, due).flat());
  assert.ok(!blanks.some((cell) => shut.has(cell)), 'a finished tile moved');
  const fewest = (tiles, targets, held = [], isBarred = undefined) =>
    fewestMoves(
      [0, ...tiles].map(at),
      { rows, cols, shut: new Set([...shut, ...held.map(at)]) },
      (state) => targets.every((cell, index) => state[index + 1] === cell),
      isBarred,
    );
  const tiles = lot.map((cell) => homes[cell]);
  if (lot.length !== 2) {
    assert.deepEqual([stage.kind, stage.tiles], [lot.length === 1 ? 'place' : 'rotate', tiles]);
    return assert.equal(stage.length, fewest(tiles, lot));
  }

  const window = windowOf(lot, homes.indexOf(0), cols);
  const [a, b] = tiles;
  const name = nameOf(stage);
  const inHand = { place: [a], park: [a], 'line-up': [b, a], free: [b, a], 'turn-in': [a, b] };
  assert.deepEqual(stage.tiles, inHand[name]);
  if (name === 'place' || name === 'turn-in') assert.equal(stage.length, fewest(tiles, lot));
  if (name === 'line-up') assert.equal(stage.length, fewest([b], [window[3]], [a]));
  if (name === 'park' && stage.length !== fewest([a], [window[1]])) {
    // It is longer only to keep B out of the corner.
    const isTrapped = ([, ...two]) => two.every((cell, index) => cell === window[2 * index]);
    const isStuck = ([, ...two]) => two.every((cell, index) => cell === window[1 - index]);
    assert.equal(
      stage.length,
      fewest(tiles, [window[1]], [], (s) => isTrapped(s) || isStuck(s)),
    );
    assert.equal(stage.length, fewest([a], [window[1]]) + 2);
    assert.equal(at(b), window[3]);
  }
  if (name === 'free') {
    // The blank goes straight to where the cure stands, and from there it is always the same.
    const isParked = at(a) === window[1];
    const left = !isParked ? 2 : at(b) === window[0] ? 7 : 6;
    const places = CURE.slice(-left).map((place) => window[place]);
    assert.deepEqual(blanks.slice(-left), places);
    const walls = { rows, cols, shut: new Set([...shut, at(a), at(b)]) };
    const walk = fewestMoves([at(0)], walls, ([blank]) => blank === places[0]);
    assert.equal(stage.length, walk + left - 1);
    if (isParked) assert.equal(fewest([b], [window[3]], [a]), Infinity, 'B was not stuck');
  }
}

/** Solves with the options, checks every stage or the first `count`, and gives the solution. */
export function checkStages(board, options, count = Infinity) {
  const { goal = blankLast(board.length, board[0].length), alike = [], method } = options;
  const solution = solveSync(board, options);
  const cols = board[0].length;
  const kindOf = (tile) => alike.find((group) => group.includes(tile))?.[0] ?? tile;
  const kinds = goal.flat().map(kindOf);
  const isGoal = (tiles) => tiles.every((tile, cell) => kindOf(tile) === kinds[cell]);
  const isPlain = !alike.length && board.length > 1 && cols > 1;
  const lines = linesOf(goal, method);
  const finished = new Set();
  const tiles = board.flat();
  let played = 0;
  try {
    assert.ok(solution.solvable);
    assert.deepEqual(replay(board, solution.moves), solution.goal);
    for (const stage of solution.stages.slice(0, count)) {
      assert.ok(stage.start === played && stage.length > 0);
      const moves = solution.moves.slice(played, played + stage.length);
      played += stage.length;
      const before = [...tiles];
      const blanks = [tiles.indexOf(0)];
      for (const { tile } of moves) {
        assert.ok(!finished.has(tile), `finished tile ${tile} moved`);
        assert.ok(!isGoal(tiles), 'it went on from the goal');
        const cell = tiles.indexOf(tile);
        [tiles[blanks.at(-1)], tiles[cell]] = [tile, 0];
        blanks.push(cell);
      }
      checkSentence(
        stage,
        moves,
        tiles,
        cols,
        (tile) => kindOf(tile) === kinds[tiles.indexOf(tile)],
      );
      if (isPlain) checkWay(stage, before, blanks, goal, lines);
      if (stage.kind === 'place' || stage.kind === 'turn-in') {
        for (const tile of stage.tiles) finished.add(tile);
      }
    }
    assert.ok(count < solution.stages.length || (played === solution.length && isGoal(tiles)));
    assert.equal(solution.optimal, solution.lowerBound === solution.length);
  } catch (error) {
    error.message += `\non ${board.join('/')} with ${JSON.stringify(options)}`;
    throw error;
  }
  return solution;
}

/** The fewest moves that bring any of these tiles to a cell, around the cells that are shut. */
export function fewestFor(board, tiles, target, shut) {
  const walls = { rows: board.length, cols: board[0].length, shut: new Set(shut) };
  const at = (tile) => board.flat().indexOf(tile);
  return Math.min(
    ...tiles.map((tile) => fewestMoves([at(0), at(tile)], walls, ([, cell]) => cell === target)),
  );
}

/** A solution's moves and stages from after `skipped` moves on, as text. */
export function restOf({ moves, stages }, skipped) {
  const told = stages
    .filter(({ start, length }) => start + length > skipped)
    .map(({ start, length, kind, tiles }) => `${start + length - skipped} ${kind} ${tiles}`);
  return `${moves.slice(skipped).map(({ tile }) => tile)}\n${told.join('\n')}`;
}

/** Asks afresh after each of the first `count` moves: it must go on just as it would have. */
export function checkAfresh(solution, options, count = solution.length) {
  let { board } = solution;
  for (const [index, move] of solution.moves.slice(0, count).entries()) {
    board = replay(board, [move]);
    const [fresh, rest] = [restOf(solveSync(board, options), 0), restOf(solution, index + 1)];
    if (fresh !== rest)
      assert.equal(
        fresh,
        rest,
        `${board.join('/')} ${JSON.stringify(options)}\n${fresh}\n\n${rest}`,
      );
  }
}
