import { PHRASES, type Values } from '../../api/phrases.ts';
import type { PluralForms } from '../types.ts';
import { FIGURE_STRINGS } from './figure-strings.ts';
import { SEARCH_STRINGS } from './search-strings.ts';

/** All the text that the elements show or say. `{name}` stands for a value. The keys are public. */
export const STRINGS = {
  board: 'Board: {rows}',
  blank: 'blank',
  up: 'up',
  down: 'down',
  left: 'left',
  right: 'right',
  move: '{tile} {direction}',
  moveUnit: 'move',
  movesUnit: 'moves',
  error: '{message}',

  play: 'Play',
  pause: 'Pause',
  back: 'Step back',
  forward: 'Step forward',
  scrubber: 'Step',
  progress: '{step} of {total}',
  speed: 'Speed',
  perSecond: '{speed}/s',

  proven: '{count} {unit}',
  provenNote: 'The proven minimum.',
  alreadySolved: 'The board is already solved.',
  afterMoves: 'After your {count} {unit}. {note}',
  unproven: '{count} {unit}; the minimum is at least {lowerBound}',
  atLeast: 'at least {count} {unit}',
  working: 'Searching…',
  stopped: 'A shorter solution may exist.',
  shorterFound: 'A shorter solution has been found.',
  cancel: 'Cancel',
  searchLonger: 'Search longer',
  useShorter: 'Use the {count}-move solution',
  unsolvable: '{count} no solution',
  unsolvableNote: 'No slides can reach the goal.',
  miscopied: 'If you copied a real puzzle, it was probably copied wrongly: check each tile.',
  reason: '{reason}',
  swap: 'Swap {a} and {b}',
  swapMarked: 'Swap the marked tiles',
  otherGoal: 'It can reach another goal:',
  goalBlankLast: 'Blank last',
  goalBlankFirst: 'Blank first',
  goalSpiral: 'Spiral',
  goalWaits: 'Your {rows}×{cols} goal waits for a board of that size.',
  moveList: 'Moves',
  movesCut: 'These are the first {count} of {total} moves.',
  hiddenAnswer: '{count} {unit}',
  hiddenNote: 'Try it first.',
  reveal: 'Show the answer',

  input: 'Type or paste a board, like 4 1 2/5 0 3',
  arrangeHelp: 'Drag a tile onto another cell to swap them.',
  arrangeKeys: 'Arrow keys choose a cell. Enter picks it up, and Enter on another swaps them.',
  followHelp: 'Tap the marked tile to go on.',
  edit: 'Edit',
  fromStart: 'From the start',
  cell: '{tile}, row {row}, column {col}',
  pickedUp: 'Picked up {tile}.',
  shuffle: 'Shuffle',
  undo: 'Undo',
  redo: 'Redo',
  copyMoves: 'Copy moves',
  copied: 'Copied',
  copyFailed: 'Copying is blocked here',
  tapIn: 'Tap in',
  tapInHelp: 'Tap your puzzle’s tiles in reading order. Tap a placed one to correct it.',
  tapInKeys: 'Or type them, with spaces between and 0 for the blank. Escape leaves.',
  numbers: 'Numbers',
  imageFailed: 'The picture could not be loaded, so the tiles show numbers.',

  playHelp: 'Click or swipe a tile, or use the arrow keys.',
  made: '{count} {unit} made',
  needed: '{count} still needed',
  neededAtMost: 'At most {count} still needed',
  hint: 'Hint',
  hintText: 'Try {move}.',
  hintMarked: 'Slide the marked tile {direction}.',
  restart: 'Restart',
  finishedPerfect: 'Solved in {count} {unit}, the minimum. Perfect!',
  finished: 'Solved in {count} {unit}. The minimum is {minimum}.',
  finishedUnproven: 'Solved in {count} {unit}. The minimum is at least {lowerBound}.',

  errorNotShown:
    '{size} is too large to show: the limit here is {limit} a side, though the npm package solves up to 64',
  errorPlaced: '{tile} is already placed',
  errorNoSuchTile: '{tile} is not on this board',

  ...PHRASES,
  ...SEARCH_STRINGS,
  ...FIGURE_STRINGS,
};

export type Strings = Record<keyof typeof STRINGS, string>;
export type { OwnStrings, PluralForms } from '../types.ts';
export type { Values };

/** The English as the property `strings` tells it: one text for each key. */
export const PLAIN_STRINGS = Object.fromEntries(
  Object.entries<string | PluralForms>(STRINGS).map(([key, text]) => [
    key,
    typeof text === 'string' ? text : text.other,
  ]),
) as Strings;

/** Gives a string with its values filled in. */
export type Say = (key: keyof Strings, values?: Values) => string;

export function countOf(say: Say, count: number): Values {
  return { count, unit: say('movesUnit', { count }) };
}

export function sayMove(say: Say, move: { tile: number; direction: keyof Strings }): string {
  return say('move', { tile: move.tile, direction: say(move.direction) });
}

export function sayBoard(say: Say, board: number[][]): string {
  const rows = board.map((row) => row.map((tile) => tile || say('blank')).join(' '));
  return say('board', { rows: rows.join('; ') });
}
