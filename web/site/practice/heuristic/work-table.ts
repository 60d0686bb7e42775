// The boards that each search expands, side by side.

import { grouped } from '../../shared/counts.ts';
import { type Content, html } from '../../shared/dom.ts';
import { counted, picture, prose } from '../view/content.ts';
import type { Race, Rival } from './races.ts';

const ROWS: [Rival | 'own', string][] = [
  ['bfs', 'BFS'],
  ['misplaced', 'Misplaced tiles'],
  ['manhattan', 'Manhattan'],
  ['own', 'Yours'],
];

const isLonger = ({ own, bfs }: Race): boolean => own !== null && own.length > bfs.length;

function cell(race: Race, search: Rival | 'own'): HTMLElement {
  const work = race[search];
  if (!work) return html('td', {}, 'stopped');
  const isLong = search === 'own' && isLonger(race);
  const length = isLong && html('small', { class: 'wrong' }, counted(work.length, 'move'));
  return html('td', {}, grouped(work.expanded), length);
}

function comparedWith(races: Race[], rival: Rival, name: string): string {
  const totalOf = (search: Rival | 'own'): number =>
    races.reduce((total, race) => total + (race[search]?.expanded ?? 0), 0);
  const [own, theirs] = [totalOf('own'), totalOf(rival)];
  const ratio = Math.max(own, theirs) / Math.min(own, theirs);
  if (ratio < 1.05) return `${own === theirs ? 'just' : 'about'} as many as ${name}`;
  const times = ratio < 10 ? ratio.toFixed(1) : grouped(Math.round(ratio));
  return own < theirs ? `${times} times fewer than ${name}` : `${times} times as many as ${name}`;
}

export function workTable(races: Race[]): Content[] {
  const heads = races.map(({ board, bfs }) =>
    html('th', { scope: 'col' }, picture(board), html('small', {}, counted(bfs.length, 'move'))),
  );
  const rows = ROWS.map(([search, name]) =>
    html('tr', {}, html('th', { scope: 'row' }, name), ...races.map((race) => cell(race, search))),
  );
  const table = html(
    'table',
    { class: 'work' },
    html('caption', {}, 'Boards expanded by BFS, and by A* with each heuristic'),
    html('thead', {}, html('tr', {}, html('th', { scope: 'col' }, 'Search'), ...heads)),
    html('tbody', {}, ...rows),
  );
  const bfs = comparedWith(races, 'bfs', 'BFS');
  const manhattan = comparedWith(races, 'manhattan', 'Manhattan distance');
  const longer = races.filter(isLonger).length;
  return [
    table,
    races.every(({ own }) => own) && prose(`In all, yours expands ${bfs}, and ${manhattan}.`),
    longer > 0 &&
      prose(
        `On ${longer} of these ${races.length} boards its solution is longer than the minimum.`,
      ),
  ];
}
