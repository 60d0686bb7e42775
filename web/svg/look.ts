// How the tiles of one puzzle look: what each says, where it is at home, and which are marked.
import { badOption } from '../api/errors.ts';
import { type Alike, type Board, goalBoard } from '../api/index.ts';
import { checkLabelCount, labelsIn, listOf } from '../api/text/labels.ts';
import { alikeOf, isHomeOf, kindsOf, readAlike } from './alike.ts';
import { readSpeltGoal } from './labels.ts';

export type Colours = Record<
  'well' | 'tile' | 'home' | 'label' | 'highlight' | 'arrow' | 'muted',
  string
>;

export interface Look {
  /** By tile. The blank's is not drawn. */
  labels: string[];
  /** In reading order. */
  goal: number[];
  /** With what equal labels say. */
  alike?: Alike;
  /** By tile: the least of those that it is alike with. */
  kinds: number[];
  highlight: number[];
  colours: Colours;
}

export function readLook(
  board: Board,
  given: { goal?: unknown; labels?: unknown; alike?: unknown; highlight?: unknown },
  colours: Colours,
): Look {
  const cols = board[0].length;
  const own = labelsIn(given.labels);
  const goal = readSpeltGoal(given.goal, { labels: own, cols }, (goal) =>
    goalBoard(board.length, cols, goal),
  ).flat();
  const numbers = goal.map((_, tile) => `${tile}`);
  const last = goal.length - 1;
  const labels = own ?? numbers.slice(1);
  checkLabelCount(labels, goal.length);
  const highlight = listOf('highlight', given.highlight ?? []).map((tile) => {
    if (numbers.includes(typeof tile === 'number' ? `${tile}` : (tile as string)))
      return Number(tile);
    throw badOption('highlight', `tiles from 0 to ${last}`, tile);
  });
  const alike = alikeOf(own, readAlike(given.alike, board.length, cols));
  const kinds = kindsOf(goal.length, alike);
  return { labels: ['', ...labels], goal, alike, kinds, highlight, colours };
}

export const isHome = ({ kinds, goal }: Look, tile: number, cell: number): boolean =>
  isHomeOf(kinds, tile, goal[cell]);
