// Moves that name their tiles by label, as "Copy moves" writes them: `D up, A left ×2` or `D A ×2`.

import { describe } from '../../../api/errors.ts';
import { applyMoves, type Board, legalMoves, type Move } from '../../../api/index.ts';
import { spelt } from '../../../svg/labels.ts';
import { mistake } from '../../shared/mistakes.ts';

const MOVE = /([^\s,]+)(?: +(up|down|left|right)\b)?(?: +×(\d+))?/gi;

/** Gives pushes. Twins on two sides of the blank need a direction. */
export function labelledMoves(board: Board, text: string, labels: readonly string[]): Move[] {
  let position = board;
  return [...text.matchAll(MOVE)].map(([written, word, way, times], index) => {
    const named = legalMoves(position, { metric: 'multi-tile' }).filter(
      ({ tile, direction }) =>
        labels[tile - 1] === spelt(word, labels) && (way?.toLowerCase() ?? direction) === direction,
    );
    const [move, other] = named.filter(({ count }) => count === Number(times ?? 1));
    const values = { move: index + 1, text: describe(written) };
    if (!move) throw mistake('ILLEGAL_MOVE', ['errorMove', values]);
    if (other) throw mistake('AMBIGUOUS_BOARD', ['errorWhichTile', values]);
    position = applyMoves(position, [move]);
    return move;
  });
}
