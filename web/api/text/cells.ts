// The spellings of one cell.

const NUMBER = /^([+-]?\d+(?:\.\d*)?(?:e[+-]?\d+)?)(?:[lnuf]|[iu]\d+)?$|^0x[\da-f]+$/i;
const BLANK =
  /^(?:|-1|[xob?#]|[x_.*-]{2}|[_.*-]|_+|null|none|nil|nan?|<na>|undefined|blank|empty|space|gap)$/i;
const LETTER = /^[a-z]$/i; // a hexadecimal digit, or a column's heading
const HEX_DIGIT = /^[\da-f]$/i;

/** A number, 0 for the blank, or the word itself if it is neither. */
export type Cell = number | string;

function isCell(word: string): boolean {
  return NUMBER.test(word) || BLANK.test(word) || LETTER.test(word);
}

export function wordsOf(line: string): string[] {
  return line.match(/[^\s,;|/&]+/g) ?? [];
}

/** Whether a word could be a cell, or a run of cells written without spaces. */
export function holdsCells(word: string): boolean {
  return isCell(word) || /^(?:[\dbx_.*?#-]+|[\da-fx_.*-]{4}|[\da-fx_.*-]{12,16})$/i.test(word);
}

/** In hexadecimal, `b` is eleven and not the blank. */
export function cellOf(word: string, hexadecimal: boolean): Cell {
  if (hexadecimal && HEX_DIGIT.test(word)) return Number.parseInt(word, 16);
  if (BLANK.test(word)) return 0;
  const number = NUMBER.exec(word);
  return number ? Number(number[1] ?? word) : word;
}
