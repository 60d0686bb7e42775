// Splits a text into marks. Nothing later looks at the text itself, so whatever a reading passes
// over is still there to be checked, with its place.
import { describe } from '../errors.ts';
import { invalid, type Refusal } from '../grid.ts';
import type { Phrase } from '../phrases.ts';

export interface Excerpt {
  text: string;
  /** Where an editor shows it, from 1. */
  line: number;
  column: number;
}

export interface Mark extends Excerpt {
  /** A `sign` is the `:` or `=` after a name; an `arrow` is `->` or `=>`. */
  kind: 'word' | 'separator' | 'open' | 'close' | 'sign' | 'arrow';
  /** Where it would be printed: quotes take no room, and `\n` in a string begins a line. */
  x: number;
  y: number;
  /** The spaces after it. */
  gap: number;
  isComment: boolean;
}

const LOOKALIKES: [characters: RegExp, plain: string][] = [
  [/[\cZ\ufeff\u200b-\u200f\u2060]|\ufe0f/, ''],
  [/[\v\f\u0085\u2028\u2029]/, '\n'],
  [/\s/, ' '],
  [/[│┃║¦]/, '|'],
  [/[\u2010-\u2015\u2212\u2500-\u257f]/, '-'],
  [/[·•□■▢◻◼⬜⬛∅█░␣]/, '_'],
  [/[‘’“”`]/, '"'],
  [/、/, ','],
  [/。/, '.'],
  [/⬅/, '←'],
  [/⬆/, '↑'],
  [/[➡⮕⟶⇒]/, '→'],
  [/⬇/, '↓'],
  [/[►▶]/, '>'],
];

/** One character for one, so that columns hold. NFKC does the full-width and half-width forms. */
function plainOf(character: string): string {
  const narrow = character.normalize('NFKC');
  const one = narrow.length === 1 ? narrow : character;
  return LOOKALIKES.find(([characters]) => characters.test(one))?.[1] ?? one;
}

// The first that fits is taken. None of them backtracks far, as the text may be a megabyte.
const PATTERNS: [kind: Mark['kind'] | 'end' | 'break' | 'space' | 'empty' | 'quote', RegExp][] = [
  ['space', / +/],
  ['end', /\r\n?|\n/],
  // A string's line end, and the commands that frame a matrix in LaTeX.
  [
    'break',
    /(?:\\r)?\\n|\\(?:begin|end)\{\w+\}(?:\{[\w|]+\})?|\\(?:hline|(?:left|right)\W|[\\[\]()])/,
  ],
  ['empty', /(?<![^\s,;[({])(?:" ?"|' ?')(?![^\s,;\])}])/],
  // The indices beside a printed matrix, and a bullet before a row, say as little as quotes do.
  ['quote', /\\?["']|(?:\[,\d+\] *){2,64}|\[\d+,\](?= +[\w-])|-(?= [[{])/],
  ['arrow', /[-=]{1,9}>/],
  ['sign', /[:=]+/],
  ['separator', /[\t,;|&/]/],
  ['open', /[([{]/],
  ['close', /[)\]}]/],
  // A time of day, a spreadsheet's error and the start of a Lisp array are single words.
  [
    'word',
    /\d\d?:[0-5]\d(?::\d\d)?(?![\d,])|(?:#?N\/A|n\/a)(?! ?[^\d\s,;|)\]}"'])|#[A-Z]{3,5}(?:\/0)?[!?]|#\w{0,2}(?=\()/,
  ],
  ['word', /[#%]|.(?:(?!-{1,9}>)[^\s"'\\:=,;|&/()[\]{}#%])*/],
];
const STICKY = PATTERNS.map(([kind, { source }]) => ({ kind, pattern: new RegExp(source, 'y') }));

/** The last pattern takes any character. */
function matchAt(text: string, index: number) {
  const { kind, pattern } = STICKY.find(({ pattern }) => {
    pattern.lastIndex = index;
    return pattern.test(text);
  }) as (typeof STICKY)[number];
  return { kind, end: pattern.lastIndex };
}

/**
 * The characters of `labels` are left as they are, and belong to words whatever else they mean.
 * It stops one past `most` marks outside comments, and keeps no more than that of comments.
 */
export function splitIntoMarks(
  given: string,
  labels: readonly string[] = [],
  most = Infinity,
): Mark[] {
  const own = new Set(labels.join('').split(''));
  const plains = new Map<string, string>();
  const text = given.replace(/[^ -~\t\r\n]/g, (character) => {
    const plain = plains.get(character) ?? plainOf(character);
    plains.set(character, plain);
    return own.has(character) || own.has(plain) ? character : plain;
  });
  const masked = own.size ? text.replace(/\W/g, (one) => (own.has(one) ? 'w' : one)) : text;
  const marks: Mark[] = [];
  let [line, lineStart, x, y, inComments] = [1, 0, 0, 0, 0];
  let comment: 'line' | 'block' | null = null;
  for (let [index, end] = [0, 0]; index < text.length; index = end) {
    const match = matchAt(masked, index);
    const { kind } = match;
    end = match.end;
    const found = masked.slice(index, end);
    if (kind === 'end') [line, lineStart] = [line + 1, end];
    if (kind === 'end' || kind === 'break') {
      [x, y] = [0, y + 1];
      if (comment === 'line') comment = null;
    } else if (kind === 'space') {
      if (marks.at(-1)?.y === y) marks[marks.length - 1].gap += found.length;
      x += found.length;
    } else if (kind !== 'quote') {
      const next = found === '/' && masked[end];
      if (found === '#' || found === '%' || next === '/') comment ??= 'line';
      if (next === '*') comment ??= 'block';
      const written = kind === 'empty' ? '_' : text.slice(index, end);
      if (!comment || inComments < most)
        marks.push({
          kind: kind === 'empty' ? 'word' : kind,
          text: written,
          line,
          column: index - lineStart + 1,
          x,
          y,
          gap: 0,
          isComment: comment !== null,
        });
      x += written.length;
      if (comment) inComments = Math.min(most, inComments + 1);
      if (marks.length - inComments > most) break;
      if (comment === 'block' && found === '/' && masked[index - 1] === '*') comment = null;
    }
  }
  return marks;
}

export const wordsIn = (marks: readonly Mark[]): string[] =>
  marks.filter(({ kind }) => kind === 'word').map(({ text }) => text);

export const areJoined = (a?: Mark, b?: Mark): boolean => !!a && a.y === b?.y && !a.gap;

export const closes = (open: Mark, close?: Mark): boolean =>
  ['()', '[]', '{}'].includes(open.text + close?.text);

/** Begins a new group wherever `isApart` says so of two neighbours. */
export function splitWhere<Item>(
  items: readonly Item[],
  isApart: (a: Item, b: Item) => boolean,
): Item[][] {
  const groups: Item[][] = [];
  for (const [at, item] of items.entries()) {
    if (at && !isApart(items[at - 1], item)) groups[groups.length - 1].push(item);
    else groups.push([item]);
  }
  return groups;
}

export const linesOf = (marks: readonly Mark[]): Mark[][] =>
  splitWhere(marks, (a, b) => a.y !== b.y);

/** With one space for any gap. */
export function textOf(marks: readonly Mark[]): string {
  let text = '';
  for (const [at, mark] of marks.entries()) {
    const before = marks[at - 1];
    text += (before && before.y !== mark.y ? '\n' : before?.gap ? ' ' : '') + mark.text;
  }
  return text;
}

/** For a message: what was written, and where. */
export const quoting = ({ text, line, column }: Excerpt) => ({
  text: describe(text),
  place: ['placeInText', { line, col: column }] as Phrase,
});

export function refuseMarks(message: Phrase, marks: readonly Mark[]): Refusal {
  const [{ line, column }] = marks;
  const excerpt = { text: textOf(marks.slice(0, 40)), line, column };
  return invalid(['errorQuoting', { message, ...quoting(excerpt) }], excerpt);
}
