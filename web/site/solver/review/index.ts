// "Where did I lose moves?" It follows the puzzle's moves, and works only while it is unfolded.
import type { Method } from '../../../api/index.ts';
import { byId, setText } from '../../shared/dom.ts';
import { focusGame } from '../focus.ts';
import type { Page } from '../page.ts';
import { page, puzzle, update, watch } from '../store.ts';
import { showChosenMove } from './chosen-move.ts';
import { gameOf, keyOf } from './game.ts';
import { Judge } from './judge.ts';
import { setUpList, showList } from './list.ts';
import { followPastes } from './pastes.ts';
import { goTo, placeIn } from './place.ts';
import { setUpSplits, showSplits } from './splits.ts';
import { showTiles } from './tiles.ts';
import { summaryOf } from './wording.ts';

const panel = byId<HTMLDetailsElement>('review');
const heading = panel.firstElementChild as HTMLElement;
const more = byId('review-more');

let judged = '';
let judge: Judge | null = null;
/** The method that the judge was last asked for, or null while it rests. */
let asked: Method | undefined | null = null;

const change = (part: Partial<Page['review']>) => update({ review: { ...page.review, ...part } });

function showStatus({ game, review, problem, isWorking, isComplete }: Judge): void {
  const known = review ? summaryOf(game, review) : '';
  const doing = isWorking ? (review ? 'Still searching…' : 'Judging the moves…') : problem;
  setText(byId('review-summary'), `${known} ${doing}`.trim());
  setText(more, isWorking ? 'Stop' : 'Search longer');
  const isNeedless = review ? isComplete : isWorking;
  if (isNeedless && document.activeElement === more) heading.focus();
  more.hidden = isNeedless;
}

function showFindings(judge: Judge): void {
  const { game, review = null } = judge;
  const { choice } = page.review;
  const chosen = choice?.board === page.puzzle.board ? choice?.method : undefined;
  if (chosen !== asked) judge.begin(chosen);
  asked = chosen;
  const place = placeIn(game);
  panel.classList.toggle('aside', place.isAside);
  showStatus(judge);
  showTiles(game);
  showSplits(judge, place.step);
  showChosenMove(game, review, place);
  showList(game, review, place.step);
}

function rest(): void {
  judge?.stop();
  asked = null;
}

function show(): void {
  const key = keyOf(page);
  if (key !== judged) {
    rest();
    judged = key;
    judge = key ? new Judge(gameOf(puzzle), show) : null;
  }
  // A game that is being played is reviewed only on request.
  const isLookingBack = puzzle.review !== null;
  const isDue = !!judge && (judge.game.isFinished || puzzle.mode !== 'play' || isLookingBack);
  if (isDue !== page.review.isDue || (!judge && page.review.isOpen)) {
    change({ isDue, isOpen: isDue });
    return;
  }
  panel.hidden = !judge || page.isSearch;
  panel.open = page.review.isOpen;
  const isInSight = panel.open && !panel.hidden;
  byId('desk').classList.toggle('reviewing', isInSight);
  byId('desk').classList.toggle('looking-back', isInSight && isLookingBack);
  if (judge && isInSight) showFindings(judge);
  else rest();
}

function goToEnd(): void {
  change({ isOpen: true });
  if (judge) goTo(judge.game.moves.length);
}

/** A game that is being played goes on, and a solution makes way for the game. */
function unfold(): void {
  if (puzzle.mode !== 'play' && puzzle.review === null) goToEnd();
  else change({ isOpen: true });
}

function foldAway(): void {
  change({ isOpen: false });
  puzzle.review = null;
}

export function setUpReview(): void {
  setUpList();
  setUpSplits((method) => change({ choice: { board: page.puzzle.board, method } }));
  more.onclick = ({ detail }) => {
    // The second click of a double click would undo the first.
    if (detail > 1) return;
    if (judge?.isWorking) judge.stop();
    else judge?.searchLonger();
    show();
  };
  heading.onclick = (event) => {
    event.preventDefault();
    // A pointer that opens it or folds it away leaves the arrow keys to the tiles.
    if (event.detail) focusGame();
    (panel.open ? foldAway : unfold)();
  };
  followPastes(goToEnd);
  watch(show);
}
