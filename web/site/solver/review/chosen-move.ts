// The verdict on the move that the board has just made, and the ways on from it.
import type { Review } from '../../../api/index.ts';
import { grouped } from '../../shared/counts.ts';
import { byId, setText } from '../../shared/dom.ts';
import { puzzle } from '../store.ts';
import type { Game } from './game.ts';
import { goAside, goTo, type Place } from './place.ts';
import { asideOf, nounOf, verdictOf } from './wording.ts';

const way = byId('review-way');

/** Both go round, so that from the end of a game "Next" finds its first loss. */
function showLosses(review: Review | null, { step, isAside }: Place): void {
  const losses = review?.steps.flatMap(({ lost }, index) => (lost ? index + 1 : [])) ?? [];
  const neighbours = {
    'review-previous': losses.findLast((loss) => loss < step) ?? losses[losses.length - 1],
    'review-next': losses.find((loss) => loss > step) ?? losses[0],
  };
  for (const [id, loss] of Object.entries(neighbours)) {
    byId(id).hidden = isAside || !losses.length;
    byId(id).onclick = () => goTo(loss);
  }
}

/**
 * One button leads aside and back, so it keeps the focus. It takes the place of a move that lost
 * ground, and otherwise goes on from the board on show.
 */
function showWay(game: Game, review: Review | null, { step, isAside }: Place): void {
  const { length } = game.moves;
  const hasLost = (step: number) => !!review?.steps[step - 1]?.lost;
  const isBetter = !isAside && hasLost(step) && !puzzle.method;
  const left = hasLost(step + 1) ? step + 1 : step;
  const back =
    left && left < length ? `Back to ${nounOf(game)} ${grouped(left)}` : 'Go through your moves';
  setText(way, isAside ? back : isBetter ? 'Better way' : 'Solver’s way');
  way.classList.toggle('primary', isAside || isBetter);
  way.onclick = ({ detail }) => {
    if (detail > 1) return;
    if (isAside) goTo(left);
    else if (hasLost(step)) goAside(step - 1);
    else goAside(step === length && game.isFinished ? 0 : step);
  };
}

export function showChosenMove(game: Game, review: Review | null, place: Place): void {
  const { step, isAside } = place;
  const verdict = byId('review-verdict');
  // The board speaks for itself while it has the focus.
  verdict.ariaLive = byId('review').contains(document.activeElement) ? 'polite' : 'off';
  setText(verdict, isAside ? asideOf(game, step) : verdictOf(game, review, step));
  showLosses(review, place);
  showWay(game, review, place);
}
