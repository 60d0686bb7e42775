// A `Move` tells the way that its tile goes. The blank goes the opposite way.
import type { Direction } from '../api/index.ts';
import type { MoveNotation } from './types.ts';

const OPPOSITE = { up: 'down', down: 'up', left: 'right', right: 'left' } as const;

export const directionIn = (notation: MoveNotation | undefined, tileGoes: Direction): Direction =>
  notation === 'blank-directions' ? OPPOSITE[tileGoes] : tileGoes;
