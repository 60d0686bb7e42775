// The solver page as one plain value, which JSON can hold. It knows no DOM.
import type { Method } from '../../api/index.ts';
import type { PuzzleHistory, PuzzleState } from '../../element/index.ts';
import { type Link, puzzleLink, searchLink } from '../shared/link.ts';
import { atNewStep, type Clock, clockAfter, NO_CLOCK, withinSteps } from './clock/timing.ts';
import type { Draft } from './screenshot/draft.ts';
import type { Result } from './screenshot/result.ts';

export interface Page {
  /** As the puzzle's element has these three. Every change of the puzzle is an edit of its. */
  puzzle: PuzzleState;
  image: string | null;
  history: PuzzleHistory;
  clock: Clock;
  isClockHidden: boolean;
  isSearch: boolean;
  /** As the search's element has it. Its board follows the puzzle's. */
  search: PuzzleState;
  /** The last search that was stepped into. Its step holds whenever that search is on show. */
  watched: PuzzleState;
  panel: 'ways-in' | 'rules' | null;
  /** What was typed as a goal. It is on show for as long as the `goal` that it left is wanted. */
  goalDraft: { text: string; goal: string; problem: string } | null;
  finishedDraft: string;
  /** The puzzle's `alike` just before the last tile of all was picked. */
  alikeBeforeAllPicked?: string;
  /** `choice` is how the reader has the games on one board split. Their place is the puzzle's own. */
  review: { isDue: boolean; isOpen: boolean; choice?: { board?: string; method: Method } };
  screenshot: {
    draft: Draft | null;
    /** The dialog's own Undo and Redo. The nearest comes last in each. */
    past: Draft[];
    future: Draft[];
    isOpen: boolean;
    /** The dialog asks for a new file, and only offers the draft. */
    isStarting: boolean;
    results: Result[];
  };
}

export const EMPTY: Page = {
  puzzle: {},
  image: null,
  history: { past: [], future: [] },
  clock: NO_CLOCK,
  isClockHidden: false,
  isSearch: false,
  search: {},
  watched: {},
  panel: null,
  goalDraft: null,
  finishedDraft: '',
  review: { isDue: false, isOpen: false },
  screenshot: { draft: null, past: [], future: [], isOpen: false, isStarting: false, results: [] },
};

/** The element has changed. `isAtGoal` is whether its moves now end at the goal. */
export function withPuzzle(
  page: Page,
  change: Pick<Page, 'puzzle' | 'image' | 'history'>,
  isAtGoal: boolean,
): Page {
  return { ...page, ...change, clock: clockAfter(page, change, isAtGoal) };
}

/** A link replaces the whole puzzle, and Undo leads back. Its step is for the view that it names. */
export function withLink(page: Page, { isSearch, state }: Link): Page {
  const { puzzle, image, history } = page;
  const left = puzzle.board ? [{ ...puzzle, ...(image && { image }) }] : [];
  const atStart = { ...state, step: undefined };
  return {
    ...page,
    puzzle: isSearch ? atStart : state,
    image: null,
    history: { past: [...history.past, ...left], future: [] },
    clock: atNewStep(page.clock, page.clock.step + 1),
    isSearch,
    search: isSearch ? state : { ...atStart, controls: undefined },
    watched: {},
  };
}

export function linkOf({ isSearch, puzzle, search }: Page, isProven: boolean): Link {
  // A link carries no picture.
  const temporary = puzzle.temporary?.replace(/ ?image/, '') || undefined;
  if (!isSearch) return puzzleLink({ ...puzzle, temporary }, isProven);
  // The search ignores these, but without them the other tabs would hold another puzzle.
  const { labels, alike, metric } = puzzle;
  return searchLink({ ...search, labels, alike, metric, temporary });
}

function lastSteps<Step>({ past, future }: Record<'past' | 'future', Step[]>, count: number) {
  const last = (steps: Step[]) => steps.slice(Math.max(0, steps.length - count));
  return { past: last(past), future: last(future) };
}

/** With at most `count` steps of Undo for the puzzle, and `drafts` for the screenshot's dialog. */
export function withLastSteps(page: Page, count: number, drafts = count): Page {
  const history = lastSteps(page.history, count);
  const puzzles = [page.puzzle, ...history.past, ...history.future];
  const results = page.screenshot.results.filter((result) =>
    puzzles.some((each) => isOf(result, each)),
  );
  const clock = withinSteps(page.clock, count);
  const screenshot = { ...page.screenshot, ...lastSteps(page.screenshot, drafts), results };
  return { ...page, history, clock, screenshot };
}

const isOf = ({ puzzle }: Result, other: PuzzleState) =>
  agree(puzzle, other, ['board', 'goal', 'labels', 'alike']);

/** The screenshot that the puzzle on show was made of. */
export const resultOf = ({ screenshot, puzzle }: Page): Result | undefined =>
  screenshot.results.findLast((result) => isOf(result, puzzle));

export const isAnswerHidden = ({ puzzle }: Page): boolean =>
  puzzle.answer === 'hidden' && !puzzle.revealed;

const agree = (a: PuzzleState, b: PuzzleState, keys: (keyof PuzzleState)[]) =>
  keys.every((key) => a[key] === b[key]);

const isSameSearch = (a: PuzzleState, b: PuzzleState) =>
  agree(a, b, ['board', 'goal', 'algorithm', 'heuristic', 'weight', 'order', 'ties']);

export function withSearch(page: Page, search: PuzzleState): Page {
  const isWatched = search.step || isSameSearch(search, page.watched);
  return { ...page, search, watched: isWatched ? search : page.watched };
}

/** What to set on the search so that it shows the puzzle's board. Null if it does already. */
export function searchToShow({ puzzle, search, watched }: Page): PuzzleState | null {
  if (!puzzle.board || agree(puzzle, search, ['board', 'goal'])) return null;
  const wanted = { board: puzzle.board, goal: puzzle.goal };
  return isSameSearch({ ...search, ...wanted }, watched)
    ? { ...wanted, step: watched.step }
    : wanted;
}
