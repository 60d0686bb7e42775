// The moves, as a group of radio buttons. A long game is shown a page at a time.
import type { Review } from '../../../api/index.ts';
import { byId, html } from '../../shared/dom.ts';
import type { Game } from './game.ts';
import { nameOf } from './wording.ts';

const PAGE = 500;

const list = byId('review-moves');
const pages = byId<HTMLSelectElement>('review-page');
let drawn: [Game, Review | null, first: number] | undefined;

function entryOf(game: Game, index: number, lost?: number | null): HTMLElement {
  const name = nameOf(game, game.moves[index]);
  const [kind, mark, spoken] = lost
    ? ['lost', `+${lost}`, `, lost ${lost}`]
    : lost === null
      ? ['unknown', '?', ', not judged']
      : ['', '', ''];
  const input = { type: 'radio', name: 'review-move', value: `${index}` };
  return html(
    'label',
    { class: kind },
    html('input', { ...input, 'aria-label': `${index + 1}. ${name}${spoken}` }),
    html('small', {}, `${index + 1}.`),
    html('span', {}, name),
    html('b', {}, mark),
  );
}

function draw(game: Game, review: Review | null, first: number): void {
  const { length } = game.moves;
  const entries = game.moves
    .slice(first, first + PAGE)
    .map((_, at) => entryOf(game, first + at, review?.steps[first + at].lost));
  list.replaceChildren(...entries);
  pages.replaceChildren();
  for (let from = 0; from < length; from += PAGE)
    pages.add(new Option(`${from + 1} to ${Math.min(length, from + PAGE)}`, `${from}`));
  pages.value = `${first}`;
  pages.hidden = length <= PAGE;
}

/** `review` is null while it is being worked out. */
export function showList(game: Game, review: Review | null, chosen: number): void {
  const first = chosen - (chosen % PAGE);
  const hadFocus = list.contains(document.activeElement);
  const wanted: typeof drawn = [game, review, first];
  if (wanted.some((part, at) => part !== drawn?.[at])) draw(...wanted);
  drawn = wanted;
  const entry = list.children[chosen - first] as HTMLElement;
  const input = entry.firstChild as HTMLInputElement;
  input.checked = true;
  if (hadFocus) input.focus({ preventScroll: true });
  // Only the list scrolls: the reader may be looking at the board.
  const lowest = entry.offsetTop + entry.offsetHeight - list.clientHeight;
  list.scrollTop = Math.min(entry.offsetTop - 4, Math.max(list.scrollTop, lowest + 4));
}

export function setUpList(choose: (index: number) => void): void {
  list.onchange = pages.onchange = ({ target }) =>
    choose(Number((target as HTMLInputElement).value));
}
