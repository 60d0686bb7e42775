// The moves, as a group of radio buttons whose values are steps. A long game is shown a page at a time.
import type { Review } from '../../../api/index.ts';
import { showChoice } from '../../../element/shared/menus.ts';
import { clamp } from '../../../element/shared/values.ts';
import type { MoveNotation } from '../../../svg/types.ts';
import { grouped } from '../../shared/counts.ts';
import { ARROWS, byId, type Content, hasModifier, html } from '../../shared/dom.ts';
import { puzzle } from '../store.ts';
import type { Game } from './game.ts';
import { goTo } from './place.ts';
import { tileOf } from './tiles.ts';
import { labelOf, wayOf } from './wording.ts';

const PAGE = 500;
// Pixels, so that the neighbours of the chosen move are in sight too.
const MARGIN = 36;

const list = byId('review-moves');
const pages = byId<HTMLSelectElement>('review-page');
let drawn: [Game, Review | null, first: number, MoveNotation] | undefined;
let chosen: HTMLInputElement | undefined;

function entryOf(step: number, kind: string, spoken: string, ...face: Content[]): HTMLElement {
  const input = { type: 'radio', name: 'review-move', value: step, 'aria-label': spoken };
  return html('label', { class: kind }, html('input', input), ...face);
}

function moveEntryOf(
  game: Game,
  index: number,
  notation: MoveNotation,
  lost?: number | null,
): HTMLElement {
  const move = game.moves[index];
  const way = wayOf(move, notation);
  const [name, face] =
    notation === 'blank-directions'
      ? ['blank', 'blank']
      : [labelOf(game, move.tile), tileOf(game, move.tile)];
  const [kind, verdict] = lost
    ? ['lost', `, lost ${lost}`]
    : lost === null
      ? ['unjudged', ', not judged']
      : ['', ''];
  return entryOf(
    index + 1,
    kind,
    `${grouped(index + 1)}. ${name} ${way}${verdict}`,
    html('small', {}, `${grouped(index + 1)}.`),
    html('span', {}, face, ` ${way}`),
    html('b', {}, lost ? `+${lost}` : ''),
  );
}

function draw(game: Game, review: Review | null, first: number, notation: MoveNotation): void {
  const { length } = game.moves;
  const entries = game.moves
    .slice(first, first + PAGE)
    .map((_, at) => moveEntryOf(game, first + at, notation, review?.steps[first + at].lost));
  list.replaceChildren(...(first ? [] : [entryOf(0, 'start', 'Start', 'Start')]), ...entries);
  list.dataset.notation = notation;
  pages.replaceChildren();
  for (let from = 0; from < length; from += PAGE)
    pages.add(
      new Option(
        `${grouped(from + 1)} to ${grouped(Math.min(length, from + PAGE))}`,
        `${from + 1}`,
      ),
    );
  showChoice(pages, `${first + 1}`);
  pages.hidden = length <= PAGE;
}

/** Only the list scrolls: the reader is looking at the board. On a phone the list is one line. */
function scrollToChosen(): void {
  const entry = chosen?.parentElement;
  if (!entry) return;
  const spare = list.clientHeight - entry.offsetHeight;
  const margin = Math.min(MARGIN, spare / 2);
  list.scrollTop = clamp(
    list.scrollTop,
    entry.offsetTop - spare + margin,
    entry.offsetTop - margin,
  );
  list.scrollLeft = entry.offsetLeft - (list.clientWidth - entry.offsetWidth) / 2;
}

/** `review` is null while it is being worked out. */
export function showList(game: Game, review: Review | null, step: number): void {
  const index = Math.max(0, step - 1);
  const hadFocus = list.contains(document.activeElement);
  const wanted: typeof drawn = [game, review, index - (index % PAGE), puzzle.notation];
  if (wanted.some((part, at) => part !== drawn?.[at])) draw(...wanted);
  drawn = wanted;
  const input = list.querySelector(`[value="${step}"]`) as HTMLInputElement;
  input.checked = true;
  if (input === chosen) return;
  chosen = input;
  if (hadFocus) input.focus({ preventScroll: true });
  scrollToChosen();
}

/**
 * Radio buttons would go round at the end of a page, and know neither Home nor End. Left and right
 * also step from the splits and the buttons.
 */
function useKey(event: KeyboardEvent): void {
  if (!drawn || !chosen || hasModifier(event)) return;
  const { length } = drawn[0].moves;
  const [down, right] = ARROWS[event.key] ?? [];
  const target = event.target as Element;
  if (!list.contains(target) && !(right && target.matches('button'))) return;
  if (!list.offsetParent) {
    // The board is following a solution.
    puzzle.step = Math.max(0, puzzle.step + (right ?? 0));
    return;
  }
  const ends: Record<string, number> = { Home: 0, End: length };
  const step = down === undefined ? ends[event.key] : Number(chosen.value) + down + (right ?? 0);
  if (step === undefined) return;
  event.preventDefault();
  goTo(clamp(step, 0, length));
}

export function setUpList(): void {
  list.onchange = pages.onchange = ({ target }) => goTo(Number((target as HTMLInputElement).value));
  byId('review').onkeydown = useKey;
  new ResizeObserver(scrollToChosen).observe(list);
}
