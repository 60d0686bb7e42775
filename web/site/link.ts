// The link is the only stored form, so a key or a spelling that worked once must stay.
import type { Board, Goal } from '../api/index.ts';

/** The elements' attributes, less `image` and `strings`: a link may not fetch or reword anything. */
const KEYS = [
  'board',
  'goal',
  'mode',
  'size',
  'seed',
  'step',
  'autoplay',
  'speed',
  'controls',
  'theme',
  'numbers',
  'algorithm',
  'heuristic',
] as const;

export type Attributes = Partial<Record<(typeof KEYS)[number], string>>;

export interface Link {
  isSearch: boolean;
  attributes: Attributes;
}

export function readLink(hash: string): Link {
  const values = new URLSearchParams(hash.slice(1));
  const entries = KEYS.filter((key) => values.has(key)).map((key) => [key, values.get(key)]);
  return { isSearch: values.get('view') === 'search', attributes: Object.fromEntries(entries) };
}

export function writeLink({ isSearch, attributes }: Link): string {
  const entries = [...Object.entries(attributes), ...(isSearch ? [['view', 'search']] : [])];
  // Commas and slashes are safe in a fragment, and keep a board readable.
  const encode = (value: string) =>
    encodeURIComponent(value)
      .replace(/%2C|%20/g, ',')
      .replace(/%2F/g, '/');
  return `#${entries.map(([key, value]) => `${key}=${encode(value)}`).join('&')}`;
}

export function applyLink(element: HTMLElement, attributes: Attributes): void {
  for (const key of KEYS) {
    // Set and removed, since a property or an edit may have outdated an absent attribute.
    element.setAttribute(key, attributes[key] ?? '');
    if (attributes[key] === undefined) element.removeAttribute(key);
  }
}

export function puzzleAttributes(board: Board, goal: Goal): Attributes {
  const attributes: Attributes = { board: Slidewise.formatBoard(board) };
  if (goal !== 'blank-last')
    attributes.goal = typeof goal === 'string' ? goal : Slidewise.formatBoard(goal);
  return attributes;
}

export const tagOf = ({ isSearch }: Link) =>
  isSearch ? 'sliding-puzzle-search' : 'sliding-puzzle';
