// All that the person has said about a screenshot, as one plain value: Undo is a list of them.
import type { Photo } from '../picture-file.ts';
import type { Arrangement } from './read/arrange.ts';
import type { Shape } from './read/grid.ts';
import type { Located } from './read/locate.ts';
import { upTo } from './read/numbers.ts';
import type { Told } from './read/numerals/numbering.ts';
import { type Corners, distance } from './read/pixels.ts';
import type { Question } from './read/read.ts';

/** A numbered board has one screen for both `empty` and `order`. */
export type Step = 'corners' | 'empty' | 'order' | 'finished';

export type GoalChoice = 'blank-last' | 'blank-first' | 'spiral' | 'blank-here';

export interface Draft extends Question<Photo> {
  step: Step;
  /** A guessed size is stale once a corner has moved, until it is guessed again. */
  size: 'guessed' | 'stale' | 'chosen';
  /** Another board is in the picture, and the person has not yet looked at the corners. */
  hasRival: boolean;
  /** The corners are the picture's own, for want of a board. */
  isUnfound: boolean;
  /** Whatever looks like numerals is passed over. */
  isPicture: boolean;

  // Of a numbered board. Where none of its cells is empty, `empty` is that of the tile that parks.
  told: Told;
  /** The cell that the person has tapped, to say its number. */
  picked: number | null;
  goal: GoalChoice | null;

  // Of a picture.
  /** No cell is empty: the tile in `empty` parks in a slot outside the grid. */
  isParked: boolean;
  /** The person's own. While it is null, the proposal is shown. */
  order: Arrangement | null;
  /** The cells tapped so far, while tiles are being tapped in order. */
  taps: number[] | null;
  /** The order came from taps, and owes nothing to the tiles' edges. */
  isTapped: boolean;
  /** Tiles that look the same may take each other's places. */
  allowsAlike: boolean;
}

export const UNORDERED = { order: null, taps: null, isTapped: false };
const UNREAD = {
  ...UNORDERED,
  empty: null,
  blankHome: null,
  isParked: false,
  told: {},
  picked: null,
};

/** What was said of the cells goes with another size. */
export const withShape = (draft: Draft, { rows, cols }: Shape): Draft =>
  rows === draft.rows && cols === draft.cols ? draft : { ...draft, ...UNREAD, rows, cols };

/** It also goes where the corners have left for another board. */
export function withCorners(draft: Draft, corners: Corners): Draft {
  const before = draft.scrambled.corners;
  const cell = distance(before[0], before[1]) / draft.cols;
  const isElsewhere = corners.some((corner, at) => distance(corner, before[at]) > cell);
  const size = draft.size === 'chosen' ? 'chosen' : 'stale';
  return {
    ...draft,
    ...(isElsewhere && UNREAD),
    size,
    isUnfound: false,
    scrambled: { ...draft.scrambled, corners },
  };
}

export const draftOf = (picture: Photo, { corners, ...found }: Located): Draft => ({
  ...UNREAD,
  ...found,
  step: 'order',
  scrambled: { picture, corners },
  finished: null,
  size: 'guessed',
  isPicture: false,
  goal: null,
  allowsAlike: true,
});

/** A cell that was said to have that number before is read afresh. */
export function withNumber(draft: Draft, cell: number, number: number): Draft {
  const others = Object.entries(draft.told).filter(([, told]) => told !== number);
  return { ...draft, told: { ...Object.fromEntries(others), [cell]: number }, picked: null };
}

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
  return { ...draft, taps: null, order: [...taps, ...rest], isTapped: true };
}
