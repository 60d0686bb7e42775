/** Rows of tiles, 0 for the blank. */
export type Board = number[][];

type Cells = ArrayLike<number | null>;

/** Rows, a flat array or typed array, or text. In arrays the blank is 0 or null. */
export type BoardInput = string | Cells | readonly Cells[];

export type GoalName = 'blank-last' | 'blank-first' | 'spiral';
export type Goal = GoalName | (BoardInput & {});

/** The way the tile slides. */
export type Direction = 'up' | 'down' | 'left' | 'right';

/** Under `'multi-tile'`, pushing several tiles of a line at once is one move. */
export type Metric = 'single-tile' | 'multi-tile';

/** Groups of tiles that may take each other's places. With 0 in one, the blank may end in any place of that group. */
export type Alike = readonly (readonly number[])[];

export interface Move {
  /** In a push, the one farthest from the blank. */
  readonly tile: number;
  readonly direction: Direction;
  /** How many tiles a push moves. Only under the multi-tile metric. */
  readonly count?: number;
}

/** `Move`s, tile numbers, or text. */
export type MovesInput = string | ArrayLike<Move | number>;

export type Notation = 'words' | 'tiles' | 'tile-directions' | 'blank-directions';
export type SearchAlgorithm =
  'bfs' | 'dfs' | 'iddfs' | 'bidirectional' | 'greedy' | 'astar' | 'idastar';
export type Algorithm = 'auto' | SearchAlgorithm;
export type Heuristic = 'misplaced' | 'manhattan' | 'linear-conflict';

/** Guesses the moves from `board` to `goal`: a finite number, 0 or more. */
export type HeuristicFunction = (board: Board, goal: Board) => number;

/** `'rows'`: rows until two are left, and those by columns. `'fringe'`: a row and a column by turns. */
export type Method = 'rows' | 'fringe';

/** Moves with one aim. Of a line's last two tiles, B belongs in the corner and A before it. */
export interface Stage {
  /**
   * `'place'`: a tile goes home. `'line-up'`: A is parked in B's home, or B comes beside A.
   * `'free'`: B gets out of the corner. `'turn-in'`: A and B go home. `'rotate'`: the last 2x2.
   */
  kind: 'place' | 'line-up' | 'free' | 'turn-in' | 'rotate';
  /** The first is the tile in hand. */
  tiles: number[];
  /** An index into `moves`. */
  start: number;
  length: number;
  /** A sentence in English. */
  reason: string;
}

export type Ties = 'newest' | 'oldest';

export interface Solution {
  board: Board;
  /** With alike tiles, the arrangement that the moves reach. */
  goal: Board;
  /** These two are here only where the options had them. */
  metric?: Metric;
  alike?: Alike;
  solvable: boolean;
  /** `moves.length`, or -1 where unsolvable. */
  length: number;
  /** True only when `length` is proven to be the minimum. */
  optimal: boolean;
  /** No solution is shorter than this. */
  lowerBound: number;
  moves: Move[];
  /** Only with `method`. In order, none empty, and together all of `moves`. */
  stages?: Stage[];
  stats: {
    algorithm: string;
    expanded: number;
    /** The most boards that a named algorithm held at once. */
    stored?: number;
    milliseconds: number;
  };
}

export interface Progress {
  phase: 'searching' | 'building' | 'improving';
  lowerBound: number;
  best: Solution | null;
  expanded: number;
}

/** Each error has those that its message names. All that is counted counts from 1. */
export interface ErrorDetails {
  move?: number;
  /** Of a cell of the board, with `column`. */
  row?: number;
  /** Of a mark in the text, with `column`. */
  line?: number;
  column?: number;
  /** A place in a flat list. */
  cell?: number;
  /** What was written there. */
  text?: string;
  /** 0 is the blank. */
  tile?: number;
  missing?: number;
  count?: number;
  option?: string;
  limit?: 'timeLimit' | 'memoryLimit' | 'expansionLimit';
  /** What a search had shown when it stopped. `length` is that of its best solution, if any. */
  lowerBound?: number;
  length?: number;
  /** From `parseGame`, where only the moves are wrong: the puzzle that they were played on. */
  board?: Board;
  goal?: Board | null;
}

export interface BoardOptions {
  /** The width of a flat list. */
  cols?: number;
}

export interface LabelOptions {
  /** What tiles 1, 2 and so on say: a list, or text with spaces or commas between them. */
  labels?: string | readonly string[];
}

export interface MetricOptions {
  /** Default `'single-tile'`. */
  metric?: Metric;
}

export interface MovesOptions extends BoardOptions, MetricOptions {
  /** Needed to read letters. */
  notation?: Notation;
}

export interface Game {
  board: Board;
  /** Null where the text names none. */
  goal: Board | null;
  /** None where the text has no moves; two where letters are legal for the tile and for the blank. */
  readings: { notation: Notation; moves: Move[] }[];
}

export interface FormatOptions extends LabelOptions {
  /** Writes letters with counts, such as `R2D3LU`. */
  compact?: boolean;
}

export interface GoalOptions extends BoardOptions {
  /** A name, or any board of the same size. Default `'blank-last'`. */
  goal?: Goal;
}

export interface PuzzleOptions extends GoalOptions, MetricOptions {
  alike?: Alike;
}

export interface TraceOptions extends GoalOptions {
  /** Default `'bfs'`. */
  algorithm?: SearchAlgorithm;
  /** For `'astar'`, `'idastar'` and `'greedy'`. Default `'manhattan'`. A function proves nothing. */
  heuristic?: Heuristic | HeuristicFunction;
  /** For `'astar'`: orders by depth + weight x estimate. Default 1; more proves nothing. */
  weight?: number;
  /**
   * The order in which a named algorithm makes neighbours: four letters for the way the tile slides.
   * Default `'UDLR'`. The blank's up, down, left, right is `'DURL'`.
   */
  order?: string;
  /** For `'astar'` and `'greedy'`: which board goes first among equals. Default `'newest'`. */
  ties?: Ties;
  /** The most boards that a named algorithm may expand. Unlike time, it is the same on any device. */
  expansionLimit?: number;
  /** Milliseconds from the call. By default 30,000 of working time, and 1,000 above 16 cells. */
  timeLimit?: number;
  /** Bytes for tables and search. Default 256 MiB. */
  memoryLimit?: number;
}

export interface SolveSyncOptions extends Omit<TraceOptions, 'algorithm'>, PuzzleOptions {
  /** Default `'auto'`, the fastest way. */
  algorithm?: Algorithm;
  /** Solves as a person would, in `stages`, and not in the fewest moves. `review` gives `splits`. */
  method?: Method;
  /** Called a few times a second on long work. */
  onProgress?: (progress: Progress) => void;
  /** An earlier solution to carry on from. Where it applies above 16 cells, `timeLimit` defaults to 200. */
  reuse?: Solution | null;
}

export interface SolveOptions extends SolveSyncOptions {
  /** Stops the work, and rejects the promise with its reason. */
  signal?: AbortSignal;
  /** How many workers the call may use, each with its own `memoryLimit`. Default 1. */
  workers?: number | 'auto';
}

/** `timeLimit` is for the whole review. */
export interface ReviewOptions extends SolveOptions, MovesOptions {}

export interface ReviewStep {
  move: Move;
  /** The moves still needed after it: the fewest known, or -1 where unsolvable. */
  left: number;
  /** Whether `left` is proven. */
  optimal: boolean;
  /** `left + 1`, less the moves needed before it. Null unless both are proven. */
  lost: number | null;
}

/** The moves that finished one line of a method, or its last 2x2. */
export interface Split {
  tiles: number[];
  /** An index into the moves. */
  start: number;
  /** Up to where these tiles and all earlier ones are first home together. */
  length: number;
  /** The fewest moves to that from its start, wherever the blank ends. Null where it is not proven. */
  minimum: number | null;
}

export interface Review {
  /** Whether the moves end at the goal. */
  solved: boolean;
  length: number;
  /** Of the first board. Null where it is not proven. */
  minimum: number | null;
  steps: ReviewStep[];
  /** Only with `method`: one for each line that the moves finish. */
  splits?: Split[];
}

/** `timeLimit` is for each board that must be proven on the way. */
export type ShortestOptions = PuzzleOptions & Pick<TraceOptions, 'timeLimit' | 'memoryLimit'>;

export interface ScrambleOptions extends MetricOptions {
  rows: number;
  cols: number;
  goal?: Goal;
  /** Gives the same board on every platform and in every release. */
  seed?: number | string;
  /** The exact minimum that the board must have, in the `metric`. */
  moves?: number;
  timeLimit?: number;
}

export interface ScrambleAsyncOptions extends ScrambleOptions {
  /** Stops the work, and rejects the promise with its reason. */
  signal?: AbortSignal;
}

/** A `timeLimit` that you give is for the whole list. */
export interface ScramblesOptions extends ScrambleAsyncOptions {
  /** How many boards. A larger count only adds to the list. */
  count: number;
}

export interface Explanation {
  solvable: boolean;
  /** The pairs of tiles that the board and the goal list in opposite orders. */
  inversions: number;
  reason: string;
  /** Two tiles whose swap makes the board solvable. */
  fix: [number, number] | null;
  solvableFor: GoalName[];
}

export interface Neighbour {
  move: Move;
  board: Board;
  seen: boolean;
  estimate: number;
  /** `'shorter'` is seen, but now by a shorter way; `'cut'` is past the bound. */
  outcome: 'new' | 'seen' | 'shorter' | 'cut';
}

export interface FrontierEntry {
  board: Board;
  depth: number;
  estimate: number;
}

export interface Expansion {
  id: number;
  /** The id of the expansion that found this board. */
  parent: number | null;
  board: Board;
  depth: number;
  /** The heuristic's value; 0 where the algorithm uses none. */
  estimate: number;
  /** The current bound of IDA* or iterative deepening. */
  bound: number | null;
  isGoal: boolean;
  /** True on the side of a bidirectional search that begins at the goal, and counts depth from it. */
  fromGoal: boolean;
  neighbours: Neighbour[];
  /** The first 12 boards of the frontier at most, in the order in which they will be taken. */
  readonly next: FrontierEntry[];
  frontier: number;
  visited: number;
}

export interface HeuristicCheckOptions {
  rows: number;
  cols: number;
  goal?: Goal;
}

export interface HeuristicCheck {
  /** No estimate is above the minimum. */
  admissible: boolean;
  /** No move changes the estimate by more than 1. */
  consistent: boolean;
  /** As near the goal as any. */
  overestimate: { board: Board; estimate: number; minimum: number } | null;
  jump: { board: Board; move: Move } | null;
}
