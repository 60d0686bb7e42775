// Finds the stretches of a text that hold cells, and leaves out titles, labels and code.
import { invalid, type Refusal } from '../grid.ts';
import { holdsCells, wordsOf } from './cells.ts';

export interface Passage {
  lines: string[];
  /** `rows`: each line was in its own brackets. `list`: all of it was in one pair. */
  form: 'rows' | 'list' | 'row-or-list' | 'lines';
  words: number;
}

const INNERMOST = /[([{][^()[\]{}]*[)\]}]/g;

// `new int[2, 3] {`, `Uint8Array(6) [`
const DIMENSION_END = /^(?:\] ?\{|\) ?\[)/;

// What may stand between two rows of one literal: `], vec![`, `), Arrays.asList(`, `}, new int[]{`.
const GLUE = /^[\s,;()[\]{}@#&-]*(?:(?:new )?[a-z][\w.<>:!]*(?:\[\] ?)?[([]?)?$/i;

function passageOf(lines: string[], form: Passage['form']): Passage {
  return { lines, form, words: lines.reduce((sum, line) => sum + wordsOf(line).length, 0) };
}

function isMostlyCells(words: string[]): boolean {
  return (
    words.some((word) => /\d/.test(word) && holdsCells(word)) &&
    2 * words.filter(holdsCells).length >= words.length
  );
}

function isLiteralRow(inside: string): boolean {
  const words = wordsOf(inside);
  return (
    !/[:=]/.test(inside) && words.length > 0 && (isMostlyCells(words) || words.every(holdsCells))
  );
}

/** `[[1,2,3,0]]` is a row, `Board((1,2,3,0))` a list, and `{{1,2,3,0}}` either, by language. */
function formOfLone(before: string, bracket: string): Passage['form'] {
  const opening = before.trimEnd().slice(-2);
  if (!opening.endsWith(bracket) || /^\w\(/.test(opening)) return 'list';
  return bracket === '[' ? 'rows' : 'row-or-list';
}

/** Runs of bracketed rows, and the text that is left without them. */
function takeLiterals(text: string): { literals: Passage[]; rest: string } {
  const runs: { rows: string[]; lone: Passage['form'] }[] = [];
  let rest = '';
  let end = 0;
  for (const { 0: group, index } of text.matchAll(INNERMOST)) {
    const inside = group.slice(1, -1);
    const last = index + group.length - 1;
    if (DIMENSION_END.test(text.slice(last, last + 3)) || !isLiteralRow(inside)) continue;
    const between = text.slice(end, index);
    if (runs.length && GLUE.test(between)) {
      runs[runs.length - 1].rows.push(inside);
    } else {
      runs.push({ rows: [inside], lone: formOfLone(between, group[0]) });
      rest += `${between}\nliteral:\n`;
    }
    end = last + 1;
  }
  const literals = runs.map(({ rows, lone }) => {
    if (rows.length === 1 && lone === 'list') {
      return passageOf(
        rows[0].split('\n').filter((line) => line.trim()),
        lone,
      );
    }
    return passageOf(
      rows.map((row) => row.replace(/\n/g, ' ')),
      rows.length > 1 ? 'rows' : lone,
    );
  });
  return { literals, rest: (rest + text.slice(end)).replace(/[()[\]{}]/g, ' ') };
}

/** Splits `Start: 412503 Goal: 123450` at its labels. Null stands for each label. */
function splitAtLabels(line: string): (string | null)[] {
  const parts = line.split(/[:=]/);
  const last = parts.pop() as string;
  if (parts.length === 0) return [last];
  const pieces = parts.flatMap((part) => {
    const label = wordsOf(part).find((word) => !holdsCells(word));
    const cells = label ? part.slice(0, part.indexOf(label)) : part;
    return [/\d/.test(cells) ? cells : '', null];
  });
  // `Moves: 5` is all title.
  return last.trim().length > 2 ? [...pieces, last] : pieces;
}

// A drawn line, or an empty row of a table. One mark alone may be the blank of a one-column board.
function isRule(line: string): boolean {
  return !/[\p{L}\p{N}]/u.test(line) && !/^[_.*?-]{1,2}$/.test(line.trim());
}

// A line as wide as a row beside it, and with a number at its start or mostly cells, is a row with
// a mistake and not a title.
function isRow(words: string[], before: string[] | null, after: string[] | null): boolean {
  const cells = words.filter(holdsCells).length;
  if (cells === words.length || (cells > 2 && isMostlyCells(words))) return true;
  const fits = [before, after].some((row) => row?.length === words.length && row.every(holdsCells));
  return (
    fits && (isMostlyCells(words) || (before?.length === words.length && /^\d+$/.test(words[0])))
  );
}

function takeLines(text: string): Passage[] {
  const lines = text
    .split('\n')
    .filter((line) => !isRule(line))
    .flatMap(splitAtLabels)
    .filter((line) => line === null || !isRule(line));
  const words = lines.map((line) => (line === null ? null : wordsOf(line)));
  const runs: string[][] = [[]];
  lines.forEach((line, at) => {
    const own = words[at];
    const run = runs[runs.length - 1];
    if (line !== null && own && isRow(own, words[at - 1], words[at + 1])) run.push(line);
    else if (run.length) runs.push([]);
  });
  return runs.filter((run) => /\d/.test(run.join())).map((run) => passageOf(run, 'lines'));
}

export function findPassages(text: string): Passage[] | Refusal {
  const count = (brackets: RegExp) => text.length - text.replace(brackets, '').length;
  if (count(/[([{]/g) > count(/[)\]}]/g)) return invalid(['errorBracket']);
  if (/\] ?, ?\d|\d ?, ?\[/.test(text)) return invalid(['errorOutside']);
  const { literals, rest } = takeLiterals(text);
  return [...literals, ...takeLines(rest)];
}
