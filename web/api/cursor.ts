// A board that follows legal moves back and forth, each in time for its slides alone.
import { DIRECTIONS, type Grid } from '../engine/abi.ts';
import { stridesOf } from './moves.ts';
import type { Move } from './types.ts';

export class Cursor {
  readonly grid: Grid;
  blank: number;
  readonly #strides: number[];

  /** `start` stays as it is. */
  constructor(start: Grid) {
    this.grid = { ...start, tiles: start.tiles.slice() };
    this.blank = start.tiles.indexOf(0);
    this.#strides = stridesOf(start.cols);
  }

  #shift({ direction, count = 1 }: Move, sign: number): void {
    const { tiles } = this.grid;
    const stride = sign * this.#strides[DIRECTIONS.indexOf(direction)];
    for (let left = count; left > 0; left--, this.blank += stride)
      tiles[this.blank] = tiles[this.blank + stride];
    tiles[this.blank] = 0;
  }

  play(move: Move): void {
    this.#shift(move, 1);
  }

  takeBack(move: Move): void {
    this.#shift(move, -1);
  }

  copy(): Grid {
    return { ...this.grid, tiles: this.grid.tiles.slice() };
  }
}
