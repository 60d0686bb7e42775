// A `Move` tells the way that its tile goes. The blank goes the opposite way.
import type { Direction, Notation } from './types.ts';

/** A tile's, in the order of the engine's DIRECTIONS. */
export const DIRECTION_LETTERS = 'UDLR';

const OPPOSITE = { up: 'down', down: 'up', left: 'right', right: 'left' } as const;

export const directionIn = (notation: Notation | undefined, tileGoes: Direction): Direction =>
  notation === 'blank-directions' ? OPPOSITE[tileGoes] : tileGoes;
