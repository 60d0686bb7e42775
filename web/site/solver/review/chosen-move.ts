// The verdict on the move that the board has just made, and the ways on from it.
import type { Review } from '../../../api/index.ts';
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

/** One button leads aside and back, so it keeps the focus. */
function showWay(game: Game, review: Review | null, { step, isAside }: Place): void {
  const { length } = game.moves;
  const isBetter = !isAside && !!review?.steps[step - 1]?.lost && !puzzle.method;
  const back = step < length ? `Back to ${nounOf(game)} ${step + 1}` : 'Go through your moves';
  setText(way, isAside ? back : isBetter ? 'Better way' : 'Solver’s way');
  way.classList.toggle('primary', isAside || isBetter);
  way.onclick = ({ detail }) => {
    if (detail > 1) return;
    if (isAside) goTo(Math.min(step + 1, length));
    else goAside(Math.max(0, step - 1));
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
