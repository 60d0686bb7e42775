// The boards on which a heuristic's work is counted, and the searches that it is set beside.
import type { Board, SolveOptions } from '../../../api/index.ts';

export interface Work {
  expanded: number;
  length: number;
}

export const RACE_BOARDS = ['1 6 2/5 7 3/0 4 8', '7 2 4/5 0 6/8 3 1', '8 6 7/2 5 4/3 0 1'];

const RIVALS = {
  bfs: { algorithm: 'bfs' },
  misplaced: { algorithm: 'astar', heuristic: 'misplaced' },
  manhattan: { algorithm: 'astar', heuristic: 'manhattan' },
} satisfies Record<string, SolveOptions>;

export type Rival = keyof typeof RIVALS;

export interface Race extends Record<Rival, Work> {
  board: Board;
  /** Null if the run ended first. */
  own: Work | null;
}

export async function raceOn(board: Board, own: Work | null): Promise<Race> {
  const workOf = async (rival: Rival): Promise<Work> => {
    const { length, stats } = await Slidewise.solve(board, RIVALS[rival]);
    return { length, expanded: stats.expanded };
  };
  return {
    board,
    own,
    bfs: await workOf('bfs'),
    misplaced: await workOf('misplaced'),
    manhattan: await workOf('manhattan'),
  };
}
