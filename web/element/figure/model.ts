// What a figure shows, read from its attributes and properties.
import type { Board } from '../../api/index.ts';
import { type Colours, type Look, readLook } from '../../svg/look.ts';
import type { Given } from '../shared/model.ts';
import { DEFAULT_GOAL, readStart } from '../shared/puzzle.ts';
import { oneOf } from '../shared/settings.ts';
import type { Theme } from '../types.ts';
import type { Show } from './types.ts';

const COLOURS: Colours = {
  well: 'var(--well)',
  tile: 'var(--tile)',
  home: 'var(--tile-home)',
  label: 'var(--tile-text)',
  highlight: 'var(--highlight)',
  arrow: 'var(--arrow)',
};

export interface Figure {
  board: Board;
  look: Look;
  show: Show;
  theme: Theme;
}

/** Null while no board has been given. */
export function readFigure(given: Given): Figure | null {
  if (given.board === undefined) return null;
  const board = readStart(given.board).boardFor(DEFAULT_GOAL);
  return {
    board,
    look: readLook(board, given, COLOURS),
    show: oneOf('board', 'solution', 'neighbours')(given.show ?? null, 'show'),
    theme: oneOf('auto', 'light', 'dark')(given.theme ?? null, 'theme'),
  };
}
