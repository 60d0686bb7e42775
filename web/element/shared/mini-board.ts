import type { Board } from '../../api/index.ts';
import { html, setVariables } from './dom.ts';
import { type Say, sayBoard } from './strings.ts';

/** A small, still board. `moved` is a tile to mark. */
export function miniBoard(say: Say, board: Board, moved?: number): HTMLElement {
  const cells = board
    .flat()
    .map((tile) =>
      html('span', { class: tile ? (tile === moved ? 'moved' : '') : 'empty' }, `${tile || ''}`),
    );
  const node = html(
    'div',
    { class: 'mini', role: 'img', 'aria-label': sayBoard(say, board) },
    ...cells,
  );
  setVariables(node, { cols: board[0].length, most: Math.max(board.length, board[0].length) });
  return node;
}
