// All that the person has said about a screenshot, as one plain value: Undo is a list of them.
import type { Photo } from './messages.ts';
import type { Arrangement } from './read/arrange.ts';
import type { Shape } from './read/grid.ts';
import { upTo } from './read/numbers.ts';
import type { Marked, Question } from './read/read.ts';

export type Step = 'corners' | 'empty' | 'order' | 'finished';

export interface Draft extends Question<Photo> {
  step: Step;
  /** The person's own. While it is null, the proposal is shown. */
  order: Arrangement | null;
  /** The cells tapped so far, while tiles are being tapped in order. */
  taps: number[] | null;
  /** The order came from taps, and owes nothing to the tiles' edges. */
  isNumbered: boolean;
  /** Tiles that look the same may take each other's places. */
  allowsAlike: boolean;
}

export const UNORDERED = { order: null, taps: null, isNumbered: false };

export const withShape = (draft: Draft, { rows, cols }: Shape): Draft => ({
  ...draft,
  ...UNORDERED,
  rows,
  cols,
  empty: null,
  blankHome: null,
});

export const draftOf = (scrambled: Marked<Photo>, { rows, cols }: Shape): Draft => ({
  ...UNORDERED,
  step: 'corners',
  scrambled,
  finished: null,
  rows,
  cols,
  empty: null,
  blankHome: null,
  allowsAlike: true,
});

/**
 * A tap gives a tile the next place, and a second tap takes that back, with all after it. The blank
 * goes last unless it is tapped in its turn.
 */
export function tapped(draft: Draft, cell: number): Draft {
  const before = draft.taps ?? [];
  if (before.includes(cell)) return { ...draft, taps: before.slice(0, before.indexOf(cell)) };
  const taps = [...before, cell];
  const rest = upTo(draft.rows * draft.cols).filter((other) => !taps.includes(other));
  const tiles = rest.filter((other) => other !== draft.empty);
  if (tiles.length > 0) return { ...draft, taps };
  return { ...draft, taps: null, order: [...taps, ...rest], isNumbered: true };
}
