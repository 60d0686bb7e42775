// Words or code beside a board by which its cells mean something else than what was read.
import type { Grid } from '../../engine/abi.ts';
import { ambiguous, type Refusal } from '../grid.ts';
import { NUMBERS } from './alphabets.ts';
import { linesOf, type Mark, refuseMarks, textOf } from './marks.ts';
import type { Reader } from './word-kinds.ts';

const SAID =
  /(?<![\w-])(\d{1,4}) (?:is|for|as|means|represents|denotes) (?:the )?(?:blank|empty)\b/i;
const ASSIGNED = /\b(?:blank|empty)(?:[ _]?(?:tile|value))? ?(?:[:=]|is) ?(\d{1,4})\b(?! ?,? ?\d)/i;
// NumPy's ways to turn rows into columns. Quotes are no marks.
const BY_COLUMNS = /[\])]\.(?:T\b|transpose\(\))|\border ?= ?F\b/;

/** Some programs number the tiles from 0, and let another number be the blank. */
function namesTileAsBlank(text: string, { tiles }: Grid): boolean {
  const highest = tiles.length - 1;
  const [said, assigned] = [SAID, ASSIGNED].map((form) => Number(form.exec(text)?.[1]));
  // In code, the number may be the index of the blank's cell, from 0 or 1.
  const couldBeIndex = assigned !== highest || tiles.indexOf(0) >= highest - 1;
  return (said > 0 && said <= highest) || !couldBeIndex;
}

export function refuseOtherMeaning(
  board: Grid,
  cells: Set<Mark>,
  { marks, alphabet }: Reader,
): Refusal | undefined {
  for (const line of linesOf(marks.filter((mark) => !cells.has(mark)))) {
    const text = textOf(line);
    if (BY_COLUMNS.test(text)) return ambiguous(['errorByColumns']);
    if (alphabet === NUMBERS && namesTileAsBlank(text, board))
      return refuseMarks(['errorTwoWays'], line);
  }
  return undefined;
}
