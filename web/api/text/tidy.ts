// Rewrites that never change which board a text holds.

const FULL_WIDTH_OFFSET = 0xfee0;

type Rewrite = [pattern: RegExp, replacement: string | ((match: string) => string)];

const ONE_ALPHABET: Rewrite[] = [
  [/[\cZ\ufeff\u200b-\u200f\u2060]/g, ''],
  [/[\uff01-\uff5e]/g, (wide) => String.fromCharCode(wide.charCodeAt(0) - FULL_WIDTH_OFFSET)],
  [/\r\n?|\\r\\n|\\n|[\v\f\u0085\u2028\u2029]/g, '\n'],
  [/[^\S\n\t ]/g, ' '],
  [/\n{2,}/g, '\n'],
  [/( {8}) {200,}/g, '$1'],
  [/[│┃║¦]/g, '|'],
  [/[\u2010-\u2015\u2212\u2500-\u257f]/g, '-'],
  [/[·•□■▢◻◼⬜⬛∅█░␣]+/g, '_'],
  [/[‘’“”`]/g, '"'],
  [/、/g, ','],
  // A spreadsheet's errors are cells: neither a comment nor the end of a row.
  [/#?\bN\/A\b/gi, 'NA'],
  [/#([A-Z]{3,5})(?:\/0)?([!?])/g, '$1$2'],
];

const NO_QUOTES: Rewrite[] = [
  [/"""|'''/g, ''],
  [/(?<![^\s,;[({])(?:" ?"|' ?')(?![^\s,;\])}])/g, '_'],
  [/["']/g, ''],
];

const NO_DRAWING: Rewrite[] = [
  // [4][1][2], a box for each cell
  [/^ *(?:\[[^[\],\n]{1,4}\] ?){2,}$/gm, (line) => line.replace(/\] ?\[|[[\]]/g, '|')],
  [/(?<=\d |^)(?:\[ ?\]|\( ?\))(?= \d|$)/gm, '_'],
  // YAML's lists of lists, a cell a line
  [/^ *- - .*(?:\n +- [^-].*){0,64}/gm, (row) => row.replace(/\n +-/g, '')],
  // R's headings: [,1] and [1,]
  [/\[(?:,\d+|\d+,)\]/g, ''],
  // LaTeX
  [/\\(?:begin|end)\{\w+\}(?:\{[\w|]+\})?|\\(?:hline|(?:left|right)\W|[\\[\]()])/g, '\n'],
  [/^ *(?:row|line) ?\d+ ?:/gim, ''],
];

const NO_WRAPPING: Rewrite[] = [
  // A size is not a row.
  [/(?<!\w ?)(\d{1,2}) (rows|cols|columns)\b(?! ?[:=])/gi, '$2:$1\n'],
  [
    /(?<=(?:shape|size|dim\w{0,7}) ?[:=] ?)[[(]\s*\d+,\s*\d+\s*[\])]/gi,
    (pair) => pair.replace(/[^\d,]/g, ''),
  ],
  // A board packed in an integer, which is printed without its leading zero.
  [
    /\b0x(?:[\da-f]_?){9,16}(?:u?l*|n|u64)\b/gi,
    (packed) => packed.replace(/^0x|_|[lnu].*/gi, '').replace(/^[^0]{15}$/, '0$&'),
  ],
];

export function tidy(text: string): string {
  const rewrites = [...ONE_ALPHABET, ...NO_QUOTES, ...NO_DRAWING, ...NO_WRAPPING];
  return rewrites.reduce((result, [pattern, by]) => result.replace(pattern, by as string), text);
}

/** The text without its comments; then, as `#` may be the blank and `//` may end a row, with them. */
export function withAndWithoutComments(text: string): string[] {
  const plain = text.replace(/\/\*[\s\S]*?(?:\*\/|$)|(?:#(?!\(|2A)|%|\/\/).*/g, '');
  return plain === text ? [text] : [plain, text.replace(/\/\//g, '/')];
}

/** The text with A, B, C as 1, 2, 3, if it has those. An X with no W before it stays the blank. */
export function withLettersAsTiles(text: string): string[] {
  const runs = /(?<![\w.*-])(?:[a-z]|[A-Z0_.*-]+)(?![\w:.*-])/g;
  const met = new Set(
    [...(text.match(runs) ?? []).join('')].map((mark) => Number.parseInt(mark, 36) - 9),
  );
  if (![1, 2, 3].every((tile) => met.has(tile))) return [];
  const tileOf = (mark: string) => {
    const tile = Number.parseInt(mark, 36) - 9;
    return tile === 1 || met.has(tile - 1) ? tile : mark;
  };
  const rows = text.replace(/(?<=[A-Z0_.*-]{2})(?:, ?| )(?=[A-Z0_.*-]{2})/g, '/');
  return [rows.replace(runs, (run) => [...run].map(tileOf).join(' '))];
}
