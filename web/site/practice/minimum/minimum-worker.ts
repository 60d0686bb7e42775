// Calls the reader's `slidingPuzzle` on each board in turn.
import type { Board } from '../../../api/index.ts';
import { now, serve } from '../run/harness.ts';
import { isOverflow } from '../run/messages.ts';

declare const slidingPuzzle: unknown;

serve<Board[]>(
  'slidingPuzzle',
  () => typeof slidingPuzzle === 'function' && slidingPuzzle,
  ({ input, call, report }) => {
    for (const board of input) {
      const start = now();
      const result = call(board);
      report({ ...result, milliseconds: now() - start });
      // Each overflow is slow, and the next would tell no more.
      if (isOverflow(result.outcome)) return;
    }
  },
);
