// Holds the page's value, and keeps it and the two elements in step.
import type { SlidingPuzzleElement, SlidingPuzzleSearchElement } from '../../element/index.ts';
import { isAtGoal } from '../shared/at-goal.ts';
import { byId } from '../shared/dom.ts';
import type { Link } from '../shared/link.ts';
import * as stopwatch from './clock/stopwatch.ts';
import { withTimeSpent } from './clock/timing.ts';
import { EMPTY, linkOf, type Page, searchToShow, withPuzzle, withSearch } from './page.ts';

// From a template, so that they never show the example in place of a link's board.
byId('stage').append(document.importNode(byId<HTMLTemplateElement>('elements').content, true));

export const puzzle = document.querySelector('sliding-puzzle') as SlidingPuzzleElement;
export const search = document.querySelector('sliding-puzzle-search') as SlidingPuzzleSearchElement;

export let page = EMPTY;

const views: (() => void)[] = [];

/** Has `view` called after every change of the page. */
export function watch(view: () => void): void {
  views.push(view);
}

const pageNow = (): Page => ({ ...page, clock: withTimeSpent(page.clock, stopwatch.take()) });

export function update(change: Partial<Page>): void {
  page = { ...pageNow(), ...change };
  for (const view of views) view();
}

export function open(next: Page): void {
  Object.assign(puzzle, { state: next.puzzle, image: next.image, history: next.history });
  // A board that is dealt by chance is dealt once.
  search.state = { ...next.search, board: next.search.board ?? puzzle.state.board };
  update({ ...next, puzzle: puzzle.state, search: search.state });
}

export function chooseView(view: string): void {
  if (view === 'solve' || view === 'play') puzzle.mode = view;
  update({ isSearch: view === 'search', puzzle: puzzle.state });
}

export const currentLink = (): Link => linkOf(page, puzzle.solution?.optimal ?? true);

function takeIn(history = page.history): void {
  const { state, image } = puzzle;
  update(withPuzzle(pageNow(), { puzzle: state, image, history }, isAtGoal(puzzle)));
}

function followPuzzle(): void {
  takeIn();
  const wanted = searchToShow(page);
  if (!wanted) return;
  Object.assign(search, wanted);
  // Another board would empty the box under a typist.
  const { text } = page.search;
  if (text && document.activeElement === search) search.state = { ...search.state, text };
}

/** A board that is typed into the search goes to the puzzle, where Undo can take it back. */
function followTyping(): void {
  let before = page.puzzle;
  let isGoingOn = false;
  // The focus moving within the element is not heard out here.
  for (const type of ['focusin', 'pointerdown', 'keydown']) {
    search.addEventListener(type, (event) => {
      isGoingOn &&= type === 'keydown' && (event as KeyboardEvent).key !== 'Tab';
    });
  }
  search.addEventListener('input', (event) => {
    if (!(event.composedPath()[0] instanceof HTMLTextAreaElement)) return;
    if (!isGoingOn) before = page.puzzle;
    const { board, goal, temporary, text } = search.state;
    // As rows, since text could be taken for the puzzle's labels. But a goal must go with its board.
    const isNewGoal = !text && temporary && goal !== before.goal;
    const rows = text || board === before.board ? undefined : search.board;
    const change = {
      board: isNewGoal ? `${board}\ngoal: ${goal}` : (rows ?? undefined),
    };
    puzzle.edit(change, { typing: isGoingOn ? 'continue' : 'start' });
    isGoingOn = true;
    followPuzzle();
  });
}

puzzle.addEventListener('statechange', followPuzzle);
puzzle.addEventListener('historychange', () => takeIn(puzzle.history));
search.addEventListener('statechange', () => update(withSearch(pageNow(), search.state)));
followTyping();
