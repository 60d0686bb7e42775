// Finds a goal that is given in words and not as a board. To pass it over would be to solve another puzzle.
import { GOALS } from '../../engine/abi.ts';
import { type Mark, textOf } from './marks.ts';
import type { Piece } from './pieces.ts';

// These ask for nothing but the usual goal, or for a number of moves.
const NO_OTHER_GOAL =
  /^(?:|null|none|nil|false|default|\[\]|\D*\bin order|0|[1-9]\d{0,2}(?: [a-z]+)?)$/i;

/** Whatever follows `goal:`, so that an unknown goal is refused. */
function afterLabel(pieces: Piece[], cells: Set<Mark>): string | undefined {
  const at = pieces.findIndex(
    ({ kind, marks }) =>
      kind === 'label' &&
      /(?:^|\W)(?:goal|target)[ _]?(?:state|board)? ?[:=]$/i.test(textOf(marks.slice(-4))),
  );
  const rest = pieces.slice(at + 1, at + 9).flatMap(({ marks }) => marks.slice(0, 99));
  const text =
    at < 0
      ? ''
      : textOf(rest.filter(({ y }) => y === pieces[at].marks.at(-1)?.y))
          .slice(0, 99)
          .replace(/,.*[:=].*|[\s,;.})]+$/g, '');
  if (cells.has(rest[0])) return undefined;
  return NO_OTHER_GOAL.test(text) ? undefined : text;
}

const NAME = `(${GOALS.join('|').replaceAll('-', '[ _-]')})`;
const TITLE = '(?:goal|target|final|end|finished|solved)';
const LINK = '(?:[\\W_]{0,4}(?:state|board|position|configuration|is|a|the)){0,3}[\\W_]{1,4}';
const NAMED = new RegExp(`\\b${TITLE}${LINK}${NAME}\\b|\\b${NAME} (?:goal|target)\\b`, 'i');

/** A known goal also counts in prose or a comment: `the goal is a spiral`, `# final: blank first`. */
function byName(marks: Mark[]): string | undefined {
  const found = NAMED.exec(textOf(marks));
  return found?.[1] ?? found?.[2];
}

export const goalInWords = (pieces: Piece[], cells: Set<Mark>, marks: Mark[]): string | undefined =>
  afterLabel(pieces, cells) ?? byName(marks);
