// Calls the reader's `slidingPuzzle` on each board in turn.
import type { Board } from '../../../api/index.ts';
import { type Harness, now, serve } from '../run/harness.ts';
import { isOverflow } from '../run/messages.ts';
import { watchEdges } from './off-board.ts';

export interface Input {
  boards: Board[];
  /** Only tell whether the blank leaves the first board. */
  watchesEdges?: boolean;
}

function answerAll({ input, call, report }: Harness<Input>): void {
  for (const board of input.boards) {
    const start = now();
    const result = call(board);
    report({ ...result, milliseconds: now() - start });
    // Each of these is slow, and the next would tell no more.
    if (isOverflow(result.outcome) || result.outcome.isFatal) return;
  }
}

function watchOne({ input, call, report }: Harness<Input>): void {
  let hasStrayed = false;
  const tell = (): void => {
    if (!hasStrayed) report({ hasStrayed: true });
    hasStrayed = true;
  };
  const lacksRow = watchEdges(tell);
  if (lacksRow(call(input.boards[0]).outcome)) tell();
}

serve<Input>(['slidingPuzzle', 'sliding_puzzle'], (harness) =>
  harness.input.watchesEdges ? watchOne(harness) : answerAll(harness),
);
