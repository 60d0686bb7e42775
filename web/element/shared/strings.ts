import { directionIn } from '../../api/directions.ts';
import type { Alike, Metric, Move } from '../../api/index.ts';
import { PHRASES, type Values } from '../../api/phrases.ts';
import { type LabelList, labelOf } from '../../api/text/labels.ts';
import type { MoveNotation, PluralForms } from '../types.ts';
import { FIGURE_STRINGS } from './figure-strings.ts';
import { SEARCH_STRINGS } from './search-strings.ts';

/** All the text that the elements show or say. `{name}` stands for a value. The keys are public. */
export const STRINGS = {
  board: 'Board: {rows}',
  blank: 'blank',
  freeTiles: 'May end anywhere: {tiles}',
  alikeTiles: 'May trade places: {tiles}',
  up: 'up',
  down: 'down',
  left: 'left',
  right: 'right',
  move: '{tile} {direction}',
  blankMove: 'blank {direction}',
  push: '{move} ×{count}',
  moveUnit: 'move',
  movesUnit: 'moves',
  pushesUnit: { one: 'push', other: 'pushes' },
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
  useFewerPushes: 'Use the {count}-push solution',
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
  goalCustom: 'Custom',
  goalWaits: 'Your {rows}×{cols} goal waits for a board of that size.',
  goalFree: 'Dimmed tiles and the blank may end anywhere.',
  goalAlike: 'Some tiles may trade places.',
  moveList: 'Moves',
  movesCut: 'These are the first {count} of {total} moves.',
  hiddenAnswer: '{count} {unit}',
  hiddenNote: 'Try it first.',
  reveal: 'Show the answer',

  input: 'Type or paste a board, like 4 1 2/5 0 3',
  inputLabels: 'Type or paste a board in its labels, with {blank} for the blank',
  askLabels: 'Is this your puzzle when it is finished?',
  useLabels: 'Use as labels',
  isFinished: 'Yes',
  inputFinished: 'If not, type it as it reads when finished',
  useFinished: 'Solve',
  removeLabels: 'Remove labels',
  arrangeHelp: 'Drag a tile onto another cell to swap them.',
  holdHelp: 'Hold a tile, then drag it onto another cell to swap them.',
  editHelp: 'Tap two cells to swap them.',
  swapped: 'Swapped {a} and {b}.',
  swappedTwo: 'Swapped two cells.',
  arrangeKeys: 'Arrow keys choose a cell. Enter picks it up, and Enter on another swaps them.',
  firstMarked: 'The marked tile moves first.',
  followHelp: 'Tap the marked tile to go on.',
  edit: 'Edit',
  doneEditing: 'Done',
  fromStart: 'From the start',
  cell: '{tile}, row {row}, column {col}',
  pickedUp: 'Picked up {tile}.',
  shuffle: 'Shuffle',
  undo: 'Undo',
  redo: 'Redo',
  copyMoves: 'Copy moves',
  copyAs: 'Copy as',
  asWords: 'Words',
  asTiles: 'Tiles',
  asTileDirections: 'Tile directions',
  asBlankDirections: 'Blank directions',
  asCompact: 'Compact',
  copied: 'Copied',
  copyFailed: 'Copying is blocked here',
  tapIn: 'Tap in',
  tapInHelp: 'Tap your puzzle’s tiles in reading order. Tap a placed one to correct it.',
  tapInKeys: 'Or type them, with spaces between and 0 for the blank. Escape leaves.',
  numbers: 'Numbers',
  imageFailed: 'The picture could not be loaded, so the tiles show numbers.',

  playHelp: 'Click or swipe a tile, or use the arrow keys.',
  pushHelp: 'Click or swipe a tile to push its line. An arrow key, repeated, is one push.',
  blankPlayHelp: 'Click or swipe a tile, or move the blank with the arrow keys.',
  blankPushHelp: 'Click or swipe a tile to push its line, or move the blank with the arrow keys.',
  made: '{count} {unit} made',
  needed: '{count} still needed',
  neededAtMost: 'At most {count} still needed',
  hint: 'Hint',
  hintsLeft: 'Hint ({count} left)',
  hintText: 'Try {move}.',
  hintMarked: 'Slide the marked tile {direction}.',
  restart: 'Restart',
  finishedPerfect: 'Solved in {count} {unit}, the minimum. Perfect!',
  finished: 'Solved in {count} {unit}. The minimum is {minimum}.',
  finishedUnproven: 'Solved in {count} {unit}. The minimum is at least {lowerBound}.',
  betterWay: 'Best way from here',
  backToGame: 'Back to your game',
  leaveReview: 'Leave the review',

  solutionWay: 'Solution',
  hintWay: 'Hints',
  fewestMoves: 'Fewest moves',
  likePerson: 'Like a person',
  likePersonInSlides: 'Like a person: not in pushes',
  byHand: '{count} {unit}, like a person',
  minimumIs: 'The minimum is {minimum}.',
  minimumAtLeast: 'The minimum is at least {lowerBound}.',
  stageList: 'Stages',
  stageProgress: 'Stage {stage} of {total}',
  stageLength: { one: '{count} move', other: '{count} moves' },
  previousStage: 'Previous stage',
  nextStage: 'Next stage',
  nextMove: 'Next: {move}.',
  marksHelp: 'The ringed tile is on its way to the dashed ring. The framed one slides next.',
  twinsTrade: 'Two alike tiles must change places, or the last ones will not fit.',
  neededByHand: '{count} to go, like a person.',
  fewestFromHere: 'The fewest is {count}.',
  tileInHand: 'the ringed tile',
  tileBeside: 'the dotted tile',
  blankStageFree:
    'Free {tile} from the corner: move the blank {way} onto it, let {other} step back home, then go round and move the blank {way} onto {tile} again.',
  blankStageFreeRest:
    'Free {tile} from the corner: let {other} step back home, then go round and move the blank {way} onto {tile}.',
  blankStageFreeEnd:
    'Free {tile} from the corner: go round and move the blank {way} onto it, which takes it clear of {other}.',
  blankStageTurnIn:
    'Bring the blank to the home of {tile}, then move the blank {way} and {otherWay}.',

  errorNotShown:
    '{size} is too large to show: the limit here is {limit} a side, though the npm package solves up to 64',
  errorPlaced: '{tile} is already placed',
  errorWhoseMoves: 'the moves are legal both ways: do they say where the tile goes, or the blank?',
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

/** Gives a string with its values filled in. Counts are grouped as the page's language does it. */
export type Say = (key: keyof Strings, values?: Values) => string;

export function countOf(say: Say, count: number, metric?: Metric): Values {
  return { count, unit: say(metric === 'multi-tile' ? 'pushesUnit' : 'movesUnit', { count }) };
}

export const sayTile = (say: Say, tile: number, labels?: LabelList): string =>
  tile ? labelOf(labels, tile) : say('blank');

/** How moves are worded. */
export interface MoveStyle {
  notation?: MoveNotation;
  labels?: LabelList;
  /** False for a picture whose tiles show no names. */
  namesTiles?: boolean;
}

export function sayMove(
  say: Say,
  { tile, direction: way, count = 1 }: Move,
  { notation, labels, namesTiles = true }: MoveStyle = {},
): string {
  const direction = say(directionIn(notation, way));
  let move = namesTiles ? say('move', { tile: labelOf(labels, tile), direction }) : direction;
  if (notation === 'blank-directions') move = say('blankMove', { direction });
  return count > 1 ? say('push', { move, count }) : move;
}

/** A sentence for each group, but for those whose labels say it already. */
export const sayAlike = (say: Say, alike: Alike = [], labels?: LabelList): string[] =>
  alike.flatMap((group) => {
    const names = new Set(group.map((tile) => sayTile(say, tile, labels)));
    const tiles = [...names].join(', ');
    return names.size > 1 ? say(group.includes(0) ? 'freeTiles' : 'alikeTiles', { tiles }) : [];
  });

export function sayBoard(say: Say, board: number[][], labels?: LabelList, alike?: Alike): string {
  const rows = board.map((row) => row.map((tile) => sayTile(say, tile, labels)).join(' '));
  return [say('board', { rows: rows.join('; ') }), ...sayAlike(say, alike, labels)].join('. ');
}
