import type { SlidingPuzzleElement } from '../../element/index.ts';

/** Whether the board on show is finished. */
export const isAtGoal = ({ position, solveOptions }: SlidingPuzzleElement): boolean =>
  !!position && Slidewise.isSolved(position, solveOptions);
