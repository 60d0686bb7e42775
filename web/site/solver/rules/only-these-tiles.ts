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

/** The grid is one stop for Tab. */
function makeTabStop(stop: EventTarget | null): void {
  for (const box of boxes()) box.tabIndex = box === stop ? 0 : -1;
}

function moveFocus(event: KeyboardEvent): void {
  const cols = goalRows()?.[0].length ?? 0;
  const stride = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -cols, ArrowDown: cols }[event.key];
  if (!stride || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  const cells = [...grid.children].map((cell) => cell.querySelector('input'));
  const at = cells.indexOf(event.target as HTMLInputElement);
  // The blank's cell has no box, and is stepped over.
  (cells[at + stride] ?? cells[at + 2 * stride])?.focus();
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
    makeTabStop(boxes()[0]);
  }
  grid.dataset.drawn = wanted;
  const picked = pickedOf(page, boxes().map(tileOf));
  for (const box of boxes()) box.checked = picked.includes(tileOf(box));
}

export function setUpOnlyTheseTiles(): void {
  grid.onchange = pick;
  grid.onkeydown = moveFocus;
  grid.addEventListener('focusin', ({ target }) => makeTabStop(target));
  watch(show);
}
