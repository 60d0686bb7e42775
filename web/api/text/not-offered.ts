// Walls, several blanks and a slot outside the grid get a message that says so, and not only that of a typo.
import { invalid, type Refusal } from '../grid.ts';
import type { Phrase } from '../phrases.ts';
import type { Cell } from './alphabets.ts';

const isTile = (cell: Cell): cell is number => typeof cell === 'number' && cell > 0;

/** A full grid and one more place: a cell at the end of a row, or in a row of its own among walls. */
export function hasSlot(rows: Cell[][]): boolean {
  const cells = rows.flat();
  const tiles = new Set(cells.filter(isTile));
  const isGrid = (part: Cell[][], extra: number) => {
    const widths = part.map(({ length }) => length).sort((a, b) => a - b);
    const [cols] = widths;
    return (
      part.length > 1 &&
      cols > 1 &&
      part.length * cols === tiles.size &&
      part.flat().length === tiles.size + extra
    );
  };
  const isSlotRow = (row: Cell[]) => row.length === 1 || !row.some(isTile);
  if (
    !cells.includes(0) ||
    cells.filter(isTile).length > tiles.size ||
    [...tiles].some((tile) => tile > tiles.size)
  )
    return false;
  return (
    (rows.length > 2 && isGrid(rows, 1)) ||
    (isSlotRow(rows[0]) && isGrid(rows.slice(1), 0)) ||
    (isSlotRow(rows[rows.length - 1]) && isGrid(rows.slice(0, -1), 0))
  );
}

/** A wall is a second blank, or one foreign mark in several cells. */
function hasWalls({ details: { tile, text } }: Refusal, cells: Cell[]): boolean {
  return tile === 0 || (text?.length === 1 && cells.indexOf(text) < cells.lastIndexOf(text));
}

/** The refusal, with what the rows may have been meant as. */
export function withOtherPuzzleNamed(refusal: Refusal, isSlot: boolean, cells: Cell[]): Refusal {
  const key = isSlot ? 'errorSlot' : hasWalls(refusal, cells) && 'errorNotOffered';
  return key ? invalid([key, { message: refusal.phrase as Phrase }], refusal.details) : refusal;
}
