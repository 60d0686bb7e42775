// What a figure shows, read from its attributes and properties.
import type { Board } from '../../api/index.ts';
import { labelsIn } from '../../api/text/labels.ts';
import { type Colours, type Look, readLook } from '../../svg/look.ts';
import type { Given } from '../shared/model.ts';
import { boardIn, readStart } from '../shared/puzzle.ts';
import { optionsOf, PLAIN, type PuzzleOptions, READ_RULE } from '../shared/rules.ts';
import { oneOf, SHARED_SETTINGS } from '../shared/settings.ts';
import type { MoveNotation, Theme } from '../types.ts';
import type { Show } from './types.ts';

const COLOURS: Colours = {
  well: 'var(--well)',
  tile: 'var(--tile)',
  home: 'var(--tile-home)',
  label: 'var(--tile-text)',
  highlight: 'var(--highlight)',
  arrow: 'var(--arrow)',
  muted: 'var(--muted)',
};

export interface Figure {
  board: Board;
  look: Look;
  /** For the solver. */
  options: PuzzleOptions;
  show: Show;
  theme: Theme;
  notation: MoveNotation;
}

/** Null while no board has been given. */
export function readFigure(given: Given): Figure | null {
  if (given.board === null) return null;
  const labels = labelsIn(given.labels);
  const start = readStart(given.board, { labels });
  const board = start.boardFor(PLAIN);
  const look = readLook(board, { ...given, goal: given.goal ?? start.goal }, COLOURS);
  return {
    board,
    look,
    options: optionsOf({
      goalRows: look.goal,
      alike: look.alike,
      metric: READ_RULE.metric(given.metric ?? null),
    }),
    show: oneOf('board', 'solution', 'neighbours')(given.show ?? null, 'show'),
    theme: SHARED_SETTINGS.theme(given.theme ?? null, 'theme'),
    notation: SHARED_SETTINGS.notation(given.notation ?? null, 'notation'),
  };
}

/** Null for a mistake. Bad labels are no mistake in a board of numbers. */
export function boardOf({ board, labels }: Given): Board | null {
  try {
    return boardIn(board, { labels: labelsIn(labels) });
  } catch {
    return boardIn(board);
  }
}
