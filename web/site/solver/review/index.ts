// "Where did I lose moves?" It follows the puzzle's moves, and works only while it is unfolded.
import type { Review } from '../../../api/index.ts';
import { PROVABLE_CELLS } from '../../../api/limits.ts';
import { byId } from '../../shared/dom.ts';
import { focusGame } from '../focus.ts';
import type { Page } from '../page.ts';
import { page, puzzle, update, watch } from '../store.ts';
import { type Game, gameOf, keyOf } from './game.ts';
import { setUpList, showList } from './list.ts';
import { followPastes } from './pastes.ts';
import { showPosition, showStart, stopPosition } from './position.ts';
import { isHopeless, summaryOf } from './wording.ts';

// A review tells nothing until it ends, so a short one comes first.
const FIRST_MS = 1500;
const LONGER_MS = 30_000;

const panel = byId<HTMLDetailsElement>('review');
const heading = panel.firstElementChild as HTMLElement;
const more = byId('review-more');

/** What has been worked out for the game that the page reviews. */
interface Judging {
  key: string;
  game: Game | null;
  review?: Review;
  work?: AbortController;
  lastLimit: number;
  problem?: string;
  /** What was drawn last, or null while it is out of sight. */
  shown?: Page['review'] | null;
}

let judging: Judging = { key: '', game: null, lastLimit: 0 };

const countUnknown = ({ steps }: Review) => steps.filter(({ lost }) => lost === null).length;
const losses = () => judging.review?.steps.flatMap(({ lost }, index) => (lost ? index : [])) ?? [];
const shownIndex = () => page.review.move ?? losses()[0] ?? 0;
const change = (part: Partial<Page['review']>) => update({ review: { ...page.review, ...part } });
const choose = (move?: number) => move === undefined || change({ move });

const NEIGHBOURS = {
  'review-previous': () => losses().findLast((index) => index < shownIndex()),
  'review-next': () => losses().find((index) => index > shownIndex()),
};

function showStatus(): void {
  const { game, review, work, problem = '' } = judging;
  const known = game && review ? summaryOf(game, review) : '';
  const doing = work ? (review ? 'Still searching…' : 'Judging each move…') : problem;
  byId('review-summary').textContent = `${known} ${doing}`.trim();
  more.textContent = work ? 'Stop' : 'Search longer';
  const isNeedless = review ? !countUnknown(review) : !!work;
  if (isNeedless && document.activeElement === more) heading.focus();
  more.hidden = isNeedless;
}

function showMoves(): void {
  const { game, review = null } = judging;
  if (!game) return;
  const index = shownIndex();
  showList(game, review, index);
  showPosition(game, index, review && !isHopeless(review) ? review.steps[index] : undefined);
  for (const [id, find] of Object.entries(NEIGHBOURS)) {
    byId(id).hidden = !losses().length;
    byId(id).ariaDisabled = `${find() === undefined}`;
  }
}

function stop(): void {
  judging.work?.abort();
  judging.work = undefined;
}

async function judge(timeLimit: number): Promise<void> {
  const { board, moves, options } = judging.game as Game;
  Object.assign(judging, { work: new AbortController(), problem: '' });
  const { signal } = judging.work as AbortController;
  showStatus();
  try {
    const found = await Slidewise.review(board, moves, { ...options, timeLimit, signal });
    if (signal.aborted) return;
    if (countUnknown(found) <= countUnknown(judging.review ?? found)) judging.review = found;
  } catch (error) {
    if (signal.aborted) return;
    judging.problem = `The moves could not be judged: ${(error as Error).message}.`;
  }
  Object.assign(judging, { work: undefined, lastLimit: timeLimit });
  showStatus();
  showMoves();
  const expectsProof = timeLimit === FIRST_MS && board.flat().length <= PROVABLE_CELLS;
  if (judging.review && countUnknown(judging.review) && expectsProof) judge(LONGER_MS);
}

function show(): void {
  const key = keyOf(page);
  if (key !== judging.key) {
    stop();
    judging = { key, game: key ? gameOf(puzzle) : null, lastLimit: 0 };
  }
  const { game } = judging;
  const { review } = page;
  // A game that is being played is reviewed only on request.
  const isDue = !!game && (game.isFinished || puzzle.mode !== 'play');
  if (key !== review.game || isDue !== review.isDue) {
    const isOpen = game && isDue === review.isDue ? review.isOpen : isDue;
    change({ game: key, isDue, isOpen, move: key === review.game ? review.move : undefined });
    return;
  }
  panel.hidden = !game || page.isSearch;
  panel.open = review.isOpen;
  const shown = !panel.hidden && review.isOpen ? review : null;
  if (shown === judging.shown) return;
  const wasInSight = !!judging.shown;
  judging.shown = shown;
  if (!game || !shown) {
    stop();
    stopPosition();
    return;
  }
  showStatus();
  showStart(game);
  showMoves();
  if (!wasInSight && !judging.review) judge(FIRST_MS);
}

export function setUpReview(): void {
  setUpList(choose);
  for (const [id, find] of Object.entries(NEIGHBOURS)) byId(id).onclick = () => choose(find());
  more.onclick = ({ detail }) => {
    // The second click of a double click would undo the first.
    if (detail > 1) return;
    if (judging.work) stop();
    else judge(Math.max(LONGER_MS, 2 * judging.lastLimit));
    showStatus();
  };
  heading.onclick = (event) => {
    event.preventDefault();
    // A pointer that folds it away gives the arrow keys back to the tiles.
    if (event.detail && panel.open) focusGame();
    change({ isOpen: !panel.open });
  };
  followPastes(() => change({ isOpen: true }));
  watch(show);
}
