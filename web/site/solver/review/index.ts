// "Where did I lose moves?" It follows the puzzle's moves, and works only while it is unfolded.
import type { Review } from '../../../api/index.ts';
import { PROVABLE_CELLS } from '../../../api/limits.ts';
import { byId } from '../../shared/dom.ts';
import { puzzle } from '../elements.ts';
import { focusGame } from '../focus.ts';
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

let key = '';
let game: Game | null = null;
let review: Review | null = null;
/** The reader's choice. Without one, the first loss is shown. */
let chosen: number | undefined;
let work: AbortController | null = null;
let lastLimit = 0;
let problem = '';
let wasDue = false;

const countUnknown = ({ steps }: Review) => steps.filter(({ lost }) => lost === null).length;
const losses = () => review?.steps.flatMap(({ lost }, index) => (lost ? index : [])) ?? [];
const shownIndex = () => chosen ?? losses()[0] ?? 0;

const NEIGHBOURS = {
  'review-previous': () => losses().findLast((index) => index < shownIndex()),
  'review-next': () => losses().find((index) => index > shownIndex()),
};

function showStatus(): void {
  const known = game && review ? summaryOf(game, review) : '';
  const doing = work ? (review ? 'Still searching…' : 'Judging each move…') : problem;
  byId('review-summary').textContent = `${known} ${doing}`.trim();
  more.textContent = work ? 'Stop' : 'Search longer';
  const isNeedless = review ? !countUnknown(review) : !!work;
  if (isNeedless && document.activeElement === more) heading.focus();
  more.hidden = isNeedless;
}

function showMoves(): void {
  if (!game) return;
  const index = shownIndex();
  showList(game, review, index);
  showPosition(game, index, review && !isHopeless(review) ? review.steps[index] : undefined);
  for (const [id, find] of Object.entries(NEIGHBOURS)) {
    byId(id).hidden = !losses().length;
    byId(id).ariaDisabled = `${find() === undefined}`;
  }
}

function choose(index?: number): void {
  if (index === undefined) return;
  chosen = index;
  showMoves();
}

function stop(): void {
  work?.abort();
  work = null;
}

async function judge({ board, moves, options }: Game, timeLimit: number): Promise<void> {
  work = new AbortController();
  const { signal } = work;
  problem = '';
  showStatus();
  try {
    const found = await Slidewise.review(board, moves, { ...options, timeLimit, signal });
    if (signal.aborted) return;
    if (!review || countUnknown(found) <= countUnknown(review)) review = found;
  } catch (error) {
    if (signal.aborted) return;
    problem = `The moves could not be judged: ${(error as Error).message}.`;
  }
  work = null;
  lastLimit = timeLimit;
  showStatus();
  showMoves();
  const expectsProof = timeLimit === FIRST_MS && board.flat().length <= PROVABLE_CELLS;
  if (game && review && countUnknown(review) && expectsProof) judge(game, LONGER_MS);
}

function followFold(): void {
  if (!game || panel.hidden || !panel.open) {
    stop();
    stopPosition();
  } else if (!work) {
    showStatus();
    showStart(game);
    showMoves();
    if (!review) judge(game, FIRST_MS);
  }
}

function followPuzzle(): void {
  const isNew = key !== keyOf(puzzle);
  if (isNew) {
    stop();
    key = keyOf(puzzle);
    game = key ? gameOf(puzzle) : null;
    [review, chosen, lastLimit] = [null, undefined, 0];
  }
  // A game that is being played is reviewed only on request.
  const isDue = !!game && (game.isFinished || puzzle.mode !== 'play');
  if (isDue !== wasDue || !game) panel.open = isDue;
  wasDue = isDue;
  const wasHidden = panel.hidden;
  panel.hidden = !game || puzzle.hidden;
  if (isNew || panel.hidden !== wasHidden) followFold();
}

function unfold(): void {
  panel.open = true;
  followFold();
}

export function setUpReview(): void {
  setUpList(choose);
  for (const [id, find] of Object.entries(NEIGHBOURS)) byId(id).onclick = () => choose(find());
  more.onclick = () => {
    if (work) stop();
    else if (game) judge(game, Math.max(LONGER_MS, 2 * lastLimit));
    showStatus();
  };
  panel.ontoggle = followFold;
  // A pointer that folds it away gives the arrow keys back to the tiles.
  heading.onclick = ({ detail }) => {
    if (detail && panel.open) focusGame();
  };
  for (const type of ['statechange', 'viewchange']) addEventListener(type, followPuzzle);
  followPastes(unfold);
  followPuzzle();
}
