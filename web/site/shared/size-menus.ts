// The menus `#rows` and `#cols`, which deal a board of another size.
import type { SlidingPuzzleElement } from '../../element/index.ts';
import { showChoice } from '../../element/shared/menus.ts';
import { byId } from './dom.ts';

/** Returns a function that sets the menus to the puzzle's size. */
export function setUpSizeMenus(puzzle: SlidingPuzzleElement): () => void {
  const rows = byId<HTMLSelectElement>('rows');
  const cols = byId<HTMLSelectElement>('cols');
  for (const [select, other] of [
    [rows, cols],
    [cols, rows],
  ]) {
    for (let side = 1; side <= puzzle.maxSide; side++) select.add(new Option(`${side}`));
    select.onchange = () => {
      if (rows.value === '1' && cols.value === '1') other.value = '2';
      puzzle.edit({ size: `${rows.value}x${cols.value}` });
    };
  }
  return () => {
    const { board } = puzzle;
    showChoice(rows, `${board?.length ?? 2}`);
    showChoice(cols, `${board?.[0].length ?? 3}`);
  };
}
