// Size, goal and examples.
import type { Board, BoardInput, Goal } from '../api/index.ts';
import { byId, puzzle } from './page.ts';

const MAX_SIDE = 20;

const random = (side: number) => () => Slidewise.scramble({ rows: side, cols: side });

const EXAMPLES: [name: string, board: string | (() => Board), goal?: Goal][] = [
  ['2×3, a quick one', '4 1 2/5 0 3'],
  ['2×3, the hardest', '4 5 0/1 2 3'],
  ['2×3, unsolvable', '1 2 3/5 4 0'],
  ['3×3, the hardest', '8 6 7/2 5 4/3 0 1'],
  ['3×3, to a spiral', '2 8 3/1 6 4/7 0 5', 'spiral'],
  ['4×4, random', random(4)],
  // One of the 17 that need 80 moves (R. Korf and P. Schultze, 2005).
  ['4×4, the hardest', '0 12 9 13/15 11 10 14/3 7 2 5/4 8 6 1'],
  ['4×4, 14 and 15 swapped', '1 2 3 4/5 6 7 8/9 10 11 12/13 15 14 0'],
  ['5×5, random', random(5)],
  ['10×10, random', random(10)],
  ['20×20, random', random(20)],
];

const rows = byId<HTMLSelectElement>('rows');
const cols = byId<HTMLSelectElement>('cols');
const goalName = byId<HTMLSelectElement>('goal');
const goalText = byId<HTMLTextAreaElement>('goal-text');
const examples = byId<HTMLSelectElement>('examples');

/** A board of another size leaves a goal of one's own behind. */
export function setBoard(board: BoardInput, goal: Goal = puzzle.goal): void {
  puzzle.board = board;
  try {
    const { length, 0: row } = Slidewise.parseBoard(board);
    const fits =
      typeof goal === 'string' ||
      (goal.length === length && (goal as Board)[0].length === row.length);
    puzzle.goal = fits ? goal : null;
  } catch {
    // The element shows the cause.
  }
}

function resize(other: HTMLSelectElement): void {
  if (rows.value === '1' && cols.value === '1') other.value = '2';
  const goal = typeof puzzle.goal === 'string' ? puzzle.goal : 'blank-last';
  setBoard(Slidewise.scramble({ rows: Number(rows.value), cols: Number(cols.value), goal }), goal);
}

// The board is named too, or a seeded one would be dealt again for the new goal.
function setGoal(goal: Goal): void {
  Object.assign(puzzle, { board: puzzle.board, goal });
}

function setOwnGoal(goal: BoardInput): void {
  let problem = '';
  try {
    setGoal(Slidewise.goalBoard(Number(rows.value), Number(cols.value), goal));
  } catch (error) {
    problem = (error as Error).message;
  }
  byId('goal-error').textContent = problem;
}

export function showPickers(): void {
  const { board, goal } = puzzle;
  rows.value = `${board?.length ?? 2}`;
  cols.value = `${board?.[0].length ?? 3}`;
  goalName.value = typeof goal === 'string' ? goal : 'own';
  byId('own-goal').hidden = typeof goal === 'string';
  if (typeof goal === 'string' || document.activeElement === goalText) return;
  goalText.value = Slidewise.formatBoard(goal);
  byId('goal-error').textContent = '';
}

export function setUpPickers(): void {
  for (const select of [rows, cols]) {
    for (let side = 1; side <= MAX_SIDE; side++) select.add(new Option(`${side}`));
    select.onchange = () => resize(select === rows ? cols : rows);
  }
  goalName.onchange = () => {
    if (goalName.value === 'own') setOwnGoal(puzzle.goal);
    else setGoal(goalName.value);
  };
  goalText.oninput = () => setOwnGoal(goalText.value);
  byId('goal-from-board').onclick = () => puzzle.position && setOwnGoal(puzzle.position);

  for (const [name] of EXAMPLES) examples.add(new Option(name));
  examples.onchange = () => {
    const example = EXAMPLES[examples.selectedIndex - 1];
    if (!example) return;
    const [, board, goal = 'blank-last'] = example;
    setBoard(typeof board === 'string' ? board : board(), goal);
    examples.dataset.shown = `${puzzle.board}`;
  };
  // The choice stays while its board does, so that arrow keys can walk the list.
  puzzle.addEventListener('boardchange', ({ detail }) => {
    queueMicrotask(() => {
      if (examples.dataset.shown !== `${detail.board}`) examples.selectedIndex = 0;
    });
  });
}
