import type {
  Alike,
  Board,
  BoardInput,
  Expansion,
  Goal,
  Heuristic,
  HeuristicFunction,
  Method,
  Metric,
  Move,
  MovesInput,
  Notation,
  PuzzleError,
  SearchAlgorithm,
  Solution,
  Ties,
} from '../api/index.ts';
import type { AlikeGroups, Labels, MoveNotation } from '../svg/types.ts';
import type { Strings } from './shared/strings.ts';

export type { MoveNotation };
export type Mode = 'solve' | 'play' | 'view';
export type Controls = 'full' | 'minimal' | 'none';
export type PuzzleControls = Controls | 'board';
export type Takebacks = 'on' | 'off';
/** The played moves themselves, or the solution from after so many of them. */
export type Reviewed = 'game' | number | null;
export type AnswerDisplay = 'shown' | 'hidden';
export type Theme = 'auto' | 'light' | 'dark';

/** A text for each kind of count, keyed as `Intl.PluralRules` names them. `{count}` chooses. */
export type PluralForms = Partial<Record<Intl.LDMLPluralRule, string>> & { other: string };

/** What an author may give in place of any of the strings. */
export type OwnStrings = { [Key in keyof Strings]?: string | PluralForms };

/**
 * All that an element shows, as text that JSON or a link can hold. A key that is left out has its
 * default. Most are the attributes of those names.
 */
export interface PuzzleState {
  board?: string;
  goal?: string;
  /** A goal of another size, which the next board of that size will take. */
  waitingGoal?: string;
  labels?: string;
  alike?: string;
  /** Which of `goal`, `labels`, `alike`, `metric` and `image` came with this board, and go with it. */
  temporary?: string;
  mode?: string;
  metric?: string;
  moves?: string;
  /** In slides: after how many of them a push ended, although the next goes the same way. */
  pushEnds?: string;
  review?: string;
  plan?: string;
  /** A better solution, which is on offer while `plan` is being followed. */
  shorterPlan?: string;
  /** What an ended search proved about `plan`. It is trusted, so never take it from a stranger. */
  lowerBound?: string;
  /** How far the solution or the search has been played, whatever the mode. */
  step?: string;
  /** The reader's place on the other side of the switch of methods. */
  otherMethod?: string;
  otherPlan?: string;
  otherStep?: string;
  /** A board that is half tapped in, with `_` for each open cell. */
  entry?: string;
  /** What is in the text box, where that is not a board. */
  text?: string;
  /** The finished puzzle as typed so far, while `text` is being taken for labels. */
  finished?: string;
  size?: string;
  seed?: string;
  autoplay?: string;
  speed?: string;
  controls?: string;
  answer?: string;
  /** `true` once the reader has asked for a hidden answer, or has finished. */
  revealed?: string;
  method?: string;
  hints?: string;
  /** On this board, through Undo and Restart. */
  hintsTaken?: string;
  /** How much of a hint is on show: `aim` or `move`. */
  hint?: string;
  takebacks?: string;
  theme?: string;
  notation?: string;
  numbers?: string;
  algorithm?: string;
  heuristic?: string;
  weight?: string;
  order?: string;
  ties?: string;
}

/** A state without the settings, and with its picture. */
export type SavedStep = PuzzleState & { image?: string };

/** Undo takes from the end of `past`, and Redo from the end of `future`. JSON can hold it. */
export interface PuzzleHistory {
  past: SavedStep[];
  future: SavedStep[];
}

/** What is left out stays as it is. */
export interface PuzzleEdit {
  /** Text may go on with the moves that were played on it. */
  board?: BoardInput;
  /** Whose directions those moves are, where the tiles' and the blank's are both legal. */
  notation?: Notation;
  goal?: Goal;
  /** One for each tile, or null for numbers. `board` and `goal` may be written in them. */
  labels?: Labels | null;
  /** In place of `labels` and `goal`: the puzzle as it reads when finished, such as `RATE/YOUR/MIND/PAL`. */
  finished?: string;
  /** The tiles that may take each other's places besides those with one label, or null for none. */
  alike?: AlikeGroups | null;
  metric?: Metric;
  /** The address of a picture, or null for none. */
  image?: string | null;
  /** In place of `board`: a scramble of this size, such as `3x3`. */
  size?: string;
}

export interface EditOptions {
  /**
   * For text that comes key by key: `start` with the first key, `continue` with the rest. Each edit
   * then replaces the one before it, so a half-typed board or goal leaves nothing behind.
   */
  typing?: 'start' | 'continue';
  /**
   * The change is a whole puzzle, such as an example. What is left out has its default, and its
   * rules go when the reader enters another board.
   */
  replace?: boolean;
}

/** The `detail` of each event. All bubble. */
export interface PuzzleEvents {
  /** The start, the goal, the labels or `alike` changed. */
  boardchange: { board: Board };
  /** A solution was found, or a better one. */
  solution: { solution: Solution };
  /** `move` is the last one played; null at the start. Only a search has `expansion`. */
  step: { step: number; move: Move | null; position: Board; expansion?: Expansion | null };
  /** The goal was reached, other than by setting `state`. `minimum` is null while it is not proven. */
  solved: { moves: number; minimum: number | null; played: Move[] };
  /** A hint was given. `taken` counts it with the earlier ones on this board. */
  hint: { move: Move; taken: number };
  /** An error is being shown. */
  puzzleerror: { error: PuzzleError };
  /** `state` changed. */
  statechange: { state: PuzzleState };
  /** `history` changed. */
  historychange: null;
}

/** Adds or removes a listener, which knows the type of its event. */
export interface ListenerMethod<Options> {
  <Name extends keyof PuzzleEvents>(
    type: Name,
    listener: (event: CustomEvent<PuzzleEvents[Name]>) => void,
    options?: boolean | Options,
  ): void;
  <Name extends keyof HTMLElementEventMap>(
    type: Name,
    listener: (event: HTMLElementEventMap[Name]) => void,
    options?: boolean | Options,
  ): void;
  (
    type: string,
    listener: EventListenerOrEventListenerObject | null,
    options?: boolean | Options,
  ): void;
}

export interface SharedElement extends HTMLElement {
  /** The start. Null only while no valid board has been given. */
  get board(): Board | null;
  set board(board: BoardInput | null);
  get goal(): Goal;
  set goal(goal: Goal | null);
  /** Replaces any of the visible text. */
  get strings(): Strings;
  set strings(strings: OwnStrings | null);
  /** Setting it replaces everything that it can hold, in one step. */
  state: PuzzleState;
  size: string | null;
  seed: string | null;
  step: number;
  autoplay: boolean;
  /** Steps a second. */
  speed: number;
  theme: Theme;
  /** Only words what is on show: `moves`, `plan` and the events stay in tile directions. */
  notation: MoveNotation;
  /** Fills the height that the host gives the element, instead of taking what it needs. */
  fit: boolean;
  /** The most rows or columns that can be shown. */
  readonly maxSide: number;
  play(): void;
  pause(): void;
  addEventListener: ListenerMethod<AddEventListenerOptions>;
  removeEventListener: ListenerMethod<EventListenerOptions>;
}

export interface SlidingPuzzleElement extends SharedElement {
  mode: Mode;
  /** Under `multi-tile`, pushing several tiles of a line counts as one move. */
  metric: Metric;
  /** The text of tiles 1, 2 and so on, or null for numbers. Tiles with one label are alike. */
  get labels(): string[] | null;
  set labels(labels: Labels | null);
  /** More tiles that are alike, or null. Those in a group with 0, the blank, may end anywhere. */
  get alike(): number[][] | null;
  set alike(alike: AlikeGroups | null);
  /** What `solve` and `review` need to answer as the element does. */
  readonly solveOptions: { goal: Goal; metric: Metric; alike?: Alike };
  controls: PuzzleControls;
  /** The solution and the hints follow this method, or with null the fewest moves. */
  method: Method | null;
  /** How many hints a game may take, or null for any number. */
  hints: number | null;
  /** With `off`, nothing that the player can press takes a move back. */
  takebacks: Takebacks;
  /** `hidden` keeps each board's answer back until the reader asks for it or finishes. */
  answer: AnswerDisplay;
  /** The moves already played from `board`, as compact tile directions. */
  get moves(): string;
  set moves(moves: MovesInput | null);
  /** Looks back through `moves`, and leaves them whole. `step` then counts in what it shows. */
  review: Reviewed;
  /** The moves of the solution to show, which starts where `moves` end. */
  get plan(): string;
  set plan(plan: MovesInput | null);
  image: string | null;
  /** Lays the numbers over a picture. */
  numbers: boolean;
  /** Null while unknown or hidden. */
  readonly solution: Solution | null;
  /** The board now shown. */
  readonly position: Board | null;
  /** The steps of Undo and Redo, to be stored beside `state`. They are trusted, as it is. */
  history: PuzzleHistory;
  readonly canUndo: boolean;
  readonly canRedo: boolean;
  /** Changes the puzzle as the reader would. Bad input throws a `PuzzleError`. */
  edit(change: PuzzleEdit, options?: EditOptions): void;
  shuffle(): void;
  /** Goes back to the start of the game. */
  restart(): void;
  /** As the button. Null where there is no hint to give, or the board changes before it comes. */
  hint(): Promise<Move | null>;
  /** As a click on that tile. */
  slide(tile: number): void;
  /** Takes back the last edit or move. */
  undo(): void;
  redo(): void;
}

export interface SlidingPuzzleSearchElement extends SharedElement {
  algorithm: SearchAlgorithm;
  /** A function is held by the property alone. */
  heuristic: Heuristic | HeuristicFunction;
  weight: number;
  /** The order in which neighbours are made, by the way the tile slides, such as `DURL`. */
  order: string;
  /** Which board A* and greedy search take first among equals. */
  ties: Ties;
  controls: Controls;
  /** The board being expanded. */
  readonly position: Board | null;
}

declare global {
  interface HTMLElementTagNameMap {
    'sliding-puzzle': SlidingPuzzleElement;
    'sliding-puzzle-search': SlidingPuzzleSearchElement;
  }
}
