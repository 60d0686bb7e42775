// From the numbers that were read to a puzzle, and what stands between that and its moves.
import type { Draft, GoalChoice } from './draft.ts';
import type { NumberReading } from './messages.ts';
import { goalOf, isOnRim, type Puzzle, rowsOf } from './puzzle.ts';
import { cheapest, upTo } from './read/numbers.ts';
import { type Numbering, numberingOf } from './read/numerals/numbering.ts';

/** Why a board whose numerals are all clear may still not be the puzzle that is meant. */
export type Caution = 'full' | 'rival' | 'solved' | 'odd goal' | 'unsolvable';

export interface Numbered extends Numbering {
  /** The cell whose tile leaves for a slot outside the grid. */
  parked: number | null;
  /** The number that the game skips, whose cell is the blank's. Else the goal is a choice. */
  skipped: number | null;
  goal: GoalChoice;
  /** Null while no cell is empty and no tile is parked. */
  puzzle: Puzzle | null;
  caution: Caution | null;
}

/** Of the tiles 1, 2, ... in rising order, with the blank at a cell. */
const risingAround = (home: number, count: number) =>
  upTo(count).map((cell) => (cell === home ? 0 : cell + +(cell < home)));

function likelyGoal(tiles: number[], cols: number): GoalChoice {
  const atHome = (home: number) =>
    risingAround(home, tiles.length).filter((tile, cell) => tile === tiles[cell]).length;
  const [here, last] = [tiles.indexOf(0), tiles.length - 1];
  // Some toys keep the blank elsewhere. It shows when one is nearly finished.
  if (atHome(here) > Math.max(0.7 * tiles.length, atHome(last) + cols))
    return here ? 'blank-here' : 'blank-first';
  const goals = ['blank-last', 'blank-first'] as const;
  return goals.find((goal) => Slidewise.isSolvable(rowsOf(tiles, cols), { goal })) ?? goals[0];
}

/** A parked tile can only come back to the cell that it left, so that must be its own. */
export const canPark = ({ rows, cols }: Draft, numbers: number[], cell: number): boolean =>
  numbers[cell] === cell + 1 && isOnRim({ rows, cols }, cell);

export function numberedOf(draft: Draft, { evidence, plainest }: NumberReading): Numbered {
  const { cols, empty } = draft;
  const numbering = numberingOf(evidence, plainest, draft.told);
  const { numbers } = numbering;
  const isFull = !numbers.includes(0);
  const parked = isFull && empty !== null && canPark(draft, numbers, empty) ? empty : null;
  if (isFull && parked === null)
    return {
      ...numbering,
      parked,
      skipped: null,
      goal: 'blank-last',
      puzzle: null,
      caution: 'full',
    };
  const count = numbers.length;
  const shown = numbers.map((number, cell) => (cell === parked ? 0 : number));
  const missing = upTo(count).find((cell) => !shown.includes(cell + 1)) as number;
  const skipped = missing < count - 1 || isFull ? missing + 1 : null;
  const tiles = shown.map((number) => number - +(number > missing));
  const goal = skipped ? 'blank-last' : (draft.goal ?? likelyGoal(tiles, cols));
  const home = skipped ? missing : goal === 'blank-here' ? tiles.indexOf(0) : null;
  const puzzle: Puzzle = {
    board: rowsOf(tiles, cols),
    goal:
      goal !== 'blank-here' && home === null
        ? goal
        : goalOf(risingAround(home as number, count), cols),
    // Tiles count without a gap, so only labels can show those after it as the game does.
    labels:
      missing < count - 1
        ? upTo(count)
            .toSpliced(missing, 1)
            .map((cell) => `${cell + 1}`)
        : null,
  };
  const cautions: [Caution, boolean][] = [
    ['rival', draft.hasRival],
    // A game that shuffles blindly deals half of its boards so that they only reach blank first.
    ['odd goal', goal !== 'blank-last' && !draft.goal],
    ['solved', Slidewise.isSolved(puzzle.board, { goal: puzzle.goal })],
    ['unsolvable', !Slidewise.isSolvable(puzzle.board, { goal: puzzle.goal })],
  ];
  const caution = cautions.find(([, holds]) => holds)?.[0] ?? null;
  return { ...numbering, parked, skipped, goal, puzzle, caution };
}

export const isSure = ({ doubtful, caution }: Numbered): boolean => !doubtful.length && !caution;

/** The tile to check first where none is in doubt. */
export const leastClear = (
  { told }: Draft,
  { evidence }: NumberReading,
  numbers: number[],
): number =>
  cheapest(upTo(numbers.length), (cell) =>
    cell in told || !numbers[cell] ? 2 : evidence[cell][numbers[cell]],
  );
