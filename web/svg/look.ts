// How the tiles of one puzzle look: what each says, where it is at home, and which are marked.
import { describe } from '../api/errors.ts';
import { type Board, type Goal, goalBoard, PuzzleError } from '../api/index.ts';
import { type LabelList, readSpelt } from './labels.ts';

export type Colours = Record<'well' | 'tile' | 'home' | 'label' | 'highlight' | 'arrow', string>;

export interface Look {
  /** By tile. The blank's is not drawn. */
  labels: string[];
  /** In reading order. */
  goal: number[];
  highlight: number[];
  colours: Colours;
}

export function refuse(name: string, wanted: string, given: unknown): never {
  throw new PuzzleError('INVALID_OPTION', `${name} must be ${wanted}, not ${describe(given)}`);
}

function listOf(name: string, given: unknown): unknown[] {
  if (typeof given === 'string') return given.match(/[^\s,]+/g) ?? [];
  return Array.isArray(given) ? [...given] : refuse(name, 'an array or text', given);
}

export function labelsIn(given: unknown): LabelList {
  if (given === undefined || given === null) return undefined;
  return listOf('labels', given).map((label) =>
    typeof label === 'string' ? label : refuse('each label', 'text', label),
  );
}

export function checkLabelCount(labels: readonly string[], board: Board): void {
  const tiles = board.flat().length - 1;
  if (labels.length !== tiles)
    refuse('the number of labels', `${tiles}, one for each tile`, labels.length);
}

export function readLook(
  board: Board,
  given: { goal?: unknown; labels?: unknown; highlight?: unknown },
  colours: Colours,
): Look {
  const cols = board[0].length;
  const own = labelsIn(given.labels);
  const goal = readSpelt(given.goal, { labels: own, cols }, (goal: Goal) =>
    goalBoard(board.length, cols, goal),
  ).flat();
  const numbers = goal.map((_, tile) => `${tile}`);
  const last = goal.length - 1;
  const labels = own ?? numbers.slice(1);
  checkLabelCount(labels, board);
  const highlight = listOf('highlight', given.highlight ?? []).map((tile) =>
    numbers.includes(typeof tile === 'number' ? `${tile}` : (tile as string))
      ? Number(tile)
      : refuse('highlight', `tiles from 0 to ${last}`, tile),
  );
  return { labels: ['', ...labels], goal, highlight, colours };
}

/** Tiles with one label are at home in each other's places. */
export const isHome = ({ labels, goal }: Look, tile: number, cell: number): boolean =>
  goal[cell] > 0 && labels[tile] === labels[goal[cell]];
