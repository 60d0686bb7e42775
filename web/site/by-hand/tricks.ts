// Boards for the exercises. Each is a random 4x4 that the method has solved up to the trick, so the
// earlier tiles are home, and the trick is the very one that a hint will name.
import type { Board, Stage } from '../../api/index.ts';

/** The stage at which an exercise begins, if this solution has one that poses its trick. */
export type Poses = (stages: Stage[]) => Stage | undefined;

const having = (stages: Stage[], ...wanted: number[]) =>
  stages.filter(({ tiles }) => tiles.some((tile) => wanted.includes(tile)));

/** The first stage of a line's last two, if they need the whole trick and no cure. */
function plainPair(stages: Stage[], a: number, b: number): Stage | undefined {
  const pair = having(stages, a, b);
  return pair.map(({ kind }) => kind).join() === 'line-up,line-up,turn-in' ? pair[0] : undefined;
}

/** By the id of each trick's section. */
export const TRICKS: Record<string, Poses> = {
  // With this many moves, the blank has to go round the tile.
  'one-tile': (stages) => having(stages, 2).find(({ length }) => length >= 8),
  'last-two': (stages) => plainPair(stages, 3, 4),
  // A shorter cure is one that is joined half way.
  corner: (stages) => having(stages, 4).find(({ kind, length }) => kind === 'free' && length >= 6),
  'last-rows': (stages) => plainPair(stages, 9, 13),
};

export function deal(poses: Poses): Board {
  for (;;) {
    const board = Slidewise.scramble({ rows: 4, cols: 4 });
    const { moves, stages = [] } = Slidewise.solveSync(board, { method: 'rows' });
    const stage = poses(stages);
    if (stage) return Slidewise.applyMoves(board, moves.slice(0, stage.start));
  }
}
