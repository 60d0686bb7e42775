// The labels that a host gives, and those that a reader's text could stand for.
import { badOption } from '../../../api/errors.ts';
import {
  isBlank,
  type LabelList,
  lettersOf,
  MAX_LABELLED_TEXT,
  rowsIn,
} from '../../../svg/labels.ts';
import { labelsIn } from '../../../svg/look.ts';
import { boardIn, DEFAULT_GOAL } from '../../shared/puzzle.ts';
import type { PuzzleEdit } from '../../types.ts';

/** A label is one word, since `state` and the text box hold labels as text. */
export function readLabels(given: unknown): LabelList {
  const labels = labelsIn(given);
  const bad = labels?.find((label) => !/^[^\s,]+$/.test(label));
  if (bad !== undefined) throw badOption('each label', 'text without spaces or commas', bad);
  return labels?.length ? labels : undefined;
}

/** The finished puzzle that a text shows, if its cells can be labels and are not just numbers. */
export function trayIn(text: string): PuzzleEdit | undefined {
  for (const split of text.length > MAX_LABELLED_TEXT
    ? []
    : [lettersOf, (word: string) => [word]]) {
    const labels: string[] = [];
    const rows = rowsIn(text, split);
    const board = boardIn(
      rows.map((row) => row.map((cell) => (isBlank(cell) ? 0 : labels.push(cell)))),
    );
    const isNumbered = !/\D/.test(labels.join('')) && new Set(labels).size === labels.length;
    if (board?.[1]?.[1] !== undefined && !isNumbered)
      return { labels, board, goal: board.flat().at(-1) ? board : DEFAULT_GOAL };
  }
  return undefined;
}
