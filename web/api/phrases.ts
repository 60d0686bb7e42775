// What the API says to a reader: mistakes in a board, why one has no solution, and what a stage is
// for. The elements take these as strings that can be translated. This file imports nothing, so that
// they can bundle it too.

export const PHRASES = {
  theTile: 'tile {tile}',
  theBlank: 'the blank',
  placeInRows: 'row {row}, column {col}',
  placeInList: 'cell {cell}',
  placeInText: 'line {line}, column {col}',

  errorTooLarge: '{size} is too large; the largest board is {largest}',
  errorManyCells: '{count} cells are too many; the largest board is {largest}',
  errorManyWords: 'the text has too many cells; the largest board is {largest}',
  errorLongText: 'the text is longer than 1 MB',
  errorTooSmall: 'a board needs at least 2 cells',
  errorNotTile: "{text} at {place} is not a tile's number",
  errorRange: '{tile} at {place} is out of range: a {size} board has tiles 1 to {last} and a blank',
  errorTwice: '{tile} appears twice and {missing} is missing',
  errorRepeated: '{tile} appears {count} times and {missing} is missing',
  errorRowLength: {
    one: 'row {row} has {count} cell, row 1 has {cols}',
    other: 'row {row} has {count} cells, row 1 has {cols}',
  },
  errorUnfilled: '{count} cells do not fill rows of {cols}',
  errorNoShape: "{count} cells do not tell the board's shape; write them as rows",
  errorColumn: '{count} lines of one cell could be a column or a list; write the rows',
  errorByColumns: 'this code may fill the board by columns; write it as rows',
  errorStatedSize: 'the text says {stated}, but the board is {size}',
  errorNoBoard: 'there is no board in the text; write it like 4 1 2/5 0 3',
  errorManyBoards: 'the text holds more than one board; keep only one',
  errorTwoWays: 'the text can be read two ways; write it like 4 1 2/5 0 3',
  errorTwoSizes: 'the text can be read as {a} and as {b}; write it like 4 1 2/5 0 3',
  errorBracket: 'a bracket is not closed',
  errorStrayBracket: 'a bracket closes none of its kind',
  errorOutside: 'a number stands outside the rows',
  errorLeftOver: 'something beside the board looks like more of it',
  errorQuoting: '{message}: {text} at {place}',
  errorWhichIsGoal: 'the text holds more than one board; keep one, or title two "start" and "goal"',
  errorNotOffered: '{message}; walls and several blanks are not offered',
  errorSlot:
    '{message}. If one cell is a slot outside the grid, write the tile that parks there as the blank; slide that tile out first, and back last',
  errorWhichWidth: 'the board could be {a} or {b}; write it as rows, or give cols',
  errorMove: 'move {move}, {text}, cannot be made on this board',
  errorNotMove: 'move {move}, {text} at {place}, is not a move such as "5 right" or "R"',
  errorWhichTile: 'move {move}, {text}, fits two tiles: add its direction, as in "A up"',
  errorLabelsOrWays: 'the moves could be labels or directions: write both, as in "D up"',
  errorNotLabel: '{text} is not one of the labels',
  errorLabelOften: '{text} appears too often, and {missing} is missing',
  errorLabelExtra: '{text} appears too often',
  errorLabelMissing: '{missing} is missing',
  errorNotGoal: 'goal must be {names} or a board, not {text}',
  errorGoalSize: 'the goal is {goal}, but the board is {size}',
  errorInGoal: 'in the goal, {message}',

  reasonPairs: {
    one: '{count} pair of tiles is out of order',
    other: '{count} pairs of tiles are out of order',
  },
  reasonLine: '{pairs}, and in a single line no tile can pass another.',
  reasonCount: '{pairs}; that count is {parity}.',
  reasonSum: '{pairs} and the blank is {where}; pairs plus rows is {parity}.',
  reasonOwnRow: 'in its own row',
  reasonRowsAway: { one: '{count} row from its own', other: '{count} rows from its own' },
  reasonOdd: 'odd, and no slide can make it even',

  stagePlace: 'Bring {tile} home to row {row}, column {col}.',
  stagePark: 'Park {tile} at row {row}, column {col}, one place past its home.',
  stageLineUp: 'Bring {tile} just {side} {other}, which stays parked.',
  stageFree:
    'Free {tile} from the corner: slide it {way}, let {other} step back home, then go round and slide {tile} {way} again.',
  stageFreeRest:
    'Free {tile} from the corner: let {other} step back home, then go round and slide {tile} {way}.',
  stageFreeEnd: 'Free {tile} from the corner: go round and slide it {way}, clear of {other}.',
  stageFreeShort:
    'Loosen {tile} in the corner, with {other} back home, until a twin can be parked.',
  stageTurnIn:
    'Bring the blank to the home of {tile}, then slide {tile} {way} and {other} {otherWay}.',
  stageRotate: 'Turn the last tiles round in their square until all are home.',
  sideAbove: 'above',
  sideBelow: 'below',
  sideLeft: 'to the left of',
  sideRight: 'to the right of',
  wayUp: 'up',
  wayDown: 'down',
  wayLeft: 'left',
  wayRight: 'right',
};

export type PhraseKey = keyof typeof PHRASES;
export type Values = Record<string, string | number>;

/** A text that is in no language yet. Its values may be phrases too. */
export type Phrase<Key extends string = PhraseKey> = readonly [
  key: Key,
  values?: { readonly [name: string]: Phrase<Key> | string | number },
];

/** Replaces each `{name}` with its value. */
export function fillIn(template: string, values: Values = {}): string {
  return template.replace(/\{(\w+)\}/g, (whole, name: string) =>
    Object.hasOwn(values, name) ? String(values[name]) : whole,
  );
}

/** Puts a phrase into the language of `say`. What is text already stays as it is. */
export function worded<Key extends string>(
  phrase: Phrase<Key> | string | number,
  say: (key: Key, values: Values) => string,
): string {
  if (typeof phrase !== 'object') return `${phrase}`;
  const [key, values = {}] = phrase;
  const entries = Object.entries(values).map(([name, value]) => [name, worded(value, say)]);
  return say(key, Object.fromEntries(entries));
}

export const inEnglish = (phrase: Phrase | string): string =>
  worded(phrase, (key: PhraseKey, values) => {
    const text = PHRASES[key];
    const form = values.count === '1' ? 'one' : 'other';
    return fillIn(typeof text === 'string' ? text : text[form], values);
  });

export const nameOfTile = (tile: number): Phrase => (tile ? ['theTile', { tile }] : ['theBlank']);
