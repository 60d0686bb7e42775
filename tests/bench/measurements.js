// Each of these runs in a process of its own: node measurements.js NAME BUILD, with JSON on
// standard input.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { permutations } from '../support/boards.js';
import { assertSolves, blankLast, rowsOf } from '../support/oracle.js';
import { assertReaches } from '../support/variants.js';

const load = () => import(pathToFileURL(process.argv[3]));
const peakMegabytes = () => (process.resourceUsage().maxRSS * 1024) / 1e6;

/** Milliseconds a board, after a round to warm up, over at least half a second. */
function warmTime(boards, solve) {
  let sum = 0;
  for (const board of boards) sum += solve(board);
  const began = performance.now();
  let rounds = 0;
  for (; performance.now() - began < 500; rounds++) {
    let again = 0;
    for (const board of boards) again += solve(board);
    assert.equal(again, sum);
  }
  return { time: (performance.now() - began) / rounds / boards.length, sum };
}

function textbookBfs(board) {
  const beside = [
    [1, 3],
    [0, 2, 4],
    [1, 5],
    [0, 4],
    [1, 3, 5],
    [2, 4],
  ];
  const queue = [[board.flat().join(''), 0]];
  const visited = new Set([queue[0][0]]);
  for (const [state, depth] of queue) {
    if (state === '123450') return depth;
    const blank = state.indexOf('0');
    for (const cell of beside[blank]) {
      const tiles = state.split('');
      [tiles[blank], tiles[cell]] = [tiles[cell], '0'];
      const next = tiles.join('');
      if (visited.has(next)) continue;
      visited.add(next);
      queue.push([next, depth + 1]);
    }
  }
  return -1;
}

function checked(cases, solutions, began) {
  const [time, megabytes] = [performance.now() - began, peakMegabytes()];
  for (const [at, solution] of solutions.entries()) {
    const { board, minimum = solution.length } = cases[at];
    if (solution.metric || solution.alike)
      assertReaches(solution, board, blankLast(board.length, board[0].length), solution);
    else if (minimum >= 0) assertSolves(solution, board, solution.goal);
    assert.ok(solution.lowerBound <= minimum && minimum <= solution.length);
  }
  const results = solutions.map(({ length, lowerBound, optimal, moves, stats }) => ({
    runs: moves.filter((move, at) => move.direction !== moves[at - 1]?.direction).length,
    length,
    lowerBound,
    optimal,
    ...stats,
  }));
  return { time, megabytes, results };
}

const MEASUREMENTS = {
  async warm2x3() {
    const { slidingPuzzle } = await load();
    const boards = [...permutations([0, 1, 2, 3, 4, 5])].map((tiles) => rowsOf(tiles, 3));
    const [ours, baseline] = [warmTime(boards, slidingPuzzle), warmTime(boards, textbookBfs)];
    assert.equal(ours.sum, baseline.sum);
    return [ours.time, baseline.time];
  },

  async warm3x3(boards) {
    const { solveSync } = await load();
    const { Grid, Solver } = (await import('sliding-puzzle-solver')).default;
    const goal = [1, 2, 3, 4, 5, 6, 7, 8, Grid.EMPTY_TILE_CONTENT];
    const baseline = (board) => {
      const tiles = board.flat().map((tile) => tile || Grid.EMPTY_TILE_CONTENT);
      return new Solver(new Grid(tiles, board.flat().indexOf(0), goal)).solve().length;
    };
    const theirs = warmTime(boards, baseline);
    assert.ok(theirs.sum > boards.length);
    return [warmTime(boards, (board) => solveSync(board).length).time, theirs.time];
  },

  async warm(boards) {
    const { slidingPuzzle } = await load();
    return warmTime(boards, slidingPuzzle).time;
  },

  /** From the import to the last answer, with the checking left out. */
  async cases({ cases, options }) {
    const began = performance.now();
    const { solveSync } = await load();
    const solutions = cases.map(({ board, goal }) => solveSync(board, { goal, ...options }));
    return checked(cases, solutions, began);
  },

  /** Whether a review proves every split of the game that the method plays. */
  async splits({ board, method, timeLimit }) {
    const { review, solveSync } = await load();
    const { moves } = solveSync(board, { method });
    const { splits } = await review(board, moves, { method, timeLimit });
    return splits.every(({ minimum }) => minimum !== null);
  },

  async calls({ boards, atOnce }) {
    const began = performance.now();
    const { solve } = await load();
    const pending = [];
    for (const board of boards) pending.push(atOnce ? solve(board) : await solve(board));
    return checked(
      boards.map((board) => ({ board })),
      await Promise.all(pending),
      began,
    );
  },

  /** The mean of two, after one that builds the tables. */
  async warmProof({ board, workers }) {
    const { solve } = await load();
    const prove = async () =>
      assert.ok((await solve(board, { workers, timeLimit: Infinity })).optimal);
    await prove();
    const began = performance.now();
    await prove();
    await prove();
    return (performance.now() - began) / 2;
  },

  /** The module's default export is `async () => (board, goal) => minimum`. */
  async peer({ cases, module }) {
    const began = performance.now();
    const solve = await (await import(pathToFileURL(module))).default();
    const lengths = [];
    for (const { board, goal = 'blank-last' } of cases) lengths.push(await solve(board, goal));
    return { time: performance.now() - began, lengths };
  },

  /** The caller's view of searches that build the largest default tables, and of aborting them. */
  async responsiveness(boards) {
    const { solve } = await load();
    let [last, stall, abort] = [performance.now(), 0, 0];
    const timer = setInterval(() => {
      stall = Math.max(stall, performance.now() - last);
      last = performance.now();
    }, 1);
    for (const board of boards) {
      for (const wait of [30, 300, 1000, 8000]) {
        const controller = new AbortController();
        const result = solve(board, { signal: controller.signal, timeLimit: Infinity });
        await new Promise((resolve) => setTimeout(resolve, wait));
        const began = performance.now();
        controller.abort();
        await result.catch(({ name }) => assert.equal(name, 'AbortError'));
        abort = Math.max(abort, performance.now() - began);
      }
    }
    clearInterval(timer);
    return { stall, abort };
  },

  responsivenessWithoutWorker(boards) {
    process.getBuiltinModule = undefined;
    return MEASUREMENTS.responsiveness(boards);
  },
};

console.log(
  JSON.stringify(await MEASUREMENTS[process.argv[2]](JSON.parse(readFileSync(0, 'utf8')))),
);
