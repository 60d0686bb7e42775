// What a screenshot led to: the puzzle, and the card that stands beside it for as long as it stays.
import type { PuzzleEdit, PuzzleState } from '../../../element/index.ts';
import type { Draft, GoalChoice } from './draft.ts';
import type { NumberReading, PictureReading, Reading } from './messages.ts';
import { type Numbered, numberedOf } from './numbered.ts';
import { type Puzzle, puzzleOf } from './puzzle.ts';
import { drawFaces } from './view/faces.ts';

export interface Card {
  /** The cut-out of a numbered board, or the finished picture. */
  picture: string;
  title: string;
  text: string;
  /** The text tells of two moves that the puzzle does not count. */
  hasSlot?: boolean;
}

export interface Result extends Card {
  /** What was asked of the element, and what it made of that. */
  change: PuzzleEdit;
  puzzle: PuzzleState;
  /** As it was when the puzzle was made of it. */
  draft: Draft;
}

const GOALS: Record<GoalChoice, string> = {
  'blank-last': 'The blank ends last.',
  'blank-first': 'The blank ends first.',
  spiral: 'The goal is a spiral.',
  'blank-here': 'The blank ends where it starts.',
};

const aboutSlot = (tile: string) =>
  `First slide ${tile} into the slot, and last slide it back. These two moves come on top of those listed.`;

function aboutGoal(draft: Draft, { goal, skipped, parked }: Numbered): string {
  if (parked !== null) return aboutSlot(`tile ${skipped}`);
  if (skipped) return `There is no ${skipped}, so the blank ends in its place.`;
  return draft.goal ? GOALS[goal] : 'The blank is taken to end last.';
}

function ofNumbers(draft: Draft, reading: NumberReading): [PuzzleEdit, Card] {
  const numbered = numberedOf(draft, reading);
  const picture = drawFaces(reading.faces, draft.cols).toDataURL('image/jpeg', 0.7);
  const text = aboutGoal(draft, numbered);
  return [
    numbered.puzzle as Puzzle,
    { picture, title: 'Your screenshot', text, hasSlot: numbered.parked !== null },
  ];
}

function ofPicture(
  draft: Draft,
  { empty, alike, faces, ...reading }: PictureReading,
): [PuzzleEdit, Card] {
  const { cols } = draft;
  const order = draft.order ?? reading.order;
  const image = drawFaces(
    order.map((cell) => faces[cell]),
    cols,
  ).toDataURL('image/jpeg');
  const parked = `the tile in row ${Math.floor(empty / cols) + 1}, column ${(empty % cols) + 1}`;
  const text = draft.isParked
    ? aboutSlot(parked)
    : 'The moves lead to this picture, and hold only if it is right.';
  return [
    { ...puzzleOf(order, cols, empty, draft.allowsAlike ? alike : []), image },
    { picture: image, title: 'How it ends', text, hasSlot: draft.isParked },
  ];
}

export const outcomeOf = (draft: Draft, reading: Reading): [PuzzleEdit, Card] =>
  'evidence' in reading ? ofNumbers(draft, reading) : ofPicture(draft, reading);
