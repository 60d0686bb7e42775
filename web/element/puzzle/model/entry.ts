// A board that is being tapped in, one cell after another.

import { badOption } from '../../../api/errors.ts';
import { nameOfTile } from '../../../api/phrases.ts';
import { mistake } from '../../shared/mistakes.ts';

export interface Entry {
  /** In reading order; null for a cell that is still open. */
  readonly tiles: readonly (number | null)[];
  /** The cell that the next tile goes to. */
  readonly cell: number;
  /** The beginning of a number that is being typed. */
  readonly digits: string;
}

const OPEN = '_';

function entryOf(tiles: Entry['tiles'], from = 0): Entry {
  const next = tiles.indexOf(null, from);
  return { tiles, cell: next < 0 ? tiles.indexOf(null) : next, digits: '' };
}

export const emptyEntry = (cells: number): Entry => entryOf(Array(cells).fill(null));
export const isEmpty = ({ tiles }: Entry): boolean => tiles.every((tile) => tile === null);

/** A tile that is placed already can only be used to correct another, and they change places. */
export function canPlace({ tiles, cell }: Entry, tile: number): boolean {
  return tile < tiles.length && (tiles[cell] !== null || !tiles.includes(tile));
}

export function placed(entry: Entry, tile: number): Entry {
  const { tiles, cell } = entry;
  if (!canPlace(entry, tile)) {
    const problem = tiles.includes(tile) ? 'errorPlaced' : 'errorNoSuchTile';
    throw mistake('INVALID_BOARD', [problem, { tile: nameOfTile(tile) }]);
  }
  const next = tiles.map((other, at) =>
    at === cell ? tile : other === tile ? tiles[cell] : other,
  );
  return entryOf(next, cell);
}

/** Opens the chosen cell, or else the nearest full one before it. */
export function erased(entry: Entry): Entry {
  const isFull = (tile: number | null) => tile !== null;
  const before = entry.tiles.slice(0, entry.cell + 1).findLastIndex(isFull);
  const cell = before < 0 ? entry.tiles.findLastIndex(isFull) : before;
  return cell < 0 ? entry : entryOf(entry.tiles.with(cell, null), cell);
}

/** The whole board as a flat list, once no choice is left. */
export function completed({ tiles }: Entry): number[] | null {
  const missing = [...tiles.keys()].filter((tile) => !tiles.includes(tile));
  return missing.length > 1 ? null : tiles.map((tile) => tile ?? missing[0]);
}

/** Whether some tile's number is these digits and more. */
export function mayGoOn({ tiles }: Entry, digits: string): boolean {
  return Number(digits) > 0 && Number(`${digits}0`) < tiles.length;
}

export const writeEntry = ({ tiles }: Entry): string => tiles.map((tile) => tile ?? OPEN).join(' ');

export function readEntry(given: unknown, cells: number): Entry {
  const words = String(given).split(/[ ,]/, cells + 1);
  const tiles = words.map((word) =>
    word === OPEN ? null : /^\d+$/.test(word) ? Number(word) : cells,
  );
  const isGood = tiles.every(
    (tile, cell) => tile === null || (tile < cells && tiles.indexOf(tile) === cell),
  );
  const entry = entryOf(tiles);
  if (isGood && tiles.length === cells && !completed(entry)) return entry;
  throw badOption(
    'entry',
    `${cells} cells, some of them ${OPEN} and the rest different tiles`,
    given,
  );
}
