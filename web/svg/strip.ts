// Lays a solution out as rows of boards, with arrows between them.

import { directionIn } from '../api/directions.ts';
import { type Board, type Move, PuzzleError } from '../api/index.ts';
import { drawArrow, drawBoard } from './board.ts';
import { type Drawing, placed } from './drawing.ts';
import type { Palette, Picture } from './file.ts';
import type { Look } from './look.ts';
import { fontSizeFor, PITCH, sizeOf } from './measures.ts';
import { fitsStrip, MAX_STRIP_CELLS, stepsOf } from './steps.ts';
import type { MoveNotation } from './types.ts';

const WIDEST = 1000;
const MARGIN = 16;
const FONT_SIZE = 16;
const LETTER_WIDTH = 9;

export function checkStrip(start: Board, moves: Move[]): void {
  if (fitsStrip(start, moves)) return;
  const message = `${moves.length} moves of this board are too many for a strip, which holds ${MAX_STRIP_CELLS} cells`;
  throw new PuzzleError('TOO_LARGE', message);
}

export function drawStrip(
  start: Board,
  moves: Move[],
  look: Look,
  { background, muted }: Palette,
  summary: string,
  notation?: MoveNotation,
): Picture {
  checkStrip(start, moves);
  const [boardWidth, boardHeight] = sizeOf(start);
  const [across, down] = [boardWidth + PITCH, boardHeight + PITCH];
  const steps = stepsOf(start, moves);
  const perRow = Math.ceil(WIDEST / across) - 1 || 1;
  const parts = steps.map(({ board, move }, index) => {
    const times = move?.count && move.count > 1 ? ` ×${move.count}` : '';
    const way = move && directionIn(notation, move.direction);
    const mover = notation === 'blank-directions' ? 'blank' : look.labels[move?.tile ?? 0];
    const caption = move ? `${mover} ${way}${times}` : '';
    const size = fontSizeFor(caption, across, FONT_SIZE);
    const text = { x: boardWidth / 2, y: boardHeight + 20, 'font-size': size, fill: muted };
    const own: Drawing[] = [
      drawBoard(board, look, way),
      ['text', { ...text, 'text-anchor': 'middle' }, caption],
    ];
    if (index < moves.length)
      own.push(placed(across - PITCH / 2, boardHeight / 2, drawArrow('right', muted)));
    return placed(
      MARGIN + (index % perRow) * across,
      PITCH + Math.floor(index / perRow) * down,
      ...own,
    );
  });
  const boardsWidth = Math.min(perRow * across, steps.length * across - PITCH);
  const width = 2 * MARGIN + Math.max(boardsWidth, summary.length * LETTER_WIDTH);
  const height = PITCH + Math.ceil(steps.length / perRow) * down;
  return {
    size: [width, height],
    parts: [
      ['rect', { width, height, rx: 14, fill: background }],
      ['text', { x: MARGIN, y: 27, 'font-size': FONT_SIZE, fill: muted }, summary],
      ...parts,
    ],
  };
}
