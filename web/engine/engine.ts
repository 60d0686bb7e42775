// The one module that touches the core's memory. Whatever it returns is a copy.
import {
  type Core,
  ENTRY_DOUBLES,
  ENTRY_FIELDS,
  type Entry,
  EXPANSION_DOUBLES,
  EXPANSION_FIELDS,
  type ExpansionRecord,
  FINDERS,
  GOALS,
  type Grid,
  HEURISTICS,
  MAX_CELLS,
  MAX_ENTRIES,
  MAX_TABLE_CELLS,
  METHODS,
  METRICS,
  NO_TABLE,
  PHASES,
  REPORT_FIELDS,
  REQUEST_DOUBLES,
  REQUEST_FIELDS,
  type Report,
  type Request,
  SEARCHES,
  STAGE_FIELDS,
  STAGE_KINDS,
  type StageRecord,
  type Struct,
  TASKS,
  TIES,
} from './abi.ts';

const BOARD_BYTES = 2 * MAX_CELLS;
const SMALL_BYTES = 2 * MAX_TABLE_CELLS;
const REQUEST_BYTES = 8 * REQUEST_DOUBLES.length + 4 * REQUEST_FIELDS.length;
const ENTRY_BYTES = 8 * ENTRY_DOUBLES.length + 4 * ENTRY_FIELDS.length;

/** The address of a job in the core. */
export type Job = number;

export class Engine {
  readonly #core: Core;
  #tiles!: Uint16Array;
  #words!: Int32Array;
  #doubles!: Float64Array;
  readonly #boardAt: number;
  readonly #goalAt: number;
  readonly #planAt: number;
  readonly #alikeAt: number;
  readonly #entriesAt: number;
  readonly #requestAt: number;
  readonly #smallGoalAt: number;
  #smallGoalCells = 0;

  constructor(binary: Uint8Array<ArrayBuffer>) {
    const env = { emscripten_notify_memory_growth: () => this.#viewMemory() };
    const { exports } = new WebAssembly.Instance(new WebAssembly.Module(binary), { env });
    this.#core = exports as unknown as Core;
    this.#core._initialize();
    this.#boardAt = this.#core.malloc(BOARD_BYTES * MAX_ENTRIES);
    this.#entriesAt = this.#core.malloc(ENTRY_BYTES * MAX_ENTRIES);
    this.#goalAt = this.#core.malloc(BOARD_BYTES);
    this.#planAt = this.#core.malloc(BOARD_BYTES);
    this.#alikeAt = this.#core.malloc(BOARD_BYTES);
    this.#requestAt = this.#core.malloc(REQUEST_BYTES);
    this.#smallGoalAt = this.#core.malloc(SMALL_BYTES);
    this.#viewMemory();
  }

  #viewMemory(): void {
    this.#tiles = new Uint16Array(this.#core.memory.buffer);
    this.#words = new Int32Array(this.#core.memory.buffer);
    this.#doubles = new Float64Array(this.#core.memory.buffer);
  }

  #write(address: number, values: Uint16Array): number {
    this.#tiles.set(values, address / 2);
    return address;
  }

  #read(address: number, count: number): Uint16Array {
    return this.#tiles.slice(address / 2, address / 2 + count);
  }

  #readStruct<Double extends string, Word extends string>(
    address: number,
    doubles: readonly Double[],
    words: readonly Word[],
  ): Record<Double | Word, number> {
    const fields = {} as Record<Double | Word, number>;
    for (let at = 0; at < doubles.length; at++)
      fields[doubles[at]] = this.#doubles[address / 8 + at];
    let at = address / 4 + 2 * doubles.length;
    for (const name of words) fields[name] = this.#words[at++];
    return fields;
  }

  goal(rows: number, cols: number, name: (typeof GOALS)[number]): Grid {
    this.#core.sw_goal(rows, cols, GOALS.indexOf(name), this.#goalAt);
    return { rows, cols, tiles: this.#read(this.#goalAt, rows * cols) };
  }

  #compare(question: Core['sw_solvable'], board: Grid, goal: Grid): number {
    const boardAt = this.#write(this.#boardAt, board.tiles);
    return question(board.rows, board.cols, boardAt, this.#write(this.#goalAt, goal.tiles));
  }

  solvable(board: Grid, goal: Grid): boolean {
    return this.#compare(this.#core.sw_solvable, board, goal) === 1;
  }

  /** The arrangement of the goal that the board is, or reaches, if there is any. */
  arranged(board: Grid, goal: Grid, alike?: Uint16Array): Grid {
    if (!alike) return goal;
    const alikeAt = this.#write(this.#alikeAt, alike);
    this.#compare((...both) => this.#core.sw_arrange(...both, alikeAt), board, goal);
    return { ...goal, tiles: this.#read(this.#goalAt, alike.length) };
  }

  inversions(board: Grid, goal: Grid): number {
    return this.#compare(this.#core.sw_inversions, board, goal);
  }

  /** The cell whose tile can slide that way into `blank`, or a negative number at an edge. */
  source({ rows, cols }: Grid, blank: number, direction: number): number {
    return this.#core.sw_source(rows, cols, blank, direction);
  }

  /**
   * The minimum of a small board against the default goal, without allocating. Below -1 if the rows
   * are anything but such a board, or if its table is not built yet.
   */
  lookUp(rows: readonly unknown[]): number {
    const cols = Array.isArray(rows[0]) ? rows[0].length : 0;
    const cells = rows.length * cols;
    if (cells < 2 || cells > MAX_TABLE_CELLS) return NO_TABLE;
    let at = this.#boardAt >> 1;
    for (let index = 0; index < rows.length; index++) {
      const row = rows[index];
      if (!Array.isArray(row) || row.length !== cols) return NO_TABLE;
      for (let col = 0; col < cols; col++) {
        const tile: unknown = row[col];
        if (typeof tile !== 'number' || (tile & 15) !== tile) return NO_TABLE;
        this.#tiles[at++] = tile;
      }
    }
    if (cells !== this.#smallGoalCells) this.#core.sw_goal(rows.length, cols, 0, this.#smallGoalAt);
    this.#smallGoalCells = cells;
    return this.#core.sw_minimum(rows.length, cols, this.#boardAt, this.#smallGoalAt);
  }

  /** Pass the job to `end`. Without memory for it, its first step says so. */
  begin(request: Request): Job {
    const { board, plan } = request;
    const movesAt = plan ? this.#core.malloc(2 * plan.moves.length + 2) : 0;
    const hasPlan = plan && movesAt;
    const fields: Struct<typeof REQUEST_FIELDS> = {
      task: TASKS.indexOf(request.task),
      rows: board.rows,
      cols: board.cols,
      board: this.#write(this.#boardAt, board.tiles),
      goal: this.#write(this.#goalAt, request.goal.tiles),
      memory_limit: Math.min(request.memoryLimit, 2 ** 31 - 1),
      algorithm: SEARCHES.indexOf(request.algorithm ?? 'bfs'),
      heuristic: HEURISTICS.indexOf(request.heuristic ?? 'manhattan'),
      expansion_limit: Math.min(request.expansionLimit ?? 0, 2 ** 32 - 1),
      seed_low: request.seed?.[0] ?? 0,
      seed_high: request.seed?.[1] ?? 0,
      distance: request.distance ?? -1,
      plan_board: hasPlan ? this.#write(this.#planAt, plan.board.tiles) : 0,
      plan_moves: hasPlan ? this.#write(movesAt, plan.moves) : 0,
      plan_length: plan?.moves.length ?? 0,
      plan_lower_bound: plan?.lowerBound ?? 0,
      share: request.share?.index ?? 0,
      shares: request.share?.count ?? 1,
      metric: METRICS.indexOf(request.metric ?? 'single-tile'),
      alike: request.alike ? this.#write(this.#alikeAt, request.alike) : 0,
      method: METHODS.indexOf(request.method ?? 'rows'),
      order: request.order?.reduceRight((bytes, way) => (bytes << 8) | way) ?? 0,
      ties: TIES.indexOf(request.ties ?? 'newest'),
      count: Math.min(request.count ?? 1, 2 ** 31 - 1),
    };
    this.#doubles[this.#requestAt / 8] = request.weight ?? 1;
    let at = this.#requestAt / 4 + 2 * REQUEST_DOUBLES.length;
    for (const name of REQUEST_FIELDS) this.#words[at++] = fields[name];
    const job = this.#core.sw_begin(this.#requestAt);
    this.#core.free(movesAt);
    return job;
  }

  step(job: Job, work: number): number {
    return this.#core.sw_step(job, work);
  }

  /** The estimate of the board that the job is asking about. */
  answer(job: Job, estimate: number): void {
    this.#core.sw_answer(job, estimate);
  }

  report(job: Job): Report {
    const fields = this.#readStruct(this.#core.sw_report(job), [], REPORT_FIELDS);
    return {
      phase: PHASES[fields.phase],
      finder: FINDERS[fields.finder],
      length: fields.length,
      lowerBound: fields.lower_bound,
      expanded: (fields.expanded_low >>> 0) + fields.expanded_high * 2 ** 32,
      reused: fields.reused === 1,
      stored: fields.stored,
      slides: fields.slides,
      stages: fields.stages,
    };
  }

  expansion(job: Job): ExpansionRecord {
    return this.#readStruct(this.#core.sw_expansion(job), EXPANSION_DOUBLES, EXPANSION_FIELDS);
  }

  /** `boards` holds the entries' tiles, one board after another. */
  entries(job: Job, { tiles }: Grid): { entries: Entry[]; boards: Uint16Array } {
    const length = this.#core.sw_entries(job, this.#entriesAt, this.#boardAt);
    const entries = Array.from({ length }, (_, index) =>
      this.#readStruct(this.#entriesAt + index * ENTRY_BYTES, ENTRY_DOUBLES, ENTRY_FIELDS),
    );
    return { entries, boards: this.#read(this.#boardAt, length * tiles.length) };
  }

  /** The best solution's slides, as tile * 4 + direction; null if there is none, or no room to copy it. */
  moves(job: Job, length: number): Uint16Array | null {
    const address = length < 0 ? 0 : this.#core.malloc(2 * length + 2);
    if (!address) return null;
    this.#core.sw_moves(job, address);
    const moves = this.#read(address, length);
    this.#core.free(address);
    return moves;
  }

  stages(job: Job, count: number): StageRecord[] {
    return Array.from({ length: count }, (_, index) => {
      const at = this.#core.sw_stages(job) / 4 + index * STAGE_FIELDS.length;
      const [kind, length, ...tiles] = this.#words.subarray(at, at + STAGE_FIELDS.length);
      return { kind: STAGE_KINDS[kind], tiles: tiles.filter(Boolean), length };
    });
  }

  /** By cell, its line in the request's method, from 1; 0 where the blank may end. Null without memory. */
  lines(request: Request): Uint16Array | null {
    const job = this.begin(request);
    const address = job && this.#core.sw_lines(job);
    const lines = address ? this.#read(address, request.board.tiles.length) : null;
    this.end(job);
    return lines;
  }

  board(job: Job, { rows, cols }: Grid): Grid {
    this.#core.sw_board(job, this.#boardAt);
    return { rows, cols, tiles: this.#read(this.#boardAt, rows * cols) };
  }

  /** The tiles of a scramble's first `count` boards, one board after another. */
  dealt(job: Job, { tiles: { length } }: Grid, count: number): Uint16Array {
    const boards = new Uint16Array(count * length);
    for (let index = 0; index < count; index++) {
      this.#core.sw_dealt(job, index, this.#boardAt);
      boards.set(this.#read(this.#boardAt, length), index * length);
    }
    return boards;
  }

  count(job: Job, distance: number): number {
    return this.#core.sw_count(job, distance);
  }

  end(job: Job): void {
    this.#core.sw_end(job);
  }

  release(): void {
    this.#core.sw_release();
  }
}
