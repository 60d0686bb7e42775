// What follows from labels for a picture and a text. `api/text/` reads and writes them.
import { type Goal, PuzzleError, parseBoard } from '../api/index.ts';
import { isOneWord, type LabelList } from '../api/text/labels.ts';
import { GOALS } from '../engine/abi.ts';

export const longestOf = (labels: LabelList = []): number =>
  Math.max(0, ...labels.map(({ length }) => length));

/** How a board's text may be read, besides as numbers. */
export interface Spelling {
  labels?: LabelList;
  /** The likely width of a single line of labels. */
  cols?: number;
  /** The width of a flat list of numbers, where that is known. */
  flatCols?: number;
  /** Matters only where the labels are numbers too. */
  prefersLabels?: boolean;
}

type Options = Pick<Spelling, 'labels' | 'cols'>;

/**
 * Calls `read` with the options that suit the text. The API holds a board to its `labels` and `cols`,
 * but here they are only those of the puzzle so far, and the text may be a board of another size.
 */
export function readSpelt<Result>(
  given: unknown,
  { labels, cols, flatCols, prefersLabels }: Spelling,
  read: (given: never, options: Options) => Result,
): Result {
  const plain = flatCols ? { cols: flatCols } : {};
  if (!labels?.every(isOneWord) || typeof given !== 'string') return read(given as never, plain);
  const hasNumbers = /\d/.test(labels.join());
  const inLabels: Options[] =
    cols && (hasNumbers || !/[1-9]/.test(given)) ? [{ labels, cols }, { labels }] : [{ labels }];
  const errors = new Map<Options, PuzzleError>();
  for (const options of hasNumbers && !prefersLabels
    ? [plain, ...inLabels]
    : [...inLabels, plain]) {
    try {
      return read(given as never, options);
    } catch (error) {
      // With a board in its details, only the moves were wrong.
      if (!(error instanceof PuzzleError) || error.details.board) throw error;
      errors.set(options, error);
    }
  }
  const error = errors.get(inLabels[inLabels.length - 1]);
  throw error?.code === 'INVALID_OPTION' ? errors.get(plain) : error;
}

/** Has `read`, which takes a goal by its name or in numbers, take one in labels too. */
export function readSpeltGoal<Result>(
  goal: unknown,
  spelling: Spelling,
  read: (goal: Goal) => Result,
): Result {
  const isName = GOALS.some((name) => name === goal);
  return readSpelt(goal, isName ? {} : spelling, (given: Goal, options) =>
    read(options.labels ? parseBoard(given, options) : given),
  );
}
