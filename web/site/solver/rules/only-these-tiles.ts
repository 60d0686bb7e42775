// "Only these tiles matter": the goal as a grid of checkboxes.
import { byId, html } from '../../shared/dom.ts';
import { page, puzzle, update, watch } from '../store.ts';
import { alikeAfterPick, freeTilesIn, pickedOf } from './free-tiles.ts';
import { goalRows } from './goal.ts';

const grid = byId('only-these-tiles');

const boxes = () => [...grid.querySelectorAll('input')];
const tileOf = ({ value }: HTMLInputElement) => Number(value);

function pick({ target }: Event): void {
  const box = target as HTMLInputElement;
  const { checked } = box;
  const { alike } = page.puzzle;
  puzzle.edit({ alike: alikeAfterPick(page, boxes().map(tileOf), tileOf(box)) });
  if (!freeTilesIn(page.puzzle).length)
    update({ alikeBeforeAllPicked: checked ? alike : undefined });
}

function show(): void {
  const rows = page.panel === 'rules' && goalRows();
  if (!rows) return;
  const { labels } = puzzle;
  const wanted = JSON.stringify([rows, labels]);
  // New boxes would take a keyboard user's focus away.
  if (wanted !== grid.dataset.drawn) {
    const boxOf = (tile: number) =>
      html(
        'label',
        {},
        html('input', { type: 'checkbox', value: `${tile}` }),
        labels?.[tile - 1] ?? `${tile}`,
      );
    grid.replaceChildren(...rows.flat().map((tile) => (tile ? boxOf(tile) : html('span', {}))));
    grid.style.setProperty('--cols', `${rows[0].length}`);
  }
  grid.dataset.drawn = wanted;
  const picked = pickedOf(page, boxes().map(tileOf));
  for (const box of boxes()) box.checked = picked.includes(tileOf(box));
}

export function setUpOnlyTheseTiles(): void {
  grid.onchange = pick;
  watch(show);
}
