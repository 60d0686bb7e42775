import type { Board } from '../../api/index.ts';
import { type LabelList, labelOf } from '../../api/text/labels.ts';
import { fitText, html, setVariables } from './dom.ts';
import { type Say, sayBoard } from './strings.ts';
import { clamp, placeOf } from './values.ts';

/** A small, still board. `moved` is a tile to mark, and `free` the blank's group. */
export function miniBoard(
  say: Say,
  board: Board,
  moved?: number,
  labels?: LabelList,
  free: readonly number[] = [],
): HTMLElement {
  const classOf = (tile: number) =>
    free.includes(tile) ? 'free' : !tile ? 'empty' : tile === moved ? 'moved' : '';
  const cells = board
    .flat()
    .map((tile) => html('span', { class: classOf(tile) }, tile ? labelOf(labels, tile) : ''));
  if (labels) cells.forEach(fitText);
  const node = html(
    'div',
    { class: 'mini', role: 'img', 'aria-label': sayBoard(say, board, labels, [free]) },
    ...cells,
  );
  node.classList.toggle(
    'three-digits',
    board.some((row) => Math.max(...row) > 99),
  );
  setVariables(node, { cols: board[0].length, most: Math.max(board.length, board[0].length) });
  return node;
}

/** At most `side` rows and columns of the board, around the blank of `centre`. */
export function cropped(board: Board, side: number, centre = board): Board {
  const { row, col } = placeOf(centre, 0);
  const around = <Item>(items: Item[], middle: number) => {
    const first = clamp(middle - (side >> 1), 0, items.length - side);
    return items.slice(first, first + side);
  };
  return around(board, row).map((cells) => around(cells, col));
}
