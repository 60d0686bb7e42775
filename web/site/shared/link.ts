// A link is an element's state written out. Links are kept, so a key or a spelling that worked once
// must stay.
import type { PuzzleState } from '../../element/index.ts';

/** A link may not fetch or reword anything, nor claim a proof. */
const KEYS = [
  'board',
  'goal',
  'waitingGoal',
  'mode',
  'size',
  'seed',
  'moves',
  'plan',
  'step',
  'entry',
  'autoplay',
  'speed',
  'controls',
  'theme',
  'numbers',
  'algorithm',
  'heuristic',
  'weight',
  'answer',
  'labels',
  'alike',
  'metric',
  'temporary',
  'pushEnds',
  'method',
  'hints',
  'takebacks',
  'review',
  'notation',
  'order',
  'ties',
] as const;

// Chat and mail programs cut longer links.
const MAX_PLAN = 2000;

export interface Link {
  isSearch: boolean;
  state: PuzzleState;
  /** Its solution was too long to carry. */
  isCut?: boolean;
}

export function readLink(hash: string): Link {
  const values = new URLSearchParams(hash.slice(1));
  const entries = KEYS.filter((key) => values.has(key)).map((key) => [key, values.get(key)]);
  return { isSearch: values.get('view') === 'search', state: Object.fromEntries(entries) };
}

/** What to say where an address tries to name a board, and names none. */
export function noteOn({ hash, search }: { hash: string; search: string }): string {
  const [keys, queried] = [hash, search].map((part) => [
    ...new URLSearchParams(part.slice(1)).keys(),
  ]);
  const namesBoard = (key: string) => ['board', 'size', 'seed'].includes(key);
  if (keys.some(namesBoard)) return '';
  const lead = 'This link names no board, so this is an example.';
  if (queried.some(namesBoard)) return `${lead} Its keys belong after a #, not a ?.`;
  const isStray = keys.some((key) => ![...KEYS, 'view'].includes(key));
  return isStray ? `${lead} Write one as #board=4,1,2/5,0,3.` : '';
}

export const entriesOf = ({ state }: Link): [string, string][] =>
  KEYS.flatMap((key) => (state[key] === undefined ? [] : [[key, state[key]]]));

export function writeLink(link: Link): string {
  const entries = [...entriesOf(link), ...(link.isSearch ? [['view', 'search']] : [])];
  // Commas, semicolons and slashes are safe in a fragment, and keep a board readable.
  const encode = (value: string) =>
    encodeURIComponent(value)
      .replace(/%2C|%20/g, ',')
      .replace(/%3B/g, ';')
      .replace(/%2F/g, '/');
  // The space between two groups would become a stray comma.
  const pairOf = ([key, value]: string[]) =>
    `${key}=${encode(key === 'alike' ? value.replaceAll('; ', ';') : value)}`;
  return `#${entries.map(pairOf).join('&')}`;
}

/** What is on show of a puzzle's state. */
export function puzzleLink(whole: PuzzleState, isProven: boolean): Link {
  const { plan, step, entry, autoplay, ...state } = whole;
  if (state.mode === 'play' && !state.review) return { isSearch: false, state };
  const isCut = !!plan && plan.length > MAX_PLAN;
  // Any proven solution is as good as this one, until the reader is part way through it.
  const place = isCut || (isProven && !step) ? {} : { plan, step };
  return {
    isSearch: false,
    isCut,
    state: { ...state, ...place, entry: state.mode ? undefined : entry },
  };
}

export function searchLink({ autoplay, ...state }: PuzzleState): Link {
  return { isSearch: true, state };
}

export const tagOf = ({ isSearch }: Link) =>
  isSearch ? 'sliding-puzzle-search' : 'sliding-puzzle';
