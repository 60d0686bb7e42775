// The table of splits: each line's moves beside the fewest that it needed, and its time.
import type { Method, Split } from '../../../api/index.ts';
import { showChoice } from '../../../element/shared/menus.ts';
import { same } from '../../../element/shared/values.ts';
import { grouped } from '../../shared/counts.ts';
import { byId, html, setText, setVariables } from '../../shared/dom.ts';
import { timesOf } from '../clock/timing.ts';
import { timeText } from '../clock/wording.ts';
import { page } from '../store.ts';
import { countsPushes, type Game, stepBefore } from './game.ts';
import type { Judge } from './judge.ts';
import { goTo } from './place.ts';
import { nameOfSplit } from './wording.ts';

const section = byId('review-splits');
const body = section.querySelector('tbody') as HTMLTableSectionElement;
const methods = byId<HTMLSelectElement>('review-method');

let drawn: { game: Game; splits: Split[]; steps: number[][] } | undefined;

/** The first move starts the clock. Readings are cut to tenths first, so that the splits add up. */
function timeOf(times: number[], { start, length }: Split): string {
  const [from, to] = [start, start + length].map((made) =>
    Math.floor((times[made - 1] ?? 0) / 100),
  );
  return timeText(100 * (to - from));
}

function rowOf(game: Game, split: Split, longest: number, times: number[] | null): HTMLElement {
  const { tiles, start, length, minimum } = split;
  const name = html('button', { type: 'button' }, nameOfSplit(game, tiles));
  const bar = html('span', { class: 'split-bar' });
  setVariables(bar, { made: length / longest, needed: (minimum ?? 0) / (length || 1) });
  const row = html(
    'tr',
    { class: minimum === null ? 'unjudged' : '' },
    html('th', { scope: 'row' }, name, bar),
    html('td', {}, grouped(length)),
    html('td', {}, `${minimum ?? '–'}`),
    html('td', { class: 'lost' }, minimum !== null && length > minimum && `+${length - minimum}`),
    times && html('td', {}, timeOf(times, split)),
  );
  row.onclick = () => goTo(stepBefore(game, start));
  return row;
}

function draw(game: Game, splits: Split[]): void {
  const times = timesOf(page);
  const longest = Math.max(1, ...splits.map(({ length }) => length));
  const focused = [...body.rows].findIndex((row) => row.contains(document.activeElement));
  body.replaceChildren(...splits.map((split) => rowOf(game, split, longest, times)));
  body.rows[focused]?.querySelector('button')?.focus({ preventScroll: true });
  byId('review-time').hidden = !times;
  setText(byId('review-unit'), countsPushes(game) ? 'Slides' : 'Moves');
  const steps = splits.map(({ start, length }) =>
    [start, start + length].map((slide) => stepBefore(game, slide)),
  );
  drawn = { game, splits, steps };
}

export function showSplits(judge: Judge, step: number): void {
  const { game, review, splits: all, method, isWorking } = judge;
  section.hidden = !all?.rows.length && !all?.fringe.length;
  if (!all) return;
  const splits = all[method];
  if (game !== drawn?.game || splits !== drawn.splits) draw(game, splits);
  for (const [index, [from, to]] of drawn?.steps.entries() ?? [])
    body.rows[index].ariaCurrent = from <= step && step < to ? 'step' : null;
  showChoice(methods, method);
  // On a small board the two are one.
  const [rows, fringe] = [all.rows, all.fringe].map((splits) => splits.map(({ tiles }) => tiles));
  methods.hidden = same(rows, fringe);
  const isFaultless = review?.steps.every(({ lost }) => lost === 0);
  const notes = [
    isFaultless &&
      splits.some(({ length, minimum }) => length > (minimum ?? length)) &&
      'A line can be finished sooner, but that does not shorten the whole solution.',
    countsPushes(game) && 'Splits are counted in single slides, not pushes.',
    !isWorking && splits.some(({ minimum }) => minimum === null) && 'A dash: no fewest is proven.',
  ];
  setText(byId('review-note'), notes.filter(Boolean).join(' '));
}

export function setUpSplits(choose: (method: Method) => void): void {
  methods.onchange = () => choose(methods.value as Method);
}
