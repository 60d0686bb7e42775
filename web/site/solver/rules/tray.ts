// A puzzle that is typed as it looks when finished, in letters, words or numbers with twins.
import type { Board } from '../../../api/index.ts';
import type { PuzzleEdit } from '../../../element/index.ts';
import { puzzle } from '../elements.ts';

const BLANKS = [...'_0.*-?#□'];

export interface Tray {
  labels: string[];
  goal: Board;
}

/** An element of its own reads the text, so that a failure leaves the page's alone. */
function boardIn(text: string, labels: string[]): Board {
  const reader = document.createElement('sliding-puzzle');
  reader.edit({ labels, board: text });
  return reader.board as Board;
}

/** Throws the element's error where the text is no puzzle. */
export function readTray(text: string): Tray {
  const words = text.match(/[^\s,/]+/g) ?? [];
  const letters = [...new Intl.Segmenter().segment(words.join(' '))]
    .map(({ segment }) => segment)
    .filter((letter) => letter !== ' ');
  const rows = text.trim().split(/[/\n]/);
  const isSpaced = rows.length > 1 && rows.every((row) => /[^\s,][\s,]+[^\s,]/.test(row));
  const errors: unknown[] = [];
  for (const cells of isSpaced ? [words] : [letters, words]) {
    const labels = cells.filter((cell) => !BLANKS.includes(cell));
    try {
      const goal = boardIn(text, labels);
      if (goal.length > 1 && goal[0].length > 1) return { labels, goal };
      errors.push(new Error('write two rows or more, with / between them'));
    } catch (error) {
      errors.push(error);
    }
  }
  throw errors[0];
}

/** The board is what waits in the puzzle's text box, or the one on show, or else a scramble. */
export function useTray({ labels, goal }: Tray): void {
  const sizeOf = (board: Board) => `${board.length}x${board[0].length}`;
  const { board, state } = puzzle;
  let start: PuzzleEdit = board && sizeOf(board) === sizeOf(goal) ? {} : { size: sizeOf(goal) };
  try {
    const typed = state.text && boardIn(state.text, labels);
    if (typed && sizeOf(typed) === sizeOf(goal)) start = { board: typed };
  } catch {
    // That text is not in these labels.
  }
  puzzle.edit({ ...start, labels, goal: goal.flat().at(-1) ? goal : 'blank-last' });
}

export function writeTray(board: Board, labels: string[]): string {
  const blank = BLANKS.find((mark) => !labels.includes(mark));
  const rows = board.map((row) => row.map((tile) => labels[tile - 1] ?? blank).join(' '));
  return rows.join(labels.join().includes('/') ? '\n' : '/') + (rows[1] ? '' : '/');
}
