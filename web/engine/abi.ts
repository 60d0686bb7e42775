// The names and numbers of c_src/slidewise.h. Each list is in the order of its C enum.

export const MAX_SIDE = 64;
export const MAX_CELLS = MAX_SIDE * MAX_SIDE;
export const MAX_DEALT_CELLS = 2 ** 22;
export const MAX_TABLE_CELLS = 10;
export const MAX_ENTRIES = 12;
export const MAX_SMALL_MOVES = 63;

export const DIRECTIONS = ['up', 'down', 'left', 'right'] as const;
export const GOALS = ['blank-last', 'blank-first', 'spiral'] as const;
export const METRICS = ['single-tile', 'multi-tile'] as const;
export const TASKS = ['solve', 'search', 'trace', 'scramble', 'census', 'audit', 'method'] as const;
export const METHODS = ['rows', 'fringe'] as const;
export const TIES = ['newest', 'oldest'] as const;
export const STAGE_KINDS = ['place', 'line-up', 'free', 'turn-in', 'rotate'] as const;
export const SEARCHES = [
  'bfs',
  'astar',
  'idastar',
  'dfs',
  'iddfs',
  'greedy',
  'bidirectional',
] as const;
export const NAMED_HEURISTICS = ['misplaced', 'manhattan', 'linear-conflict'] as const;
export const HEURISTICS = [...NAMED_HEURISTICS, 'zero', 'asked'] as const;
export const PHASES = ['searching', 'building', 'improving'] as const;
export const FINDERS = [
  ...SEARCHES,
  'parity',
  'distance-table',
  'pattern-tables',
  'construction',
  'beam',
  'reuse',
] as const;

// The structs: their doubles, and then a 32-bit word for each field.
export const REQUEST_DOUBLES = ['weight'] as const;
export const REQUEST_FIELDS = [
  'task',
  'rows',
  'cols',
  'board',
  'goal',
  'memory_limit',
  'algorithm',
  'heuristic',
  'expansion_limit',
  'seed_low',
  'seed_high',
  'distance',
  'plan_board',
  'plan_moves',
  'plan_length',
  'plan_lower_bound',
  'share',
  'shares',
  'metric',
  'alike',
  'method',
  'order',
  'ties',
  'count',
] as const;
export const REPORT_FIELDS = [
  'phase',
  'finder',
  'length',
  'lower_bound',
  'expanded_low',
  'expanded_high',
  'reused',
  'stored',
  'slides',
  'stages',
] as const;
export const STAGE_FIELDS = ['kind', 'length', 'tiles[0]', 'tiles[1]', 'tiles[2]'] as const;
export const EXPANSION_DOUBLES = [
  'estimate',
  'bound',
  'estimates[0]',
  'estimates[1]',
  'estimates[2]',
  'estimates[3]',
] as const;
export const EXPANSION_FIELDS = [
  'id',
  'parent',
  'depth',
  'is_goal',
  'from_goal',
  'frontier',
  'visited',
  'generated',
  'seen',
  'shorter',
  'cut',
] as const;
export const ENTRY_DOUBLES = ['estimate'] as const;
export const ENTRY_FIELDS = ['depth', 'jump'] as const;

export type Struct<Fields extends readonly string[]> = Record<Fields[number], number>;

export const STARTING = 0;
export const WORKING = 1;
export const DONE = 2;
export const ASKING = 3;
export const UNREACHABLE = -1;
export const BAD_SIZE = -2;
export const NO_MEMORY = -5;
export const NO_TABLE = -6;
export const NO_SUCH_BOARD = -7;
export const EXPANSION_LIMIT = -8;

/** A board as the core takes it: tiles in reading order, 0 for the blank. */
export interface Grid {
  rows: number;
  cols: number;
  tiles: Uint16Array;
}

export interface Request {
  task: (typeof TASKS)[number];
  board: Grid;
  goal: Grid;
  memoryLimit: number;
  metric?: (typeof METRICS)[number];
  /** By tile, a number that it shares with those that it is alike with. The blank's is 0. */
  alike?: Uint16Array;
  method?: (typeof METHODS)[number];
  algorithm?: (typeof SEARCHES)[number];
  heuristic?: (typeof HEURISTICS)[number];
  weight?: number;
  /** Each place in DIRECTIONS once. */
  order?: number[];
  ties?: (typeof TIES)[number];
  expansionLimit?: number;
  seed?: [low: number, high: number];
  distance?: number;
  count?: number;
  plan?: { board: Grid; moves: Uint16Array; lowerBound: number };
  /** The one part of the proof that this job searches. */
  share?: { index: number; count: number };
}

export interface Report {
  phase: (typeof PHASES)[number];
  finder: (typeof FINDERS)[number];
  length: number;
  lowerBound: number;
  expanded: number;
  reused: boolean;
  stored: number;
  slides: number;
  stages: number;
}

export interface StageRecord {
  kind: (typeof STAGE_KINDS)[number];
  tiles: number[];
  length: number;
}

export type ExpansionRecord = Struct<typeof EXPANSION_DOUBLES> & Struct<typeof EXPANSION_FIELDS>;

export type Entry = Struct<typeof ENTRY_DOUBLES> & Struct<typeof ENTRY_FIELDS>;

export interface Core {
  memory: WebAssembly.Memory;
  _initialize(): void;
  malloc(bytes: number): number;
  free(address: number): void;
  sw_goal(rows: number, cols: number, name: number, goal: number): number;
  sw_solvable(rows: number, cols: number, board: number, goal: number): number;
  sw_arrange(rows: number, cols: number, board: number, goal: number, alike: number): number;
  sw_inversions(rows: number, cols: number, board: number, goal: number): number;
  sw_minimum(rows: number, cols: number, board: number, goal: number): number;
  sw_source(rows: number, cols: number, blank: number, direction: number): number;
  sw_begin(request: number): number;
  sw_step(job: number, work: number): number;
  sw_answer(job: number, estimate: number): void;
  sw_report(job: number): number;
  sw_expansion(job: number): number;
  sw_moves(job: number, moves: number): void;
  sw_stages(job: number): number;
  sw_lines(job: number): number;
  sw_board(job: number, board: number): void;
  sw_dealt(job: number, index: number, board: number): number;
  sw_entries(job: number, entries: number, boards: number): number;
  sw_count(job: number, distance: number): number;
  sw_end(job: number): void;
  sw_release(): void;
}

export interface SmallCore
  extends Pick<Core, 'memory' | '_initialize' | 'malloc' | 'sw_goal' | 'sw_solvable'> {
  sw_solve_small(rows: number, cols: number, board: number, goal: number, moves: number): number;
}
