// The tiles as the review shows them: by name, or as their pieces of the picture.
import { placeOf } from '../../../element/shared/values.ts';
import { byId, html, setVariables } from '../../shared/dom.ts';
import { page, puzzle } from '../store.ts';
import type { Game } from './game.ts';
import { labelOf } from './wording.ts';

let drawn: { game?: Game; image?: string | null } = {};

/** The sheet chooses between the piece and the name. */
export function tileOf(game: Game, tile: number): HTMLElement {
  const node = html('span', { class: 'review-tile' }, html('span', {}, labelOf(game, tile)));
  setVariables(node, { ...placeOf(game.goal, tile) });
  return node;
}

/** For paper, where the list of moves cannot be stepped through. */
function showStart({ board, labels, options: { goal, alike } }: Game): void {
  Object.assign(byId('review-start').children[0], { board, labels, goal, alike });
}

export function showTiles(game: Game): void {
  const panel = byId('review');
  const { image } = page;
  panel.classList.toggle('picture', !!image);
  panel.classList.toggle('numbers', puzzle.numbers);
  if (game === drawn.game && image === drawn.image) return;
  drawn = { game, image };
  const { board } = game;
  const picture = image ? `url(${JSON.stringify(image)})` : 'none';
  setVariables(panel, { picture, rows: board.length, cols: board[0].length });
  showStart(game);
}
