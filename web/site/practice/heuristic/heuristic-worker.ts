// Checks the reader's `heuristic` on every 3x3 board, and then runs A* with it.
// The sandbox can fetch nothing, so the package is bundled in.
import {
  applyMoves,
  type Board,
  checkHeuristic,
  goalBoard,
  solveSync,
} from '../../../api/index.ts';
import { type Harness, now, serve } from '../run/harness.ts';

const REFUSED = Symbol();
/** A message for every call would cost more than the calls, and most loops stick early. */
const ANNOUNCED_CALLS = 1000;
const HEARTBEAT_MS = 50;

/** The reader's function, with its progress and its first fault reported. */
function watched({ call, report }: Harness<Board[]>): (board: Board, goal: Board) => number {
  let calls = 0;
  let lastReport = 0;
  return (board, goal) => {
    const isAnnounced = calls < ANNOUNCED_CALLS;
    if (calls <= ANNOUNCED_CALLS || now() - lastReport > HEARTBEAT_MS) {
      report({ kind: 'progress', calls, tiles: isAnnounced && board.flat() });
      lastReport = now();
    }
    calls++;
    const { outcome, modified } = call(board, goal);
    if (Number.isFinite(outcome.value) && outcome.value >= 0 && !modified) return outcome.value;
    report({ kind: 'fault', tiles: board.flat(), outcome, modified });
    throw REFUSED;
  };
}

function examine(harness: Harness<Board[]>): void {
  const estimate = watched(harness);
  const goal = goalBoard(3, 3);
  const estimated = (board: Board) => ({ tiles: board.flat(), estimate: estimate(board, goal) });
  const { overestimate, jump } = checkHeuristic(estimate, { rows: 3, cols: 3 });
  harness.report({
    kind: 'checked',
    overestimate: overestimate && { ...overestimate, tiles: overestimate.board.flat() },
    from: jump && estimated(jump.board),
    to: jump && estimated(applyMoves(jump.board, [jump.move])),
  });
  for (const board of harness.input) {
    const options = { algorithm: 'astar', heuristic: estimate, timeLimit: Infinity } as const;
    const { length, stats } = solveSync(board, options);
    harness.report({ kind: 'searched', length, expanded: stats.expanded });
  }
}

serve<Board[]>(['heuristic'], (harness) => {
  try {
    examine(harness);
  } catch (error) {
    if (error !== REFUSED) throw error;
  }
});
