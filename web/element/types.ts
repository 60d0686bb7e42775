import type {
  Board,
  BoardInput,
  Goal,
  Heuristic,
  Move,
  PuzzleError,
  SearchAlgorithm,
  Solution,
} from '../api/index.ts';
import type { Strings } from './shared/strings.ts';

export type Mode = 'solve' | 'play' | 'view';
export type Controls = 'full' | 'minimal' | 'none';
export type Theme = 'auto' | 'light' | 'dark';

/** The `detail` of each event. All bubble. */
export interface PuzzleEvents {
  boardchange: { board: Board };
  solution: { solution: Solution };
  /** `move` is the last one played; null at the start. */
  step: { step: number; move: Move | null; position: Board };
  /** `minimum` is null while it is not proven. */
  solved: { moves: number; minimum: number | null };
  puzzleerror: { error: PuzzleError };
}

interface SharedElement extends HTMLElement {
  /** The start. Null only while no valid board has been given. */
  get board(): Board | null;
  set board(board: BoardInput | null);
  get goal(): Goal;
  set goal(goal: Goal | null);
  /** Replaces any of the visible text. */
  get strings(): Strings;
  set strings(strings: Partial<Strings> | null);
  step: number;
  autoplay: boolean;
  /** Steps a second. */
  speed: number;
  theme: Theme;
  play(): void;
  pause(): void;
  addEventListener<Name extends keyof PuzzleEvents>(
    type: Name,
    listener: (event: CustomEvent<PuzzleEvents[Name]>) => void,
    options?: boolean | AddEventListenerOptions,
  ): void;
  addEventListener<Name extends keyof HTMLElementEventMap>(
    type: Name,
    listener: (event: HTMLElementEventMap[Name]) => void,
    options?: boolean | AddEventListenerOptions,
  ): void;
  addEventListener(...parts: Parameters<EventTarget['addEventListener']>): void;
}

export interface SlidingPuzzleElement extends SharedElement {
  mode: Mode;
  controls: Controls;
  size: string | null;
  seed: string | null;
  image: string | null;
  /** Lays the numbers over a picture. */
  numbers: boolean;
  /** Null while unknown. */
  readonly solution: Solution | null;
  /** The board now shown. */
  readonly position: Board | null;
  shuffle(): void;
  /** Takes back the last edit or, in play mode, the last move. */
  undo(): void;
}

export interface SlidingPuzzleSearchElement extends SharedElement {
  algorithm: SearchAlgorithm;
  heuristic: Heuristic;
}

declare global {
  interface HTMLElementTagNameMap {
    'sliding-puzzle': SlidingPuzzleElement;
    'sliding-puzzle-search': SlidingPuzzleSearchElement;
  }
}
