// The solver page. The puzzle element holds the board; the search view and the link follow it.
import { setUpFiles } from './files.ts';
import { applyLink, type Link, puzzleAttributes, readLink, writeLink } from './link.ts';
import { byId, notify, puzzle, search } from './page.ts';
import { setUpPickers, showPickers } from './pickers.ts';
import { setUpSharing } from './share.ts';

const tabs = [...byId('views').querySelectorAll('input')];
let opening = false;

function currentLink(): Link {
  const { board, goal, mode, theme } = puzzle;
  const isSearch = !search.hidden;
  const attributes = board ? puzzleAttributes(board, goal) : {};
  if (!isSearch && mode !== 'solve') attributes.mode = mode;
  if (isSearch && search.algorithm !== 'bfs') {
    attributes.algorithm = search.algorithm;
    attributes.heuristic = search.heuristic;
  }
  if (theme !== 'auto') attributes.theme = theme;
  return { isSearch, attributes };
}

function saveLink(): void {
  notify('');
  if (!puzzle.board) return;
  try {
    history.replaceState(null, '', writeLink(currentLink()));
  } catch {
    // A sandbox or a rate limit may refuse; "Copy link" still works.
  }
}

function showView(isSearch: boolean): void {
  puzzle.hidden = byId('open-picture').hidden = isSearch;
  search.hidden = byId('shuffle').hidden = !isSearch;
  const view = isSearch ? 'search' : puzzle.mode;
  for (const tab of tabs) tab.checked = tab.value === view;
}

function chooseView(view: string): void {
  if (view === 'solve' || view === 'play') puzzle.mode = view;
  showView(view === 'search');
  saveLink();
}

function openLink(): void {
  const { isSearch, attributes } = readLink(location.hash);
  opening = true;
  applyLink(puzzle, attributes);
  const board =
    puzzle.board && !attributes.board ? puzzleAttributes(puzzle.board, puzzle.goal) : {};
  applyLink(search, { ...attributes, ...board });
  opening = false;
  document.documentElement.dataset.theme = puzzle.theme;
  showView(isSearch);
  showPickers();
}

setUpPickers();
setUpSharing(currentLink);
setUpFiles(() => puzzle.hidden && chooseView('solve'));
openLink();

addEventListener('hashchange', openLink);
for (const tab of tabs) tab.onchange = () => chooseView(tab.value);
byId('shuffle').onclick = () => puzzle.shuffle();
search.shadowRoot?.addEventListener('change', saveLink);
puzzle.addEventListener('boardchange', ({ detail }) => {
  if (opening) return;
  search.board = detail.board;
  search.goal = puzzle.goal;
  showPickers();
  saveLink();
});
