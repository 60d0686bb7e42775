import type { Board, BoardInput, Goal, Metric } from '../../api/index.ts';
import type { AlikeGroups, Highlight, Labels } from '../../svg/types.ts';
import type { MoveNotation, SharedElement, Theme } from '../types.ts';

export type Show = 'board' | 'solution' | 'neighbours';

/** A still picture. Its one event is `puzzleerror`. */
export interface SlidingPuzzleFigureElement extends HTMLElement {
  /** Null while there is no valid board. */
  get board(): Board | null;
  set board(board: BoardInput | null);
  goal: Goal | null;
  labels: Labels | null;
  alike: AlikeGroups | null;
  highlight: Highlight | null;
  theme: Theme;
  notation: MoveNotation;
  show: Show;
  metric: Metric;
  addEventListener: SharedElement['addEventListener'];
  removeEventListener: SharedElement['removeEventListener'];
}

declare global {
  interface HTMLElementTagNameMap {
    'sliding-puzzle-figure': SlidingPuzzleFigureElement;
  }
}
