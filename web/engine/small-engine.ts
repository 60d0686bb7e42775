// The one module that touches the small core's memory. Whatever it returns is a copy.
import { GOALS, type Grid, MAX_SMALL_MOVES, MAX_TABLE_CELLS, type SmallCore } from './abi.ts';
import binary from './small.wasm';

/** Takes boards of up to MAX_TABLE_CELLS. */
export class SmallEngine {
  readonly #core: SmallCore;
  readonly #boardAt: number;
  readonly #goalAt: number;
  readonly #movesAt: number;

  constructor() {
    const env = { emscripten_notify_memory_growth() {} };
    const { exports } = new WebAssembly.Instance(new WebAssembly.Module(binary), { env });
    this.#core = exports as unknown as SmallCore;
    this.#core._initialize();
    this.#boardAt = this.#core.malloc(2 * MAX_TABLE_CELLS);
    this.#goalAt = this.#core.malloc(2 * MAX_TABLE_CELLS);
    this.#movesAt = this.#core.malloc(2 * MAX_SMALL_MOVES);
  }

  #view(address: number, count: number): Uint16Array {
    return new Uint16Array(this.#core.memory.buffer, address, count);
  }

  #write({ rows, cols, tiles }: Grid, goal: Grid): Parameters<SmallCore['sw_solvable']> {
    this.#view(this.#boardAt, tiles.length).set(tiles);
    this.#view(this.#goalAt, tiles.length).set(goal.tiles);
    return [rows, cols, this.#boardAt, this.#goalAt];
  }

  goal(rows: number, cols: number, name: (typeof GOALS)[number]): Grid {
    this.#core.sw_goal(rows, cols, GOALS.indexOf(name), this.#goalAt);
    return { rows, cols, tiles: this.#view(this.#goalAt, rows * cols).slice() };
  }

  solvable(board: Grid, goal: Grid): boolean {
    return this.#core.sw_solvable(...this.#write(board, goal)) === 1;
  }

  /** `length` may be UNREACHABLE or NO_MEMORY, and then there are no moves. */
  solve(board: Grid, goal: Grid): { length: number; moves: Uint16Array } {
    const length = this.#core.sw_solve_small(...this.#write(board, goal), this.#movesAt);
    return { length, moves: this.#view(this.#movesAt, Math.max(length, 0)).slice() };
  }
}
