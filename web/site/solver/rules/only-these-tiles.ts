// "Only these tiles matter": the others all take one label, and so become alike.

import { byId, html } from '../../shared/dom.ts';
import { page, puzzle, update, watch } from '../store.ts';
import { goalRows } from './goal.ts';
import { ANY } from './in-force.ts';

const grid = byId('only-these-tiles');

/** What each tile said before some were dotted out. */
function fullNames(count: number): string[] {
  const { labels } = puzzle;
  const before = page.names;
  const fits =
    before.length === count && labels?.every((label, at) => [ANY, before[at]].includes(label));
  if (fits) return before;
  return Array.from({ length: count }, (_, at) =>
    labels && labels[at] !== ANY ? labels[at] : `${at + 1}`,
  );
}

/** Twins are picked together: with one dotted out, it could no longer stand in for the other. */
function applyTick({ target }: Event): void {
  const boxes = [...grid.querySelectorAll('input')];
  const names = fullNames(boxes.length);
  const nameOf = ({ value }: HTMLInputElement) => names[Number(value) - 1];
  const changed = target as HTMLInputElement;
  for (const box of boxes) if (nameOf(box) === nameOf(changed)) box.checked = changed.checked;
  const ticked = boxes.filter(({ checked }) => checked).map(nameOf);
  const labels = names.map((name) => (ticked.length && !ticked.includes(name) ? ANY : name));
  update({ names });
  puzzle.edit({ labels: labels.every((label, at) => label === `${at + 1}`) ? null : labels });
}

function show(): void {
  const rows = page.panel === 'rules' && goalRows();
  if (!rows) return;
  const { labels } = puzzle;
  const cols = rows[0].length;
  const tiles = rows.flat();
  const names = fullNames(tiles.length - 1);
  const wanted = JSON.stringify([cols, tiles, names]);
  // New boxes would take a keyboard user's focus away.
  if (wanted !== grid.dataset.drawn) {
    const boxOf = (tile: number) =>
      html('label', {}, html('input', { type: 'checkbox', value: `${tile}` }), names[tile - 1]);
    grid.replaceChildren(...tiles.map((tile) => (tile ? boxOf(tile) : html('span', {}))));
    grid.style.setProperty('--cols', `${cols}`);
  }
  grid.dataset.drawn = wanted;
  const isPartial = !!labels?.includes(ANY);
  for (const box of grid.querySelectorAll('input'))
    box.checked = isPartial && labels?.[Number(box.value) - 1] !== ANY;
}

export function setUpOnlyTheseTiles(): void {
  grid.onchange = applyTick;
  watch(show);
}
