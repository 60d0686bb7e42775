// Where the element's board comes from: its settings, or the reader's edits, which can be undone.
import {
  type Board,
  type BoardInput,
  type Goal,
  parseBoard,
  scramble,
} from '../../../api/index.ts';
import {
  DEFAULT_BOARD,
  isNamed,
  type Puzzle,
  readPuzzle,
  readSize,
} from '../../shared/settings.ts';

const MAX_UNDO = 200;

export interface Given {
  board: unknown;
  goal: unknown;
  size: string | null;
  seed: string | null;
}

/** A scramble where there is no board; with nothing at all, the example. */
export function puzzleFrom({ board, goal, size, seed }: Given): Puzzle {
  if (board !== null) return readPuzzle(board, goal);
  const ownGoal = goal === null || isNamed(goal) || size ? null : parseBoard(goal as BoardInput);
  if (!size && !seed && !ownGoal) return readPuzzle(DEFAULT_BOARD, goal);
  const [rows, cols] = ownGoal ? [ownGoal.length, ownGoal[0].length] : readSize(size ?? '2x3');
  return readPuzzle(
    scramble({ rows, cols, goal: (goal ?? undefined) as Goal, seed: seed ?? undefined }),
    goal,
  );
}

/** A goal of the reader's own stays for as long as the size does. */
export function withBoard(given: BoardInput, goal: Goal): Puzzle {
  const board = parseBoard(given);
  const rows = goal as Board;
  const fits =
    isNamed(goal) || (rows.length === board.length && rows[0].length === board[0].length);
  return readPuzzle(board, fits ? goal : null);
}

export function shuffled({ board, goal }: Puzzle): Puzzle {
  return { board: scramble({ rows: board.length, cols: board[0].length, goal }), goal };
}

export function withSwap(board: Board, a: number, b: number): Board {
  return board.map((row) => row.map((tile) => (tile === a ? b : tile === b ? a : tile)));
}

export class History {
  readonly #puzzles: Puzzle[] = [];
  #typing = false;

  get canUndo(): boolean {
    return this.#puzzles.length > 0;
  }

  /** A stretch of typing passes through many boards, and is undone as one. */
  leave(puzzle: Puzzle, typing: boolean): void {
    if (!typing || !this.#typing) this.#puzzles.push(puzzle);
    if (this.#puzzles.length > MAX_UNDO) this.#puzzles.shift();
    this.#typing = typing;
  }

  endTyping(): void {
    this.#typing = false;
  }

  back(): Puzzle | undefined {
    this.#typing = false;
    return this.#puzzles.pop();
  }
}
