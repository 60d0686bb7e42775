// The three tabs. The puzzle element holds the board, and the search follows it.
import type { PuzzleState } from '../../element/index.ts';
import { byId } from '../shared/dom.ts';
import { type Link, puzzleLink, searchLink } from '../shared/link.ts';
import { puzzle, search } from './elements.ts';

/** Everything that the two elements hold. */
export interface Views {
  isSearch: boolean;
  puzzle: PuzzleState;
  search: PuzzleState;
}

const tabs = [...byId('views').querySelectorAll('input')];
const problemOf = ({ board, goal }: PuzzleState) => `${board} ${goal}`;

/** Where the search of each board was left, for Undo. */
const searches = new Map<string, PuzzleState>();

export const currentViews = (): Views => ({
  isSearch: !search.hidden,
  puzzle: puzzle.state,
  search: search.state,
});

export function currentLink(): ReturnType<typeof puzzleLink> {
  if (search.hidden) return puzzleLink(puzzle.state, puzzle.solution?.optimal ?? true);
  // The search ignores these, but without them the other tabs would hold another puzzle.
  const { labels, metric } = puzzle.state;
  return searchLink({ ...search.state, labels, metric });
}

function showHistory(): void {
  // The search shows neither moves nor taps, so it must not take them back.
  const { moves, entry } = puzzle.state;
  byId('undo').ariaDisabled = `${!puzzle.canUndo || !!(moves ?? entry)}`;
  byId('redo').ariaDisabled = `${!puzzle.canRedo}`;
}

function show(isSearch: boolean): void {
  puzzle.hidden = byId('picture-actions').hidden = isSearch;
  search.hidden = byId('search-actions').hidden = !isSearch;
  const view = isSearch ? 'search' : puzzle.mode;
  for (const tab of tabs) tab.checked = tab.value === view;
  document.documentElement.dataset.theme = puzzle.theme;
  showHistory();
}

/** A link's step is for the view that it names, and a puzzle's controls are not the search's. */
export function viewsOf({ isSearch, state }: Link): Views {
  const atStart = { ...state, step: undefined };
  return {
    isSearch,
    puzzle: isSearch ? atStart : state,
    search: isSearch ? state : { ...atStart, controls: undefined },
  };
}

export function openViews(views: Views): void {
  puzzle.state = views.puzzle;
  // A board that is dealt by chance is dealt once.
  search.state = { ...views.search, board: views.search.board ?? puzzle.state.board };
  show(views.isSearch);
}

export function chooseView(view: string): void {
  if (view === 'solve' || view === 'play') puzzle.mode = view;
  show(view === 'search');
  byId('stage').dispatchEvent(new Event('viewchange', { bubbles: true }));
}

function followPuzzle(): void {
  const [left, wanted] = [search.state, puzzle.state];
  if (problemOf(left) === problemOf(wanted)) return;
  searches.set(problemOf(left), left);
  const known = searches.get(problemOf(wanted));
  Object.assign(search, known ? { state: known } : { board: wanted.board, goal: wanted.goal });
}

/** A board that is typed into the search goes to the puzzle, where Undo can take it back. */
function followTyping(): void {
  let typing: 'start' | 'continue' = 'start';
  // The focus moving within the element is not heard out here.
  const begin = () => {
    typing = 'start';
  };
  search.addEventListener('focusin', begin);
  search.addEventListener('pointerdown', begin);
  search.addEventListener('keydown', ({ key }) => key === 'Tab' && begin());
  search.addEventListener('beforeinput', () => {
    searches.set(problemOf(search.state), { ...search.state, text: undefined });
  });
  search.addEventListener('input', () => {
    const { board } = search.state;
    if (board === puzzle.state.board) return;
    // As rows, since text could be taken for the puzzle's labels.
    puzzle.edit({ board: search.board ?? undefined }, { typing });
    typing = 'continue';
  });
}

export function setUpViews(): void {
  for (const tab of tabs) tab.onchange = () => chooseView(tab.value);
  for (const action of ['shuffle', 'undo', 'redo'] as const) {
    const button = byId(action);
    button.onclick = () => button.ariaDisabled === 'true' || puzzle[action]();
  }
  followTyping();
  puzzle.addEventListener('boardchange', followPuzzle);
  puzzle.addEventListener('statechange', showHistory);
}
