import type { PuzzleEdit } from '../../element/index.ts';

/** Each is a whole puzzle: what it leaves out has its default. */
export const EXAMPLES: Record<string, PuzzleEdit> = {
  '2×3, a quick one': { board: '4 1 2/5 0 3' },
  '2×3, the hardest': { board: '4 5 0/1 2 3' },
  '2×3, unsolvable': { board: '1 2 3/5 4 0' },
  '3×3, the hardest': { board: '8 6 7/2 5 4/3 0 1' },
  '3×3, to a spiral': { board: '2 8 3/1 6 4/7 0 5', goal: 'spiral' },
  '4×4, random': { size: '4x4' },
  // One of the 17 that need 80 moves (R. Korf and P. Schultze, 2005).
  '4×4, the hardest': { board: '0 12 9 13/15 11 10 14/3 7 2 5/4 8 6 1' },
  '4×4, 14 and 15 swapped': { board: '1 2 3 4/5 6 7 8/9 10 11 12/13 15 14 0' },
  '5×5, random': { size: '5x5' },
  '10×10, random': { size: '10x10' },
  '20×20, random': { size: '20x20' },
  'Letters: Rate your mind': { labels: [...'RATEYOURMINDPAL'], board: 'RATE/YOUR/MIND/PLA_' },
  'Twins: three of a kind': { labels: [...'11122233'], board: '111/222/330', goal: '332/221/110' },
  'Only the top row matters': { board: '8 6 7/2 5 4/3 0 1', alike: '0 4 5 6 7 8' },
  'Counted in pushes': { board: '7 0 4/5 6 2/3 8 1', metric: 'multi-tile' },
};
