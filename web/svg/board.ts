// Draws one board.
import type { Board, Direction } from '../api/index.ts';
import { type Attributes, type Drawing, placed } from './drawing.ts';
import { isHome, type Look } from './look.ts';
import { fontSizeFor, PITCH, RIM, sizeOf } from './measures.ts';

const FACE = { x: -18.5, y: -18.5, width: 37, height: 37, rx: 6 };
const LABEL_WIDTH = 33;
const LABEL_SIZE = 23;
const DIMMED = { opacity: 0.18 };
const ANGLES = { right: 0, down: 90, left: 180, up: 270 };

export const centreOf = (cell: number, cols: number): [x: number, y: number] => [
  RIM + ((cell % cols) + 0.5) * PITCH,
  RIM + (Math.floor(cell / cols) + 0.5) * PITCH,
];

export const drawArrow = (direction: Direction, fill: string): Drawing => [
  'path',
  { d: 'M-11-2.5H1V-9L12 0 1 9V2.5H-11z', fill, transform: `rotate(${ANGLES[direction]})` },
];

export const drawFace = (fill: string, more?: Attributes): Drawing => [
  'rect',
  { ...FACE, fill, ...more },
];

/** A tile's face away from home. That of a free tile is dimmed. */
export const drawAwayFace = ({ kinds, colours }: Look, tile: number): Drawing =>
  drawFace(colours.tile, kinds[tile] ? {} : DIMMED);

/** What lies over a tile's face, or in the blank. A dark label tells a highlight without colour. */
export function drawMarks({ labels, kinds, highlight, colours }: Look, tile: number): Drawing[] {
  const isMarked = highlight.includes(tile);
  const usual = fontSizeFor(`${labels.length - 1}`, LABEL_WIDTH, LABEL_SIZE);
  const size = fontSizeFor(labels[tile], LABEL_WIDTH, usual);
  const fill = isMarked ? 'black' : kinds[tile] ? colours.label : colours.muted;
  const marks: Drawing[] = isMarked
    ? [drawFace(colours.highlight, { opacity: tile ? 1 : 0.4 })]
    : [];
  if (tile) marks.push(['text', { dy: '.36em', 'font-size': size, fill }, labels[tile]]);
  return marks;
}

export function drawTray(board: Board, { colours }: Look, cells: Drawing[]): Drawing {
  const [width, height] = sizeOf(board);
  return [
    'g',
    { 'text-anchor': 'middle', 'font-weight': 600 },
    ['rect', { width, height, rx: 9, fill: colours.well }],
    ...cells,
  ];
}

/** `arrow` is drawn in the blank, and shows the move that has just been made. */
export function drawBoard(board: Board, look: Look, arrow?: Direction): Drawing {
  const { colours } = look;
  const cells = board.flat().map((tile, cell) => {
    const parts = drawMarks(look, tile);
    if (tile)
      parts.unshift(isHome(look, tile, cell) ? drawFace(colours.home) : drawAwayFace(look, tile));
    else if (arrow) parts.push(drawArrow(arrow, colours.arrow));
    return placed(...centreOf(cell, board[0].length), ...parts);
  });
  return drawTray(board, look, cells);
}
