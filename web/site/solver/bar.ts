// The bar above the board: the tabs, the two folds, the examples and the size.

import type { PuzzleEdit } from '../../element/index.ts';
import { waitForChoices } from '../../element/shared/menus.ts';
import { byId } from '../shared/dom.ts';
import { setUpSizeMenus } from '../shared/size-menus.ts';
import { EXAMPLES } from './examples.ts';
import { notify } from './notice.ts';
import { isAnswerHidden, type Page } from './page.ts';
import { rulesInForce } from './rules/in-force.ts';
import { chooseView, page, puzzle, search, update, watch } from './store.ts';

const PANELS = ['ways-in', 'rules'] as const;

const tabs = [...byId('views').querySelectorAll('input')];
const examples = byId<HTMLSelectElement>('examples');

/** Folds a panel away, and takes the focus out of it. */
export function foldAway(panel: Page['panel']): void {
  if (!panel || page.panel !== panel) return;
  if (byId(panel).contains(document.activeElement)) byId(`open-${panel}`).focus();
  update({ panel: null });
}

/** Puts an example or a screenshot in the place of the whole puzzle. */
export function replacePuzzle(change: PuzzleEdit): void {
  const temporary = page.puzzle.temporary ?? '';
  const hadOwn = rulesInForce(page).some(([, off]) => !temporary.includes(Object.keys(off)[0]));
  puzzle.edit(change, { replace: true });
  foldAway('ways-in');
  if (hadOwn) notify('This puzzle has its own rules. Undo brings back the last one, with yours.');
}

function show(): void {
  const { isSearch, panel } = page;
  const { mode, theme, canUndo, canRedo } = puzzle;
  puzzle.hidden = isSearch;
  search.hidden = byId('search-actions').hidden = !isSearch;
  for (const tab of tabs) tab.checked = tab.value === (isSearch ? 'search' : mode);
  // A search would give the answer away.
  byId('search-tab').hidden = isAnswerHidden(page) && !isSearch;
  document.documentElement.dataset.theme = theme;
  for (const name of PANELS) {
    byId(name).classList.toggle('open', name === panel);
    byId(`open-${name}`).ariaExpanded = `${name === panel}`;
  }
  // The search shows neither moves nor taps, so it must not take them back.
  byId('undo').ariaDisabled = `${!canUndo || !!(page.puzzle.moves ?? page.puzzle.entry)}`;
  byId('redo').ariaDisabled = `${!canRedo}`;
}

export function setUpBar(): void {
  waitForChoices(document.body);
  for (const tab of tabs) tab.onchange = () => chooseView(tab.value);
  for (const name of PANELS) {
    byId(`open-${name}`).onclick = () => update({ panel: page.panel === name ? null : name });
    byId(name).onkeydown = ({ key, defaultPrevented }) => {
      if (key === 'Escape' && !defaultPrevented) foldAway(name);
    };
  }
  for (const action of ['shuffle', 'undo', 'redo'] as const) {
    const button = byId(action);
    button.onclick = () => button.ariaDisabled === 'true' || puzzle[action]();
  }
  watch(setUpSizeMenus(puzzle));
  for (const name of Object.keys(EXAMPLES)) examples.add(new Option(name));
  examples.onchange = () => {
    const example = EXAMPLES[examples.value];
    examples.selectedIndex = 0;
    if (example) replacePuzzle(example);
  };
  watch(show);
}
