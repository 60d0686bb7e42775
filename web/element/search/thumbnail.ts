// Boards in little room. A large one shows only the cells around its blank, so that they are legible.
import type { Board } from '../../api/index.ts';
import { html } from '../shared/dom.ts';
import { cropped, miniBoard } from '../shared/mini-board.ts';
import type { Say } from '../shared/strings.ts';
import { shapeOf } from '../shared/values.ts';

const MAX_WHOLE_SIDE = 4;
const CROPPED_SIDE = 3;

export const isCropped = (board: Board): boolean => Math.max(...shapeOf(board)) > MAX_WHOLE_SIDE;

/** `from` is the board that it came from by sliding `moved`. */
export function thumbnail(say: Say, board: Board, from?: Board, moved?: number): HTMLElement {
  if (!isCropped(board)) return miniBoard(say, board, moved);
  const node = miniBoard(say, cropped(board, CROPPED_SIDE, from), moved);
  node.classList.add('cropped');
  return node;
}

export const captioned = (kind: string, board: HTMLElement, caption: string): HTMLElement =>
  html('figure', { class: kind }, board, html('figcaption', { class: 'note' }, caption));
