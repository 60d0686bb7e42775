// What markup may say of each tag. The frameworks' types and custom-elements.json come from here.
import type {
  BoardInput,
  Goal,
  Heuristic,
  HeuristicFunction,
  Method,
  Metric,
  MovesInput,
  SearchAlgorithm,
  Ties,
} from '../api/index.ts';
import type { AlikeGroups, Highlight, Labels } from '../svg/types.ts';
import type { Show, SlidingPuzzleFigureElement } from './figure/types.ts';
import type {
  AnswerDisplay,
  Controls,
  Mode,
  MoveNotation,
  OwnStrings,
  PuzzleControls,
  PuzzleEvents,
  Reviewed,
  SlidingPuzzleElement,
  SlidingPuzzleSearchElement,
  Takebacks,
  Theme,
} from './types.ts';

interface BoardAttributes {
  /** The start, such as `4 1 2/5 0 3`, with 0 for the blank. */
  board: BoardInput;
  /** A board, or `blank-last` (the default), `blank-first` or `spiral`. */
  goal: Goal;
  /** `auto`, the default, follows the page's `color-scheme`. */
  theme: Theme;
  /** `blank-directions` words every move on show as the blank's, and not as the tile's. */
  notation: MoveNotation;
}

interface TileAttributes {
  /** The text of tiles 1, 2 and so on, parted by spaces or commas. Equal ones are alike. */
  labels: Labels;
  /** Tiles that may take each other's places, such as `1 2; 0 5 6`. Those with 0 are dimmed. */
  alike: AlikeGroups;
  /** Under `multi-tile`, pushing several tiles of a line counts as one move. */
  metric: Metric;
}

interface WidgetAttributes {
  /** Where there is no `board`: a scramble of this size, such as `3x3`. */
  size: string;
  /** Makes the scramble the same every time. */
  seed: string | number;
  /** How many steps have been shown. */
  step: number;
  /** Plays as soon as there is something to play. */
  autoplay: boolean;
  /** Steps a second; 3 by default. */
  speed: number;
  /** Fills the height that your CSS gives the element. */
  fit: boolean;
  /** Replaces any of the visible text: an object, or JSON. */
  strings: OwnStrings | string;
}

export interface PuzzleAttributes extends BoardAttributes, TileAttributes, WidgetAttributes {
  /** `solve`, the default, to arrange and watch; `play` to slide; `view` for playback only. */
  mode: Mode;
  /** The moves already played from `board`, as compact tile directions: `R2DLU`. */
  moves: MovesInput;
  /** Looks back through `moves`: `game` shows them, and a count the solution from after so many. */
  review: Reviewed;
  /** The solution to show, which starts where `moves` end. */
  plan: MovesInput;
  /** `hidden` keeps the answer back until the reader asks for it or finishes. */
  answer: AnswerDisplay;
  /** Which controls to show; `full` by default, and `board` for the board alone. */
  controls: PuzzleControls;
  /** The solution and the hints follow this method, stage by stage. */
  method: Method;
  /** How many hints a game may take; any number by default. */
  hints: number;
  /** With `off`, nothing that the player can press takes a move back. */
  takebacks: Takebacks;
  /** The address of a picture to cut into tiles. */
  image: string;
  /** Lays the numbers over the picture. */
  numbers: boolean;
}

export interface SearchAttributes extends BoardAttributes, WidgetAttributes {
  /** Which controls to show; `full` by default. */
  controls: Controls;
  /** The search to show; `bfs` by default. */
  algorithm: SearchAlgorithm;
  /** The guess of an informed search. A function is held by the property alone. */
  heuristic: Heuristic | HeuristicFunction;
  /** What A* multiplies its guess by; 1 by default. */
  weight: number;
  /** The order in which neighbours are made, by the way the tile slides; `UDLR` by default. */
  order: string;
  /** Which board A* and greedy search take first among equals; `newest` by default. */
  ties: Ties;
}

export interface FigureAttributes extends BoardAttributes, TileAttributes {
  /** What to draw; `board` by default. */
  show: Show;
  /** The numbers of the tiles to mark, parted by spaces or commas. */
  highlight: Highlight;
}

export interface Tags {
  /** A sliding puzzle to arrange, solve, watch or play. */
  'sliding-puzzle': {
    element: SlidingPuzzleElement;
    attributes: PuzzleAttributes;
    events: PuzzleEvents;
  };
  /** A search for a solution, shown step by step. */
  'sliding-puzzle-search': {
    element: SlidingPuzzleSearchElement;
    attributes: SearchAttributes;
    events: Omit<PuzzleEvents, 'solution' | 'solved' | 'hint' | 'historychange'>;
  };
  /** A still picture of a board, its neighbours or its solution. */
  'sliding-puzzle-figure': {
    element: SlidingPuzzleFigureElement;
    attributes: FigureAttributes;
    events: Pick<PuzzleEvents, 'puzzleerror'>;
  };
}
