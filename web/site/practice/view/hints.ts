// A word of help on a result that is no number, or on an error that does not explain itself.
import type { Language } from '../languages.ts';
import type { Outcome } from '../run/messages.ts';

/** Each pattern is tried on the outcome's type and text, with a space between. */
const HINTS: Record<Language, [RegExp, string][]> = {
  javascript: [
    [/^undefined /, 'The function ended without returning a value.'],
    [/^string /, 'That is a string. Return a number.'],
    [
      /^promise /,
      'Return the number itself: take away `async`, since there is nothing to wait for.',
    ],
    [/^array /, 'That is an array. Return a number.'],
    [/^bigint /, 'That is a BigInt. Return a plain number.'],
    [/^number NaN/, '`NaN` mostly comes of arithmetic on `undefined`.'],
  ],
  python: [
    [/^NoneType /, 'The function ended without returning a value. To `print` it is not enough.'],
    [/^str /, 'That is a string. Return a number.'],
    [/^bool /, 'That is a `bool`. Return a number.'],
    [/^(list|tuple) /, 'That is a sequence. Return one number.'],
    [
      /^coroutine /,
      'Return the number itself: take away `async`, since there is nothing to wait for.',
    ],
    [/^generator /, 'That is a generator. Use `return`, not `yield`.'],
    [/^thrown ModuleNotFoundError/, 'Only the standard library is here, and no other package.'],
    [
      /^thrown EOFError/,
      'The board comes as the argument of your function, so take out `input()`.',
    ],
    [/^thrown SystemExit/, 'Take out `exit()`, and `return` the answer.'],
    [/^thrown TypeError: Solution\.\w+\(\) takes \d+ positional/, 'A method takes `self` first.'],
    [
      /^thrown IndentationError: unexpected indent/,
      'Nothing above opens a block for this line. A method needs its `class Solution:` line.',
    ],
    [/^thrown (Tab|Indentation)Error/, 'Indent each block by four spaces, and use no tabs.'],
  ],
};

export const hintOn = ({ type, text }: Outcome, language: Language): string | undefined =>
  HINTS[language].find(([pattern]) => pattern.test(`${type} ${text}`))?.[1];
